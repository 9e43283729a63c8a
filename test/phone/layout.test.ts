import { expect, test } from "vitest";
import { readDex } from "../../src/dex/reader/read-dex.ts";
import { CodeLayout } from "../../src/loader/code-layout.ts";
import { Program } from "../../src/loader/program.ts";
import { dex, klass, method, smali } from "./support.ts";

const body = (name, nops) => method(`static ${name}()V`, 0, ...Array(nops).fill("nop"), "return-void");
const CLASSES = [klass("A$Inner", body("f", 0)), klass("A", body("g", 2) + body("f", 3)), klass("B", body("f", 0))];

/** By descriptor, asked for in the order of `classes`. */
function addresses(inputs, seed, classes = ["LA;", "LA$Inner;", "LB;"]) {
  const program = new Program(inputs);
  const layout = new CodeLayout(program, seed);
  const entries = classes
    .map((name) => program.find(name))
    .flatMap((def) => def.methods.map((each) => [`${def.descriptor}${each.name}`, layout.addressOf(def, each)]));
  return Object.fromEntries(entries);
}

test("a class and its nested classes lie side by side, in D8's order", () => {
  const at = addresses([smali(CLASSES.join(""))], 0);
  expect([at["LA;g"] - at["LA;f"], at["LA$Inner;f"] - at["LA;g"], at["LA;f"] % 4]).toEqual([16 + 8, 16 + 8, 0]);
});

test("neither the order of the classes nor that of their use moves them", () => {
  const reversed = addresses([smali(CLASSES.toReversed().join(""))], 3, ["LB;", "LA$Inner;", "LA;"]);
  expect(reversed).toEqual(addresses([smali(CLASSES.join(""))], 3));
});

test("the seed moves top-level classes apart, and a dex file as a whole", () => {
  const distances = (input) =>
    new Set([0, 1, 2].map((seed) => addresses([input], seed)).map((at) => at["LB;f"] - at["LA;f"]));
  const file = dex("classes.dex", CLASSES.join(""));
  const offsetIn = (name) =>
    readDex(file.content, file.name).classes.find(({ descriptor }) => descriptor === name).methods[0].codeOffset;
  expect(distances(smali(CLASSES.join(""))).size).toBe(3);
  expect([...distances(file)]).toEqual([offsetIn("LB;") - offsetIn("LA;")]);
});

test("the seed reorders the methods of one class too", () => {
  const distances = [0, 1, 2, 3, 4, 5]
    .map((seed) => addresses([smali(CLASSES.join(""))], seed))
    .map((at) => at["LA;g"] - at["LA;f"]);
  expect(new Set(distances)).toEqual(new Set([24, -24]));
});
