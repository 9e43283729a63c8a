import { Malformed } from "../../dex/malformed.ts";
import { Attributes } from "./attributes.ts";
import type { ConstantPool } from "./constant-pool.ts";
import type { ClassCursor } from "./cursor.ts";
import { Decoder, type DecodingContext } from "./decode.ts";
import type { JvmCode, JvmHandler, JvmInstruction, Label } from "./model.ts";
import { inlineSubroutines, type OldInstruction } from "./subroutines.ts";

/** Reads the start of a Code attribute. The sizes of the stack and the locals, which come first, are of no use. */
export function readBytecode(attribute: ClassCursor): Uint8Array {
  attribute.skip(4);
  const bytecode = attribute.take(attribute.u32());
  if (bytecode.length === 0 || bytecode.length > 0xffff) throw new Malformed(`the code has ${bytecode.length} bytes`);
  return bytecode;
}

export function readCode(attribute: ClassCursor, context: DecodingContext): JvmCode {
  const bytecode = readBytecode(attribute);
  const handlers = attribute.table(() => readHandler(attribute, context.pool));
  const lines = readLines(new Attributes(context.pool, attribute), bytecode.length);
  const decoder = new Decoder(bytecode, context);
  const offsets: number[] = [];
  const decoded: (OldInstruction | undefined)[] = [];
  while (decoder.cursor.offset < bytecode.length) {
    offsets.push(decoder.cursor.offset);
    decoded.push(decoder.next());
  }
  offsets.push(bytecode.length);

  const labels = labelsOf(decoder.targets, handlers, bytecode.length);
  const instructions: OldInstruction[] = [];
  let placed = 0;
  for (let index = 0; index < offsets.length; index++) {
    const offset = offsets[index];
    const instruction = decoded.at(index);
    if (placed < labels.length && labels[placed] === offset)
      instructions.push({ op: "label", label: labels[placed++] });
    if (lines[offset] !== undefined) instructions.push({ op: "line", line: lines[offset] });
    if (instruction) instructions.push(instruction);
  }
  if (placed < labels.length) throw strayTarget(labels[placed]);
  if (decoder.hasSubroutines) return inlineSubroutines(instructions, handlers);
  return { instructions: instructions as JvmInstruction[], handlers };
}

/** In ascending order. Only the end of a handler's range may be the end of the code. */
function labelsOf(jumps: Set<Label>, handlers: readonly JvmHandler[], codeEnd: number): Label[] {
  for (const { start, target } of handlers) jumps.add(start).add(target);
  if (jumps.has(codeEnd)) throw strayTarget(codeEnd);
  for (const { end } of handlers) jumps.add(end);
  return Array.from(jumps).sort((a, b) => a - b);
}

const strayTarget = (offset: Label): Malformed =>
  new Malformed(`a jump or handler names offset ${offset}, where no instruction starts`);

function readHandler(cursor: ClassCursor, pool: ConstantPool): JvmHandler {
  const [start, end, target, type] = [cursor.u16(), cursor.u16(), cursor.u16(), cursor.u16()];
  if (start >= end) throw new Malformed(`a handler covers the offsets from ${start} to ${end}`);
  return { start, end, target, type: type === 0 ? undefined : pool.classType(type) };
}

/** By offset, with holes. */
function readLines(attributes: Attributes, codeEnd: number): number[] {
  const lines = new Array<number>(codeEnd + 1);
  for (const cursor of attributes.all("LineNumberTable")) {
    for (let left = cursor.u16(); left > 0; left--) lines[cursor.u16()] = cursor.u16();
  }
  return lines;
}
