// The type rules of calls, their results and returns.
import { countRegisters } from "../codec/operands.ts";
import { isWideType, javaTypeName, OBJECT, parameterTypes, returnType, wordCount } from "../descriptors.ts";
import type { Instruction, MethodRef } from "../model.ts";
import type { InvokeKind, Width } from "../opcodes.ts";
import { widthOf } from "./access-rules.ts";
import { describe, isReference, isUninitialized, typeOf } from "./register-types.ts";
import type { Step } from "./step.ts";

export function checkInvoke(step: Step, dispatch: InvokeKind, proto: string): void {
  const method = step.operand("method");
  const isConstructor = method.name === "<init>";
  if (method.name[0] === "<" && !(isConstructor && dispatch === "direct")) step.fail(`cannot call ${method.name}`);
  checkArguments(step, proto, dispatch === "static" ? 0 : 1);
  if (dispatch === "static") return;

  const receiver = step.registers[0];
  if (isConstructor) initialize(step, receiver, method);
  // An array has only Object's methods, and invoke-interface checks its receiver when it runs.
  else step.needType(receiver, dispatch === "interface" || method.owner[0] === "[" ? OBJECT : method.owner);
  const { subtyping, method: caller } = step.context;
  // The call may land in any class from the caller's superclass up to the one that it names. If it names no supertype,
  // it throws.
  if (dispatch === "super" && subtyping.fits(typeOf(caller.owner), typeOf(method.owner))) {
    step.needType(receiver, subtyping.superclassOf(caller.owner));
  }
}

export function checkArguments(step: Step, proto: string, receivers: 0 | 1): void {
  const { registers } = step;
  const parameters = parameterTypes(proto);
  const words = receivers + wordCount(parameters);
  if (registers.length !== words) {
    step.fail(`passes ${countRegisters(registers.length)} to a method that takes ${words}`);
  }
  for (let index = 0, word: number = receivers; index < parameters.length; index++) {
    const parameter = parameters[index];
    const register = registers[word++];
    step.needType(register, parameter);
    if (isWideType(parameter) && registers[word++] !== register + 1) {
      step.fail(`needs the pair v${register}, v${register + 1}, not v${register}, v${registers[word - 1]}`);
    }
  }
}

/** As in ART, any superclass's constructor will do: R8 relies on it when it inlines constructors. */
function initialize(step: Step, register: number, { owner }: MethodRef): void {
  const object = step.held(register);
  if (!isUninitialized(object) || !step.context.subtyping.fits(typeOf(object.descriptor), typeOf(owner))) {
    step.refuse(register, describe({ descriptor: owner }));
  }
  step.state = step.state.replaceAll(object, typeOf(object.descriptor));
}

/**
 * A move-result is reached only from the instruction before it, so its type is read there, and not kept in the state.
 */
export function checkMoveResult(step: Step, width: Width): void {
  const result = resultOf(step.context.code.instructions[step.position - 1]);
  if (result === undefined) step.fail("must come right after an invoke or filled-new-array");
  if (result === "V" || widthOf(result) !== width) step.fail(`does not match the result type ${javaTypeName(result)}`);
  step.produce(typeOf(result));
}

function resultOf({ opcode, type, method, proto, callSite }: Instruction): string | undefined {
  if (opcode.action.kind === "filled-new-array") return type;
  const called = method ? (proto ?? method.proto) : callSite?.proto;
  return called && returnType(called);
}

export function checkReturn(step: Step, width: Width | undefined): void {
  const { method, code, uninitializedThis } = step.context;
  const type = returnType(method.proto);
  if (width !== (type === "V" ? undefined : widthOf(type))) {
    step.fail(`does not match the return type ${javaTypeName(type)}`);
  }
  if (width) step.needType(step.registers[0], type);
  if (uninitializedThis && !isReference(step.held(code.registers))) {
    step.fail("may leave a constructor that has not called another constructor on this");
  }
}
