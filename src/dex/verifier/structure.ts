// The checks that need no types. They hold for unreachable instructions too, so that all of a method can be decoded.
import { countRegisters } from "../codec/operands.ts";
import { argumentTypes, isReferenceType, javaTypeName, wordCount } from "../descriptors.ts";
import { branchTargets } from "../instructions.ts";
import { Malformed } from "../malformed.ts";
import { Access, type CatchHandler, type Code, type Instruction, type MethodDef } from "../model.ts";

export function checkFrame(method: MethodDef, { registers, ins, instructions }: Code): void {
  const words = wordCount(argumentTypes(method, (method.flags & Access.static) !== 0));
  if (ins !== words) throw new Malformed(`its arguments take ${countRegisters(words)}, but its code expects ${ins}`);
  if (ins > registers) throw new Malformed(`its arguments take ${countRegisters(ins)}, but it has only ${registers}`);
  if (instructions[0]?.pc !== 0) throw new Malformed("its code does not start with an instruction");
}

export function checkRegister(instruction: Instruction, register: number, { registers }: Code): void {
  if (register < registers) return;
  throw new Malformed(`${instruction.opcode.name} uses v${register}, but the method's register count is ${registers}`);
}

export function checkOperands(instruction: Instruction, code: Code): void {
  const { opcode, registers, type, cases } = instruction;
  for (let index = 0; index < registers.length; index++) checkRegister(instruction, registers[index], code);
  const wanted = type === undefined ? undefined : typeWantedInstead(instruction, type);
  if (type && wanted) throw new Malformed(`${opcode.name} needs ${wanted}, not ${javaTypeName(type)}`);
  if (cases?.keys.some((key, position, keys) => position > 0 && key <= keys[position - 1])) {
    throw new Malformed(`${opcode.name} needs its keys in ascending order, each once`);
  }
}

function typeWantedInstead({ opcode }: Instruction, type: string): string | undefined {
  switch (opcode.action.kind) {
    case "new-instance":
      return type[0] === "L" ? undefined : "a class";
    case "new-array":
      return type[0] === "[" ? undefined : "an array type";
    case "filled-new-array":
      return /^\[[IL[]/.test(type) ? undefined : "an array type of ints or references";
    case "check-cast":
    case "instance-of":
      return isReferenceType(type) ? undefined : "a class or an array type";
    default:
      return undefined;
  }
}

/** From pcs to positions in a method's list of instructions. */
export class Positions {
  private readonly byPc: number[];

  constructor({ instructions, codeUnits }: Code) {
    this.byPc = new Array(codeUnits).fill(-1);
    for (let position = 0; position < instructions.length; position++) this.byPc[instructions[position].pc] = position;
  }

  /** -1 if no instruction starts there. */
  of(pc: number): number {
    return this.byPc[pc] ?? -1;
  }
}

/** The places that can be entered other than from the instruction before. */
export class Targets {
  private readonly pcs = new Set<number>();
  private readonly handlersByPc = new Map<number, CatchHandler[]>();

  constructor(private readonly positions: Positions) {}

  has(pc: number): boolean {
    return this.pcs.has(pc);
  }

  handlersAt(pc: number): readonly CatchHandler[] {
    return this.handlersByPc.get(pc) ?? [];
  }

  addBranchesOf(instruction: Instruction): void {
    const targets = branchTargets(instruction);
    for (let index = 0; index < targets.length; index++)
      this.add(targets[index], `${instruction.opcode.name} jumps to`);
  }

  addHandlersOf({ tries }: Code): void {
    if (tries.length === 0) return;
    for (const handlers of new Set(tries.map((block) => block.handlers))) {
      for (const handler of handlers) {
        this.add(handler.pc, "a handler starts at");
        const sharing = this.handlersByPc.get(handler.pc);
        if (sharing) sharing.push(handler);
        else this.handlersByPc.set(handler.pc, [handler]);
      }
    }
  }

  private add(pc: number, subject: string): void {
    if (this.positions.of(pc) < 0) throw new Malformed(`${subject} pc ${pc}, where no instruction starts`);
    this.pcs.add(pc);
  }
}
