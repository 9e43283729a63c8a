// Picks the shortest form of each node that its registers allow. An operand that no form can reach goes through a low
// register that is free just then, or else through one of the scratch registers at the bottom of the frame.

import { fitsBits } from "../../../dex/bits.ts";
import { LAYOUTS } from "../../../dex/codec/layouts.ts";
import { packedPayloadSize, sparsePayloadSize } from "../../../dex/codec/operands.ts";
import type { Action, Opcode } from "../../../dex/opcodes.ts";
import { type DalvikNode, NO_OPERANDS, NO_REGISTER, type Operands } from "../graph/dalvik-node.ts";
import { byType, constOpcode, isCommutative, MOST_LISTED, opcodeNamed } from "../graph/opcodes.ts";
import { listsArguments, literalInput } from "../registers/literals.ts";
import type { Occupancy } from "../registers/occupancy.ts";
import type { Move } from "../registers/phi-moves.ts";
import type { Step } from "./listing.ts";

/** How many registers four bits can name. */
export const LOW = 16;
const BYTE = 256;

const moveResult = byType("move-result");
const [move4, moveFrom16, move16] = ["", "/from16", "/16"].map((ending) => byType("move", ending));

export interface Frame {
  readonly ins: number;
  readonly scratch: number;
  readonly registers: number;
}

export class Selector {
  /** The most scratch registers that a node has wanted. The steps are right only if the frame has so many. */
  scratchWanted = 0;
  private steps: Step[] = [];
  private line = 0;
  private position = 0;
  private scratchUsed = 0;
  /** The search for a free register to borrow starts here, so that one node never borrows the same one twice. */
  private firstUnborrowed = 0;

  constructor(
    private readonly frame: Frame,
    private readonly occupancy: Occupancy,
  ) {}

  /** Hands over the steps so far. */
  take(): Step[] {
    const { steps } = this;
    this.steps = [];
    return steps;
  }

  phiMove({ to, from, type }: Move): void {
    this.line = 0;
    this.move(this.inFrame(to), this.inFrame(from), type);
  }

  select(node: DalvikNode): void {
    const { opcode, inputs, literal } = node;
    const { action } = opcode;
    this.line = node.line;
    this.position = node.position;
    this.giveBack();
    if (literal !== undefined) this.constant(node, literal);
    else if (action.kind === "move") this.move(this.registerOf(node), this.registerOf(inputs[0]), node.type);
    else if (action.kind === "binary") this.binary(node, action);
    else if (action.kind === "check-cast") this.cast(node);
    else if (action.kind === "switch") this.emit(node, switchOpcode(node.operands), inputs);
    else if (listsArguments(node)) this.call(node);
    else this.emit(node, opcode, inputs);
  }

  private constant(node: DalvikNode, literal: number | bigint): void {
    if (node.register === NO_REGISTER) return;
    const shortest = constOpcode(literal);
    this.emit(node, shortest.size === 1 && this.registerOf(node) >= LOW ? opcodeNamed("const/16") : shortest, []);
  }

  private binary(node: DalvikNode, { operator }: Action & { kind: "binary" }): void {
    const { opcode, inputs } = node;
    const result = this.registerOf(node);
    if (inputs.every((input) => input.register !== NO_REGISTER && this.registerOf(input) < LOW)) {
      const [left, right] = inputs.map((input) => this.registerOf(input));
      const other = result === left ? right : result === right && isCommutative(operator) ? left : undefined;
      if (other !== undefined) {
        this.push(opcodeNamed(`${opcode.name}/2addr`), [result, other]);
        return;
      }
    }
    const constant = literalInput(node);
    if (!constant) {
      this.emit(node, opcode, inputs);
      return;
    }
    const isReversed = constant === inputs[0];
    const isNegated = operator === "sub" && !isReversed;
    const literal = isNegated ? 0 - Number(constant.literal) : Number(constant.literal);
    const name = isReversed ? "rsub-int" : isNegated ? "add-int" : opcode.name;
    const suffix = fitsBits(literal, 8) ? "/lit8" : isReversed ? "" : "/lit16";
    this.emit(node, opcodeNamed(name + suffix), [inputs[isReversed ? 1 : 0]], { literal });
  }

