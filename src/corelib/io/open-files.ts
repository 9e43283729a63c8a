// The program's file descriptors. Number 0 is its standard input.
import { type FileOrFolder, type InputChunks, isFolder } from "../../runtime/readables.ts";
import type { GuestObject } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { charge } from "../guest.ts";
import { ERROR_TEXTS, Errno } from "./paths.ts";

export interface OpenFile {
  position: number;
  /** Zero for a stream. */
  size(): number;
  /** At most that many bytes, and none at the end. */
  read(count: number): Uint8Array;
  available(): number;
}

export const ioException = (vm: Vm, message: string): GuestObject =>
  vm.exceptions.create("Ljava/io/IOException;", message);

export function opened(vm: Vm, file: FileOrFolder): OpenFile {
  const size = (): number => (isFolder(file) ? 0 : file.size());
  return {
    position: 0,
    size,
    read(count) {
      if (isFolder(file)) throw ioException(vm, ERROR_TEXTS[Errno.isFolder]);
      const bytes = file.bytes().subarray(this.position, this.position + count);
      this.position += bytes.length;
      charge(vm, bytes.length);
      return bytes;
    },
    available() {
      return Math.max(0, size() - this.position);
    },
  };
}

const NEWLINE = 10;
const PIPE_CAPACITY = 1 << 16;

/**
 * The input arrives a line at a time, as from a terminal. So a prompt can be answered, and what each read gives depends
 * only on the bytes, never on how a pipe cut them up.
 */
class StandardInput implements OpenFile {
  readonly position = 0;
  /** What the host has given and the program has not read. */
  private rest: Uint8Array = new Uint8Array();
  /** How much of that has arrived, as the program sees it. */
  private arrived = 0;
  private chunksTaken = 0;

  constructor(
    private readonly vm: Vm,
    private readonly chunks: InputChunks,
  ) {}

  size(): number {
    return 0;
  }

  read(count: number): Uint8Array {
    if (this.arrived === 0) {
      const lineLength = (): number => this.rest.subarray(0, PIPE_CAPACITY).indexOf(NEWLINE) + 1;
      const taken = this.takeUntil(() => lineLength() > 0);
      this.arrived = lineLength() || taken;
    }
    const bytes = this.rest.subarray(0, Math.min(count, this.arrived));
    this.rest = this.rest.subarray(bytes.length);
    this.arrived -= bytes.length;
    charge(this.vm, bytes.length);
    return bytes;
  }

  /**
   * A program that loops on `in.ready()` must not be told "no input" just because a pipe is slow, so this waits for it.
   * A call from inside the JDK's own `read` does not wait: that asks only to fill its buffer in fewer calls.
   */
  available(): number {
    const { stack, linker } = this.vm;
    const isReading = stack
      .frames()
      .some(({ method }) => method.name === "read" && !linker.isProgramsOwn(method.klass));
    if (!isReading) this.arrived = this.takeUntil(() => false);
    return this.arrived;
  }

  /**
   * Reads until `isEnough`, the end of the input, or PIPE_CAPACITY. Gives the bytes that are ready, up to that
   * capacity.
   */
  private takeUntil(isEnough: () => boolean): number {
    while (this.rest.length < PIPE_CAPACITY && !isEnough()) {
      const chunk = this.chunks(this.chunksTaken);
      if (!chunk) break;
      this.chunksTaken++;
      const joined = new Uint8Array(this.rest.length + chunk.length);
      joined.set(this.rest);
      joined.set(chunk, this.rest.length);
      this.rest = joined;
    }
    return Math.min(this.rest.length, PIPE_CAPACITY);
  }
}

const FIRST_FREE_DESCRIPTOR = 3;

class OpenFiles extends Map<number, OpenFile> {
  private next = FIRST_FREE_DESCRIPTOR;

  add(file: OpenFile): number {
    this.set(this.next, file);
    return this.next++;
  }
}

export const createOpenFiles = (vm: Vm): OpenFiles => new OpenFiles([[0, new StandardInput(vm, vm.readables.input)]]);
