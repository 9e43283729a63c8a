// Unpacks DEFLATE (RFC 1951), bare or in zlib's wrapper (RFC 1950).
//
// Java's Inflater stops wherever its input or its room ends, and says exactly how much it has read: a zip or gzip stream
// finds its trailer that way. fflate and node:zlib tell neither, so this is a generator that yields whenever it is stuck.
import adler32 from "adler-32";

const WINDOW = 1 << 15;
export const HAS_DICTIONARY = 0x20;

const MAX_CODE_BITS = 15;
const END_OF_BLOCK = 256;
const CODE_LENGTH_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/** Its message is zlib's. */
export class DamagedData extends Error {}

type Stuck<Result = void> = Generator<void, Result>;

/** A canonical Huffman code: how many words have each length, and the symbols in the order of their words. */
interface Code {
  readonly counts: readonly number[];
  readonly symbols: readonly number[];
  readonly name: string;
}

function codeOf(lengths: readonly number[], name: string): Code {
  const byLength = Array.from({ length: MAX_CODE_BITS + 1 }, (): number[] => []);
  for (const [symbol, length] of lengths.entries()) if (length > 0) byLength[length].push(symbol);
  const counts = byLength.map(({ length }) => length);
  if (counts.reduce((share, count, bits) => share + count / 2 ** bits, 0) > 1) {
    throw new DamagedData(`invalid ${name} set`);
  }
  return { counts, symbols: byLength.flat(), name };
}

const fixedLength = (_: unknown, symbol: number): number => (symbol < 144 || symbol >= 280 ? 8 : symbol < 256 ? 9 : 7);

export class Inflation {
  state: "running" | "needs dictionary" | "finished" = "running";
  /** Of the output so far, or of the dictionary that is needed. */
  checksum = 1;
  read = 0;
  written = 0;
  private input: Uint8Array = new Uint8Array();
  private output: Uint8Array = new Uint8Array();
  private summed = 0;
  private bits = 0;
  private bitCount = 0;
  private readonly window = new Uint8Array(WINDOW);
  private total = 0;
  private damage: unknown;
  private readonly steps = this.stream();

  constructor(readonly isBare: boolean) {}

  /** Goes as far as it can, and leaves the counts in `read` and `written`. @throws DamagedData */
  advance(input: Uint8Array, output: Uint8Array): void {
    Object.assign(this, { input, output, read: 0, written: 0, summed: 0 });
    if (this.damage) throw this.damage;
    try {
      this.steps.next();
    } catch (error) {
      this.damage = error;
      throw error;
    }
    this.sum();
  }

  /** Says whether it is the one that the stream asks for. */
  setDictionary(bytes: Uint8Array): boolean {
    if (!this.isBare && (this.state !== "needs dictionary" || adler32.buf(bytes) !== this.checksum)) return false;
    for (const byte of bytes) this.window[this.total++ % WINDOW] = byte;
    this.state = "running";
    this.checksum = 1;
    return true;
  }

  private sum(): void {
    if (this.isBare || this.summed === this.written) return;
    this.checksum = adler32.buf(this.output.subarray(this.summed, this.written), this.checksum >>> 0);
    this.summed = this.written;
  }

  /** Reads no byte before it is needed. */
  private has(count: number): boolean {
    for (; this.bitCount < count; this.bitCount += 8) {
      if (this.read === this.input.length) return false;
      this.bits |= this.input[this.read++] << this.bitCount;
    }
    return true;
  }

  private drop(count: number): number {
    const value = this.bits & ((1 << count) - 1);
    this.bits >>>= count;
    this.bitCount -= count;
    return value;
  }

  private *take(count: number): Stuck<number> {
    while (!this.has(count)) yield;
    return this.drop(count);
  }

  private *bigEndian(bytes: number): Stuck<number> {
    let value = 0;
    for (let index = 0; index < bytes; index++) value = (value << 8) | (yield* this.take(8));
    return value;
  }

  private *symbol({ counts, symbols, name }: Code): Stuck<number> {
    let [rank, shorter] = [0, 0];
    for (let length = 1; length <= MAX_CODE_BITS; length++) {
      while (!this.has(1)) yield;
      rank = rank * 2 + this.drop(1);
      if (rank < counts[length]) return symbols[shorter + rank];
      rank -= counts[length];
      shorter += counts[length];
    }
    throw new DamagedData(`invalid ${name} code`);
  }

