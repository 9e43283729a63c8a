// The types of values, as descriptors. Classes are not known here, so two different ones meet at Object. Only arrays
// need to be exact: the JVM has one instruction for arrays of bytes and of booleans, and Dalvik has two.
import { BOXES, isReferenceArray, isReferenceType, OBJECT, valueTypeOf } from "../../../dex/descriptors.ts";
import type { DalvikGraph } from "./dalvik-graph.ts";
import type { DalvikNode } from "./dalvik-node.ts";
import { ACCESSES, isBitwise } from "./opcodes.ts";

/** No class has an empty name. */
export const NULL = "L;";

export function constantType(type: string, literal: number | bigint): string {
  if (valueTypeOf(type) !== "int") return type;
  return literal === 0 || literal === 1 ? "Z" : "I";
}

/** The narrowest type of the same kind. Inference starts from it, and widens it for each input. */
export function leastType(type: string): string {
  if (isReferenceType(type)) return NULL;
  return valueTypeOf(type) === "int" ? "Z" : type;
}

/** Widens the types that depend on other values' until they hold, and then picks the forms for arrays of booleans. */
export function inferTypes(graph: DalvikGraph): void {
  const pending = graph.nodesWhere((node) => node.kind === "aget" || node.kind === "binary");
  for (const block of graph.blocks) for (const phi of block.phis) pending.push(phi);
  for (const node of pending) {
    const type = join(node.type, typeFromInputs(node));
    if (type === node.type) continue;
    node.type = type;
    for (const user of node.users) pending.push(user);
  }
  graph.forEachNode((node) => {
    const { action } = node.opcode;
    if (action.kind !== "aget" && action.kind !== "aput") return;
    const array = node.inputs[action.kind === "aget" ? 0 : 1];
    if (action.width === "byte" && array.type === "[Z") node.opcode = ACCESSES[action.kind]("Z");
  });
}

function typeFromInputs({ isPhi, opcode: { action }, inputs, type }: DalvikNode): string {
  if (isPhi) return inputs.reduce((joined, input) => join(joined, input.type), type);
  if (action.kind === "binary" && action.type === "int")
    return isBitwise(action.operator) && inputs.every((input) => input.type === "Z") ? "Z" : "I";
  if (action.kind !== "aget" || inputs[0].type === NULL) return type;
  const array = inputs[0].type;
  if (action.width === "object") return isReferenceArray(array) ? array.slice(1) : OBJECT;
  return action.width === "byte" && array !== "[Z" ? "B" : type;
}

function join(first: string, second: string): string {
  if (first === second || second === NULL || second === "Z") return first;
  if (first === NULL || first === "Z") return second;
  if (!isReferenceType(first)) return "I";
  return isReferenceArray(first) && isReferenceArray(second) ? `[${join(first.slice(1), second.slice(1))}` : OBJECT;
}

const RANGES: Readonly<Record<string, readonly [number, number]>> = {
  Z: [0, 1],
  B: [-0x80, 0x7f],
  S: [-0x8000, 0x7fff],
  C: [0, 0xffff],
};

/** Whether the value is sure to go into a field or element of the type unchanged, and without a check. */
export function isStorable(value: DalvikNode, type: string): boolean {
  if (value.type === type) return true;
  if (isReferenceType(type)) return type === OBJECT || value.type === NULL;
  const range = RANGES[type];
  const { literal } = value;
  return !range || value.type === "Z" || (literal !== undefined && range[0] <= literal && literal <= range[1]);
}

// biome-ignore format: a set reads better than a column
const MAKES_OBJECT = new Set([
  "new-instance", "new-array", "filled-new-array", "const-string", "const-class", "move-exception",
]);

export function isNeverNull(graph: DalvikGraph, value: DalvikNode): boolean {
  const isObject = (node: DalvikNode): boolean => node === graph.receiver || MAKES_OBJECT.has(node.kind);
  return value.isPhi || value.kind === "check-cast" ? value.inputs.every(isObject) : isObject(value);
}

/** Whether it is a call such as `Integer.valueOf(int)`. */
export function isBoxing({ operands: { method } }: DalvikNode): boolean {
  if (method?.name !== "valueOf") return false;
  const primitive = method.proto[1];
  return method.owner === BOXES[primitive] && method.proto === `(${primitive})${method.owner}`;
}
