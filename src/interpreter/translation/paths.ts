// Which of a method's instructions get translated: those that can be reached without passing one that is left to the loop.
import { branchTargets, fallsThrough } from "../../dex/instructions.ts";
import type { Routine } from "../routine.ts";

export interface Paths {
  /** For each instruction, the number of ways that lead to it. One that has none is not translated. */
  readonly ways: readonly number[];
  /** How many are translated. */
  readonly instructionCount: number;
  /** The indexes of those that some branch goes to, in order. */
  readonly targets: readonly number[];
  /** Of those, the ones that a backward branch goes to. */
  readonly loopHeaders: ReadonlySet<number>;
}

/** They start at the header of a loop if one is given, and else at the method's entry. */
export function findPaths(
  routine: Routine,
  header: number | undefined,
  isTranslated: (index: number) => boolean,
): Paths {
  const { instructions } = routine.code;
  const ways: number[] = new Array(instructions.length).fill(0);
  const targets = new Set<number>();
  const loopHeaders = new Set<number>();
  const waiting: number[] = [];
  let instructionCount = 0;
  const reach = (index: number): void => {
    if (ways[index]++ === 0) waiting.push(index);
  };
  reach(header ?? 0);
  if (header !== undefined) for (const set of [targets, loopHeaders]) set.add(header);
  for (let index = waiting.pop(); index !== undefined; index = waiting.pop()) {
    if (!isTranslated(index)) continue;
    instructionCount++;
    if (fallsThrough(instructions[index])) reach(index + 1);
    for (const pc of new Set(branchTargets(instructions[index]))) {
      const target = routine.indexOfPc(pc);
      targets.add(target);
      if (target <= index) loopHeaders.add(target);
      reach(target);
    }
  }
  return { ways, instructionCount, targets: [...targets].sort((a, b) => a - b), loopHeaders };
}
