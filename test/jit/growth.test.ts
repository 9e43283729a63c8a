// Programs whose compilation could grow faster than they do. The work is counted, never timed.
import { expect, test } from "vitest";
import { Interruption } from "../../src/model/errors.ts";
import { execute } from "../../src/study/execute.ts";
import { CapturedOutput } from "../../src/workers/outputs.ts";
import { klass, mainRepeating, method, methodIn, smali } from "../phone/support.ts";
import { runSmali } from "../support/run.ts";

const AT_ONCE = { syncJit: true, warmupThreshold: 0, optimizeThreshold: 0, policy: "inlined" };
const each = (count, text) => Array.from({ length: count }, (_, index) => text(index)).join("\n");
const print = (register) => [
  "sget-object v4, Ljava/lang/System;->out:Ljava/io/PrintStream;",
  `invoke-virtual {v4, ${register}}, Ljava/io/PrintStream;->println(I)V`,
];

function doubling(levels) {
  const call = (level) => `invoke-static {}, LMain;->m${level}()V`;
  const methods = each(levels, (level) =>
    method(`static m${level}()V`, 0, call(level + 1), call(level + 1), "return-void"),
  );
  const guarded = method("static step(I)V", 1, "if-gez p0, :done", call(0), ":done", "return-void");
  return klass(
    "Main",
    methods +
      method(`static m${levels}()V`, 0, "return-void") +
      guarded +
      mainRepeating(1, "invoke-static {v0}, LMain;->step(I)V"),
  );
}

test("methods that each call the next twice take the inliner no longer at 30 levels than at 15", () => {
  const work = (levels) => methodIn(runSmali(doubling(levels), AT_ONCE).report, "step").compilations[0].compileCycles;
  expect(work(30)).toBeLessThan(1.5 * work(15));
});

test("a long compilation hears Ctrl-C, and the run still reports", () => {
  const costs = { compileBase: 0 };
  const long = method(
    "static long(I)V",
    1,
    each(3000, () => "mul-int/2addr p0, p0\nsput p0, LMain;->shared:I"),
    "return-void",
  );
  const program = klass(
    "Main",
    `.field static volatile shared:I\n${long}${mainRepeating(9, "invoke-static {v0}, LMain;->long(I)V")}`,
  );
  let passes = 0;
  const heartbeat = () => {
    if (passes > 0) throw new Interruption();
  };
  const observer = { graph: () => passes++ };
  const context = { output: new CapturedOutput(), maxCallDepth: 100, heartbeat, observer };
  const { report } = execute([smali(program)], { ...AT_ONCE, costs }, context);
  expect(report.outcome.kind).toBe("interrupted");
  expect(report.events.at(-1).type).toBe("compile-requested");
});

test("a chain of plain constructors is inlined as its stores, however deep", () => {
  const constructorOf = (level) => {
    const parent =
      level === 0
        ? "invoke-direct {p0}, Ljava/lang/Object;-><init>()V"
        : `invoke-direct {p0, p1}, LC${level - 1};-><init>(I)V`;
    const store = level % 20 === 0 ? `iput p1, p0, LC${level};->f:I` : "";
    return klass(
      `C${level}`,
      `.field public f:I\n${method("constructor <init>(I)V", 2, parent, store, "return-void")}`,
      level > 0 ? `.super LC${level - 1};` : "",
    );
  };
  const sum = [
    "iget v2, v1, LC0;->f:I",
    "iget v3, v1, LC20;->f:I",
    "add-int/2addr v2, v3",
    "iget v3, v1, LC21;->f:I",
    "add-int/2addr v2, v3",
  ];
  const make = method(
    "static make(I)V",
    6,
    "new-instance v1, LC40;",
    "invoke-direct {v1, p0}, LC40;-><init>(I)V",
    ...sum,
    ...print("v2"),
    "return-void",
  );
  const { stdout, report } = runSmali(
    klass("Main", make + mainRepeating(3, "invoke-static {v0}, LMain;->make(I)V")) + each(41, constructorOf),
    AT_ONCE,
  );
  const inlined = methodIn(report, "make").compilations[0].calls.filter(({ callee }) => callee.includes("<init>"));
  expect(stdout).toBe("6\n4\n2\n");
  expect(inlined.map(({ outcome, path }) => `${outcome} ${path}`)).toEqual(["inlined 2", "inlined 2,0"]);
});

test("a long sparse switch finds every key, and no other", () => {
  const keys = [-(2 ** 31), ...Array.from({ length: 40 }, (_, index) => index ** 3 + 2 * index), 2 ** 31 - 1];
  const table = [
    ":table",
    ".sparse-switch",
    ...keys.map((key, index) => `${key} -> :case${index}`),
    ".end sparse-switch",
  ];
  const arms = each(keys.length, (index) => `:case${index}\nconst/16 v0, ${index}\nreturn v0`);
  const find = method(
    "static $noinline$find(I)I",
    2,
    "sparse-switch p0, :table",
    "const/4 v0, -1",
    "return v0",
    arms,
    ...table,
  );
  const asked = [1, ...keys, 1, -1];
  const body = asked.flatMap((key) => [
    `const v1, ${key}`,
    "invoke-static {v1}, LMain;->$noinline$find(I)I",
    "move-result v1",
    ...print("v1"),
  ]);
  const { stdout } = runSmali(klass("Main", find + mainRepeating(1, ...body)), AT_ONCE);
  expect(stdout.trim().split("\n").map(Number)).toEqual(asked.map((key) => keys.indexOf(key)));
});
