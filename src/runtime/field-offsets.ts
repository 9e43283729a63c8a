// Where ART would put a field (ClassLinker::LinkFields): references first, then the rest from the widest down, each
// group in order of name. A narrow field fills the gap that aligning a wider one has left.
import { BYTE_SIZES, isReferenceType } from "../dex/descriptors.ts";
import type { Field } from "./members.ts";
import type { RuntimeClass } from "./runtime-class.ts";

const REFERENCE_BYTES = 4;

const sizeOf = ({ type }: Field): number => (isReferenceType(type) ? REFERENCE_BYTES : BYTE_SIZES[type]);

/** The order of the groups. */
const rankOf = ({ type }: Field): number => (isReferenceType(type) ? -1 : "JDIFCSZB".indexOf(type));

/** In bytes from the end of the object's header, or from the class's first static field. */
export function offsetOf(field: Field): number {
  const { klass, isStatic } = field;
  const offsets = new Map<Field, number>();
  let end = 0;
  for (const holder of isStatic ? [klass] : klass.ancestors) end = layOut(fieldsOf(holder, isStatic), end, offsets);
  return offsets.get(field) ?? end;
}

const fieldsOf = ({ fields }: RuntimeClass, isStatic: boolean): Field[] =>
  [...fields.values()]
    .filter((field) => field.isStatic === isStatic)
    .sort((a, b) => rankOf(a) - rankOf(b) || (a.name < b.name ? -1 : 1));

/** Returns where the last of the fields ends. */
function layOut(fields: readonly Field[], start: number, offsets: Map<Field, number>): number {
  const taken = new Set<number>();
  let end = start;
  for (const field of fields) {
    const size = sizeOf(field);
    let offset = Math.ceil(start / size) * size;
    while (taken.has(offset) || taken.has(offset + size - 1)) offset += size;
    for (let byte = 0; byte < size; byte++) taken.add(offset + byte);
    offsets.set(field, offset);
    end = Math.max(end, offset + size);
  }
  return end;
}
