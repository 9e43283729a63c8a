// Packs a stream with fflate, whose bytes are the same on every host. Those of node:zlib go by how Node was built.
import adler32 from "adler-32";
import { Deflate, type DeflateOptions } from "fflate";
import { HAS_DICTIONARY } from "./inflation.ts";

/** zlib's numbers. */
export const FLUSH = { none: 0, sync: 2, full: 3, finish: 4 };

const DEFAULT_LEVEL = 6;
const METHOD_AND_WINDOW = 0x7800;

const bigEndian = (word: number): Uint8Array => Uint8Array.of(word >> 24, word >> 16, word >> 8, word);

export class Deflation {
  checksum = 1;
  private dictionary: Uint8Array | undefined;
  private packer: Deflate | undefined;
  private state: "new" | "open" | "flushed" | "closed" = "new";
  private readonly pending: Uint8Array[] = [];

  constructor(
    private chosenLevel: number,
    readonly isBare: boolean,
  ) {}

  get level(): number {
    return this.chosenLevel < 0 ? DEFAULT_LEVEL : this.chosenLevel;
  }

  get isFinished(): boolean {
    return this.state === "closed" && this.pending.length === 0;
  }

  setLevel(level: number): void {
    if (this.packer && this.state !== "closed") this.flush(FLUSH.full);
    this.chosenLevel = level;
  }

  /** Says whether it came in time. */
  setDictionary(bytes: Uint8Array): boolean {
    if (this.state !== "new" && !(this.isBare && this.state === "flushed")) return false;
    this.dictionary = bytes.slice();
    this.packer = undefined;
    if (!this.isBare) this.checksum = adler32.buf(bytes);
    return true;
  }

  /** Gives the count of bytes that it took: all of them, until the stream is closed. */
  write(input: Uint8Array, flush: number): number {
    if (this.state === "closed") return 0;
    if (this.state === "new") this.begin();
    if (input.length > 0 || flush === FLUSH.finish) {
      if (!this.isBare) this.checksum = adler32.buf(input, this.checksum >>> 0);
      this.openPacker().push(input, flush === FLUSH.finish);
      this.state = flush === FLUSH.finish ? "closed" : "open";
    }
    if (flush === FLUSH.finish && !this.isBare) this.pending.push(bigEndian(this.checksum));
    if (flush === FLUSH.sync || flush === FLUSH.full) this.flush(flush);
    return input.length;
  }

  /** Gives the count of bytes that it filled. */
  read(output: Uint8Array): number {
    let filled = 0;
    while (this.pending.length > 0 && filled < output.length) {
      const part = this.pending[0].subarray(0, output.length - filled);
      output.set(part, filled);
      filled += part.length;
      if (part.length === this.pending[0].length) this.pending.shift();
      else this.pending[0] = this.pending[0].subarray(part.length);
    }
    return filled;
  }

  private begin(): void {
    this.state = "open";
    if (this.isBare) return;
    const effort = [2, DEFAULT_LEVEL, DEFAULT_LEVEL + 1].filter((step) => this.level >= step).length;
    const header = METHOD_AND_WINDOW | (effort << 6) | (this.dictionary ? HAS_DICTIONARY : 0);
    this.pending.push(bigEndian(header + 31 - (header % 31)).subarray(2));
    if (this.dictionary) this.pending.push(bigEndian(this.checksum));
    this.checksum = 1;
  }

  private openPacker(): Deflate {
    const options = { level: this.level as DeflateOptions["level"], dictionary: this.dictionary };
    this.packer ??= new Deflate(options, (bytes) => void (bytes.length > 0 && this.pending.push(bytes)));
    this.dictionary = undefined;
    return this.packer;
  }

  /** After a full flush nothing refers to earlier bytes, so a new packer goes on. */
  private flush(kind: number): void {
    if (this.state === "open") this.openPacker().flush(true);
    this.state = "flushed";
    if (kind === FLUSH.full) this.packer = undefined;
  }
}
