// What an instruction reads, writes and may do next: the facts that flow analyses of bytecode need.
import type { Instruction } from "./model.ts";
import type { Action } from "./opcodes.ts";

// biome-ignore format: a set reads better than a column
const WRITES_FIRST_REGISTER = new Set<Action["kind"]>([
  "move", "move-result", "move-exception", "const", "const-string", "const-class", "const-method-handle",
  "const-method-type", "instance-of", "array-length", "new-instance", "new-array", "compare", "aget", "iget", "sget",
  "unary", "binary",
]);

// biome-ignore format: a set reads better than a column
const NEVER_THROWS = new Set<Action["kind"]>([
  "nop", "move", "move-result", "move-exception", "return", "return-void", "const", "goto", "switch", "compare", "if",
  "unary",
]);

/** The register written; for a wide result, the first of the pair. */
export function destination({ opcode, registers }: Pick<Instruction, "opcode" | "registers">): number | undefined {
  return WRITES_FIRST_REGISTER.has(opcode.action.kind) ? registers[0] : undefined;
}

/** The registers read, in operand order. A 2addr form reads its destination too. */
export function sources({ opcode, registers }: Instruction): readonly number[] {
  const isTwoAddress = opcode.action.kind === "binary" && opcode.format === "12x";
  return WRITES_FIRST_REGISTER.has(opcode.action.kind) && !isTwoAddress ? registers.slice(1) : registers;
}

export function canThrow({ opcode: { action } }: Pick<Instruction, "opcode">): boolean {
  if (action.kind !== "binary") return !NEVER_THROWS.has(action.kind);
  return (action.operator === "div" || action.operator === "rem") && (action.type === "int" || action.type === "long");
}

export function fallsThrough({ opcode: { action } }: Instruction): boolean {
  return action.kind !== "goto" && action.kind !== "throw" && action.kind !== "return" && action.kind !== "return-void";
}

const NO_TARGETS: readonly number[] = [];

export function branchTargets({ target, cases }: Instruction): readonly number[] {
  return target === undefined ? (cases?.targets ?? NO_TARGETS) : [target];
}

export const nextPc = (instruction: Instruction): number => instruction.pc + instruction.opcode.size;

export function isDynamicCall({ opcode: { action } }: Instruction): boolean {
  return action.kind === "invoke" && (action.dispatch === "virtual" || action.dispatch === "interface");
}
