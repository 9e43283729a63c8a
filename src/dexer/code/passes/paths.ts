import type { DalvikBlock } from "../graph/dalvik-block.ts";
import type { DalvikNode } from "../graph/dalvik-node.ts";
import { GOTO } from "../graph/opcodes.ts";

/** Bounds the walk, which an empty endless loop would never end. */
const LONGEST_PATH = 8;

/** Whether it makes no difference which of two successors of a branch is taken. */
export function leadAlike(first: DalvikBlock, second: DalvikBlock): boolean {
  const [a, b] = [lastIdleBlock(first), lastIdleBlock(second)];
  if (a === b) return true;
  if (!isIdle(a) || !isIdle(b) || a.exit.opcode !== b.exit.opcode) return false;
  if (a.exit.opcode !== GOTO) return a.exit.opcode.name.startsWith("return") && areSame(a.exit.inputs, b.exit.inputs);
  const [join] = a.successors;
  return join === b.successors[0] && areSame(join.inputsFrom(a), join.inputsFrom(b));
}

/** Follows gotos through blocks that do nothing. It stops before a block with phis, where the path taken matters. */
function lastIdleBlock(start: DalvikBlock): DalvikBlock {
  let block = start;
  for (let length = 0; length < LONGEST_PATH; length++) {
    if (block.exit.opcode !== GOTO || !isIdle(block) || block.successors[0].phis.length > 0) break;
    block = block.successors[0];
  }
  return block;
}

function isIdle({ first, exit }: DalvikBlock): boolean {
  let node: DalvikNode | undefined = first;
  while (node?.kind === "const") node = node.next;
  return node === exit;
}

const areSame = (first: readonly DalvikNode[], second: readonly DalvikNode[]): boolean =>
  first.every((a, index) => a === second[index] || (a.literal !== undefined && a.literal === second[index].literal));
