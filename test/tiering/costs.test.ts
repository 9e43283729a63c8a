// The cost table: what each row pays for, and how it is replaced.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DEFAULT_COSTS } from "../../src/model/cost-model.ts";
import { InputError } from "../../src/model/errors.ts";
import { create, EAGER, klass, loop, method, methodNamed, OBJECT, program } from "../compiler/programs.ts";
import { runSmali } from "../support/run.ts";

const mapCosts = (change) =>
  Object.fromEntries(Object.entries(DEFAULT_COSTS).map(([name, cost], row) => [name, change(cost, row)]));

test("the table in docs/cost-model.md is the default one", () => {
  const page = readFileSync(new URL("../../docs/cost-model.md", import.meta.url), "utf8");
  const rows = [...page.matchAll(/^\| `(\w+)` \| (\d+) \|/gm)].map(([, name, cycles]) => [name, Number(cycles)]);
  expect(rows).toEqual(Object.entries(DEFAULT_COSTS));
});

const SIGNATURE = "$noinline$test(IF[ILBox;)I";
const CLASSES = [
  klass("LBox;", OBJECT, ".field f:I", ".field next:LBox;", method("$noinline$touch()V", 0, "nop | return-void")),
];

/** Calls test(3, 2.0f, new int[4], new Box()) three times. */
function programOf(body) {
  const call = `invoke-static {v0, v1, v2, v3}, LMain;->${SIGNATURE}`;
  const main = `const/4 v0, 4 | new-array v2, v0, [I | const/4 v0, 3 | const v1, 2.0f | ${create("v3", "LBox;")}
    ${call} | ${call} | ${call}`;
  return program(main, [method(`static ${SIGNATURE}`, 2, `${body} | return p0`)], CLASSES);
}

describe("in compiled code", () => {
  const totalOf = (call, costs) => {
    const smali = programOf(`${call} | move-result p0`);
    const { cycles } = methodNamed(runSmali(smali, { ...EAGER, costs }).report, "test");
    return cycles.optimized;
  };
  const nativeCyclesOf = (call) => runSmali(programOf(`${call} | move-result p0`), EAGER).report.cycles.runtime;
  const REVERSE = "invoke-static {p0}, Ljava/lang/Integer;->reverse(I)I";
  const NOT_INTRINSIC = "invoke-static {p0}, Ljava/lang/Character;->toUpperCase(I)I";

  test("an intrinsic pays for its instructions, and for no call", () => {
    expect(totalOf(REVERSE, { alu: 101 }) - totalOf(REVERSE, { alu: 1 })).toBe(100);
    expect(totalOf(REVERSE, { directCall: 500, coreCall: 500 })).toBe(totalOf(REVERSE, {}));
    // Of the three calls, only the first is interpreted.
    expect(nativeCyclesOf(NOT_INTRINSIC) - nativeCyclesOf(REVERSE)).toBe(2 * DEFAULT_COSTS.coreCall);
  });
});

describe("an instruction pays", () => {
  // No two rows are alike, nor are two small sums of them likely to be.
  const costs = mapCosts((_, row) => 1 + ((row + 7) ** 4 % 997));
  const sum = (rows) =>
    rows
      .split(" ")
      .filter(Boolean)
      .reduce((total, row) => total + costs[row], 0);

  // biome-ignore format: a table
  test.each([
    ["add-int/2addr p0, p0", "alu", "alu"],
    ["mul-int/2addr p0, p0", "multiply", "multiply"],
    ["div-int/2addr p0, p0", "zeroCheck divide", "zeroCheck divide"],
    ["div-int/lit8 p0, p0, 7", "zeroCheck divide", "multiply alu"],
    ["cmpl-float p0, p1, p1", "floatAlu", "floatAlu"],
    ["float-to-int p0, p1", "convert", "convert"],
    ["const/4 p0, 2", "", ""],
    ["array-length p0, p2", "load", "nullCheck load"],
    ["aget p0, p2, p0", "load boundsCheck load", "nullCheck load boundsCheck load"],
    ["iput p0, p3, LBox;->f:I", "interpreterLookup store", "nullCheck store"],
    ["iput-object p3, p3, LBox;->next:LBox;", "interpreterLookup referenceStore", "nullCheck referenceStore"],
    ["instance-of p0, p3, LBox;", "interpreterLookup classCheck", "classCheck"],
    ["instance-of p0, p3, Ljava/lang/Runnable;", "interpreterLookup classCheck", "interfaceCheck"],
    ["new-array v0, p0, [I", "interpreterLookup allocate", "allocate"],
    ["invoke-virtual {p3}, LBox;->$noinline$touch()V", "interpreterLookup virtualCall", "nullCheck virtualCall"],
  ])("%s", (instruction, interpreted, compiled) => {
    const { cycles } = methodNamed(runSmali(programOf(instruction), { ...EAGER, costs }).report, "test");
    const profiling = instruction.startsWith("invoke") ? "inlineCacheHit inlineCacheSlot" : "";
    expect(cycles).toMatchObject({
      interpreter: sum(`interpreterFrame hotnessCheck poll interpreterDispatch interpreterDispatch ${interpreted.replace("Lookup", "Lookup interpreterMiss")}`),
      baseline: sum(`frame hotnessCheck poll ${compiled} ${profiling}`),
      optimized: sum(`frame poll ${compiled}`),
    });
  });
});

describe("replaced costs", () => {
  const TEXT = programOf(
    `const v1, 500000 | ${loop("v0", "v1", "aput v0, p2, p0 | invoke-virtual {p3}, LBox;->$noinline$touch()V")}`,
  );
  const OPTIONS = { syncJit: true, warmupThreshold: 500, optimizeThreshold: 2000 };

  test("scale every total, also past 32 bits", () => {
    const cyclesAt = (cost) => runSmali(TEXT, { ...OPTIONS, costs: mapCosts(() => cost) }).report.cycles;
    const scaled = Object.entries(cyclesAt(1)).map(([name, cycles]) => [name, cycles * 1000]);
    const cycles = cyclesAt(1000);
    expect(cycles).toEqual(Object.fromEntries(scaled));
    expect(cycles.total).toBeGreaterThan(2 ** 32);
  });

  test("leave the other rows as they were", () => {
    expect(runSmali(TEXT, { costs: { alu: 0 } }).report.options.costs).toEqual({ ...DEFAULT_COSTS, alu: 0 });
  });

  test.each([
    [{ allu: 1 }, /no cost named allu/],
    [{ toString: 1 }, /no cost named toString/],
    [{ alu: -1 }, /alu must be a whole number from 0 to 1000, not -1/],
    [{ alu: 1.5 }, /alu must be a whole number .* not 1.5/],
    [{ alu: "2" }, /alu must be a whole number .* not "2"/],
    [{ alu: null }, /alu must be a whole number .* not null/],
    [{ alu: 1001 }, /alu must be a whole number from 0 to 1000,/],
    [{ poll: 0 }, /poll must be a whole number from 1 /],
    [{ cyclesPerMicrosecond: 0 }, /cyclesPerMicrosecond must be a whole number from 1 /],
    [{ compileBase: 1e13 }, /compileBase must be a whole number from 0 to 1000000000000,/],
    [null, /costs must be an object/],
    [5, /costs must be an object/],
  ])("%j is refused", (costs, message) => {
    expect(() => runSmali(TEXT, { costs })).toThrow(InputError);
    expect(() => runSmali(TEXT, { costs })).toThrow(message);
  });
});