  private get isFull(): boolean {
    return this.written === this.output.length;
  }

  private put(byte: number): void {
    this.output[this.written++] = byte;
    this.window[this.total++ % WINDOW] = byte;
  }

  private *stream(): Stuck {
    if (!this.isBare) yield* this.header();
    for (let isLast = 0; !isLast; ) {
      isLast = yield* this.take(1);
      const kind = yield* this.take(2);
      if (kind === 3) throw new DamagedData("invalid block type");
      if (kind === 0) yield* this.storedBlock();
      else if (kind === 1) yield* this.packedBlock(Array.from({ length: 288 }, fixedLength), Array(30).fill(5));
      else yield* this.packedBlock(...(yield* this.codeLengths()));
    }
    this.drop(this.bitCount);
    this.sum();
    if (!this.isBare && (yield* this.bigEndian(4)) !== this.checksum) throw new DamagedData("incorrect data check");
    this.state = "finished";
  }

  private *header(): Stuck {
    const header = yield* this.bigEndian(2);
    if (header % 31 !== 0) throw new DamagedData("incorrect header check");
    if (((header >> 8) & 15) !== 8) throw new DamagedData("unknown compression method");
    if (header >> 12 > 7) throw new DamagedData("invalid window size");
    if (!(header & HAS_DICTIONARY)) return;
    this.checksum = yield* this.bigEndian(4);
    this.state = "needs dictionary";
    while (this.state === "needs dictionary") yield;
  }

  private *storedBlock(): Stuck {
    this.drop(this.bitCount);
    const length = yield* this.take(16);
    if ((length ^ (yield* this.take(16))) !== 0xffff) throw new DamagedData("invalid stored block lengths");
    for (let index = 0; index < length; index++) {
      while (this.isFull || !this.has(8)) yield;
      this.put(this.drop(8));
    }
  }

  private *codeLengths(): Stuck<[literals: number[], distances: number[]]> {
    const literals = 257 + (yield* this.take(5));
    const all = literals + 1 + (yield* this.take(5));
    const ofLengths = CODE_LENGTH_ORDER.map(() => 0);
    for (const symbol of CODE_LENGTH_ORDER.slice(0, 4 + (yield* this.take(4)))) ofLengths[symbol] = yield* this.take(3);
    const code = codeOf(ofLengths, "code lengths");
    const lengths: number[] = [];
    while (lengths.length < all) {
      const symbol = yield* this.symbol(code);
      const value = symbol < 16 ? symbol : symbol === 16 ? lengths.at(-1) : 0;
      const times = symbol < 16 ? 1 : symbol < 18 ? 3 + (yield* this.take(symbol - 14)) : 11 + (yield* this.take(7));
      if (value === undefined || lengths.length + times > all) throw new DamagedData("invalid bit length repeat");
      lengths.push(...Array(times).fill(value));
    }
    return [lengths.slice(0, literals), lengths.slice(literals)];
  }

  /** Symbols come in groups of `group`, and each group after the second takes one more bit to spell its number. */
  private *number(symbol: number, group: number): Stuck<number> {
    const extra = Math.floor(symbol / group) - 1;
    return extra <= 0 ? symbol : ((group + (symbol % group)) << extra) + (yield* this.take(extra));
  }

  private *packedBlock(literalLengths: number[], distanceLengths: number[]): Stuck {
    const [literals, distances] = [codeOf(literalLengths, "literal/length"), codeOf(distanceLengths, "distance")];
    for (let symbol = yield* this.symbol(literals); symbol !== END_OF_BLOCK; symbol = yield* this.symbol(literals)) {
      if (symbol < END_OF_BLOCK) {
        while (this.isFull) yield;
        this.put(symbol);
        continue;
      }
      if (symbol > 285) throw new DamagedData("invalid literal/length code");
      const length = symbol === 285 ? 258 : 3 + (yield* this.number(symbol - 257, 4));
      const distance = 1 + (yield* this.number(yield* this.symbol(distances), 2));
      if (distance > Math.min(this.total, WINDOW)) throw new DamagedData("invalid distance too far back");
      for (let index = 0; index < length; index++) {
        while (this.isFull) yield;
        this.put(this.window[(this.total - distance) % WINDOW]);
      }
    }
  }
}
