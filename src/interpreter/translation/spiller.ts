import type { ValueType } from "../../dex/descriptors.ts";
import { slotOf } from "../../runtime/registers.ts";
import type { Word } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import type { Routine } from "../routine.ts";

/** Fills one register. `word` and `high` are indexes into the variables, or -1 for one that the code does not have. */
interface Move {
  readonly slot: number;
  readonly type: ValueType;
  readonly word: number;
  readonly high: number;
}

/** Puts the variables of a translation back into a frame of the loop. variables.ts explains their names. */
export class Spiller {
  private readonly movesByIndex = new Map<number, readonly Move[]>();

  constructor(
    private readonly vm: Vm,
    private readonly routine: Routine,
    private readonly names: readonly string[],
  ) {}

  /** For a frame that is about to run the instruction at `index`. Returns its base. */
  spill(index: number, depth: number, values: readonly Word[]): number {
    const { registers } = this.vm.stack;
    const base = registers.frameAt(depth, this.routine.registerCount);
    const moves = this.movesByIndex.get(index) ?? this.plan(index);
    for (const { slot, type, word, high } of moves)
      registers.write(base + slot, type, word < 0 ? 0 : values[word], high < 0 ? 0 : (values[high] as number));
    return base;
  }

  private plan(index: number): readonly Move[] {
    const { names, routine } = this;
    const verified = this.vm.verifiedCode(routine.method);
    const moves: Move[] = [];
    for (let register = 0; register < routine.registerCount; register++) {
      const kind = verified.kindAt(routine.code.instructions[index].pc, register);
      if (kind === "unusable") continue;
      const slot = slotOf(register);
      const isOwnType = kind === "ref" || kind === "float" || kind === "double";
      const own = isOwnType ? names.indexOf(`${kind === "ref" ? "r" : "f"}${register}`) : -1;
      // With no variable of its own type, the register can only hold a constant, whose bits are in the others.
      if (isOwnType && own >= 0) moves.push({ slot, type: kind, word: own, high: -1 });
      else moves.push({ slot, type: "long", word: names.indexOf(`i${register}`), high: names.indexOf(`h${register}`) });
    }
    this.movesByIndex.set(index, moves);
    return moves;
  }
}
