import type { ValueType } from "../dex/descriptors.ts";
import { LimitError } from "../model/errors.ts";
import type { Reference, Word } from "./values.ts";

/** A register's distance from its frame's base, in `ints`, `floats` and `refs`. In `doubles` both are halved. */
export const slotOf = (register: number): number => 2 * register;

const SMALLEST_FRAME = 16;
/** The host commits memory only as it is touched, so there can be room for far more than programs use. */
export const REGISTERS_EACH_DEPTH = 256;
const SPARE_REGISTERS = 4 * 65536;

/**
 * The registers of all interpreted frames. As in ART, they hold raw bits beside references, so a constant needs no
 * type until it is used. Each register has eight bytes, and a long or double lies whole in the first of its pair.
 *
 * The arrays are never replaced, so V8 can treat their addresses as constants. Each depth keeps its frame for the next
 * call, so an exception has nothing to clean up.
 */
export class Registers {
  readonly ints: Int32Array;
  readonly floats: Float32Array;
  readonly doubles: Float64Array;
  readonly refs: Reference[] = [];
  private bases: Int32Array;
  private capacities: Int32Array;
  /** A pinned thread's frames stay where they are, so the threads that run on top of it get frames of their own. */
  private readonly floors: { readonly bases: Int32Array; readonly capacities: Int32Array }[];
  private floor = 0;

  constructor(maxDepth: number) {
    this.doubles = new Float64Array(maxDepth * REGISTERS_EACH_DEPTH + SPARE_REGISTERS);
    this.ints = new Int32Array(this.doubles.buffer);
    this.floats = new Float32Array(this.doubles.buffer);
    this.bases = new Int32Array(maxDepth + 1);
    this.capacities = new Int32Array(maxDepth + 1);
    this.floors = [{ bases: this.bases, capacities: this.capacities }];
  }

  raiseFloor(): void {
    this.useFloor(this.floor + 1);
  }

  lowerFloor(): void {
    this.useFloor(this.floor - 1);
  }

  /** Copies a frame out. The result puts it back, at its depth, and gives its new base. */
  save(base: number, count: number): (depth: number) => number {
    const [ints, refs] = [this.ints.slice(base, base + slotOf(count)), this.refs.slice(base, base + slotOf(count))];
    return (depth) => {
      const newBase = this.frameAt(depth, count);
      this.ints.set(ints, newBase);
      for (let slot = 0; slot < refs.length; slot += 2) this.refs[newBase + slot] = refs[slot];
      return newBase;
    };
  }

  /** The first slot of a frame at that depth with so many registers. */
  frameAt(depth: number, count: number): number {
    if (this.capacities[depth] < count) this.grow(depth, count);
    return this.bases[depth];
  }

  write(slot: number, type: ValueType, word: Word | undefined, high: number): void {
    if (type === "ref") {
      this.refs[slot] = word as Reference;
    } else if (type === "double") {
      this.doubles[slot >> 1] = word as number;
    } else if (type === "float") {
      this.floats[slot] = word as number;
    } else {
      this.ints[slot] = word as number;
      this.ints[slot + 1] = high;
      // A zero may go on to be used as null.
      this.refs[slot] = null;
    }
  }

  private useFloor(floor: number): void {
    const { length } = this.bases;
    this.floors[floor] ??= { bases: new Int32Array(length), capacities: new Int32Array(length) };
    this.floor = floor;
    this.bases = this.floors[floor].bases;
    this.capacities = this.floors[floor].capacities;
  }

  private grow(depth: number, count: number): void {
    const { refs } = this;
    const capacity = Math.max(SMALLEST_FRAME, count, 2 * this.capacities[depth]);
    const end = refs.length + slotOf(capacity);
    if (end > this.ints.length) throw new LimitError(`the interpreter has no room for ${depth} frames this large`);
    this.bases[depth] = refs.length;
    this.capacities[depth] = capacity;
    while (refs.length < end) refs.push(null);
  }
}

/** Generated code for the words of the value at `slot` of some Registers. */
export function registerWordsSource(registers: string, slot: string, type: ValueType): string[] {
  if (type === "long") return [`${registers}.ints[${slot}]`, `${registers}.ints[${slot} + 1]`];
  return [type === "double" ? `${registers}.doubles[${slot} >> 1]` : `${registers}.${type}s[${slot}]`];
}
