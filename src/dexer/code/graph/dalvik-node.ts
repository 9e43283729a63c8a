import { isWideType, type ValueType, valueTypeOf } from "../../../dex/descriptors.ts";
import type { ArrayPayload, Instruction } from "../../../dex/model.ts";
import type { Action, Opcode } from "../../../dex/opcodes.ts";
import type { DalvikBlock } from "./dalvik-block.ts";

/** All that an instruction holds but registers and pcs. */
export interface Operands extends Omit<Instruction, "pc" | "opcode" | "registers" | "target" | "cases" | "data"> {
  /** Each key of a switch, with the place of its target among the block's successors. */
  readonly table?: readonly { readonly key: number; readonly successor: number }[];
  readonly elements?: Omit<ArrayPayload, "pc">;
}

export const NO_OPERANDS: Operands = {};
export const NO_REGISTER = -1;

/** A Dalvik instruction before it has registers, and the value that it makes. Phis and parameters are nops. */
export class DalvikNode {
  kind: Action["kind"];
  readonly valueType: ValueType;
  readonly words: number;
  inputs: DalvikNode[] = [];
  /** One entry for each use, in no order. */
  users: DalvikNode[] = [];
  previous: DalvikNode | undefined;
  /** A removed node keeps this, so that a walk can go on from it. */
  next: DalvikNode | undefined;
  isPhi = false;
  isRemoved = false;
  /** These two are the register allocator's. */
  position = 0;
  register = NO_REGISTER;

  constructor(
    readonly id: number,
    public block: DalvikBlock,
    /** The plain form: the literal, 2addr, range or short one is chosen once registers are known. */
    public opcode: Opcode,
    /** A descriptor, which is `V` if there is no result. */
    public type: string,
    public operands: Operands,
    /** Zero if it is unknown. */
    public line: number,
  ) {
    this.kind = opcode.action.kind;
    this.valueType = valueTypeOf(type);
    this.words = isWideType(type) ? 2 : 1;
  }

  /** The bits of a number or of null. Absent for all that is not such a constant. */
  get literal(): number | bigint | undefined {
    return this.operands.literal;
  }

  addInput(input: DalvikNode): void {
    this.inputs.push(input);
    input.users.push(this);
  }

  setInput(index: number, input: DalvikNode): void {
    this.inputs[index].dropUser(this);
    this.inputs[index] = input;
    input.users.push(this);
  }

  removeInput(index: number): void {
    this.inputs.splice(index, 1)[0].dropUser(this);
  }

  /** Turns into another instruction with the same result. */
  become(opcode: Opcode, inputs: readonly DalvikNode[], operands = NO_OPERANDS): void {
    for (const input of this.inputs) input.dropUser(this);
    this.inputs = [];
    for (const input of inputs) this.addInput(input);
    this.opcode = opcode;
    this.kind = opcode.action.kind;
    this.operands = operands;
  }

  replaceUses(value: DalvikNode): void {
    for (const user of this.users) {
      user.inputs[user.inputs.indexOf(this)] = value;
      value.users.push(user);
    }
    this.users = [];
  }

  replaceWith(value: DalvikNode): void {
    this.replaceUses(value);
    this.remove();
  }

  remove(): void {
    this.become(this.opcode, [], this.operands);
    this.isRemoved = true;
    if (this.isPhi) this.block.phis = this.block.phis.filter((phi) => phi !== this);
    else this.unlink();
  }

  moveBefore(place: DalvikNode): void {
    this.unlink();
    this.block = place.block;
    this.previous = place.previous;
    this.next = place;
    if (place.previous) place.previous.next = this;
    else place.block.first = this;
    place.previous = this;
  }

  private unlink(): void {
    const { previous, next } = this;
    if (!next) return;
    next.previous = previous;
    if (previous) previous.next = next;
    else this.block.first = next;
  }

  private dropUser(user: DalvikNode): void {
    const { users } = this;
    users[users.lastIndexOf(user)] = users[users.length - 1];
    users.pop();
  }
}

export const wordsOf = (values: readonly DalvikNode[]): number => values.reduce((sum, value) => sum + value.words, 0);
