// Code units to symbolic instructions. The verifier checks whether they make sense together.
import { blaming, Malformed } from "../malformed.ts";
import type { ArrayPayload, Instruction, SwitchPayload } from "../model.ts";
import { OPCODE_BY_CODE, type Opcode, type ReferenceKind } from "../opcodes.ts";
import { type BitField, hasWideLiteral, LAYOUTS, type Layout, literalShift, PayloadTag } from "./layouts.ts";
import { arrayPayloadSize, operandProblem, packedPayloadSize, sparsePayloadSize } from "./operands.ts";
import type { Resolvers } from "./references.ts";

type Draft = { -readonly [Key in keyof Instruction]: Instruction[Key] };

/** Switches may share a table, but each needs its own targets, so a small method could ask for a vast number. */
const MAX_CASES_PER_METHOD = 1 << 20;

/** Most instructions name one or two low registers. They share their lists, to save memory. */
const SHARED_BELOW = 16;
const rangeOf = (first: number, length: number): number[] => Array.from({ length }, (_, position) => first + position);
const NO_REGISTERS: readonly number[] = [];
const SINGLES = rangeOf(0, SHARED_BELOW).map((register) => [register]);
const PAIRS = SINGLES.map(([first]) => SINGLES.map(([second]) => [first, second]));

/** Each opcode with its layout. Every row has all the properties, so that V8 sees one hidden class. */
const LAYOUT_BY_CODE = rangeOf(0, 256).map((code) => {
  const opcode = OPCODE_BY_CODE.get(code);
  if (!opcode) return undefined;
  const { registers, count, isRange, literal, offset, index, protoIndex } = LAYOUTS[opcode.format];
  return { opcode, registers, count, isRange, literal, offset, index, protoIndex };
});

/** `place` opens each error's message: the file and the method. Array payloads are views of `units`. */
export function decodeInstructions(units: Uint16Array, resolvers: Resolvers, place: string): Instruction[] {
  const decoder = new Decoder(units, resolvers);
  return blaming(
    () => `${place} at pc ${decoder.pc}`,
    () => decoder.decodeAll(),
  );
}

class Decoder {
  pc = 0;
  private payloadPcs: Set<number> | undefined = undefined;
  private cases = 0;

  constructor(
    private readonly units: Uint16Array,
    private readonly resolvers: Resolvers,
  ) {}

  decodeAll(): Instruction[] {
    const instructions: Draft[] = [];
    const withPayloads: Draft[] = [];
    while (this.pc < this.units.length) {
      const payloadSize = this.payloadSizeAt(this.pc);
      if (payloadSize === undefined) {
        const instruction = this.instruction();
        instructions.push(instruction);
        const { format, size } = instruction.opcode;
        if (format === "31t") withPayloads.push(instruction);
        this.pc += size;
      } else {
        this.requireRoom("a payload", payloadSize);
        this.payloadPcs ??= new Set();
        this.payloadPcs.add(this.pc);
        this.pc += payloadSize;
      }
    }
    for (const instruction of withPayloads) this.attachPayload(instruction);
    // A copy has no spare capacity.
    return instructions.slice();
  }

  private instruction(): Draft {
    const code = this.units[this.pc] & 0xff;
    const layout = LAYOUT_BY_CODE[code];
    if (!layout) throw new Malformed(`0x${code.toString(16)} is not an opcode`);
    const { opcode } = layout;
    this.requireRoom(opcode.name, opcode.size);
    const registers = this.registers(opcode, layout);
    const { pc } = this;
    if (layout.literal) return { pc, opcode, registers, literal: this.literal(opcode, layout.literal) };
    if (layout.offset && opcode.format !== "31t")
      return { pc, opcode, registers, target: pc + this.signed(layout.offset) };
    if (!layout.index || !opcode.reference) return { pc, opcode, registers };
    const draft = this.withReference(opcode, registers, opcode.reference, this.unsigned(layout.index));
    if (layout.protoIndex) draft.proto = this.resolvers.proto(this.unsigned(layout.protoIndex));
    return draft;
  }

  /** The common kinds get literals of their own, since V8 stores a property that is added later outside the object. */
  private withReference(opcode: Opcode, registers: readonly number[], kind: ReferenceKind, index: number): Draft {
    const { pc, resolvers } = this;
    if (kind === "method") return { pc, opcode, registers, method: resolvers.method(index) };
    if (kind === "field") return { pc, opcode, registers, field: resolvers.field(index) };
    if (kind === "type") return { pc, opcode, registers, type: resolvers.type(index) };
    if (kind === "string") return { pc, opcode, registers, string: resolvers.string(index) };
    return { pc, opcode, registers, [kind]: resolvers[kind](index) };
  }

