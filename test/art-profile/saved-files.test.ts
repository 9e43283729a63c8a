// Which binary format is written, and which programs a saved profile opens with.
import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readBinaryProfile } from "../../src/art-profile/binary-reader.ts";
import { writeBinaryProfile } from "../../src/art-profile/binary-writer.ts";
import { entryNameOf, writeProfile010 } from "../../src/art-profile/binary-writer-010.ts";
import { foreignType } from "../../src/art-profile/indexed-profile.ts";
import { writeDex } from "../../src/dex/writer/write-dex.ts";
import { convertProfiles } from "../../src/index.ts";
import { Program } from "../../src/loader/program.ts";
import { scratchFolder, tierlab } from "../cli/support.ts";
import { describeWithJdk } from "../support/jdk.ts";
import { SHAPES } from "./shapes.ts";
import { linesIn, profiles010, textFile } from "./support.ts";

const file = scratchFolder();
const RULES = ["LCircle;", "HSLCircle;->area()I"];
const binary = (format, program = SHAPES) => convertProfiles([textFile(...RULES)], { program, format }).bytes;
const opened = (content, program) =>
  convertProfiles([{ name: "saved.prof", content }], { program, format: "text-with-caches" });

test("format 010 reads back as it was written", () => {
  fc.assert(
    fc.property(profiles010, (profile) => {
      expect(readBinaryProfile(writeProfile010(profile))).toEqual(profile);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("format 010 keeps a class of another dex by its index, and tells of one that has none", () => {
  const caches = new Map([
    [1, [2, foreignType(8, 3)]],
    [5, ["LX;"]],
  ]);
  const entry = { methodIds: 1, classes: new Set(), methods: new Map() };
  const first = { ...entry, key: "classes.dex", checksum: 7, methods: new Map([[0, { flags: 1, caches }]]) };
  const [read] = readBinaryProfile(writeProfile010([first, { ...entry, key: "classes2.dex", checksum: 8 }]));
  expect(new Set(read.methods.get(0).caches.get(1))).toEqual(new Set(caches.get(1)));
  expect(read.methods.get(0).caches.get(5)).toBe("missing");
  const { warnings } = convertProfiles([textFile("[[LCircle;")], { program: SHAPES, format: "binary-010" });
  expect(warnings).toEqual([expect.stringContaining("format 010 leaves them out")]);
});

test("format 010 has the keys and checksums that a dex gets in an APK", () => {
  const [dex] = writeDex(new Program(SHAPES).ownClasses());
  expect(readBinaryProfile(binary("binary-010"))).toMatchObject([{ key: "classes.dex", checksum: crc32(dex) }]);
  expect(["base.apk", "base.apk!classes2.dex"].map(entryNameOf)).toEqual(["classes.dex", "classes2.dex"]);
  expect(linesIn(opened(binary("binary-010"), SHAPES).bytes)).toEqual(RULES);
});

test.each([
  ["baseline.prof", [], "010"],
  ["primary.prof", [], "015"],
  ["baseline.prof", ["--profile-format", "015"], "015"],
  ["other.prof", ["--profile-format", "010"], "010"],
])("%s with %j is written in format %s", async (name, flags, version) => {
  await tierlab("profile", file("given.prof", binary("binary")), "-o", file(name), ...flags);
  expect(readFileSync(file(name)).toString("latin1", 4, 7)).toBe(version);
});

test("the order of the inputs changes no byte of a profile", () => {
  expect(binary("binary", SHAPES.toReversed())).toEqual(binary("binary"));
});

test("a profile with another checksum is refused, though its numbers of types and methods fit", () => {
  const [entry] = readBinaryProfile(binary("binary"));
  expect(() => opened(writeBinaryProfile([{ ...entry, checksum: 1 }]), SHAPES)).toThrow("another build");
});

// tierlab 0.1.0 saved the .prof from `Shop.java Cart.java`, and printed it as the .txt. Never make them again.
// If a change to the dexer fails this, it has changed the bytes of a dex, and must still be able to make the old ones.
describeWithJdk("a profile that 0.1.0 saved from Java", () => {
  const fixture = (name) => `test/art-profile/fixtures/${name}`;
  test.each([[["Shop.java", "Cart.java"]], [["Cart.java", "Shop.java"]]])("opens whole with %j", (names) => {
    const { bytes, unmatched } = opened(readFileSync(fixture("shop-0.1.0.prof")), names.map(fixture));
    expect([linesIn(bytes), unmatched]).toEqual([linesIn(readFileSync(fixture("shop-0.1.0.txt"))), []]);
  });
});
