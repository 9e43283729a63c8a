// A method's code as data that JSON can hold. JSON.parse makes the operands, and does so faster than a loop here could.
import type { ArrayPayload, Code, FieldRef, Instruction, MethodRef, SwitchPayload } from "../../dex/model.ts";
import { OPCODE_BY_CODE, type Opcode } from "../../dex/opcodes.ts";
import { plainReference } from "./value-records.ts";

const Operand = { none: 0, literal: 1, wideLiteral: 2, target: 3, reference: 4, cases: 5, data: 6, polymorphic: 7 };

/** Each instruction takes this many items of one flat list: its pc, opcode, registers, `Operand` and that operand. */
const STRIDE = 5;

type DataRecord = Omit<ArrayPayload, "bytes"> & { readonly base64: string };
type Polymorphic = Pick<Instruction, "method" | "proto">;

export interface CodeRecord extends Omit<Code, "instructions" | "lines"> {
  readonly instructions: readonly unknown[];
  /** A pc and a line in turn. */
  readonly lines: readonly number[];
}

/** Null for code with a call site or a method handle. Such code cannot run, so it is not worth keeping. */
export function recordOfCode({ registers, ins, codeUnits, instructions, tries, lines }: Code): CodeRecord | null {
  const items: unknown[] = [];
  for (const instruction of instructions) {
    if (instruction.callSite || instruction.methodHandle) return null;
    items.push(instruction.pc, instruction.opcode.code, instruction.registers);
    pushOperand(items, instruction);
  }
  return { registers, ins, codeUnits, instructions: items, tries, lines: lines.flatMap(({ pc, line }) => [pc, line]) };
}

function pushOperand(items: unknown[], instruction: Instruction): void {
  const { literal, target, string, type, field, method, proto, cases, data } = instruction;
  const member = field ?? method;
  const reference = member ? plainReference(member) : (string ?? type ?? proto);
  if (method && proto) items.push(Operand.polymorphic, { method: reference, proto });
  else if (reference !== undefined) items.push(Operand.reference, reference);
  else if (typeof literal === "bigint") items.push(Operand.wideLiteral, `${literal}`);
  else if (literal !== undefined) items.push(Operand.literal, literal);
  else if (target !== undefined) items.push(Operand.target, target);
  else if (cases) items.push(Operand.cases, cases);
  else if (data) items.push(Operand.data, recordOfData(data));
  else items.push(Operand.none, 0);
}

export function codeOfRecord(record: CodeRecord): Code {
  const { registers, ins, codeUnits, instructions: items, tries } = record;
  const instructions: Instruction[] = [];
  for (let at = 0; at < items.length; at += STRIDE) instructions.push(instructionAt(items, at));
  const lines = [];
  for (let at = 0; at < record.lines.length; at += 2) lines.push({ pc: record.lines[at], line: record.lines[at + 1] });
  return { registers, ins, codeUnits, instructions, tries, lines };
}

/** Every instruction gets every property, so that V8 sees one shape wherever instructions are read. */
function instructionAt(items: readonly unknown[], at: number): Instruction {
  const opcode = OPCODE_BY_CODE.get(items[at + 1] as number) as Opcode;
  const kind = items[at + 3];
  const operand = items[at + 4];
  const reference = kind === Operand.reference ? opcode.reference : undefined;
  const polymorphic = kind === Operand.polymorphic ? (operand as Polymorphic) : undefined;
  const wideLiteral = kind === Operand.wideLiteral ? BigInt(operand as string) : undefined;
  return {
    pc: items[at] as number,
    opcode,
    registers: items[at + 2] as number[],
    literal: kind === Operand.literal ? (operand as number) : wideLiteral,
    target: kind === Operand.target ? (operand as number) : undefined,
    string: reference === "string" ? (operand as string) : undefined,
    type: reference === "type" ? (operand as string) : undefined,
    field: reference === "field" ? (operand as FieldRef) : undefined,
    method: reference === "method" ? (operand as MethodRef) : polymorphic?.method,
    proto: reference === "proto" ? (operand as string) : polymorphic?.proto,
    cases: kind === Operand.cases ? (operand as SwitchPayload) : undefined,
    data: kind === Operand.data ? dataOfRecord(operand as DataRecord) : undefined,
  };
}

const recordOfData = ({ pc, elementWidth, bytes }: ArrayPayload): DataRecord => ({
  pc,
  elementWidth,
  base64: Buffer.from(bytes).toString("base64"),
});

const dataOfRecord = ({ pc, elementWidth, base64 }: DataRecord): ArrayPayload => ({
  pc,
  elementWidth,
  bytes: new Uint8Array(Buffer.from(base64, "base64")),
});
