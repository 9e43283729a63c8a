// Removes and hoists the guards of calls that were inlined by class hierarchy analysis (ART's CHAGuardOptimization).
//
// A guard fails only once a new class has been loaded. An object that existed while the code was still valid cannot be
// of that class, so a call on it needs no further guard.
import type { ControlFlow } from "../../flow/control-flow.ts";
import type { Block, Graph, Node } from "../graph/graph.ts";
import { isOutside, preheaderOf } from "./loop-invariants.ts";

export function optimizeHierarchyGuards(graph: Graph): void {
  const guards = graph.nodesOf("guard").filter(({ op }) => op.reason === "cha");
  if (guards.length > 0) optimizeGuards(guards, graph);
  const states = graph.nodesOf("loop-state");
  for (const state of states) state.isRemoved = true;
  if (guards.length + states.length > 0) graph.dropRemoved();
}

function optimizeGuards(guards: readonly Node[], graph: Graph): void {
  const flow = graph.analyze();
  const precedes = (first: Node, second: Node): boolean => {
    const [a, b] = [first.block, second.block as Block];
    return !a || (a === b ? a.nodes.indexOf(first) < a.nodes.indexOf(second) : flow.dominates(a, b));
  };
  const kept: Node[] = [];
  for (const guard of guards) {
    const receiver = receiverOf(guard.inputs[0]);
    const isCovered = kept.some((earlier) => precedes(receiver, earlier) && precedes(earlier, guard));
    guard.isRemoved = receiver.kind === "parameter" || isCovered;
    if (guard.isRemoved) continue;
    hoist(guard, receiver, flow);
    kept.push(guard);
  }
}

/** As in ART, a cast or a type test hides where the object came from. */
function receiverOf(value: Node): Node {
  return value.kind === "null-check" || value.kind === "receiver" ? receiverOf(value.inputs[0]) : value;
}

/** A hoisted guard resumes at the loop's header, with the values that the first trip would have had. */
function hoist(guard: Node, receiver: Node, flow: ControlFlow<Block>): void {
  const home = guard.block as Block;
  const loop = flow.loopOf(home);
  const preheader = loop && isOutside(loop, receiver) ? preheaderOf(loop) : undefined;
  const state = loop?.header.nodes[0];
  if (!loop || !preheader || state?.kind !== "loop-state" || !state.environment) return;
  const { phis, predecessors } = loop.header;
  const onEntry = (value: Node): Node => (phis.includes(value) ? value.inputs[predecessors.indexOf(preheader)] : value);
  const registers = new Map(
    [...state.environment.registers].map(([register, value]) => [register, onEntry(value.current)]),
  );
  home.nodes.splice(home.nodes.indexOf(guard), 1);
  preheader.insertBefore(preheader.terminator, guard);
  guard.inputs = [receiver];
  guard.environment = { ...state.environment, registers };
}
