// Fields and array elements as JavaScript. Each place is a list of words: two for a long, and else one.
import type { Field } from "../members.ts";
import { narrowSource } from "../narrow-types.ts";
import type { FunctionText } from "./function-text.ts";

/** A static field ignores `object`. */
export function fieldWords(text: FunctionText, field: Field, object: string): string[] {
  const holder = field.isStatic ? text.bind(field.klass.statics, "statics") : object;
  const low = `${holder}.${field.key}`;
  return field.type === "J" ? [low, `${holder}.${field.highKey}`] : [low];
}

export function elementWords(element: string, array: string, index: string): string[] {
  return element === "J"
    ? [`${array}.cells[${index} << 1]`, `${array}.cells[${index} << 1 | 1]`]
    : [`${array}.cells[${index}]`];
}

export function storeField(text: FunctionText, field: Field, object: string, value: readonly string[]): void {
  const [low, high] = fieldWords(text, field, object);
  text.line(`${low} = ${narrowSource(field.type, value[0])};`);
  if (high) text.line(`${high} = ${value[1]};`);
}

export function storeElement(
  text: FunctionText,
  element: string,
  array: string,
  index: string,
  value: readonly string[],
): void {
  const [low, high] = elementWords(element, array, index);
  // See GuestArray.cells.
  if (element === "D") text.line(`if (${value[0]} !== ${value[0]}) ${array}.data[${index}] = ${value[0]}; else`);
  text.line(`${low} = ${value[0]};`);
  if (high) text.line(`${high} = ${value[1]};`);
}
