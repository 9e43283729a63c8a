// Builds one callee for one call: with the arguments' types and constants, folded, and with its own calls inlined.

import type { CallDecision } from "../../model/decisions.ts";
import { InputError } from "../../model/errors.ts";
import type { Method } from "../../runtime/members.ts";
import { buildGraph } from "../builder/build-graph.ts";
import { Graph, type Node, type NodeOf } from "../graph/graph.ts";
import { sizeOf } from "../graph/measures.ts";
import { isInstanceOf, type ReferenceType } from "../graph/reference-type.ts";
import { hiddenLoadOf, intrinsicOf, isUnimplementedIntrinsic } from "../intrinsics/intrinsics.ts";
import type { Limits } from "../overrides.ts";
import { CLEAN_UP, runPass } from "../passes/pass.ts";
import { checkAllowed, checkBody, checkCall, type Refusal } from "./limits.ts";
import { isPattern } from "./patterns.ts";
import { graphOfStores, plainConstructorOf } from "./plain-constructors.ts";
import { Scope } from "./scope.ts";

/**
 * Discarded callees use no budget, so a chain of methods that each call the next twice would take exponential
 * time. Past this many, callees are still inlined, but nothing is inlined into them.
 */
const MAX_DISCARDED_CALLEES = 1000;

export type Call = NodeOf<"invoke">;

/** A callee that passed every limit, and is ready to be spliced in. */
export interface Callee {
  readonly graph: Graph;
  /** What became of its own calls. */
  readonly decisions: readonly CallDecision[];
}

export interface CalleeRequest {
  readonly scope: Scope;
  readonly call: Call;
  readonly target: Method;
  /** What a guard or a test will have shown of the receiver. Absent if the target is certain. */
  readonly assumed: ReferenceType | undefined;
  /** Whether an earlier arm of a chain has moved the call into a block of its own. */
  readonly isLastArm: boolean;
  readonly limits: Limits;
  readonly inlineCalls: (scope: Scope) => CallDecision[];
}

export function buildCallee(request: CalleeRequest): Callee | Refusal {
  const { scope, target } = request;
  const outcome = substitute(request) ?? checkAllowed(target) ?? buildIfWellFormed(request);
  if ("refusal" in outcome && (outcome.refusal === "too-big-for-baseline" || outcome.refusal === "encoding-depth")) {
    scope.compilation.isUsefulOptimizing = true;
  }
  return outcome;
}

/** Malformed code is an error only when it is about to run. This callee may never run, so it is only not inlined. */
function buildIfWellFormed(request: CalleeRequest): Callee | Refusal {
  try {
    return build(request);
  } catch (error) {
    if (error instanceof InputError) return { refusal: "unresolved" };
    throw error;
  }
}

function build({ scope, call, target, assumed, isLastArm, inlineCalls, limits }: CalleeRequest): Callee | Refusal {
  const { compilation } = scope;
  const delegate = plainConstructorOf(compilation.vm, scope.graph.method) && plainConstructorOf(compilation.vm, target);
  if (delegate && delegate.chain.length > 1) {
    scope.addCallee(
      delegate.stores.size + 1,
      0,
      delegate.chain.map((method, level) => ({ method, level: scope.depth + 1 + level })),
    );
    return { graph: graphOfStores(compilation.arena, delegate, call.inputs), decisions: [] };
  }
  const isPlain = isPattern(compilation.vm, target);
  const allowsTryBlocks = scope.allowsTryBlocks && !assumed && !call.block?.handler;
  const refusal = isPlain ? undefined : checkCall(scope, isLastArm ? undefined : call, target, allowsTryBlocks, limits);
  if (refusal) return refusal;

  const self = assumed && assumeReceiver(scope, call, assumed);
  const args = self ? [self, ...call.inputs.slice(1)] : call.inputs;
  const graph = buildGraph(compilation, target, { caller: call.environment, args });
  for (let index = 0; index < CLEAN_UP.length; index++) runPass(CLEAN_UP[index], graph, compilation);

  const size = sizeOf(graph);
  const isWorthTrying = compilation.discardedCallees < MAX_DISCARDED_CALLEES;
  const hasRoom =
    isPlain || limits === "none" || (isWorthTrying && !scope.isPastRegisterBudget && size <= scope.instructionBudget);
  const inner = new Scope(compilation, graph, scope.instructions + size, allowsTryBlocks, {
    scope,
    pc: call.op.source.pc,
  });
  const decisions = hasRoom ? inlineCalls(inner) : [];
  const lateRefusal = isPlain ? undefined : checkBody(scope, inner, limits);
  if (lateRefusal) {
    compilation.discardedCallees += 1 + inner.callees;
    return lateRefusal;
  }
  scope.addCallee(inner.size, inner.callees, [{ method: target, level: inner.depth }].concat(inner.inlined));
  if (self && !assumed.exact && assumed.klass && isInstanceOf(call.inputs[0].referenceType, assumed.klass)) {
    // The callee assumed nothing that needs the guard, so its loads are free to move above it.
    self.replaceWith(call.inputs[0]);
  } else if (self) {
    // The caller does not learn the guarded type, even if the callee returns `this`.
    self.become({ kind: "receiver", assumed: undefined });
    self.referenceType = call.inputs[0].referenceType;
    graph.entry.insertBefore(graph.entry.nodes[0], self);
  }
  return { graph, decisions };
}

function assumeReceiver({ compilation }: Scope, call: Call, assumed: ReferenceType): NodeOf<"receiver"> {
  const self = compilation.arena.node({ kind: "receiver", assumed }, "ref", [call.inputs[0]]);
  self.referenceType = assumed;
  return self;
}

/**
 * One node stands in for the body of a hidden load, or of an intrinsic that a call such as CharSequence.length reaches.
 */
function substitute({ scope, call, target }: CalleeRequest): Callee | undefined {
  const load = hiddenLoadOf(target);
  const intrinsic = load ?? intrinsicOf(target);
  if (!intrinsic && !(target !== call.op.method && isUnimplementedIntrinsic(target))) return undefined;
  const { arena } = scope.compilation;
  const graph = new Graph(arena, target);
  const inputs = [...call.inputs];
  if (!load) {
    const self: Node = graph.entry.append(arena.node({ kind: "receiver", assumed: undefined }, "ref", [inputs[0]]));
    self.referenceType = inputs[0].referenceType;
    inputs[0] = self;
  }
  const op = { ...call.op, dispatch: load ? "direct" : "virtual", method: target, intrinsic } as const;
  const result = graph.entry.append(arena.node(op, call.type, inputs));
  result.referenceType = call.referenceType;
  result.environment = call.environment;
  graph.entry.append(arena.node({ kind: "return" }, "void", [result]));
  return { graph, decisions: [] };
}
