// A dex file's bytes, once its header has been checked, and the tables that the header and the map locate.
import adler32 from "adler-32";
import { Malformed } from "../malformed.ts";
import { Cursor } from "./cursor.ts";

export const HEADER_SIZE = 0x70;
export const LITTLE_ENDIAN_TAG = 0x12345678;
/** In a class's row, it stands for no superclass or no source file. */
export const NO_INDEX = 0xffffffff;
export const HeaderAt = { checksum: 8, signature: 12, fileSize: 32, map: 52, tables: 56 } as const;

/** Items of one size, found by index. */
class Table {
  constructor(
    private readonly image: DexImage,
    private readonly itemName: string,
    private readonly itemSize: number,
    readonly size: number,
    private readonly offset: number,
  ) {
    if (size > 0) image.at(offset, `the ${itemName} table`).requireRoom(size * itemSize);
  }

  at(index: number): Cursor {
    if (index < this.size) return this.image.at(this.offset + index * this.itemSize, this.itemName);
    throw new Malformed(`${this.itemName} index ${index} is out of range: the file has ${this.size}`);
  }

  map<T>(read: (index: number) => T): T[] {
    return Array.from({ length: this.size }, (_, index) => read(index));
  }
}

export class DexImage {
  readonly checksum: number;
  readonly strings: Table;
  readonly types: Table;
  readonly protos: Table;
  readonly fields: Table;
  readonly methods: Table;
  readonly classes: Table;
  readonly callSites: Table;
  readonly methodHandles: Table;
  /** A Buffer, since that is the quickest to make strings from. */
  private readonly bytes: Buffer;
  private allowance: number;

  constructor(bytes: Uint8Array) {
    this.bytes = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    checkMagic(bytes);
    checkShape(bytes);
    this.checksum = checkedChecksum(bytes);
    this.allowance = 2 ** 22 + 16 * bytes.length;

    const header = headerAt(bytes, HeaderAt.tables);
    const next = (name: string, itemSize: number): Table => new Table(this, name, itemSize, header.u32(), header.u32());
    this.strings = next("string", 4);
    this.types = next("type", 4);
    this.protos = next("proto", 12);
    this.fields = next("field", 8);
    this.methods = next("method", 8);
    this.classes = next("class", 32);
    this.callSites = this.mappedTable(0x7, "call site", 4);
    this.methodHandles = this.mappedTable(0x8, "method handle", 8);
  }

  at(offset: number, subject: string): Cursor {
    if (offset < HEADER_SIZE) throw new Malformed(`${subject} lies inside the header, at offset ${offset}`);
    return new Cursor(this.bytes, offset, subject);
  }

  /** Accounts for characters or list items decoded. Items that overlap could make a small file decode to gigabytes. */
  spend(amount: number): void {
    this.allowance -= amount;
    if (this.allowance < 0) throw new Malformed("its items decode to far more than a file of this size can hold");
  }

  private mappedTable(wantedType: number, itemName: string, itemSize: number): Table {
    const map = this.at(headerAt(this.bytes, HeaderAt.map).u32(), "the map");
    for (let left = map.u32(); left > 0; left--) {
      const [type, size, offset] = [map.u32() & 0xffff, map.u32(), map.u32()];
      if (type === wantedType) return new Table(this, itemName, itemSize, size, offset);
    }
    return new Table(this, itemName, itemSize, 0, 0);
  }
}

const headerAt = (bytes: Uint8Array, offset: number): Cursor => new Cursor(bytes, offset, "the header");
const hex = (word: number): string => `0x${word.toString(16).padStart(8, "0")}`;

function checkMagic(bytes: Uint8Array): void {
  if (bytes.length === 0) throw new Malformed("not a dex file: it is empty");
  const version = /^dex\n(\d{3})\0$/.exec(String.fromCharCode(...bytes.subarray(0, 8)))?.[1];
  if (version === undefined) throw new Malformed('not a dex file: it does not start with "dex" and a version');
  if (version < "035" || version > "040") throw new Malformed(`dex version ${version} is not one of 035 to 040`);
}

function checkShape(bytes: Uint8Array): void {
  const header = headerAt(bytes, HeaderAt.fileSize);
  const [fileSize, headerSize, endianTag] = [header.u32(), header.u32(), header.u32()];
  if (endianTag !== LITTLE_ENDIAN_TAG) throw new Malformed(`the byte order tag ${hex(endianTag)} is not little-endian`);
  if (headerSize !== HEADER_SIZE) throw new Malformed(`the header's size is ${headerSize}, not ${HEADER_SIZE}`);
  if (fileSize === bytes.length) return;
  const flaw = bytes.length < fileSize ? "truncated" : "too long";
  throw new Malformed(`the file is ${flaw}: it has ${bytes.length} bytes, and its header says ${fileSize}`);
}

function checkedChecksum(bytes: Uint8Array): number {
  const stated = headerAt(bytes, HeaderAt.checksum).u32();
  const actual = adler32.buf(bytes.subarray(HeaderAt.signature)) >>> 0;
  if (stated === actual) return stated;
  throw new Malformed(`the file is damaged: its checksum is ${hex(actual)}, and its header says ${hex(stated)}`);
}
