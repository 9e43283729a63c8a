// Bytecode, decoded once into four ints for each instruction: [operation | cost << 8, a, b, c].
//
// An operation is the instruction's own Dalvik opcode where that says enough. The shorter and longer forms of one
// instruction share an operation, and the forms that need a type from the verifier use Dalvik's unused opcodes.
// Registers are slots from the frame's base, and branch targets are offsets into the code.
// An instruction that names a class or member has its slot of the look-up cache as `c`.

import { valueTypeOf } from "../dex/descriptors.ts";
import type { Instruction } from "../dex/model.ts";
import type { VerifiedCode } from "../dex/verifier/verified-code.ts";
import type { Method } from "../runtime/members.ts";
import { slotOf } from "../runtime/registers.ts";
import { exactList, highHalf, lowHalf, type Value } from "../runtime/values.ts";
import type { Prices } from "./instruction-cost.ts";
import { NO_SLOT } from "./look-ups.ts";

export const STRIDE = 4;

/** Operations that are not an instruction's own opcode. The loop repeats the numbers, to get a jump table. */
export const Op = {
  nop: 0x00,
  move: 0x01,
  moveWide: 0x04,
  moveObject: 0x07,
  constZero: 0x12,
  const: 0x14,
  constWide: 0x18,
  constObject: 0x1a,
  goto: 0x28,
  switch: 0x2b,
  arrayLength: 0x21,
  aputObject: 0x4d,
  linked: 0x52,
  linkedAndPaid: 0x23,
  invoke: 0x6e,
  /** Links the instruction, or runs it, outside the loop. */
  slow: 0x73,
  backEdge: 0x79,
  returnFloat: 0xe3,
  returnDouble: 0xe4,
  ifSame: 0xe5,
  ifNull: 0xe7,
  agetFloat: 0xe9,
  agetDouble: 0xea,
  aputFloat: 0xeb,
  aputDouble: 0xec,
} as const;

const IF_EQ = 0x32;
const IF_EQZ = 0x38;
const TWO_ADDRESS_OFFSET = 0x20;
const LIT16_TO_LIT8 = 8;

type Quad = readonly [operation: number, a: number, b: number, c: number];

const NOP: Quad = [Op.nop, 0, 0, 0];

/**
 * Runs an instruction that names a class or member, or else changes nothing and returns false. Each is a function
 * of its own, so that what V8 learns about the program's objects never throws away its code for the loop.
 */
export type Link = (a: number, b: number, depth: number) => boolean;

export interface QuickCode {
  readonly words: number[];
  /** For each instruction, what it has been linked to. A switch has its table of offsets by key. */
  readonly links: unknown[];
  readonly offsetOfPc: ReadonlyMap<number, number>;
}

/** The links that need no operand. */
export interface StandingLinks {
  readonly storeCheck: Link;
  /** It gets the frame's base as `a` and the target's pc as `b`, and returns false if the frame leaves the loop. */
  readonly backEdge: Link;
}

/** The arrays only ever grow by `push`. V8 then gives all of them one kind of elements, and the loop stays optimized. */
export function decode(method: Method, verified: VerifiedCode, prices: Prices, standing: StandingLinks): QuickCode {
  const { instructions } = verified.code;
  const offsetOfPc = new Map<number, number>();
  const links = exactList<Value>() as unknown[];
  const words: number[] = [];
  const backEdges: number[] = [];
  for (let index = 0; index < instructions.length; index++) {
    offsetOfPc.set(instructions[index].pc, index * STRIDE);
    links.push(undefined);
  }

  let fromPc = 0;
  // A backward branch goes through a step of its own, past the last instruction, that counts and polls.
  const jumpTo = (pc: number): number => {
    const offset = offsetOfPc.get(pc) ?? 0;
    if (pc > fromPc) return offset;
    backEdges.push(Op.backEdge | (prices.backEdge << 8), offset, pc, 0);
    links.push(standing.backEdge);
    return (instructions.length - 1) * STRIDE + backEdges.length;
  };
  for (let index = 0; index < instructions.length; index++) {
    const instruction = instructions[index];
    const { cases } = instruction;
    fromPc = instruction.pc;
    const isLive = verified.isReachable(fromPc);
    const quad = isLive ? quadOf(instruction, method, verified, jumpTo) : NOP;
    words.push(quad[0] | (prices.instruction(instruction) << 8), quad[1] | 0, quad[2] | 0, quad[3] | 0);
    if (quad[0] === Op.aputObject) links[index] = standing.storeCheck;
    if (isLive && cases) links[index] = new Map(cases.keys.map((key, arm) => [key, jumpTo(cases.targets[arm])]));
  }
  for (const word of backEdges) words.push(word | 0);
  return { words, links, offsetOfPc };
}

function quadOf(
  instruction: Instruction,
  method: Method,
  verified: VerifiedCode,
  jumpTo: (pc: number) => number,
): Quad {
  const { opcode, pc, registers, literal = 0, target = 0 } = instruction;
  const { action, code } = opcode;
  const { length } = registers;
  const a = length > 0 ? slotOf(registers[0]) : 0;
  const b = length > 1 ? slotOf(registers[1]) : 0;
  const c = length > 2 ? slotOf(registers[2]) : 0;
  switch (action.kind) {
    // These need no code: the call, or the search for a handler, writes straight into their register.
    case "nop":
    case "move-result":
    case "move-exception":
      return NOP;
    case "move":
      if (verified.kindAt(pc, registers[1]) === "zero") return [Op.constZero, a, 0, 0];
      return [{ word: Op.move, wide: Op.moveWide, object: Op.moveObject }[action.width], a, b, 0];
    case "const":
      if (typeof literal === "bigint") return [Op.constWide, a, lowHalf(literal), highHalf(literal)];
      return [literal === 0 ? Op.constZero : Op.const, a, literal, 0];
    case "return":
      return [{ F: Op.returnFloat, D: Op.returnDouble }[method.returnType] ?? code, a, 0, 0];
    case "goto":
      return [Op.goto, jumpTo(target), 0, 0];
    case "switch":
      return [Op.switch, a, 0, 0];
    case "if": {
      const comparesObjects = registers.some((register) => verified.kindAt(pc, register) === "ref");
      if (!comparesObjects) return [code, a, b, jumpTo(target)];
      return [registers.length === 2 ? Op.ifSame + code - IF_EQ : Op.ifNull + code - IF_EQZ, a, b, jumpTo(target)];
    }
    case "aget":
    case "aput": {
      const type = valueTypeOf(verified.elementTypeAt(pc) ?? "I");
      if (type === "float") return [action.kind === "aget" ? Op.agetFloat : Op.aputFloat, a, b, c];
      if (type === "double") return [action.kind === "aget" ? Op.agetDouble : Op.aputDouble, a, b, c];
      return [code, a, b, c];
    }
    case "binary":
      if (opcode.format === "12x") return [code - TWO_ADDRESS_OFFSET, a, a, b];
      if (opcode.format === "23x") return [code, a, b, c];
      return [opcode.format === "22s" ? code + LIT16_TO_LIT8 : code, a, b, Number(literal)];
    case "return-void":
    case "array-length":
    case "compare":
    case "unary":
      return [code, a, b, c];
    // Its link finds the frame by the first operand.
    case "filled-new-array":
      return [Op.slow, 0, 0, NO_SLOT];
    default:
      return [Op.slow, a, b, NO_SLOT];
  }
}
