// A zip file, such as an APK or a jar. Opening it reads only its directory, so that a big one costs little.
import { blaming, Malformed } from "../malformed.ts";
import { Cursor } from "./cursor.ts";

/** For the entries that are read, together. */
const MAX_UNPACKED_GIB = 1;
const Signature = { entry: 0x02014b50, end: 0x06054b50, zip64Locator: 0x07064b50 } as const;
const Size = { localHeader: 30, entry: 46, end: 22, zip64Locator: 20, longestComment: 0xffff } as const;
const Compression = { stored: 0, deflated: 8 } as const;
const ZIP64_EXTRA = 1;
const IN_ZIP64_EXTRA = 0xffffffff;

export class Archive {
  /** Where each name's record lies in the directory. */
  private readonly records = new Map<string, number>();
  private readonly repeatedNames = new Set<string>();
  private readonly buffer: Buffer;
  /** The length of what stands before the archive, such as a jar's launch script. */
  private prefix = 0;
  /** Of all entries, as the directory has it. */
  private statedSize = 0;
  /** The records of the entries that have been read. Each counts once toward `unpackedSize`. */
  private readonly unpacked = new Set<number>();
  private unpackedSize = 0;

  constructor(
    bytes: Uint8Array,
    private readonly fileName: string,
  ) {
    this.buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    blaming(
      () => fileName,
      () => this.readDirectory(),
    );
  }

  /** In the archive's order. */
  get names(): string[] {
    return [...this.records.keys()];
  }

  /** If not, then no order of reading can reach the limit on unpacking. */
  get mayUnpackTooMuch(): boolean {
    return this.statedSize > MAX_UNPACKED_GIB * 2 ** 30;
  }

  has(name: string): boolean {
    return this.records.has(name);
  }

  read(name: string): Uint8Array {
    return blaming(
      () => this.fileName,
      () => {
        const at = this.records.get(name);
        if (at !== undefined && !this.repeatedNames.has(name)) return this.unpack(name, at);
        throw new Malformed(
          `the archive has ${at === undefined ? "no entry" : "two entries"} named ${JSON.stringify(name)}`,
        );
      },
    );
  }

  private requireRoom(offset: number, length: number): void {
    if (offset < 0) throw new Malformed("the zip directory is damaged");
    if (offset + length > this.buffer.length) throw new Malformed("a zip record runs past the end of the file");
  }

  private slice(offset: number, length: number): Buffer {
    this.requireRoom(offset, length);
    return this.buffer.subarray(offset, offset + length);
  }

  private wordAt(offset: number): number {
    this.requireRoom(offset, 4);
    return this.buffer.readUInt32LE(offset);
  }

  private findEnd(): number {
    const last = this.buffer.length - Size.end;
    for (let end = last; end >= Math.max(0, last - Size.longestComment); end--) {
      if (this.wordAt(end) === Signature.end) return end;
    }
    throw new Malformed("not a zip archive, or a truncated one");
  }

  private readDirectory(): void {
    const end = this.findEnd();
    const locator = end - Size.zip64Locator;
    const isZip64 = locator >= 0 && this.wordAt(locator) === Signature.zip64Locator;
    const limit = isZip64 ? this.wordAt(locator + 8) : end;
    const statedStart = this.wordAt(limit + (isZip64 ? 48 : 16));
    if (!isZip64) this.prefix = end - this.wordAt(end + 12) - statedStart;
    // A big jar has thousands of records, so they are read in place.
    const { buffer, records } = this;
    const view = new DataView(buffer.buffer, buffer.byteOffset, buffer.length);
    for (let at = this.prefix + statedStart; at < limit; ) {
      this.requireRoom(at, Size.entry);
      if (view.getUint32(at, true) !== Signature.entry) throw new Malformed("the zip directory is damaged");
      const nameAt = at + Size.entry;
      const nameLength = view.getUint16(at + 28, true);
      this.requireRoom(nameAt, nameLength);
      const name = buffer.toString(undefined, nameAt, nameAt + nameLength);
      if (records.has(name)) this.repeatedNames.add(name);
      else records.set(name, at);
      this.statedSize += view.getUint32(at + 24, true);
      at = nameAt + nameLength + view.getUint16(at + 30, true) + view.getUint16(at + 32, true);
    }
  }

  private unpack(name: string, at: number): Uint8Array {
    const flaw = (what: string): Malformed => new Malformed(`the entry ${JSON.stringify(name)} ${what}`);
    const record = this.slice(at, Size.entry);
    const [compression, crc] = [record.readUInt16LE(10), record.readUInt32LE(16)];
    const [size, packedSize, headerAt] = this.extentOf(record, at);
    if (!this.unpacked.has(at)) this.unpackedSize += size;
    this.unpacked.add(at);
    if (this.unpackedSize > MAX_UNPACKED_GIB * 2 ** 30)
      throw new Malformed(`it unpacks to more than ${MAX_UNPACKED_GIB} GiB`);
    if (compression !== Compression.stored && compression !== Compression.deflated)
      throw flaw(`is packed by the unknown method ${compression}`);
    const header = this.slice(this.prefix + headerAt, Size.localHeader);
    const dataAt = this.prefix + headerAt + Size.localHeader + header.readUInt16LE(26) + header.readUInt16LE(28);
    const packed = this.slice(dataAt, packedSize);
    const bytes = compression === Compression.stored ? packed : inflated(packed, size);
    if (!bytes) throw flaw("is damaged: it cannot be unpacked");
    if (process.getBuiltinModule("node:zlib").crc32(bytes) !== crc)
      throw flaw("is damaged: its checksum does not match");
    return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** The size, the packed size and the offset. Some tools use zip64's extra field even where they are small. */
  private extentOf(record: Buffer, at: number): number[] {
    const extra = new Cursor(this.buffer, at + Size.entry + record.readUInt16LE(28), "a zip record");
    const stated = [24, 20, 42].map((offset) => record.readUInt32LE(offset));
    if (!stated.includes(IN_ZIP64_EXTRA)) return stated;
    while (extra.u16() !== ZIP64_EXTRA) extra.take(extra.u16());
    extra.u16();
    return stated.map((value) => (value === IN_ZIP64_EXTRA ? extra.u32() + 2 ** 32 * extra.u32() : value));
  }
}

function inflated(packed: Uint8Array, size: number): Buffer | undefined {
  // One chunk that holds it all saves joining many. The size is only claimed, so the chunk has a limit.
  const options = { maxOutputLength: Math.max(1, size), chunkSize: Math.min(size + 64, 2 ** 24) };
  try {
    return process.getBuiltinModule("node:zlib").inflateRawSync(packed, options);
  } catch {
    return undefined;
  }
}
