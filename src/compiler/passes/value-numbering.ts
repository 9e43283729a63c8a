// Lets an earlier computation, check or load stand in for a later one that must give the same result.
import type { ControlFlow } from "../../flow/control-flow.ts";
import type { Block, Graph, Node, NodeByKind } from "../graph/graph.ts";
import { isCommutative, isLoad, underlying } from "../graph/traits.ts";
import { always, cellOf, type KnownMemory, walkMemory } from "./memory.ts";

export function numberValues(graph: Graph): void {
  const numbering = new Numbering(graph);
  walkMemory(graph, (node, memory) => numbering.visit(node, memory));
  graph.dropRemoved();
}

class Numbering {
  /** The nodes that repeat and have been kept so far, in order, by their `bucketOf`. */
  private readonly computed = new Map<unknown, Node[]>();
  private flow: ControlFlow<Block> | undefined = undefined;

  constructor(private readonly graph: Graph) {}

  visit(node: Node, memory: KnownMemory): void {
    const { repeats, clobbers } = node.traits;
    const cell = cellOf(node);
    const earlier = repeats ? (cell ? memory.valueIn(cell) : this.findEarlier(node)) : undefined;
    if (earlier) reuse(earlier, node);
    else if (clobbers) memory.forget(always);
    else if (cell && isLoad(node)) memory.learn(cell, node);
    else if (cell) memory.forget(({ location }) => location === cell.location);
  }

  /** The latest equal node that dominates this one. If there is none, this one is kept for later nodes to find. */
  private findEarlier(node: Node): Node | undefined {
    const bucket = bucketOf(node);
    const candidates = this.computed.get(bucket);
    if (!candidates) {
      this.computed.set(bucket, [node]);
      return undefined;
    }
    for (let index = candidates.length - 1; index >= 0; index--) {
      const candidate = candidates[index];
      if (areEqual(candidate, node) && this.dominates(candidate.block as Block, node.block as Block)) return candidate;
    }
    candidates.push(node);
    return undefined;
  }

  private dominates(above: Block, below: Block): boolean {
    if (above === below || above === this.graph.entry) return true;
    this.flow ??= this.graph.analyze();
    return this.flow.dominates(above, below);
  }
}

/** The same for equal nodes, and seldom for others. The sum of the inputs' ids does not depend on their order. */
function bucketOf(node: Node): unknown {
  const { inputs } = node;
  if (inputs.length === 0) return detailsOf(node)[0];
  let sum = 0;
  for (let index = 0; index < inputs.length; index++) sum += underlying(inputs[index]).id;
  return sum;
}

function areEqual(a: Node, b: Node): boolean {
  if (a.kind !== b.kind || a.type !== b.type || !haveSameInputs(a, b)) return false;
  if (a.kind === "null-check") return true;
  const details = detailsOf(b);
  return detailsOf(a).every((detail, index) => detail === details[index]);
}

function haveSameInputs(a: Node, b: Node): boolean {
  const first = a.inputs;
  const second = b.inputs;
  if (first.length !== second.length) return false;
  let same = 0;
  while (same < first.length && underlying(first[same]) === underlying(second[same])) same++;
  if (same === first.length) return true;
  return (
    isCommutative(a) && underlying(first[0]) === underlying(second[1]) && underlying(first[1]) === underlying(second[0])
  );
}

/** What sets a node's operation apart from others of its kind. */
function detailsOf(given: Node): unknown[] {
  const node = given as NodeByKind;
  switch (node.kind) {
    case "invoke":
      return [node.op.method];
    case "string":
      return [node.op.text, node.op.isInterned];
    case "init-check":
      return [node.op.klass];
    default:
      return Object.values(node.kind === "test" ? node.op.test : node.op);
  }
}

function reuse(earlier: Node, node: Node): void {
  const isCheck = node.kind === "null-check" || node.kind === "check-cast";
  if (!isCheck || node.inputs[0] === earlier.inputs[0]) {
    node.replaceWith(earlier);
    return;
  }
  // More is known of the object here than at the earlier check. So the check becomes a `bound`, and its users keep
  // that.
  const klass = node.is("check-cast") ? node.op.klass : undefined;
  node.become({ kind: "bound", klass, nonNull: klass === undefined });
}
