// Callees so plain that they are inlined whatever the limits (ART's InlineMethodAnalyser).
import { OBJECT } from "../../dex/descriptors.ts";
import type { Code, Instruction } from "../../dex/model.ts";
import type { Linker } from "../../runtime/linker.ts";
import { Field, Method } from "../../runtime/members.ts";
import { resolveField, resolveMethod } from "../../runtime/resolution.ts";
import type { Vm } from "../../runtime/vm.ts";

const CONSTRUCTOR_LIMITS = { codeUnits: 16, registers: 16, stores: 3 };

const kindOf = (instruction: Instruction | undefined): string | undefined => instruction?.opcode.action.kind;
export const firstArgument = (code: Code): number => code.registers - code.ins;

const answersByMethod = (): Map<Method, boolean> => new Map();

export function isPattern(vm: Vm, method: Method): boolean {
  const answers = vm.local(answersByMethod);
  const answer = answers.get(method) ?? matchesPattern(vm.linker, method);
  answers.set(method, answer);
  return answer;
}

function matchesPattern(linker: Linker, method: Method): boolean {
  const { code } = method.def;
  if (!code) return false;
  const [first, second] = code.instructions;
  const [value, object] = first.registers;
  const returnsValue = kindOf(second) === "return" && second.registers[0] === value;
  const accessesThis = (): boolean =>
    !method.isStatic &&
    object === firstArgument(code) &&
    fieldOf(linker, method, first) !== undefined &&
    code.tries.length === 0;
  switch (kindOf(first)) {
    case "return-void":
    case "return":
      return true;
    case "iget":
      return returnsValue && accessesThis();
    case "iput":
      return (kindOf(second) === "return-void" || kindOf(second) === "return") && accessesThis();
    default:
      return (
        (typeof first.literal === "number" && kindOf(first) === "const" && returnsValue) || !!storesOf(linker, method)
      );
  }
}

export function fieldOf(linker: Linker, method: Method, { opcode, field }: Instruction): Field | undefined {
  const resolved = field && resolveField(linker, field, opcode.action.kind, method);
  return resolved instanceof Field ? resolved : undefined;
}

/**
 * For a constructor that only passes its leading arguments on to another such constructor and then stores
 * arguments or zeros: the argument word that each field ends up with.
 */
function storesOf(linker: Linker, method: Method): Map<Field, number> | undefined {
  const { code } = method.def;
  if (method.name !== "<init>" || !code || code.tries.length > 0) return undefined;
  if (code.codeUnits > CONSTRUCTOR_LIMITS.codeUnits || code.registers > CONSTRUCTOR_LIMITS.registers) return undefined;
  const self = firstArgument(code);
  const zeros = new Set<number>();
  let stores: Map<Field, number> | undefined;
  for (const instruction of code.instructions) {
    const [register, object] = instruction.registers;
    const kind = kindOf(instruction);
    if (kind === "return-void") return stores;
    if (kind === "const" && !instruction.literal) {
      zeros.add(register);
      if (typeof instruction.literal === "bigint") zeros.add(register + 1);
      if (zeros.has(self)) return undefined;
    } else if (instruction.opcode.name === "invoke-direct" && !stores) {
      stores = delegatedStores(linker, method, instruction, zeros);
      if (!stores) return undefined;
    } else {
      const field = kind === "iput" && object === self ? fieldOf(linker, method, instruction) : undefined;
      if (!field || !stores) return undefined;
      if (zeros.has(register)) stores.delete(field);
      else if (stores.set(field, register - self).size > CONSTRUCTOR_LIMITS.stores) return undefined;
    }
  }
  return undefined;
}

function delegatedStores(
  linker: Linker,
  method: Method,
  call: Instruction,
  zeros: Set<number>,
): Map<Field, number> | undefined {
  const code = method.def.code as Code;
  const { registers } = call;
  const target = call.method && resolveMethod(linker, call.method, "direct", method.klass);
  if (!(target instanceof Method) || registers[0] !== firstArgument(code)) return undefined;
  // Delegation that adds no argument could go round in a circle.
  if (target.klass === method.klass && registers.length <= code.ins) return undefined;
  const stop = registers.findIndex((register, word) => register !== registers[0] + word || zeros.has(register));
  const forwarded = stop < 0 ? registers.length : stop;
  if (!registers.slice(forwarded).every((register) => zeros.has(register))) return undefined;
  const stores = target.owner === OBJECT ? new Map<Field, number>() : storesOf(linker, target);
  return stores && new Map([...stores].filter(([, word]) => word < forwarded));
}
