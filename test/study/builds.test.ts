// Comparing two builds of one program, in which an edit has moved the calls.
import fc from "fast-check";
import { expect, test } from "vitest";
import { outcomeText, subjectText } from "../../src/report/text/comparison-columns.ts";
import { differencesBetween } from "../../src/study/compare/differences.ts";
import { runInProcess } from "../../src/workers/run-in-process.ts";
import { EAGER } from "./support.ts";

const callee = (signature) =>
  `.method static ${signature}\n.registers 3\nadd-int/lit8 v0, p0, 1\nreturn v0\n.end method`;
const STEPS = {
  f: "invoke-static {p0}, LMain;->f(I)I\nmove-result p0",
  g: "invoke-static {p0}, LMain;->g(I)I\nmove-result p0",
  overload: "invoke-static {p0, p0}, LMain;->f(II)I\nmove-result p0",
  shift: "xor-int/lit8 p0, p0, 5",
};

function build(steps) {
  const content = `.class public LMain;\n.super Ljava/lang/Object;
    ${["f(I)I", "g(I)I", "f(II)I"].map(callee).join("\n")}
    .method static $noinline$work(I)I\n.registers 1\n${steps.map((step) => STEPS[step]).join("\n")}\nreturn p0\n.end method
    .method public static main([Ljava/lang/String;)V\n.registers 2\nconst/16 v0, 100
    :loop\ninvoke-static {v0}, LMain;->$noinline$work(I)I\nadd-int/lit8 v0, v0, -1\nif-nez v0, :loop\nreturn-void\n.end method`;
  return runInProcess([{ name: "Main.smali", content }], { ...EAGER, missWeight: 0 }).report;
}

const callsThatDiffer = (before, after) =>
  differencesBetween(build(before), build(after)).filter(({ subject }) => subject === "call");
const told = (difference) => [subjectText(difference), ...[0, 1].map((side) => outcomeText(difference, side))];

test("an edit that only shifts pcs changes no call", () => {
  const steps = fc.array(fc.record({ call: fc.constantFrom("f", "g"), isShifted: fc.boolean() }), {
    minLength: 1,
    maxLength: 6,
  });
  const shiftsNothing = (calls) => {
    const before = calls.map(({ call }) => call);
    const after = calls.flatMap(({ call, isShifted }) => (isShifted ? ["shift", call] : call));
    expect(callsThatDiffer(before, after)).toEqual([]);
  };
  fc.assert(fc.property(steps, shiftsNothing), { seed: 16, numRuns: 15 });
});

test("a call that one build lacks is no such call there", () => {
  expect(callsThatDiffer(["f", "f"], ["f", "g", "f"]).map(told)).toEqual([
    ["the call to Main.g at [4] in Main.$noinline$work's baseline code", "no such call", "inlined (static-target)"],
  ]);
});

test("a changed call names both callees, and tells overloads apart", () => {
  const [changed, ...others] = callsThatDiffer(["g", "f"], ["shift", "g", "overload"]);
  expect(others).toEqual([]);
  expect(changed).toMatchObject({ path: [4], secondPath: [6] });
  expect(told(changed).slice(1)).toEqual([
    "Main.f(int): inlined (static-target)",
    "Main.f(int,int): inlined (static-target)",
  ]);
});

test("a call that both builds inline, but for different receivers, names each one's target", () => {
  const shape = (name, parent) =>
    `.class L${name};\n.super L${parent};\n.method public area()I\n.registers 1\nconst/16 p0, 7\nreturn p0\n.end method`;
  const buildWith = (receiver) => {
    const main = `.class public LMain;\n.super Ljava/lang/Object;
    .method static $noinline$work(LSquare;)I\n.registers 1\ninvoke-virtual {p0}, LSquare;->area()I\nmove-result p0\nreturn p0\n.end method
    .method public static main([Ljava/lang/String;)V\n.registers 3\nconst/16 v0, 400\nnew-instance v1, L${receiver};
    invoke-direct {v1}, Ljava/lang/Object;-><init>()V\nconst-class v2, LTile;
    :loop\ninvoke-static {v1}, LMain;->$noinline$work(LSquare;)I\nadd-int/lit8 v0, v0, -1\nif-nez v0, :loop\nreturn-void\n.end method`;
    const classes = { Main: main, Square: shape("Square", "java/lang/Object"), Tile: shape("Tile", "Square") };
    const inputs = Object.entries(classes).map(([name, content]) => ({ name: `${name}.smali`, content }));
    return runInProcess(inputs, { ...EAGER, missWeight: 0 }).report;
  };
  const calls = differencesBetween(buildWith("Square"), buildWith("Tile")).filter(({ subject }) => subject === "call");
  expect(calls.map((difference) => told(difference).slice(1))).toEqual([
    ["inlined (monomorphic), with Square.area", "inlined (monomorphic), with Tile.area"],
  ]);
});
