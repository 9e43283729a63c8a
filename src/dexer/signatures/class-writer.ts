// The parts of a class file: its constant pool, and the big-endian tables that refer to it.
import { realToBits } from "../../dex/bits.ts";
import type { EncodedValue } from "../../dex/model.ts";
import { modifiedUtf8 } from "../../dex/writer/mutf8.ts";
import { Tag } from "../class-file/constant-pool.ts";

/** Bytes, nested as they were put together. */
export type Piece = number | readonly Piece[];

export const u16 = (value: number): Piece => [value >> 8, value];
export const u32 = (value: number): Piece => [u16(value >> 16), u16(value)];
const u64 = (value: bigint): Piece => [
  u32(Number(BigInt.asIntN(32, value >> 32n))),
  u32(Number(BigInt.asIntN(32, value))),
];

export const table = (rows: readonly Piece[]): Piece => [u16(rows.length), rows];

export function bytesOf(piece: Piece, bytes: number[] = []): number[] {
  if (typeof piece === "number") bytes.push(piece & 0xff);
  else for (const part of piece) bytesOf(part, bytes);
  return bytes;
}

export class PoolWriter {
  private readonly indexes = new Map<string, number>();
  private readonly entries: Piece[] = [];
  private count = 1;

  /** Take it last, when all that refers to it has been made. */
  get whole(): Piece {
    return [u16(this.count), this.entries];
  }

  text(text: string): Piece {
    return this.add(`text ${text}`, () => [Tag.text, table([...modifiedUtf8(text)])]);
  }

  classOf(descriptor: string): Piece {
    return this.add(`class ${descriptor}`, () => [Tag.class, this.text(descriptor.slice(1, -1))]);
  }

  /** Absent for a value that a class file has no constant for. */
  constant(encoded: EncodedValue): Piece | undefined {
    const add = (entry: Piece, slots = 1): Piece => this.add(`${bytesOf(entry)}`, () => entry, slots);
    switch (encoded.kind) {
      case "string":
        return add([Tag.string, this.text(encoded.value)]);
      case "long":
        return add([Tag.long, u64(encoded.value)], 2);
      case "double":
        return add([Tag.double, u64(realToBits(encoded.value, "double") as bigint)], 2);
      case "float":
        return add([Tag.float, u32(realToBits(encoded.value, "float") as number)]);
      case "boolean":
      case "byte":
      case "short":
      case "char":
      case "int":
        return add([Tag.int, u32(Number(encoded.value))]);
      default:
        return undefined;
    }
  }

  attribute(name: string, content: Piece): Piece {
    const bytes = bytesOf(content);
    return [this.text(name), u32(bytes.length), bytes];
  }

  private add(key: string, make: () => Piece, slots = 1): Piece {
    if (!this.indexes.has(key)) {
      // Making an entry may add those that it refers to, so its own index is taken after that.
      const entry = make();
      this.entries.push(entry);
      this.indexes.set(key, this.count);
      this.count += slots;
    }
    return u16(this.indexes.get(key) as number);
  }
}
