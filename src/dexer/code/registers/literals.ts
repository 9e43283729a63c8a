// Arithmetic on ints can hold a small constant in the instruction itself.

import { fitsBits } from "../../../dex/bits.ts";
import { isShift } from "../../../dex/opcodes.ts";
import type { DalvikNode } from "../graph/dalvik-node.ts";

/** The input that the node can hold as a literal. */
export function literalInput({ opcode: { action }, inputs: [left, right] }: DalvikNode): DalvikNode | undefined {
  if (action.kind !== "binary" || action.type !== "int" || left === right) return undefined;
  if (action.operator !== "sub") return fits(right, 1, isShift(action.operator) ? 8 : 16) ? right : undefined;
  if (fits(left, 1, 16)) return left;
  return fits(right, -1, 16) ? right : undefined;
}

const fits = ({ literal }: DalvikNode, sign: number, bits: number): boolean =>
  typeof literal === "number" && fitsBits(sign * literal, bits);

export function needsRegister(node: DalvikNode): boolean {
  if (node.type === "V") return false;
  if (node.kind === "const") return node.users.some((user) => literalInput(user) !== node);
  return node.users.length > 0 || !listsArguments(node);
}

/** Such a node leaves its result for a move-result, if it is wanted. */
export const listsArguments = ({ opcode: { format } }: DalvikNode): boolean => format === "35c" || format === "45cc";
