// A damaged program is refused in one line that names its file, or else it does the same in every tier.
// TIERLAB_MUTATIONS sets how many are tried of each kind.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { writeDex } from "../../src/dex/writer/write-dex.ts";
import { InputError, UnsupportedError } from "../../src/model/errors.ts";
import { assemble } from "../../src/smali/assembler.ts";
import { runInProcess } from "../../src/workers/run-in-process.ts";
import { sealed } from "../dex/dex-bytes.ts";
import { compileJava, describeWithJdk } from "../support/jdk.ts";

const numRuns = Number(process.env.TIERLAB_MUTATIONS ?? 100);
const SMALI = readFileSync(new URL("Zoo.smali", import.meta.url), "utf8");
const EAGER = { syncJit: true, warmupThreshold: 1, optimizeThreshold: 3 };

function attempt(inputs, options) {
  try {
    const { status, stdout, stderr, report } = runInProcess(inputs, { main: "Zoo", maxCycles: 3e6, ...options });
    // The compiler may read damage that the run never gets to. It must fail on nothing else.
    for (const warning of report.warnings) expect(warning).toMatch(/: Zoo[\w$]*\.(?:dex|smali|class)\b/);
    return { status, stdout, stderr };
  } catch (error) {
    if (error instanceof UnsupportedError) return { refusal: error.message };
    if (!(error instanceof InputError)) throw error;
    expect(error.message).toMatch(/^[^\n]*Zoo[^\n]*$/);
    return { refusal: error.message };
  }
}

/** Says how the damaged program fared. */
function fateOf(inputs) {
  const interpreted = attempt(inputs, { maxTier: "interpreter" });
  // Within the same cycles, compiled code gets further.
  if (interpreted.status === 3) return "endless";
  expect(attempt(inputs, EAGER)).toEqual(interpreted);
  return interpreted.refusal ? "refused" : "ran";
}

function expectEveryFate(damaged) {
  const fates = new Set();
  fc.assert(
    fc.property(damaged, (inputs) => void fates.add(fateOf(inputs))),
    { numRuns, unbiased: true },
  );
  expect([...fates]).toEqual(expect.arrayContaining(["refused", "ran"]));
}

/** One or two bytes from `first` on, each replaced or nudged. */
function mutationsOf(original, first = 0) {
  const change = fc.oneof(
    fc.nat(255).map((value) => () => value),
    fc.constantFrom(-16, -1, 1, 16).map((step) => (byte) => byte + step),
  );
  const place = fc.integer({ min: first, max: original.length - 1 });
  return fc.array(fc.tuple(place, change), { minLength: 1, maxLength: 2 }).map((changes) => {
    const bytes = Buffer.from(original);
    for (const [offset, changed] of changes) bytes[offset] = changed(bytes[offset]);
    return bytes;
  });
}

test("the undamaged program runs to its end", () => {
  expect(attempt([{ name: "Zoo.smali", content: SMALI }], EAGER)).toMatchObject({ status: 0, stderr: "" });
});

test("dex", { timeout: 0 }, () => {
  const [dex] = writeDex(assemble(SMALI, "Zoo.smali"));
  expectEveryFate(mutationsOf(dex, 36).map((bytes) => [{ name: "Zoo.dex", content: sealed(bytes) }]));
});

test("smali", { timeout: 0 }, () => {
  const words = SMALI.split(/(\s+)/);
  const word = fc.nat(words.length >> 1).map((index) => 2 * index);
  // A word from elsewhere is most often still valid if it starts alike.
  const swapped = fc.tuple(word, fc.nat(), fc.boolean()).map(([at, pick, isAlike]) => {
    const choices = words.filter((other) => !isAlike || other[0] === words[at][0]);
    return [{ name: "Zoo.smali", content: words.with(at, choices[pick % choices.length]).join("") }];
  });
  expectEveryFate(swapped);
});

describeWithJdk("class files", () => {
  test("one of several", { timeout: 0 }, () => {
    const files = Object.entries(
      compileJava({ "Zoo.java": readFileSync(new URL("Zoo.java", import.meta.url), "utf8") }),
    );
    const inputs = files.map(([name, content]) => ({ name, content }));
    const damagedAt = (index) =>
      mutationsOf(inputs[index].content).map((content) => inputs.with(index, { ...inputs[index], content }));
    expectEveryFate(
      fc.oneof(...inputs.map(({ content }, index) => ({ weight: content.length, arbitrary: damagedAt(index) }))),
    );
  });
});
