// Why a callee may not be inlined, in the order that ART checks.

import { type TryBlock, tryBlockAt } from "../../dex/model.ts";
import type { ControlFlow } from "../../flow/control-flow.ts";
import type { Excess } from "../../model/decisions.ts";
import type { KeptReason } from "../../model/reasons.ts";
import { maxEncodingDepth } from "../../profiling/encoding.ts";
import type { Method } from "../../runtime/members.ts";
import type { Block, Node, NodeOf } from "../graph/graph.ts";
import { canThrow, isAllocation, isBootInitialization } from "../graph/traits.ts";
import type { Limits } from "../overrides.ts";
import { needsInlineCache } from "../profiling/selection.ts";
import type { Scope } from "./scope.ts";

const NEVER_INLINE = "Ldalvik/annotation/optimization/NeverInline;";

export interface Refusal {
  readonly refusal: KeptReason;
  readonly excess?: Excess;
}

const when = (applies: boolean, refusal: KeptReason): Refusal | undefined => (applies ? { refusal } : undefined);

const over = (actual: number, limit: number | null, refusal: KeptReason): Refusal | undefined =>
  limit !== null && actual > limit ? { refusal, excess: { actual, limit } } : undefined;

/** HInliner::IsInliningAllowed. Not even a pattern gets past it. */
export function checkAllowed(target: Method): Refusal | undefined {
  const isForbidden = target.def.annotations.some(({ type }) => type === NEVER_INLINE);
  return (
    when(!target.hasCode, "native") ??
    when(target.isNeverCompiled, "never-compile") ??
    when(isForbidden, "never-inline") ??
    when(target.isIntercepted, "frame-method")
  );
}

/** HInliner::IsInliningSupported and IsInliningEncouraged: what can be told without building the callee. */
export function checkCall(
  scope: Scope,
  call: Node | undefined,
  target: Method,
  allowsTryBlocks: boolean,
  limits: Limits,
): Refusal | undefined {
  const { isBaseline, options } = scope.compilation;
  const { policy } = options;
  const size = limits === "all" ? target.codeUnits : 0;
  return (
    when(!allowsTryBlocks && target.def.code?.tries.length !== 0, "try-catch") ??
    over(scope.occurrencesOf(target), policy.maxRecursiveInlining, "recursion") ??
    over(size, policy.inlineMaxCodeUnits, "too-big") ??
    over(size, isBaseline ? policy.baselineInlineMaxCodeUnits : null, "too-big-for-baseline") ??
    when(limits !== "none" && !!call && endsInThrow(call), "throwing-block")
  );
}

/** HInliner::CanInlineBody. */
export function checkBody(scope: Scope, { graph: callee, size }: Scope, limits: Limits): Refusal | undefined {
  const { compilation } = scope;
  const { policy } = compilation.options;
  const { nodes } = callee;
  const flow = callee.hasCycles ? callee.analyze() : undefined;
  const isIrreducible = ({ isIrreducible, hasCycles }: ControlFlow<Block>): boolean =>
    compilation.kind === "osr" ? hasCycles : isIrreducible;
  const hasEndlessLoop = !!flow?.loops.some(({ members }) =>
    [...members].every(({ successors }) => successors.every((successor) => members.has(successor))),
  );
  const hasBudgets = limits !== "none";
  const needsFrame = callee.hasCycles || nodes.some((node) => needsEnvironment(node) && !isBootInitialization(node));
  const needsCache =
    compilation.isBaseline && callee.nodesOf("invoke").some((call) => needsInlineCache(compilation, call));
  const maxDepth = maxEncodingDepth(compilation.method.codeUnits, policy.inlineMaxCodeUnits);
  return (
    when(!nodes.some((node) => node.is("return")) || hasEndlessLoop, "never-returns") ??
    when(
      (flow && isIrreducible(flow)) || (nodes.some(isExplicitThrow) && isIrreducible(scope.graph.analyze())),
      "irreducible-loop",
    ) ??
    over(size, hasBudgets ? scope.instructionBudget : null, "instruction-budget") ??
    over(scope.registers, needsFrame && hasBudgets ? policy.registerBudget : null, "register-budget") ??
    when(callee.nodesOf("unresolved").some(isMemberAccess), "unresolved") ??
    over(scope.depth + 1, needsCache ? maxDepth : null, "encoding-depth")
  );
}

const needsEnvironment = (node: Node): boolean =>
  canThrow(node) || isAllocation(node) || node.is("guard") || (node.is("invoke") && !node.op.intrinsic?.isPlain);
const isExplicitThrow = (node: Node): boolean => node.is("throw") && !node.op.passesOn;
const isMemberAccess = ({ op: { source } }: NodeOf<"unresolved">): boolean => !!(source.field ?? source.method);

const tryBlockOf = ({ environment: at }: Node): TryBlock | undefined =>
  at?.method.def.code && tryBlockAt(at.method.def.code, at.pc);

/** In a try block one of ART's blocks is several of ours, so follow the straight line. ART's ends with the try block. */
function endsInThrow(call: Node): boolean {
  let block = call.block as Block;
  const line = block.nodes.slice(block.nodes.indexOf(call));
  const continuesStraight = ({ terminator, successors }: Block): boolean =>
    (terminator.kind === "try" || terminator.kind === "goto") && successors[0].predecessors.length === 1;
  while (continuesStraight(block)) {
    block = block.successors[0];
    line.push(...block.nodes);
  }
  return isExplicitThrow(block.terminator) && new Set(line.filter(canThrow).map(tryBlockOf)).size === 1;
}
