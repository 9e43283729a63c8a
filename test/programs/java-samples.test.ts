// The Java and Kotlin samples, and a real library: each prints what `java` prints.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { delimiter } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { headerOf, locate, sampleNames } from "../../src/cli/samples.ts";
import { Archive } from "../../src/dex/reader/archive.ts";
import { readDex } from "../../src/dex/reader/read-dex.ts";
import { scratchFolder, tierlab } from "../cli/support.ts";
import { explained } from "../study/support.ts";
import { compileJava, describeWithJdk, hotSpotOutput, jdkTool, runJava } from "../support/jdk.ts";
import { runChecked } from "../support/run.ts";
import { GUAVA, KOTLIN_STDLIB, needing } from "../support/tools.ts";

const file = scratchFolder();
const SAMPLES = readdirSync("programs").flatMap((name) => /^(\w+)\.java$/.exec(name)?.[1] ?? []);

const methodOf = (report, name) => report.methods.find(({ method }) => method.includes(`${name}(`));
const statesIn = (report, name) => methodOf(report, name).inlineCaches.map(({ state }) => state);
const lineOf = (sample, text) =>
  readFileSync(`programs/${sample}`, "utf8")
    .split("\n")
    .findIndex((line) => line.includes(text)) + 1;
const withoutBootImage = (sample) => runChecked([locate(sample)], { bootImage: false }).report;

const IN_BOOT_IMAGE = { isInBootImage: true, inlineCaches: [], compilations: [{ kind: "aot" }] };

