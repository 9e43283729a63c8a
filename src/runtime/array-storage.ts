// The JavaScript shape of guest arrays, and the zeroed storage behind them.
import { TUNING } from "../model/tuning.ts";
import type { RuntimeClass } from "./runtime-class.ts";
import type { GuestArray, PrimitiveStorage, Reference } from "./values.ts";

type Storage = GuestArray["data"];
export type NewStorage = (length: number) => Storage;
export type ArrayShape = new (klass: RuntimeClass, length: number, cells: Storage) => GuestArray;

const TYPED_ARRAYS: Readonly<Record<string, new (length: number) => PrimitiveStorage>> = {
  Z: Uint8Array,
  B: Int8Array,
  C: Uint16Array,
  S: Int16Array,
  I: Int32Array,
  J: Int32Array,
  F: Float32Array,
  D: Float64Array,
};

/** A typed array takes V8 ten times as long to make as a plain one, which matters for pairs and vectors. */
const LONGEST_PLAIN = 8;
/** Below this, a loop beats the call of `fill`. */
const SHORT_FILL = 64;

/** The kind of storage that an array class has: its element's descriptor, or L for all references. */
export const storageKind = (arrayClass: RuntimeClass): string => arrayClass.descriptor[1].replace("[", "L");

// These do not share their loop, since V8 learns the kind of elements at the place where an array is made.

function newReferences(length: number): Storage {
  const cells = new Array<Reference>(length);
  if (length > SHORT_FILL) return cells.fill(null);
  for (let index = 0; index < length; index++) cells[index] = null;
  return cells;
}

function newInts(length: number): Storage {
  if (length === 0 || length > LONGEST_PLAIN) return new Int32Array(length);
  const cells = new Array<number>(length);
  for (let index = 0; index < length; index++) cells[index] = 0;
  return cells as unknown as Storage;
}

function newDoubles(length: number): Storage {
  if (length === 0 || length > LONGEST_PLAIN) return new Float64Array(length);
  const cells = new Array<number>(length);
  cells[0] = 0.5;
  for (let index = 0; index < length; index++) cells[index] = 0;
  return cells as unknown as Storage;
}

export function storageMaker(kind: string): NewStorage {
  const [Typed, wordsEach] = [TYPED_ARRAYS[kind], kind === "J" ? 2 : 1];
  if (kind === "L") return newReferences;
  const plain = TUNING.keepsShortArraysPlain ? { I: newInts, D: newDoubles }[kind] : undefined;
  return plain ?? ((length) => new Typed(length * wordsEach));
}

function typedCells(this: { klass: RuntimeClass; cells: Storage }): Storage {
  const { cells } = this;
  if (!Array.isArray(cells) || typeof cells[0] !== "number") return cells;
  const typed = new TYPED_ARRAYS[storageKind(this.klass)](cells.length);
  typed.set(cells as unknown as number[]);
  this.cells = typed;
  return typed;
}

/** All arrays have one shape: a class and a length beside the storage. */
export function createArrayShape(methods: object): ArrayShape {
  // The getter has a prototype to itself, so code that reads `data` stays optimized when a method gets new code.
  const prototype: object = Object.create(methods, { data: { get: typedCells } });
  const stores = "this.klass = klass; this.length = length; this.cells = cells;";
  return Object.assign(new Function("klass", "length", "cells", stores), { prototype }) as unknown as ArrayShape;
}
