// The JavaScript shape of guest objects. Each class gets a generated constructor of its own, so that V8
// sees one hidden class for each guest class, with every field in place from the start.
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
  const slots = [...hidden, ...initialSlots(fields)];
  // These are class fields and not assignments, which V8 would deoptimize whenever the prototype changed.
  const definitions = slots.map(([key, value]) => `${key} = ${JSON.stringify(value)};`);
  const source = `return class Guest${id} { klass = klass; ${definitions.join(" ")} };`;
  const construct: new () => GuestObject = new Function("klass", source)(klass);
  Object.setPrototypeOf(construct.prototype, prototype);
  settleShape(new construct() as unknown as Slots, fields);
  return construct;
}

/**
 * V8 takes a field for a constant until some object's changes, and for an int until it has held a fraction. Learning
 * better throws optimized code away, so one object shows it everything before there is any.
 */
function settleShape(specimen: Slots, fields: readonly Field[]): void {
  for (const { type, key, highKey } of fields) {
    specimen[key] =
      type === "F" || type === "D" ? 0.5 : isReferenceType(type) ? (specimen as unknown as GuestObject) : 1;
    if (type === "J") specimen[highKey] = 1;
  }
}
