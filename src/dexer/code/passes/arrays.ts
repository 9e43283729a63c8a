// An array that is filled as soon as it is made is made after its elements instead, in one instruction where one will do.

import type { Bits } from "../../../dex/bits.ts";
import { BYTE_SIZES, isReferenceType } from "../../../dex/descriptors.ts";
import { canThrow } from "../../../dex/instructions.ts";
import type { DalvikGraph } from "../graph/dalvik-graph.ts";
import type { DalvikNode, Operands } from "../graph/dalvik-node.ts";
import { MOST_LISTED, opcodeNamed } from "../graph/opcodes.ts";
import { isStorable } from "../graph/types.ts";
import { literalsOf } from "./folding.ts";

const MOST_IN_REGISTERS = 200;
const MOST_AS_DATA = 8192;

export function useArrayLiterals(graph: DalvikGraph): boolean {
  let hasChanged = false;
  for (const array of graph.nodesWhere(({ kind }) => kind === "new-array")) {
    const stores = fillingStores(array);
    if (stores && !isSeenByHandlers(array, stores)) hasChanged = rewrite(graph, array, stores) || hasChanged;
  }
  return hasChanged;
}

/** One store for each element, in the order of running, if they come before any other use of the array. */
function fillingStores(array: DalvikNode): DalvikNode[] | undefined {
  const length = Number(array.inputs[0].literal ?? 0);
  if (length < 1 || length > MOST_AS_DATA || array.users.length < length) return undefined;
  const stores = new Map<number, DalvikNode>();
  for (let node = following(array); node; node = following(node)) {
    if (!node.inputs.includes(array)) {
      if (node.block.handlers.length > 0 && canThrow(node)) return undefined;
      continue;
    }
    const [value, , position] = node.inputs;
    if (node.kind !== "aput" || value === array || !isStorable(value, array.type.slice(1))) return undefined;
    const index = Number(position.literal ?? -1);
    if (index < 0 || index >= length || stores.has(index)) return undefined;
    if (stores.set(index, node).size === length) return [...stores.values()];
  }
  return undefined;
}

const following = (node: DalvikNode): DalvikNode | undefined => node.next ?? node.block.continuation?.first;

/** Whether a handler of one of the stores may use the array, which would not be there yet. */
function isSeenByHandlers(array: DalvikNode, stores: readonly DalvikNode[]): boolean {
  const reachable = new Set(stores.flatMap(({ block }) => block.handlers.map(({ pad }) => pad)));
  for (const block of reachable) if (block !== array.block) for (const next of block.allSuccessors) reachable.add(next);
  const filling = new Set(stores);
  return array.users.some((user) => {
    if (!user.isPhi) return !filling.has(user) && user.block !== array.block && reachable.has(user.block);
    return user.block.predecessors.some((source, index) => user.inputs[index] === array && reachable.has(source));
  });
}

function rewrite(graph: DalvikGraph, array: DalvikNode, stores: readonly DalvikNode[]): boolean {
  const { type } = array;
  const element = type.slice(1);
  const last = stores[stores.length - 1];
  const ordered = stores.toSorted((a, b) => Number(a.inputs[2].literal) - Number(b.inputs[2].literal));
  const values = ordered.map(({ inputs }) => inputs[0]);
  const literals = isReferenceType(element) || values.length < 2 ? undefined : literalsOf(values);
  const isListed = values.length <= (literals ? MOST_LISTED : MOST_IN_REGISTERS);
  if (!literals && !isListed) return false;
  array.moveBefore(last);
  array.line = last.line;
  if (isListed && (element === "I" || isReferenceType(element)))
    array.become(opcodeNamed("filled-new-array"), values, { type });
  else if (literals) graph.insert(last, opcodeNamed("fill-array-data"), "V", [array], elementsOf(literals, element));
  else for (const [index, value] of values.entries()) storeAgain(graph, last, value, array, index);
  for (const store of stores.toReversed()) store.remove();
  return true;
}

function storeAgain(graph: DalvikGraph, store: DalvikNode, value: DalvikNode, array: DalvikNode, index: number): void {
  const { literal } = value;
  const stored = literal === undefined ? value : graph.insertConstant(store, value.type, literal);
  graph.insert(store, store.opcode, "V", [stored, array, graph.insertConstant(store, "I", index)]);
}

function elementsOf(literals: readonly Bits[], element: string): Operands {
  const elementWidth = BYTE_SIZES[element];
  const bytes = Uint8Array.from({ length: literals.length * elementWidth }, (_, at) =>
    Number(BigInt.asUintN(8, BigInt(literals[Math.floor(at / elementWidth)]) >> BigInt(8 * (at % elementWidth)))),
  );
  return { elements: { elementWidth, bytes } };
}