  private registers(opcode: Opcode, layout: Layout): readonly number[] {
    const fields = layout.registers;
    const length = layout.count ? this.unsigned(layout.count) : fields.length;
    if (length === 0) return NO_REGISTERS;
    const first = this.unsigned(fields[0]);
    if (layout.isRange) return rangeOf(first, length);
    if (length > fields.length)
      throw new Malformed(`${opcode.name} takes at most ${fields.length} registers, not ${length}`);
    if (length === 1) return first < SHARED_BELOW ? SINGLES[first] : [first];
    const second = this.unsigned(fields[1]);
    if (length === 2) return first < SHARED_BELOW && second < SHARED_BELOW ? PAIRS[first][second] : [first, second];
    const third = this.unsigned(fields[2]);
    if (length === 3) return [first, second, third];
    const fourth = this.unsigned(fields[3]);
    return length === 4 ? [first, second, third, fourth] : [first, second, third, fourth, this.unsigned(fields[4])];
  }

  private literal(opcode: Opcode, field: BitField): number | bigint {
    if (!hasWideLiteral(opcode)) return this.signed(field) << literalShift(opcode);
    if (field.bits < 64) return BigInt(this.signed(field)) << BigInt(literalShift(opcode));
    return (BigInt(this.intAt(this.pc + 3)) << 32n) | BigInt(this.intAt(this.pc + 1) >>> 0);
  }

  private payloadSizeAt(pc: number): number | undefined {
    // A payload starts like a nop.
    if ((this.units[pc] & 0xff) !== 0) return undefined;
    // If the code ends inside the header, zeros are read. The payload is then refused for running past the end.
    const countOrWidth = this.units[pc + 1] ?? 0;
    switch (this.units[pc]) {
      case PayloadTag["packed-switch"]:
        return packedPayloadSize(countOrWidth);
      case PayloadTag["sparse-switch"]:
        return sparsePayloadSize(countOrWidth);
      case PayloadTag["fill-array-data"]:
        return arrayPayloadSize(countOrWidth * (this.intAt(pc + 2) >>> 0));
      default:
        return undefined;
    }
  }

  private attachPayload(draft: Draft): void {
    this.pc = draft.pc;
    const { name } = draft.opcode;
    const pc = this.pc + this.intAt(this.pc + 1);
    const tag = this.payloadPcs?.has(pc) ? this.units[pc] : undefined;
    if (tag !== PayloadTag[name]) throw new Malformed(`${name} finds no payload of its kind at pc ${pc}`);
    if (draft.opcode.action.kind === "switch") draft.cases = this.switchPayload(pc);
    else draft.data = this.arrayPayload(pc);
    const problem = operandProblem(draft);
    if (problem) throw new Malformed(problem);
  }

  private switchPayload(pc: number): SwitchPayload {
    const length = this.units[pc + 1];
    this.cases += length;
    if (this.cases > MAX_CASES_PER_METHOD) throw new Malformed(`more than ${MAX_CASES_PER_METHOD} switch cases`);
    const isPacked = this.units[pc] === PayloadTag["packed-switch"];
    const word = (position: number): number => this.intAt(pc + 2 + 2 * position);
    return {
      pc,
      keys: Array.from({ length }, (_, position) => (isPacked ? word(0) + position : word(position))),
      targets: Array.from({ length }, (_, position) => this.pc + word((isPacked ? 1 : length) + position)),
    };
  }

  private arrayPayload(pc: number): ArrayPayload {
    const { buffer, byteOffset } = this.units;
    const elementWidth = this.units[pc + 1];
    const length = elementWidth * (this.intAt(pc + 2) >>> 0);
    return { pc, elementWidth, bytes: new Uint8Array(buffer, byteOffset + 2 * (pc + 4), length) };
  }

  private requireRoom(what: string, size: number): void {
    if (this.pc + size > this.units.length) throw new Malformed(`${what} is cut off by the end of the code`);
  }

  private intAt(pc: number): number {
    return this.units[pc] | (this.units[pc + 1] << 16);
  }

  private signed({ at, bits }: BitField): number {
    const pc = this.pc + (at >> 4);
    return bits === 32 ? this.intAt(pc) : (this.units[pc] << (32 - bits - (at & 15))) >> (32 - bits);
  }

  private unsigned(field: BitField): number {
    return (this.signed(field) << (32 - field.bits)) >>> (32 - field.bits);
  }
}
