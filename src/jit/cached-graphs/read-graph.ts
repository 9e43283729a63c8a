// Makes a graph from its record. This runs for every node before V8 has optimized it, so its loops are indexed.
import type { Compilation } from "../../compiler/compilation.ts";
import type { CompiledGraph } from "../../compiler/compile.ts";
import type { Environment } from "../../compiler/graph/environment.ts";
import { type Arena, type Block, Graph, type Node } from "../../compiler/graph/graph.ts";
import type { Operation } from "../../compiler/graph/operations.ts";
import type { ReferenceType } from "../../compiler/graph/reference-type.ts";
import type { Method } from "../../runtime/members.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import { FIXED_TYPES, type GraphRecord, NONE } from "./graph-record.ts";
import { valuesOfSymbols } from "./symbols.ts";

const NO_REGISTERS: Environment["registers"] = new Map();
/** How many numbers of a node come before its list of inputs. */
const NODE_HEADER = 4;

/** `compilation` is a new one. The record is used up: its operations become the graph's own. */
export function graphOfRecord(compilation: Compilation, record: GraphRecord): CompiledGraph {
  const symbols = valuesOfSymbols(compilation.vm, record.symbols);
  const graph = new Graph(compilation.arena, compilation.method);
  readNodes(record, symbols, graph.arena, readBlocks(record, graph));
  graph.tidy();
  compilation.decisions = record.decisions;
  compilation.inlined = record.inlined.map((entry) => ({ method: symbols[entry[0]] as Method, level: entry[1] }));
  return { compilation, graph, isFinalBaseline: false, selection: undefined };
}

/** The items whose indices a counted list has, which starts at `at`. */
function listAt<T>(numbers: readonly number[], at: number, items: readonly T[]): T[] {
  const list: T[] = [];
  for (let index = 1; index <= numbers[at]; index++) list.push(items[numbers[at + index]]);
  return list;
}

function readBlocks({ blocks: numbers, blockCount }: GraphRecord, { entry, arena }: Graph): Block[] {
  const blocks = [entry];
  while (blocks.length < blockCount) blocks.push(arena.block());
  for (let rank = 0, at = 0; rank < blockCount; rank++) {
    const block = blocks[rank];
    if (numbers[at] !== NONE) block.handler = blocks[numbers[at]];
    block.predecessors = listAt(numbers, ++at, blocks);
    at += 1 + numbers[at];
    block.successors = listAt(numbers, at, blocks);
    at += 1 + numbers[at];
  }
  return blocks;
}

function readNodes(record: GraphRecord, symbols: readonly unknown[], arena: Arena, blocks: readonly Block[]): void {
  const { nodes: numbers, operations } = record;
  fillOperations(record, symbols);
  const environments = readEnvironments(record, symbols);
  const types = readTypes(record, symbols);
  const nodes: Node[] = [];
  for (let at = 0; at < numbers.length; at += NODE_HEADER + 1 + numbers[at + NODE_HEADER]) {
    const operation = operations[numbers[at + 1]];
    const node = arena.node(operation[1] as Operation, operation[0]);
    if (numbers[at] !== NONE) blocks[numbers[at]].append(node);
    if (numbers[at + 2] !== NONE) node.environment = environments[numbers[at + 2]];
    node.referenceType = types[numbers[at + 3]];
    nodes.push(node);
  }
  // A phi's input can come after the phi, so inputs are set once all nodes exist.
  for (let index = 0, at = NODE_HEADER; index < nodes.length; index++, at += NODE_HEADER + 1 + numbers[at])
    if (numbers[at] > 0) nodes[index].inputs = listAt(numbers, at, nodes);
}

function fillOperations({ operations }: GraphRecord, symbols: readonly unknown[]): void {
  for (let index = 0; index < operations.length; index++) {
    const named = operations[index][2];
    for (const key in named) operations[index][1][key] = symbols[named[key]];
  }
}

function readEnvironments(record: GraphRecord, symbols: readonly unknown[]): Environment[] {
  const environments: Environment[] = [];
  for (let index = 0; index < record.environments.length; index++) {
    const entry = record.environments[index];
    const parent = entry[2] === NONE ? undefined : environments[entry[2]];
    environments.push({ method: symbols[entry[0]] as Method, pc: entry[1], parent, registers: NO_REGISTERS });
  }
  return environments;
}

function readTypes({ types }: GraphRecord, symbols: readonly unknown[]): ReferenceType[] {
  const classOf = (index: number) => (index === NONE ? undefined : (symbols[index] as RuntimeClass));
  return FIXED_TYPES.concat(types.map((entry) => ({ klass: classOf(entry[0]), exact: entry[1], nullable: entry[2] })));
}
