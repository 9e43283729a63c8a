// Gives each step its pc. Jumps start in their shortest form, and grow until all reach. Payloads follow the code.

import { fitsBits } from "../../../dex/bits.ts";
import { payloadSize } from "../../../dex/codec/operands.ts";
import type { Code, Instruction, LineEntry } from "../../../dex/model.ts";
import { NEGATED, type Opcode } from "../../../dex/opcodes.ts";
import { GOTO, ifOpcode, NOP, opcodeNamed } from "../graph/opcodes.ts";
import { JUMP, type Step, type StepBlock } from "./listing.ts";
import type { Frame } from "./select.ts";
import { TryBlocks } from "./try-blocks.ts";

const GOTO_16 = opcodeNamed("goto/16");
const GOTO_32 = opcodeNamed("goto/32");

interface Slot {
  readonly block: StepBlock;
  readonly steps: readonly Step[];
  readonly stepsSize: number;
  pc: number;
  /** Zero if control can fall into the next block instead. An if whose target is too far also needs room for a goto. */
  exitSize: number;
}

export function layOut(blocks: readonly StepBlock[], { registers, ins }: Frame): Code {
  const layout = new Layout(blocks);
  const { instructions, lines, tries } = layout;
  return { registers, ins, codeUnits: layout.addPayloads(), instructions, tries: tries.blocks, lines };
}

class Layout {
  readonly instructions: Instruction[] = [];
  readonly lines: LineEntry[] = [];
  readonly tries = new TryBlocks();
  private readonly slots: ReadonlyMap<StepBlock, Slot>;
  private pc = 0;

  constructor(blocks: readonly StepBlock[]) {
    this.slots = new Map(blocks.map((block, index) => [block, slotOf(block, blocks[index + 1])]));
    while (this.growJumps());
    for (const slot of this.slots.values()) this.addBlock(slot);
  }

  /** Switch tables come first, and then array data. Returns the size of the whole. */
  addPayloads(): number {
    const { instructions } = this;
    for (const kind of ["cases", "data"] as const)
      instructions.forEach((instruction, index) => {
        const payload = instruction[kind];
        if (!payload) return;
        if (this.pc % 2 !== 0) this.add({ ...JUMP, opcode: NOP });
        instructions[index] = { ...instruction, [kind]: { ...payload, pc: this.pc } };
        this.pc += payloadSize(instruction);
      });
    return this.pc;
  }

  private pcOf(block: StepBlock): number {
    return this.slots.get(block)?.pc ?? 0;
  }

  private growJumps(): boolean {
    let pc = 0;
    for (const slot of this.slots.values()) {
      slot.pc = pc;
      pc += slot.stepsSize + slot.exitSize;
    }
    let hasGrown = false;
    for (const slot of this.slots.values()) {
      const { exit, successors } = slot.block;
      if (slot.exitSize === 0 || successors.length === 0) continue;
      const size = sizeToReach(exit.opcode, this.pcOf(successors[0]) - slot.pc - slot.stepsSize);
      hasGrown ||= size > slot.exitSize;
      slot.exitSize = Math.max(size, slot.exitSize);
    }
    return hasGrown;
  }

  private addBlock({ block, steps, exitSize }: Slot): void {
    const handlers = block.handlers.map(({ type, block: handler }) => {
      const pc = this.pcOf(handler);
      return type === undefined ? { pc } : { type, pc };
    });
    for (const step of steps) {
      const start = this.pc;
      this.add(step);
      if (step.result) this.add(step.result);
      this.tries.note(step, start, this.pc, handlers);
    }
    if (exitSize === 0) return;
    this.addExit(block, exitSize);
    this.tries.note(block.exit, this.pc - exitSize, this.pc, handlers);
  }

  private addExit({ exit, successors }: StepBlock, size: number): void {
    const { action } = exit.opcode;
    const targets = successors.map((successor) => this.pcOf(successor));
    const [target] = targets;
    if (action.kind === "goto") this.add({ ...exit, opcode: [GOTO, GOTO_16, GOTO_32][size - 1] }, { target });
    else if (action.kind === "switch") this.add(exit, { cases: casesOf(exit, targets) });
    else if (action.kind !== "if") this.add(exit);
    else if (size === exit.opcode.size) this.add(exit, { target });
    else {
      this.add(
        { ...exit, opcode: ifOpcode(NEGATED[action.condition], exit.registers.length) },
        { target: this.pc + size },
      );
      this.add({ ...JUMP, opcode: GOTO_32 }, { target });
    }
  }

  private add({ opcode, registers, operands, line }: Step, places?: Pick<Instruction, "target" | "cases">): void {
    const { pc, lines } = this;
    const rest = places ?? (operands.elements ? { data: { pc, ...operands.elements } } : operands);
    this.instructions.push({ pc, opcode, registers, ...rest });
    if (line !== 0 && line !== lines.at(-1)?.line) lines.push({ pc: lines.length === 0 ? 0 : pc, line });
    this.pc += opcode.size;
  }
}

function slotOf(block: StepBlock, next: StepBlock | undefined): Slot {
  // No branch may lead to its own pc.
  const steps = block.steps.length === 0 && block.successors.includes(block) ? [{ ...JUMP, opcode: NOP }] : block.steps;
  const stepsSize = steps.reduce((sum, { opcode, result }) => sum + opcode.size + (result?.opcode.size ?? 0), 0);
  return { block, steps, stepsSize, pc: 0, exitSize: next && fallsInto(block, next) ? 0 : block.exit.opcode.size };
}

/** Whether the exit is a jump to the next block, or the very return that the next block is. */
function fallsInto({ exit, successors }: StepBlock, next: StepBlock): boolean {
  if (exit.opcode === GOTO) return successors[0] === next;
  if (!exit.opcode.name.startsWith("return") || next.steps.length > 0) return false;
  return next.exit.opcode === exit.opcode && next.exit.registers[0] === exit.registers[0];
}

function sizeToReach({ action, size }: Opcode, offset: number): number {
  if (action.kind === "goto") return fitsBits(offset, 8) ? 1 : fitsBits(offset, 16) ? 2 : 3;
  return action.kind === "if" && !fitsBits(offset, 16) ? size + GOTO_32.size : size;
}

/** The gaps of a packed table lead to the default. */
function casesOf({ opcode, operands: { table = [] } }: Step, targets: readonly number[]): Instruction["cases"] {
  const byKey = new Map(table.map(({ key, successor }) => [key, targets[successor]]));
  let keys = [...byKey.keys()];
  const [first] = keys;
  if (opcode.name === "packed-switch")
    keys = Array.from({ length: keys[keys.length - 1] - first + 1 }, (_, index) => first + index);
  return { pc: 0, keys, targets: keys.map((key) => byKey.get(key) ?? targets[0]) };
}
