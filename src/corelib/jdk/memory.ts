// The heap as Unsafe sees it: an object and an offset.
//
// A field's offset is its number in a table. An array's offsets count bytes, so that its storage can be read as
// another type. An offset that fits neither stops the run.
import { ELEMENT_BYTES } from "../../runtime/heap.ts";
import type { Field } from "../../runtime/members.ts";
import type { GuestArray, GuestObject, PrimitiveStorage, Reference, Slots, Word } from "../../runtime/values.ts";
import { slotsOf } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { ADVICE } from "../advice.ts";
import { charge } from "../guest.ts";
import { halves } from "../numbers/long.ts";
import { haveSameBits } from "../numbers/real-bits.ts";
import { bytesOf, readBytes, writeBytes } from "../reflect/array-bytes.ts";

export const ARRAY_BASE = 16;

const createFieldTable = (): Field[] => [];

export function offsetOf(vm: Vm, field: Field): bigint {
  const table = vm.local(createFieldTable);
  if (!table.includes(field)) table.push(field);
  return BigInt(table.indexOf(field));
}

export function onHeap(vm: Vm, object: Reference): GuestObject {
  if (object === null) throw vm.exceptions.unsupported("native memory", ADVICE.nativeMemory);
  return object;
}

const misuse = (vm: Vm) =>
  vm.exceptions.unsupported("this use of Unsafe", "Its offset is not that of a field or an element of the right type.");

/** Reads and writes one type, as words: the high half of a long that was read is in `thread.resultHigh`. */
export class Accessor {
  private readonly fields: readonly Field[];
  private readonly size: number;

  constructor(
    private readonly vm: Vm,
    private readonly kind: string,
  ) {
    this.fields = vm.local(createFieldTable);
    this.size = ELEMENT_BYTES[kind];
  }

  read(holder: Reference, offset: number): Word {
    const { vm, kind } = this;
    const object = onHeap(vm, holder);
    if (object.klass.component) {
      const { data } = this.checkArray(object as GuestArray, offset);
      return Array.isArray(data) ? data[(offset - ARRAY_BASE) >> 2] : readBytes(vm, data, offset - ARRAY_BASE, kind);
    }
    const field = this.fields[offset];
    const slots = this.slotsFor(object, field);
    return kind === "J" ? halves(vm, slots[field.key] as number, slots[field.highKey] as number) : slots[field.key];
  }

  write(holder: Reference, offset: number, word: Word, high = 0): void {
    const object = onHeap(this.vm, holder);
    if (object.klass.component) {
      const { data } = this.checkArray(object as GuestArray, offset);
      if (Array.isArray(data)) data[(offset - ARRAY_BASE) >> 2] = word as Reference;
      else writeBytes(data, offset - ARRAY_BASE, this.kind, word as number, high);
      return;
    }
    const field = this.fields[offset];
    const slots = this.slotsFor(object, field);
    slots[field.key] = word;
    if (this.kind === "J") slots[field.highKey] = high;
  }

  private checkArray(array: GuestArray, offset: number): GuestArray {
    const { data } = array;
    const room = Array.isArray(data) ? data.length * ELEMENT_BYTES.L : data.byteLength;
    const isInside = offset >= ARRAY_BASE && offset + this.size <= ARRAY_BASE + room;
    if (!isInside || Array.isArray(data) !== (this.kind === "L")) throw misuse(this.vm);
    return array;
  }

  private slotsFor(object: GuestObject, field: Field | undefined): Slots {
    if (!field || (field.type.length > 1 ? "L" : field.type) !== this.kind) throw misuse(this.vm);
    if (field.isStatic) return field.klass.statics;
    if (!field.klass.isAssignableFrom(object.klass)) throw misuse(this.vm);
    return slotsOf(object);
  }
}

/** Stores the new value if the old one is as expected. The words are the two values', in order. */
export function compareAndSet(vm: Vm, kind: string): (object: Reference, offset: number, ...words: Word[]) => boolean {
  const accessor = new Accessor(vm, kind);
  if (kind === "J") {
    return (object, offset, low, high, newLow, newHigh) => {
      const isExpected = accessor.read(object, offset) === low && vm.stack.resultHigh === high;
      if (isExpected) accessor.write(object, offset, newLow, newHigh as number);
      return isExpected;
    };
  }
  return (object, offset, expected, value) => {
    const isExpected = haveSameBits(accessor.read(object, offset), expected);
    if (isExpected) accessor.write(object, offset, value);
    return isExpected;
  };
}

export function region(vm: Vm, object: Reference, offset: bigint, size: bigint): Uint8Array {
  const { data } = onHeap(vm, object) as GuestArray<PrimitiveStorage>;
  const start = Number(offset) - ARRAY_BASE;
  if (start < 0 || start + Number(size) > data.byteLength) throw misuse(vm);
  charge(vm, Number(size));
  return bytesOf(data).subarray(start, start + Number(size));
}