const LESSONS = {
  Lambdas(report) {
    expect(statesIn(report, "sumWithOne")).toEqual(["monomorphic"]);
    expect(statesIn(report, "sumWithMany")).toEqual(["megamorphic"]);
    const lastCallIn = (name) => methodOf(report, name).compilations.at(-1).calls[0];
    expect([lastCallIn("sumWithOne").outcome, lastCallIn("sumWithMany").outcome]).toEqual(["inlined", "kept"]);
  },
  ListSwap(report) {
    expect(report.events.filter(({ type }) => type === "deoptimization")).toMatchObject([
      { recorded: true, source: { file: "ListSwap.java", line: lineOf("ListSwap.java", "amounts.size()") } },
    ]);
    const { calls } = methodOf(report, "ListSwap;->total").compilations.at(-1);
    const onLists = calls.filter(({ callee }) => callee.startsWith("Ljava/util/List;"));
    const arms = ["inlined", "class-not-named"];
    expect(onLists.map(({ targets }) => targets.map(({ refusal }) => refusal ?? "inlined"))).toEqual([arms, arms]);
    expect(methodOf(report, "ListN;->get")).toMatchObject(IN_BOOT_IMAGE);
  },
  Plugin(report) {
    expect(report.threads.map(({ name }) => name)).toEqual(["main", "loader"]);
    const ofTotal = report.events.filter(({ method }) => method === methodOf(report, "Plugin;->total").method);
    expect(ofTotal.filter(({ type }) => type === "code-invalidated")).toContainEqual(
      expect.objectContaining({ thread: 1, loaded: "LPlugin$Discounted;", uninstalled: true }),
    );
    expect(ofTotal.filter(({ type }) => type === "deoptimization")).toMatchObject([{ thread: 0, reason: "cha" }]);
  },
  SharedMap(report) {
    expect(statesIn(report, "Table;->get")[0]).toBe("megamorphic");
    expect(methodOf(report, "HashMap;->getNode")).toMatchObject(IN_BOOT_IMAGE);
    const finding = explained([locate("SharedMap")]).report.findings.find(({ kind }) => kind === "polluted-cache");
    expect(finding).toMatchObject({
      method: "LSharedMap$Table;->get(Ljava/lang/Object;)I",
      callee: "Ljava/lang/Object;->hashCode()I",
    });
    expect(finding.contexts.map(({ receivers }) => receivers.length)).toEqual([1, 1, 1, 1, 1]);
    expect(statesIn(withoutBootImage("SharedMap"), "HashMap;->getNode")[0]).toBe("megamorphic");
  },
  Streams(report) {
    const stages = report.methods.filter(({ method }) => /^Ljava\/util\/stream\/.*->accept\(/.test(method));
    expect(stages).toMatchObject([IN_BOOT_IMAGE, IN_BOOT_IMAGE, IN_BOOT_IMAGE]);
    expect(report.methods.filter(({ inlineCaches }) => inlineCaches.length > 0)).toEqual([
      methodOf(report, "withLoop"),
    ]);
    for (const lambda of ["Lambda0;->test", "Lambda1;->applyAsInt"])
      expect(methodOf(report, lambda).cycles.optimized).toBeGreaterThan(report.cycles.total / 50);

    const { calls } = methodOf(withoutBootImage("Streams"), "Spliterator;->forEachRemaining").compilations.at(-1);
    const ofLambdas = calls.filter(({ callee }) => /Predicate;->test|ToIntFunction;->applyAsInt/.test(callee));
    expect(ofLambdas.map(({ outcome }) => outcome)).toEqual(["inlined", "inlined"]);
  },
};

test.each(SAMPLES)("npm start finds %s, which opens by saying what to look for", (name) => {
  expect(sampleNames()).toContain(name);
  expect(headerOf(locate(`programs/${name}`)).join("\n")).toMatch(/\nLook for: .+\nThen try: --.+$/);
});

describeWithJdk("the Java samples", () => {
  beforeAll(() => {
    const sources = SAMPLES.map((name) => [`${name}.java`, readFileSync(locate(name))]);
    for (const [name, bytes] of Object.entries(compileJava(Object.fromEntries(sources))))
      file(`classes/${name}`, bytes);
  });

  test.each(SAMPLES)("%s prints what java prints, and shows its lesson without any flag", (name) => {
    const { stdout, report } = runChecked([locate(name)]);
    expect(stdout).toBe(jdkTool("java", "-cp", file("classes"), name));
    expect(report.warnings).toEqual([]);
    LESSONS[name](report);
  });
});

needing("a JDK", "kotlinc")("the Kotlin sample", () => {
  test("prints what java prints, and only its plain helper needs a cache", () => {
    const jar = file("inline.jar");
    execFileSync("kotlinc", ["programs/Inline.kt", "-d", jar], { stdio: "pipe" });
    const { stdout, report, listings } = explained([jar], { libraries: [KOTLIN_STDLIB] });
    expect(stdout).toBe(jdkTool("java", "-cp", [jar, KOTLIN_STDLIB].join(delimiter), "InlineKt"));
    expect(methodOf(report, "sumOfCalls").inlineCaches[0]).toMatchObject({
      state: "monomorphic",
      source: { file: "Inline.kt" },
    });
    expect(statesIn(report, "inlined")).toEqual([]);
    const lines = readFileSync("programs/Inline.kt", "utf8").split("\n");
    const inMain = listings.bytecode["LInlineKt;->main()V"];
    const lineOfCall = (name) => lines[inMain.find(({ text }) => text.includes(`->${name}(`)).line - 1];
    // mapIndexed's own call of `add` lies in the library's text, and the lambda's call in this file's.
    expect(lineOfCall("add")).toContain("mapIndexed");
    expect(lineOfCall("called")).toContain("repeat(60_000)");
    expect(inMain.filter(({ line }) => line > lines.length)).toEqual([]);
  });
});

needing("guava", "dexdump")("guava.jar", () => {
  test("dexes whole, and passes dexdump", async () => {
    const dex = file("guava.dex");
    expect(await tierlab("dex", GUAVA, "-o", dex)).toMatchObject({ status: 0, stderr: "" });
    execFileSync("dexdump", [dex], { stdio: ["ignore", "ignore", "pipe"] });
    const written = new Set(
      readDex(readFileSync(dex), dex).classes.map(({ descriptor }) => `${descriptor.slice(1, -1)}.class`),
    );
    const given = new Archive(readFileSync(GUAVA), GUAVA).names.filter((name) => /^com\/.*\.class$/.test(name));
    expect(given.length).toBeGreaterThan(1000);
    expect(given.filter((name) => !written.has(name))).toEqual([]);
  });
});

needing("a JDK", "guava")("a program on guava's collections", () => {
  test("prints what java prints", () => {
    const source = readFileSync(new URL("GuavaCollections.java", import.meta.url), "utf8");
    const setup = { main: "GuavaCollections", libraries: [GUAVA] };
    const { stdout, report } = runJava(
      { "GuavaCollections.java": source },
      { ...setup, syncJit: true, warmupThreshold: 20, optimizeThreshold: 50 },
    );
    expect(stdout).toBe(hotSpotOutput({ "GuavaCollections.java": source }, setup));
    expect(report.methods.some(({ origin, cycles }) => origin === "library" && cycles.optimized > 0)).toBe(true);
  });
});
