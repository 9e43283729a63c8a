// A method whose instructions have their forms and registers, but no pcs yet.
import type { Opcode } from "../../../dex/opcodes.ts";
import { NO_OPERANDS, type Operands } from "../graph/dalvik-node.ts";
import { GOTO } from "../graph/opcodes.ts";

export interface Step {
  readonly opcode: Opcode;
  readonly registers: readonly number[];
  readonly operands: Operands;
  /** Zero if it is unknown. */
  readonly line: number;
  /** A call's move-result. Nothing may come between the two. */
  readonly result?: Step;
}

export const JUMP: Step = { opcode: GOTO, registers: [], operands: NO_OPERANDS, line: 0 };

/** A basic block, once its nodes have become steps. */
export interface StepBlock {
  /** Of several equal blocks, the one with the lowest rank is kept. */
  readonly rank: number;
  steps: Step[];
  exit: Step;
  /** In the same order as a DalvikBlock's. */
  successors: StepBlock[];
  handlers: { readonly type: string | undefined; readonly block: StepBlock }[];
}

/** The successor that an if or a switch needs just after it. */
export function fallThroughOf<T>(exit: { readonly opcode: Opcode }, successors: readonly T[]): T | undefined {
  const { kind } = exit.opcode.action;
  return kind === "if" ? successors[1] : kind === "switch" ? successors[0] : undefined;
}
