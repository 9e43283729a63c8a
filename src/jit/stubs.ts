// Methods so small that ART has ready-made code for them (SmallPatternMatcher::TryMatch).
import { fieldOf, firstArgument } from "../compiler/inliner/operands.ts";
import { OBJECT } from "../dex/descriptors.ts";
import type { Code, Instruction } from "../dex/model.ts";
import { offsetOf } from "../runtime/field-offsets.ts";
import type { Linker } from "../runtime/linker.ts";
import type { Method } from "../runtime/members.ts";

/** Installing a stub is this many times faster than compiling. */
export const STUB_SPEED_UP = 800;

/** There is a stub for each multiple of four bytes, from the first field up to this far behind it. */
const FARTHEST_FIELD = 64;
const FIELD_TYPES = /^[ZIJFDL[]/;
/** In code units. A constructor's call of Object's comes on top. */
const LONGEST_BODY = 3;

export function hasStub(linker: Linker, method: Method): boolean {
  const { code } = method.def;
  if (!code) return false;
  const isConstructor = method.name === "<init>" && method.klass.superclass?.descriptor === OBJECT;
  const body = code.instructions.filter((each) => !(isConstructor && callsObjectConstructor(each)));
  const calls = code.instructions.length - body.length;
  if (calls > 1 || body.length > 2 || code.codeUnits > LONGEST_BODY * (1 + calls)) return false;
  const [first, second] = body;
  const [register] = first.registers;
  const ending = second?.opcode.action.kind;
  const returnsIt = ending === "return" && second.registers[0] === register;
  switch (first.opcode.action.kind) {
    case "return-void":
      return !second;
    case "return":
      return !second && first.opcode.name === "return-object" && register === firstArgument(code);
    case "const":
      return (
        returnsIt && code.codeUnits === 2 && (first.literal === 0 || first.literal === 1) && method.returnType !== "F"
      );
    case "iget":
    case "sget":
      return returnsIt && reachesField(linker, method, code, first);
    case "iput":
      return (
        ending === "return-void" && register === firstArgument(code) + 1 && reachesField(linker, method, code, first)
      );
    default:
      return false;
  }
}

const callsObjectConstructor = ({ opcode, method }: Instruction): boolean =>
  opcode.name === "invoke-direct" && method?.owner === OBJECT;

function reachesField(linker: Linker, method: Method, code: Code, access: Instruction): boolean {
  const field = fieldOf(linker, method, access);
  if (!field || field.isVolatile || !FIELD_TYPES.test(field.type)) return false;
  // A stub cannot throw, so the holder must be one that is never null.
  const hasHolder = field.isStatic
    ? access.opcode.name === "sget-object" && field.klass === method.klass
    : !method.isStatic && access.registers[1] === firstArgument(code);
  const offset = offsetOf(field);
  return hasHolder && offset <= FARTHEST_FIELD && offset % 4 === 0;
}
