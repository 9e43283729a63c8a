// The type rules of fields and array elements.
import { BYTE_SIZES, isReferenceType, isWideType, javaFieldName, javaTypeName, OBJECT } from "../descriptors.ts";
import type { AccessWidth, Action, Width } from "../opcodes.ts";
import { isReference, isWide, type RegisterType, typeOf } from "./register-types.ts";
import type { Step } from "./step.ts";

const NARROW_WIDTHS: Readonly<Record<string, AccessWidth>> = { Z: "boolean", B: "byte", C: "char", S: "short" };

export function widthOf(descriptor: string): Width {
  if (isReferenceType(descriptor)) return "object";
  return isWideType(descriptor) ? "wide" : "word";
}

const accessWidthOf = (descriptor: string): AccessWidth =>
  (descriptor.length === 1 && NARROW_WIDTHS[descriptor]) || widthOf(descriptor);

export const elementTypeOf = (type: RegisterType): string | undefined =>
  isReference(type) && type[0] === "[" ? type.slice(1) : undefined;

export function checkFieldAccess(step: Step, { kind, width }: { kind: Action["kind"]; width: AccessWidth }): void {
  const field = step.operand("field");
  const value = step.registers[0];
  if (accessWidthOf(field.type) !== width) step.fail(`does not match the field ${javaFieldName(field)}`);
  if (kind === "iget" || kind === "iput") {
    // A constructor may use its own class's fields before it calls another constructor.
    const object = step.registers[1];
    const { uninitializedThis, method } = step.context;
    if (step.held(object) !== uninitializedThis || field.owner !== method.owner) step.needType(object, field.owner);
  }
  if (kind === "iget" || kind === "sget") step.produce(typeOf(field.type));
  else step.needType(value, field.type);
}

/** The element type; absent if the array can only be null. */
export function needArray(step: Step, register: number): string | undefined {
  const array = step.held(register);
  return array === "zero" ? undefined : (elementTypeOf(array) ?? step.refuse(register, "an array"));
}

export function checkArrayGet(step: Step, width: AccessWidth): void {
  const element = needElement(step, width);
  // A load from null always throws, so its result gets the type that every later use accepts.
  step.produce(element ? typeOf(element) : width === "wide" ? "wide" : "zero");
}

export function checkArrayPut(step: Step, width: AccessWidth): void {
  const element = needElement(step, width);
  const [value] = step.registers;
  // Whether a reference suits the array is checked when it is stored.
  if (width === "object") step.need(value, OBJECT);
  else if (element) step.needType(value, element);
  else if (width !== "wide") step.need(value, width === "word" && step.held(value) === "float" ? "float" : "int");
  else if (!isWide(step.held(value))) step.refuse(value, "a long or a double");
}

export function checkArrayFill(step: Step): void {
  const element = needArray(step, step.registers[0]);
  const { elementWidth } = step.operand("data");
  if (!element || BYTE_SIZES[element] === elementWidth) return;
  step.fail(`has ${elementWidth}-byte elements, which do not match an array of ${javaTypeName(element)}`);
}

function needElement(step: Step, width: AccessWidth): string | undefined {
  const [, array, index] = step.registers;
  const element = needArray(step, array);
  if (element && accessWidthOf(element) !== width) {
    step.fail(`does not match the array of ${javaTypeName(element)} in v${array}`);
  }
  step.need(index, "int");
  return element;
}
