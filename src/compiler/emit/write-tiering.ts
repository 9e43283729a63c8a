// What compiled code does for the JIT: polls, counters, caches and guards.
import type { ValueType } from "../../dex/descriptors.ts";
import { sampleMask } from "../../profiling/sampled-counters.ts";
import type { DeoptimizationPoint } from "../../runtime/tiering.ts";
import type { GuestObject, Word } from "../../runtime/values.ts";
import { levelsOf, stateOf } from "../graph/environment.ts";
import type { Node, NodeOf } from "../graph/graph.ts";
import type { ProfileOperation, ReceiverTest } from "../graph/operations.ts";
import type { FunctionWriter } from "./function-writer.ts";
import type { NodeWriters } from "./node-writers.ts";
import { createProfilingCalls } from "./profiling-calls.ts";
import { isReal } from "./visible-bits.ts";
import { conditionText } from "./write-arithmetic.ts";

function testText({ source, vm }: FunctionWriter, test: ReceiverTest, receiver: string): string {
  if (test.by === "class") return `${receiver}.klass === ${source.bind(test.klass, "class")}`;
  return `${receiver}.${vm.dispatch.selectorOf(test.declared)} === ${source.bind(vm.dispatch.cellOf(test.target), "method")}.entry`;
}

function writeGuard(writer: FunctionWriter, node: NodeOf<"guard">, [receiver]: string[]): void {
  const { source, tiering, vm } = writer;
  const { reason, test } = node.op;
  const frames = levelsOf(node.environment).map(({ method, pc, registers }) => {
    return {
      method,
      pc,
      registers: [...registers].map(([register, { type }]) => ({ register, type: type as ValueType })),
    };
  });
  const point: DeoptimizationPoint = { reason, frames };
  const deoptimize = (depth: number, cycles: number, words: Word[], offender?: GuestObject): Word | undefined => {
    vm.clock.spend(tiering.meter, cycles);
    return tiering.deoptimize(point, depth, words, offender);
  };
  const failures = [test ? `!(${testText(writer, test, receiver)})` : `${source.bind(tiering, "code")}.isInvalid`];
  if (writer.compilation.options.stressGuards)
    failures.push(`${source.bind(() => tiering.failsOnPurpose(point), "stress")}()`);
  const words = stateOf(node).flatMap((value) => source.words(value));
  // An array of nothing but numbers would lose the bits of a NaN.
  if (stateOf(node).some(isReal)) words.push("null");
  const args = ["depth", writer.ledger.owed, `[${words.join(", ")}]`, ...(test ? [receiver] : [])];
  source.line(`if (${failures.join(" || ")}) return ${source.bind(deoptimize, "deoptimize")}(${args.join(", ")});`);
}

function callProfiling(writer: FunctionWriter, name: "countHotness" | "recordReceiver", operands: string): void {
  const { source, ledger, tiering, vm } = writer;
  const helper = source.bind(vm.local(createProfilingCalls)[name], name);
  source.line(`${helper}(${source.bind(tiering, "code")}, ${ledger.owed}, ${operands});`);
}

function writeCounterUpdate(writer: FunctionWriter, { op, inputs }: Node<ProfileOperation>): void {
  const { source, tiering, vm } = writer;
  const { kind, step, probabilityLog, notifyLog, when } = op;
  const counters = tiering.sampledCountersOf(op.method);
  const counter = counters[op.counter];
  const hit = (): void => {
    vm.clock.spend(tiering.meter, vm.costs.hotnessCheck);
    if (counter.hit(step, probabilityLog, notifyLog)) tiering.sampledCounterNotified(counters);
  };
  const conditions = when ? [conditionText(source, when, inputs)] : [];
  if (kind === "profile" && probabilityLog > 0) {
    conditions.push(`(${source.word(inputs[inputs.length - 1])} & ${sampleMask(probabilityLog)}) === 0`);
  }
  if (kind === "profile") writer.ledger.pay();
  const update =
    kind === "tally" ? `${source.bind(counter, "counter")}.actual++;` : `${source.bind(hit, "sampleHit")}();`;
  source.line(conditions.length > 0 ? `if (${conditions.join(" && ")}) ${update}` : update);
}

export const TIERING_WRITERS = {
  guard: writeGuard,
  test: (writer, node, [receiver]) => writer.source.assign(node, `${testText(writer, node.op.test, receiver)} ? 1 : 0`),
  enter: ({ source, vm }) => source.line(`${source.bind(vm.clock, "clock")}.pollIfDue(depth);`),
  poll: ({ ledger }) => ledger.poll(),
  "count-hotness": (writer) => {
    const { profilingInfo, source } = writer;
    if (profilingInfo) callProfiling(writer, "countHotness", source.bind(profilingInfo.counter, "counter"));
  },
  "record-receiver": (writer, { op }, [receiver]) =>
    callProfiling(writer, "recordReceiver", `${writer.source.bind(op.cache, "cache")}, ${receiver}.klass`),
  "record-branch": ({ source }, { op }) => source.line(`${source.bind(op.cache, "branchCache")}.record(${op.taken});`),
  profile: writeCounterUpdate,
  tally: writeCounterUpdate,
  "random-seed": ({ source, tiering }, node) => source.assign(node, `${source.bind(tiering, "code")}.nextSeed()`),
} satisfies Partial<NodeWriters>;
