// Graal's sampled counters as nodes of the graph: where they go (HotSpotProfilingPlugin), how neighbours merge
// (ProfileNode.simplify), and what they need in order to run (FinalizeProfileNodesPhase).
import type { Loop } from "../../flow/control-flow.ts";
import { LOOP_RANDOM } from "../../profiling/sampled-counters.ts";
import type { GraphBuilder } from "../builder/graph-builder.ts";
import type { Compilation } from "../compilation.ts";
import type { Block, Graph, Node, NodeOf } from "../graph/graph.ts";
import { sizeOf } from "../graph/measures.ts";
import type { Comparison, ProfileOperation } from "../graph/operations.ts";
import { canThrow } from "../graph/traits.ts";

const SIMPLE_METHOD = { instructions: 256, calls: 1, indirectCalls: 0 };

type Placement = Pick<ProfileOperation, "counter" | "pc" | "probabilityLog" | "notifyLog" | "when">;

function place(builder: GraphBuilder, placement: Placement, operands: Node[]): void {
  for (const kind of ["tally", "profile"] as const) {
    builder.add({ kind, method: builder.method, step: 1, ...placement }, "void", operands.slice());
  }
}

export function profileInvocation(builder: GraphBuilder): void {
  if (!builder.compilation.samplesCounters) return;
  const { options, method: outermost } = builder.compilation;
  const notifyLog = builder.method === outermost ? options.invokeNotifyLog : options.inlineeNotifyLog;
  place(
    builder,
    { counter: "invocations", pc: 0, probabilityLog: options.invokeProbabilityLog, notifyLog, when: undefined },
    [],
  );
}

/** For a goto or an if. It does nothing unless the branch is backward. */
export function profileBackEdge(builder: GraphBuilder, when: Comparison | undefined, operands: Node[]): void {
  if (!builder.compilation.samplesCounters) return;
  const { pc, target = Infinity } = builder.instruction;
  const { backedgeProbabilityLog: probabilityLog, backedgeNotifyLog: notifyLog } = builder.compilation.options;
  if (target <= pc) place(builder, { counter: "backEdges", pc, probabilityLog, notifyLog, when }, operands);
}

export function stripProfileNodes(graph: Graph): void {
  for (const node of graph.nodes) node.isRemoved = node.is("profile") || node.is("tally");
  graph.tidy();
}

export function finalizeProfileNodes(graph: Graph, { options }: Compilation): void {
  if (!options.profileSimpleMethods && isSimple(graph))
    for (const node of graph.nodesOf("profile")) node.isRemoved = true;
  else mergeNeighbours(graph);
  graph.tidy();
  assignRandomValues(graph);
}

function isSimple(graph: Graph): boolean {
  const calls = graph.nodesOf("invoke").filter(({ op, block }) => !op.intrinsic && !block?.handler);
  return (
    !graph.analyze().hasCycles &&
    sizeOf(graph) <= SIMPLE_METHOD.instructions &&
    calls.length <= SIMPLE_METHOD.calls &&
    calls.filter(({ op }) => op.dispatch !== "direct").length <= SIMPLE_METHOD.indirectCalls
  );
}

/** In straight-line code, updates of the same counter at the same pc become one, whose step is the sum of theirs. */
function mergeNeighbours(graph: Graph): void {
  const stretches = new Map<Block, NodeOf<"profile">[]>();
  for (const block of graph.blocks) {
    const [source, ...others] = block.predecessors;
    let earlier = (others.length === 0 && source?.successors.length === 1 && stretches.get(source)) || [];
    for (const node of block.nodes) {
      if (block.handler && canThrow(node)) earlier = [];
      if (!node.is("profile")) continue;
      const { counter, method, pc, step } = node.op;
      const match = earlier.find(({ op }) => op.counter === counter && op.method === method && op.pc === pc);
      if (match) match.become({ ...match.op, step: match.op.step + step });
      else earlier.push(node);
      node.isRemoved = match !== undefined;
    }
    stretches.set(block, earlier);
  }
}

/**
 * Gives each sampled update its random value. Outside loops that is the seed drawn for this call of the method. In a
 * loop it is a phi, which starts from the seed and steps a generator on each trip.
 */
function assignRandomValues(graph: Graph): void {
  const { arena, entry } = graph;
  const sampled = graph.nodesOf("profile").filter(({ op }) => op.probabilityLog > 0);
  if (sampled.length === 0) return;
  const seed = entry.insertBefore(entry.nodes[0], arena.node({ kind: "random-seed" }, "int"));
  const flow = graph.analyze();
  const values = new Map<Loop<Block> | undefined, Node>([[undefined, seed]]);
  const carriedThrough = ({ header, members }: Loop<Block>): Node => {
    const phi = header.append(arena.node({ kind: "phi" }, "int"));
    phi.inputs = header.predecessors.map((source) => {
      const compute = (operator: "mul" | "add", left: Node, right: number): Node =>
        source.insertBefore(
          source.terminator,
          arena.node({ kind: "binary", operator }, "int", [left, arena.constant("int", right)]),
        );
      return members.has(source)
        ? compute("add", compute("mul", phi, LOOP_RANDOM.multiplier), LOOP_RANDOM.increment)
        : seed;
    });
    return phi;
  };
  for (const node of sampled) {
    const loop = flow.loopOf(node.block as Block);
    if (loop && !values.has(loop)) values.set(loop, carriedThrough(loop));
    node.addInput(values.get(loop) ?? seed);
  }
}
