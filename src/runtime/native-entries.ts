// Between the calling convention, where a long is two words, and natives, where it is a bigint.

import type { Native, SplitNative } from "./environment.ts";
import type { Method } from "./members.ts";
import { narrowSource } from "./narrow-types.ts";
import { type Entry, highHalf, joinLong, lowHalf } from "./values.ts";
import type { Vm } from "./vm.ts";

const RESULTS: Readonly<Record<string, string>> = {
  V: "",
  Z: "return result ? 1 : 0;",
  I: "return result | 0;",
  J: "stack.resultHigh = highHalf(result); return lowHalf(result);",
  F: "return Math.fround(result);",
};

/** Each native gets an adapter of its own, so that the host can inline the one into the other. */
export function createNativeEntry(
  vm: Vm,
  method: Method,
  body: Native | SplitNative,
  callCost = vm.costs.coreCall,
): Entry {
  const isSplit = "inHalves" in body;
  const native = isSplit ? body.inHalves : body;
  const resultType = isSplit && method.returnType === "J" ? "I" : method.returnType;
  const types = method.argumentTypes;
  const words = types.map((type, index) => (type === "J" ? `a${index}, h${index}` : `a${index}`));
  const values = types.map((type, index) => (type === "J" && !isSplit ? `joinLong(${words[index]})` : words[index]));
  const source = `return function adapter${vm.uniqueNumber()}(${["depth", ...words].join(", ")}) {
    stack.depth = depth;
    clock.spend(meter, ${callCost});
    work.payer = meter;
    let result;
    try { result = native(${["vm", ...values].join(", ")}); } finally { work.payer = undefined; }
    ${RESULTS[resultType] ?? `return ${narrowSource(resultType, "result")};`}
  };`;
  const { stack, clock, runtimeWork: work } = vm;
  const scope = { vm, stack, clock, work, meter: work.meterOf(method), native, joinLong, lowHalf, highHalf };
  return new Function(...Object.keys(scope), source)(...Object.values(scope));
}
