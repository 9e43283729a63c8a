import { Malformed } from "../malformed.ts";

/** Reads little-endian numbers in sequence, and never past the end of the file. */
export class Cursor {
  /** `subject` says in messages what is being read, such as "a code item". */
  constructor(
    private readonly bytes: Uint8Array,
    public offset: number,
    private readonly subject: string,
  ) {}

  get remaining(): number {
    return this.bytes.length - this.offset;
  }

  u8(): number {
    if (this.offset >= this.bytes.length) throw this.overrun();
    return this.bytes[this.offset++];
  }

  u16(): number {
    return this.u8() | (this.u8() << 8);
  }

  u32(): number {
    return (this.u16() | (this.u16() << 16)) >>> 0;
  }

  uleb(): number {
    return this.leb() >>> 0;
  }

  sleb(): number {
    const start = this.offset;
    const value = this.leb();
    const unusedBits = Math.max(0, 32 - 7 * (this.offset - start));
    return (value << unusedBits) >> unusedBits;
  }

  /** A view, not a copy. */
  take(length: number): Uint8Array {
    this.requireRoom(length);
    this.offset += length;
    return this.bytes.subarray(this.offset - length, this.offset);
  }

  /** A view if the units are aligned in their buffer, and otherwise a copy. */
  takeUnits(count: number): Uint16Array {
    const { buffer, byteOffset } = this.bytes;
    const start = byteOffset + this.offset;
    if (start % 2 !== 0) return new Uint16Array(new Uint8Array(this.take(2 * count)).buffer);
    this.requireRoom(2 * count);
    this.offset += 2 * count;
    return new Uint16Array(buffer, start, count);
  }

  /** Reads `length` characters if each is ASCII and not zero. Otherwise it reads nothing. */
  ascii(length: number): string | undefined {
    const { bytes, offset } = this;
    for (let at = offset; at < offset + length; at++) if (!(bytes[at] > 0 && bytes[at] < 0x80)) return undefined;
    this.offset += length;
    const buffer = Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    return buffer.toString("latin1", offset, offset + length);
  }

  /** An item takes at least a byte, so a damaged count fails before anything is allocated. */
  list<T>(count: number, readItem: () => T): T[] {
    this.requireRoom(count);
    const items: T[] = [];
    while (items.length < count) items.push(readItem());
    return items;
  }

  requireRoom(length: number): void {
    if (length > this.remaining) throw this.overrun();
  }

  private leb(): number {
    let value = 0;
    for (let shift = 0; shift < 35; shift += 7) {
      const byte = this.u8();
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
    throw new Malformed(`${this.subject} has a number longer than 5 bytes`);
  }

  private overrun(): Malformed {
    return new Malformed(`${this.subject} runs past the end of the file`);
  }
}
