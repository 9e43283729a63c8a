// Makes the record of a graph that cannot deoptimize. Such a graph keeps no registers in its environments.
import type { CompiledGraph } from "../../compiler/compile.ts";
import type { Environment } from "../../compiler/graph/environment.ts";
import type { Block, Node } from "../../compiler/graph/graph.ts";
import type { ReferenceType } from "../../compiler/graph/reference-type.ts";
import { FIXED_TYPES, type GraphRecord, NONE, type OperationRecord } from "./graph-record.ts";
import { SymbolWriter, Unrecordable } from "./symbols.ts";

/** @throws Unrecordable */
export function recordOfGraph({ graph, compilation }: CompiledGraph): GraphRecord {
  const symbols = new SymbolWriter(compilation.vm);
  const operations = new Table<OperationRecord>();
  const types = new Table<GraphRecord["types"][number]>();
  const environments = new Table<GraphRecord["environments"][number]>();

  const indexOfType = (type: ReferenceType): number => {
    if (FIXED_TYPES.includes(type)) return FIXED_TYPES.indexOf(type);
    const klass = type.klass ? symbols.indexOf(type.klass) : NONE;
    const key = `${klass} ${type.exact} ${type.nullable}`;
    return FIXED_TYPES.length + types.indexOf(key, () => [klass, type.exact, type.nullable]);
  };
  const indexOfEnvironment = (at: Environment | undefined): number =>
    at ? environments.indexOf(at, () => [symbols.indexOf(at.method), at.pc, indexOfEnvironment(at.parent)]) : NONE;
  // Equal operations share a record. Many are the same object, and those need not be compared.
  const known = new Map<object, { type: string; index: number }>();
  const indexOfOperation = (node: Node): number => {
    const earlier = known.get(node.op);
    if (earlier?.type === node.type) return earlier.index;
    const record = recordOfOperation(node, symbols);
    const index = operations.indexOf(JSON.stringify(record), () => record);
    known.set(node.op, { type: node.type, index });
    return index;
  };

  const all: Node[] = [];
  for (const block of graph.blocks) all.push(...block.phis, ...block.nodes);
  const indices = new Map<Node, number>();
  for (const node of all) indices.set(node, indices.size);
  const indexOfInput = (input: Node): number => {
    const index = indices.get(input);
    if (index !== undefined) return index;
    if (input.kind !== "const") throw new Unrecordable();
    indices.set(input, all.length);
    return all.push(input) - 1;
  };
  const rankOf = (block: Block | undefined): number => {
    if (block && graph.blocks[block.rank] !== block) throw new Unrecordable();
    return block?.rank ?? NONE;
  };

  const nodes: number[] = [];
  // Constants are added to the list while it is walked.
  for (const node of all) {
    if (node.keepsState || node.isRemoved) throw new Unrecordable();
    const { block, environment, referenceType, inputs } = node;
    nodes.push(rankOf(block), indexOfOperation(node), indexOfEnvironment(environment), indexOfType(referenceType));
    nodes.push(inputs.length, ...inputs.map(indexOfInput));
  }
  const blocks: number[] = [];
  for (const { handler, predecessors, successors } of graph.blocks) {
    blocks.push(rankOf(handler), predecessors.length, ...predecessors.map(rankOf));
    blocks.push(successors.length, ...successors.map(rankOf));
  }
  return {
    operations: operations.records,
    types: types.records,
    environments: environments.records,
    nodes,
    blocks,
    blockCount: graph.blocks.length,
    decisions: compilation.decisions,
    inlined: compilation.inlined.map(({ method, level }) => [symbols.indexOf(method), level]),
    symbols: symbols.records,
  };
}

function recordOfOperation({ op, type, environment }: Node, symbols: SymbolWriter): OperationRecord {
  const symbolOf = (value: unknown): number => {
    if ("source" in op && value === op.source && environment)
      return symbols.indexOfInstruction(op.source, environment.method);
    if (op.kind === "invoke" && op.intrinsic && value === op.intrinsic)
      return symbols.indexOfIntrinsic(op.intrinsic, op.method);
    return symbols.indexOf(value);
  };
  const plain: Record<string, unknown> = { ...op };
  let named: Record<string, number> | undefined;
  for (const key in plain) {
    if (isPlain(plain[key])) continue;
    named ??= {};
    named[key] = symbolOf(plain[key]);
    plain[key] = null;
  }
  return named ? [type, plain, named] : [type, plain];
}

/** Whether JSON gives it back as it is. */
function isPlain(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value) && !Object.is(value, -0);
  if (Array.isArray(value)) return value.every(isPlain);
  return value === undefined || value === null || typeof value === "string" || typeof value === "boolean";
}

class Table<T> {
  readonly records: T[] = [];
  private readonly indices = new Map<unknown, number>();

  indexOf(key: unknown, make: () => T): number {
    const index = this.indices.get(key) ?? this.records.push(make()) - 1;
    this.indices.set(key, index);
    return index;
  }
}
