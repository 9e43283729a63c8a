// What the matchers of tiny methods ask of their bytecode.
import type { Code, Instruction } from "../../dex/model.ts";
import type { Linker } from "../../runtime/linker.ts";
import { Field, type Method } from "../../runtime/members.ts";
import { resolveField } from "../../runtime/resolution.ts";

export const firstArgument = (code: Code): number => code.registers - code.ins;

export function fieldOf(linker: Linker, method: Method, { opcode, field }: Instruction): Field | undefined {
  const resolved = field && resolveField(linker, field, opcode.action.kind, method);
  return resolved instanceof Field ? resolved : undefined;
}
