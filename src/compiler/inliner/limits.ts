// Why a callee may not be inlined, in the order that ART checks.

import { type TryBlock, tryBlockAt } from "../../dex/model.ts";
import type { ControlFlow, Loop } from "../../flow/control-flow.ts";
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

/** For a limit that holds only for some callees. `applies` takes a search, so it is asked only past the limit. */
function overIf(
  applies: () => boolean,
  actual: number,
  limit: number | null,
  refusal: KeptReason,
): Refusal | undefined {
  const excess = over(actual, limit, refusal);
  return excess && applies() ? excess : undefined;
}

/** HInliner::IsInliningAllowed. It holds even for a callee that matches a pattern. */
export function checkAllowed(target: Method): Refusal | undefined {
  if (!refusals.has(target)) refusals.set(target, checkDeclaration(target));
  return refusals.get(target) ?? when(target.isIntercepted, "frame-method");
}

/** What `checkDeclaration` has said, since reading annotations is slow. */
const refusals = new WeakMap<Method, Refusal | undefined>();

function checkDeclaration(target: Method): Refusal | undefined {
  const isForbidden = target.def.annotations.some(({ type }) => type === NEVER_INLINE);
  return (
    when(!target.hasCode, "native") ??
    when(target.isNeverCompiled, "never-compile") ??
    when(isForbidden, "never-inline")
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
  const flow = callee.hasCycles ? callee.analyze() : undefined;
  const isIrreducible = ({ isIrreducible, hasCycles }: ControlFlow<Block>): boolean =>
    compilation.kind === "osr" ? hasCycles : isIrreducible;
  const hasBudgets = limits !== "none";
  const needsFrame = (): boolean => callee.hasCycles || callee.has(needsEnvironment);
  const needsCache = (): boolean =>
    compilation.isBaseline && callee.nodesOf("invoke").some((call) => needsInlineCache(compilation, call));
  const maxDepth = maxEncodingDepth(compilation.method.codeUnits, policy.inlineMaxCodeUnits);
  return (
    when(!callee.blocks.some(returns) || !!flow?.loops.some(isEndless), "never-returns") ??
    when(
      (flow && isIrreducible(flow)) || (callee.blocks.some(throwsExplicitly) && isIrreducible(scope.graph.analyze())),
      "irreducible-loop",
    ) ??
    over(size, hasBudgets ? scope.instructionBudget : null, "instruction-budget") ??
    overIf(needsFrame, scope.registers, hasBudgets ? policy.registerBudget : null, "register-budget") ??
    when(callee.nodesOf("unresolved").some(isMemberAccess), "unresolved") ??
    overIf(needsCache, scope.depth + 1, maxDepth, "encoding-depth")
  );
}

const returns = ({ terminator }: Block): boolean => terminator.kind === "return";
const throwsExplicitly = ({ terminator }: Block): boolean => terminator.is("throw") && !terminator.op.passesOn;
const isEndless = ({ members }: Loop<Block>): boolean =>
  [...members].every(({ successors }) => successors.every((successor) => members.has(successor)));
const needsEnvironment = (node: Node): boolean =>
  (canThrow(node) && !isBootInitialization(node)) ||
  isAllocation(node) ||
  node.kind === "guard" ||
  (node.is("invoke") && !node.op.intrinsic?.isPlain);
const isMemberAccess = ({ op: { source } }: NodeOf<"unresolved">): boolean => !!(source.field ?? source.method);

const tryBlockOf = ({ environment: at }: Node): TryBlock | undefined =>
  at?.method.def.code && tryBlockAt(at.method.def.code, at.pc);

/**
 * Whether ART's block around the call ends in a throw. Under a try block, one of ART's blocks is a straight line of
 * several of ours, and it stops where the try block does.
 */
function endsInThrow(call: Node): boolean {
  const first = call.block as Block;
  let last = first;
  while (continuesStraight(last)) last = last.successors[0];
  if (!throwsExplicitly(last)) return false;
  const line = first.nodes.slice(first.nodes.indexOf(call));
  for (let block = first; block !== last; block = block.successors[0]) line.push(...block.successors[0].nodes);
  return new Set(line.filter(canThrow).map(tryBlockOf)).size === 1;
}

const continuesStraight = ({ terminator, successors }: Block): boolean =>
  (terminator.kind === "try" || terminator.kind === "goto") && successors[0].predecessors.length === 1;
