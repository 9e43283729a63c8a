// The phis of a block all take their values at once. This puts the moves of one edge in an order that does the same.
import { isWideType } from "../../../dex/descriptors.ts";
import type { DalvikBlock } from "../graph/dalvik-block.ts";

export interface Move {
  readonly to: number;
  readonly from: number;
  readonly type: string;
}

/** For a block that ends in a goto. A cycle is broken through the registers from `firstSpare` on. */
export function phiMoves(block: DalvikBlock, firstSpare: number): Move[] {
  const [target] = block.successors;
  if (!target || target.phis.length === 0) return [];
  let pending = target
    .inputsFrom(block)
    .map((input, index): Move => ({ to: target.phis[index].register, from: input.register, type: input.type }))
    .filter(({ to, from }) => to !== from);
  const moves: Move[] = [];
  while (pending.length > 0) {
    const ready = pending.find((move) => !pending.some((other) => other !== move && overwrites(move, other)));
    if (ready) {
      moves.push(ready);
      pending = pending.filter((move) => move !== ready);
      continue;
    }
    const { from, type } = pending.find((other) => other !== pending[0] && overwrites(pending[0], other)) ?? pending[0];
    const spare = pending.reduce((free, move) => Math.max(free, move.from + widthOf(move)), firstSpare);
    moves.push({ to: spare, from, type });
    pending = pending.map((move) => (move.from === from ? { ...move, from: spare } : move));
  }
  return moves;
}

export const widthOf = ({ type }: Move): number => (isWideType(type) ? 2 : 1);

const overwrites = (move: Move, other: Move): boolean =>
  move.to < other.from + widthOf(other) && other.from < move.to + widthOf(move);