  /** check-cast changes the type of its register, so it works on a copy unless the object's is free. */
  private cast(node: DalvikNode): void {
    const result = this.registerOf(node);
    const place = result < BYTE ? result : this.borrow(1);
    this.move(place, this.registerOf(node.inputs[0]), node.type);
    this.push(node.opcode, [place], node.operands);
    this.move(result, place, node.type);
  }

  private call(node: DalvikNode): void {
    const { inputs, operands, type } = node;
    let registers = this.argumentWords(inputs, Number.POSITIVE_INFINITY);
    let { opcode } = node;
    if (registers.length > MOST_LISTED || Math.max(...registers) >= LOW) {
      const isRow = registers.every((register, index) => register === registers[0] + index);
      if (isRow) opcode = opcodeNamed(`${opcode.name}/range`);
      else registers = this.argumentWords(inputs, LOW);
    }
    if (node.register === NO_REGISTER) this.push(opcode, registers, operands);
    else
      this.writing(node, BYTE, (place) => {
        const result = this.step(moveResult(type), [place]);
        this.steps.push(this.step(opcode, registers, operands, result));
      });
  }

  private argumentWords(inputs: readonly DalvikNode[], limit: number): number[] {
    const registers: number[] = [];
    for (const input of inputs) {
      const { words } = input;
      const register = this.within(input, limit + 1 - words);
      for (let word = 0; word < words; word++) registers.push(register + word);
    }
    return registers;
  }

  /** Emits an instruction whose registers are the node's result, if it has one, and then `inputs`. */
  private emit(node: DalvikNode, opcode: Opcode, inputs: readonly DalvikNode[], operands = node.operands): void {
    const limit = 1 << (LAYOUTS[opcode.format].registers[0]?.bits ?? 0);
    const registers = inputs.map((input) => this.within(input, limit));
    if (node.type === "V") this.push(opcode, registers, operands);
    else this.writing(node, limit, (place) => this.push(opcode, [place, ...registers], operands));
  }

  /** A register below `limit` that holds the value. */
  private within(value: DalvikNode, limit: number): number {
    const register = this.registerOf(value);
    if (register < limit) return register;
    const place = this.borrow(value.words);
    this.move(place, register, value.type);
    return place;
  }

  /** Has `write` leave the node's result in a register below `limit`, and takes it from there to its own. */
  private writing(node: DalvikNode, limit: number, write: (place: number) => void): void {
    const register = this.registerOf(node);
    this.giveBack();
    const place = register < limit ? register : this.borrow(node.words);
    write(place);
    this.move(register, place, node.type);
  }

  private giveBack(): void {
    this.scratchUsed = 0;
    this.firstUnborrowed = this.frame.ins;
  }

  private borrow(words: number): number {
    const end = Math.min(this.occupancy.registers, this.frame.ins + LOW - this.frame.scratch);
    for (let local = this.firstUnborrowed; local + words <= end; local++) {
      if (!this.occupancy.isFreeAround(local, words, this.position)) continue;
      this.firstUnborrowed = local + words;
      return this.inFrame(local);
    }
    this.scratchUsed += words;
    this.scratchWanted = Math.max(this.scratchWanted, this.scratchUsed);
    return this.scratchUsed - words;
  }

  private move(to: number, from: number, type: string): void {
    if (to === from) return;
    const form = to >= BYTE ? move16 : to >= LOW || from >= LOW ? moveFrom16 : move4;
    this.push(form(type), [to, from]);
  }

  private push(opcode: Opcode, registers: readonly number[], operands?: Operands): void {
    this.steps.push(this.step(opcode, registers, operands));
  }

  private step(opcode: Opcode, registers: readonly number[], operands = NO_OPERANDS, result?: Step): Step {
    return { opcode, registers, operands, line: this.line, result };
  }

  private registerOf(value: DalvikNode): number {
    return this.inFrame(value.register);
  }

  private inFrame(allocated: number): number {
    const { ins, scratch, registers } = this.frame;
    return allocated < ins ? registers - ins + allocated : scratch + allocated - ins;
  }
}

function switchOpcode({ table = [] }: Operands): Opcode {
  const span = table[table.length - 1].key - table[0].key + 1;
  return opcodeNamed(packedPayloadSize(span) <= sparsePayloadSize(table.length) ? "packed-switch" : "sparse-switch");
}
