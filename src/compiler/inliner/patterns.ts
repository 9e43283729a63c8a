// Callees so plain that they are inlined whatever the limits (ART's InlineMethodAnalyser).

import type { Instruction } from "../../dex/model.ts";
import type { Method } from "../../runtime/members.ts";
import type { Vm } from "../../runtime/vm.ts";
import { fieldOf, firstArgument } from "./operands.ts";
import { plainConstructorOf } from "./plain-constructors.ts";

const kindOf = (instruction: Instruction | undefined): string | undefined => instruction?.opcode.action.kind;

const answersByMethod = (): Map<Method, boolean> => new Map();

export function isPattern(vm: Vm, method: Method): boolean {
  const answers = vm.local(answersByMethod);
  if (!answers.has(method)) answers.set(method, matchesPattern(vm, method));
  return answers.get(method) === true;
}

function matchesPattern(vm: Vm, method: Method): boolean {
  const { code } = method.def;
  if (!code) return false;
  const [first, second] = code.instructions;
  const [value, object] = first.registers;
  const returnsValue = kindOf(second) === "return" && second.registers[0] === value;
  const accessesThis = (): boolean =>
    !method.isStatic &&
    object === firstArgument(code) &&
    fieldOf(vm.linker, method, first) !== undefined &&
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
        (typeof first.literal === "number" && kindOf(first) === "const" && returnsValue) ||
        !!plainConstructorOf(vm, method)
      );
  }
}
