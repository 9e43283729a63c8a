// Between the calling convention, where a long is two words, and natives, where it is a bigint.

import type { NativeBody } from "./environment.ts";
import type { Method } from "./members.ts";
import { narrowSource } from "./narrow-types.ts";
import { isSteps, runSteps } from "./threads/steps.ts";
import { type Entry, highHalf, joinLong, lowHalf } from "./values.ts";
import type { Vm } from "./vm.ts";

const RESULTS: Readonly<Record<string, string>> = {
  V: "",
  Z: "return result ? 1 : 0;",
  I: "return result | 0;",
  J: "stack.resultHigh = highHalf(result); return lowHalf(result);",
  F: "return Math.fround(result);",
};

/** Each native gets an adapter of its own, so that V8 can inline the one into the other. */
export function createNativeEntry(vm: Vm, method: Method, body: NativeBody, callCost = vm.costs.coreCall): Entry {
  const isSplit = "inHalves" in body;
  const native = isSplit ? body.inHalves : "inSteps" in body ? body.inSteps : body;
  const resultType = isSplit && method.returnType === "J" ? "I" : method.returnType;
  const types = method.argumentTypes;
  const words = types.map((type, index) => (type === "J" ? `a${index}, h${index}` : `a${index}`));
  const values = types.map((type, index) => (type === "J" && !isSplit ? `joinLong(${words[index]})` : words[index]));
  const args = ["vm", ...values].join(", ");
  const uncontended = "inSteps" in body && body.uncontended;
  const call = uncontended ? `monitors.isHeldByOther(a0) ? native(${args}) : uncontended(${args})` : `native(${args})`;
  const ending = RESULTS[resultType] ?? `return ${narrowSource(resultType, "result")};`;
  const takesSteps = "inSteps" in body;
  const withEnding = `function* withEnding(steps) { const result = yield* steps; ${ending} }`;
  const finishSteps = "if (isSteps(result)) { work.payer = meter; return runSteps(vm, withEnding(result)); }";
  const source = `${takesSteps ? withEnding : ""}
  return (function adapter${vm.uniqueNumber()}(${["depth", ...words].join(", ")}) {
    stack.depth = depth;
    clock.spend(meter, ${callCost});
    work.payer = meter;
    let result;
    try { result = ${call}; } finally { work.payer = undefined; }
    ${takesSteps ? finishSteps : ""}
    ${ending}
  });`;
  const { stack, clock, runtimeWork: work } = vm;
  const scope = {
    vm,
    stack,
    clock,
    work,
    meter: work.meterOf(method),
    native,
    uncontended,
    monitors: vm.monitors,
    isSteps,
    runSteps,
    joinLong,
    lowHalf,
    highHalf,
  };
  return new Function(...Object.keys(scope), source)(...Object.values(scope));
}
