// Intrinsics as JavaScript: an expression where one is exact, and otherwise the native that the interpreter calls.
import type { NativeBody } from "../../runtime/environment.ts";
import type { Method } from "../../runtime/members.ts";
import { createNativeEntry } from "../../runtime/native-entries.ts";
import type { Entry, GuestObject } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import type { NodeOf } from "../graph/graph.ts";
import type { Intrinsic } from "../intrinsics/intrinsic.ts";
import type { FunctionWriter } from "./function-writer.ts";

const createEntries = (): Map<Method, Entry> => new Map();

/** It does not charge for the call, since the intrinsic's own costs stand for that. */
function freeEntryOf(vm: Vm, method: Method): Entry {
  const entries = vm.local(createEntries);
  const entry = entries.get(method) ?? createNativeEntry(vm, method, vm.core.nativeOf(vm, method) as NativeBody, 0);
  entries.set(method, entry);
  return entry;
}

export function writeIntrinsic(writer: FunctionWriter, node: NodeOf<"invoke">, intrinsic: Intrinsic): void {
  const { source, vm } = writer;
  const { method } = node.op;
  const { expression, precondition, traits, isPlain } = intrinsic;
  const words = node.inputs.flatMap((input) => source.words(input));
  if (precondition) {
    const callCore = (receiver: GuestObject, argument: number): unknown => vm.invoke(method, receiver, argument);
    const fails = `!(${precondition(...words)})`;
    writer.catching(node, () => source.line(`if (${fails}) ${writer.runtimeCall(node, callCore, ...words)};`));
  }
  if (expression) {
    source.assign(node, expression(...words));
    return;
  }
  const entry = source.bind(freeEntryOf(vm, method), "intrinsic");
  const mayLookAtStack = traits.throws || !(traits.repeats || isPlain);
  if (mayLookAtStack) writer.call(node, entry);
  else source.assign(node, `${entry}(${["depth", ...words].join(", ")})`, writer.resultHigh);
}
