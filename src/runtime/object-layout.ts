// The JavaScript shape of guest objects. Each class gets a generated constructor of its own, so that the host's
// compiler sees one hidden class for each guest class, with every field in place from the start.
import { isReferenceType } from "../dex/descriptors.ts";
import type { HostFields } from "./environment.ts";
import type { Field } from "./members.ts";
import type { RuntimeClass } from "./runtime-class.ts";
import type { GuestObject, Slots } from "./values.ts";

function initialSlots(fields: readonly Field[]): [key: string, zero: 0 | null][] {
  return fields.flatMap((field) => {
    const keys = field.type === "J" ? [field.key, field.highKey] : [field.key];
    return keys.map((key): [string, 0 | null] => [key, isReferenceType(field.type) ? null : 0]);
  });
}

export function createStatics(klass: RuntimeClass): Slots {
  return Object.fromEntries(initialSlots([...klass.fields.values()].filter((field) => field.isStatic)));
}

export function createConstructor(
  klass: RuntimeClass,
  hostFields: (descriptor: string) => HostFields,
  prototype: object,
  id: number,
): new () => GuestObject {
  const fields = klass.ancestors
    .flatMap((ancestor) => [...ancestor.fields.values()])
    .filter((field) => !field.isStatic);
  const hidden = klass.ancestors.flatMap((ancestor) => Object.entries(hostFields(ancestor.descriptor)));
  const stores = [...hidden, ...initialSlots(fields)].map(([key, value]) => `this.${key} = ${JSON.stringify(value)};`);
  const source = `return (function Guest${id}() { this.klass = klass; ${stores.join(" ")} });`;
  const construct: new () => GuestObject = new Function("klass", source)(klass);
  construct.prototype = prototype;
  // A field that has held a fraction stays a double, so the shape never changes under code that the host optimized.
  const specimen = new construct() as unknown as Slots;
  for (const field of fields) if (field.type === "F" || field.type === "D") specimen[field.key] = 0.5;
  return construct;
}
