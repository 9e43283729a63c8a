import { crc32 } from "node:zlib";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { readBinaryProfile } from "../../src/art-profile/binary-reader.ts";
import { writeDex } from "../../src/dex/writer/write-dex.ts";
import { convertProfiles, runInProcess } from "../../src/index.ts";
import { Program } from "../../src/loader/program.ts";
import { ofShape, SHAPES } from "./shapes.ts";
import { file010, linesIn, stream010, textFile } from "./support.ts";

const RULES = ["LCircle;", "HSLCircle;->area()I", `HP${ofShape("two")}+]LShape;LCircle;,LSquare;`];

const asLines = (files, program = SHAPES) =>
  linesIn(convertProfiles(files, { program, format: "text-with-caches" }).bytes);
const asBinary = (program) => convertProfiles([textFile(...RULES)], { program, format: "binary" }).bytes;

/** Test is in the first, and the shapes in the second. */
const [first, second] = SHAPES.map((file) => writeDex(new Program([file]).ownClasses())[0]);
const apk = (more = {}) => ({
  name: "app.apk",
  content: zipSync({ "classes.dex": first, "classes2.dex": second, ...more }),
});

test.each([
  ["HL*Box;->open()*", ["HLBigBox;->open()I", "HLBox;->open()I"]],
  ["LS???;", ["LStar;"]],
  ["HLStar;->*", ["LStar;", "HLStar;-><init>()V", "HLStar;->area()I"]],
  ["HLRedBox;->open()I", ["HLBox;->open()I"]],
  [`H${ofShape("one")}+LCircle;`, [`H${ofShape("one")}+]LShape;LCircle;`]],
])("%s is bound to the program", (rule, bound) => {
  expect(asLines([textFile(rule)])).toEqual(bound);
});

test("whatever is left out is listed", () => {
  const rules = ["LGone;", "HLCircle;->area()J", "HLRedBox;-><init>(I)V", "HLgone/**->**(**)**"];
  const caches = [`S${ofShape("one")}+LCircle;`, `H${ofShape("two")}+]LBox;LBox;`, "HLStar;->area()I+LStar;"];
  expect(convertProfiles([textFile(...rules, ...caches)], { program: SHAPES }).unmatched).toEqual([
    ...rules,
    `S${ofShape("one")}: its caches are left out, since it is not hot`,
    `H${ofShape("two")}: it has no virtual call on LBox; for a cache`,
    "HLStar;->area()I: it has no virtual call for a cache",
  ]);
});

test("an APK's profile has ART's keys and checksums, and the APK names its own indexes", () => {
  const content = asBinary([apk()]);
  expect(readBinaryProfile(content).map(({ key, checksum }) => [key, checksum])).toEqual([
    ["app.apk", crc32(first)],
    ["app.apk!classes2.dex", crc32(second)],
  ]);
  const { bytes } = convertProfiles([apk({ "assets/dexopt/baseline.prof": content })], { format: "text-with-caches" });
  expect(linesIn(bytes)).toEqual(RULES);
});

test("a bare dex has its header's checksum, and smali counts as that dex", () => {
  const [dex] = writeDex(new Program(SHAPES).ownClasses());
  const content = asBinary([{ name: "classes.dex", content: dex }]);
  expect(readBinaryProfile(content)[0].checksum).toBe(Buffer.from(dex).readUInt32LE(8));
  expect(asBinary(SHAPES)).toEqual(content);
});

test("a dex is found by its checksum, whatever the key, and gives 010 its count of types", () => {
  const entries = readBinaryProfile(asBinary([apk()])).slice(1);
  const old = { name: "old.prof", content: file010(1, stream010([{ ...entries[0], key: "classes1000.dex" }])) };
  const { bytes, warnings } = convertProfiles([old], { program: [apk()], format: "binary" });
  expect([readBinaryProfile(bytes), warnings]).toEqual([entries, []]);
});

test("a .dm and an .aar give their profiles, and empty text is an empty one", () => {
  const dm = { name: "app.DM", content: zipSync({ "primary.prof": asBinary(SHAPES) }) };
  const aar = { name: "lib.AAR", content: zipSync({ "baseline-prof.txt": Buffer.from(RULES.join("\r\n")) }) };
  expect([dm, aar, { name: "empty.txt", content: "" }].map((file) => asLines([file]))).toEqual([RULES, RULES, []]);
});

test("a profile of another build says so", () => {
  const stale = { name: "old.prof", content: asBinary([apk()]) };
  const message = /^old\.prof: the profile is for another build: it names app\.apk with checksum \w{8}/;
  expect(() => asLines([stale])).toThrow(message);
  expect(() => runInProcess(SHAPES, { profiles: [stale] })).toThrow(message);
});

test.each([
  ["holds no profile", apk(), {}],
  ["the file is empty", { name: "empty.PROF", content: "" }, {}],
  ["give the .prof beside it", { name: "baseline.profm", content: "prm\0" }, {}],
  ["names a program, not a profile", SHAPES[0], {}],
  ["nor text in UTF-8", { name: "a.txt", content: Buffer.from("\ufeffLA;", "utf16le") }, {}],
  ["give that with --for", textFile("LA;"), { format: "binary" }],
  ["give that with --for", { name: "a.prof", content: asBinary(SHAPES) }, { format: "text" }],
])("a file is refused: %s", (message, file, options) => {
  expect(() => convertProfiles([file], options)).toThrow(message);
});
