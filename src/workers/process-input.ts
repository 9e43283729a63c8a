// This process's standard input. It is read only when a program asks, and kept, so that every run gets all of it.
import { InputError } from "../model/errors.ts";

const chunks: Promise<Uint8Array | undefined>[] = [];
let reader: AsyncIterator<Uint8Array> | undefined;
let runsWaiting = 0;

async function nextChunk(): Promise<Uint8Array | undefined> {
  reader ??= process.stdin[Symbol.asyncIterator]();
  try {
    return (await reader.next()).value;
  } catch (error) {
    throw new InputError(`standard input cannot be read: ${(error as Error).message}`);
  }
}

/** One run's use of the input. An open pipe or terminal keeps the process alive only until the last is closed. */
export class ProcessInput {
  private isOpen = false;

  /** A run asks for them in order. There is none after the last. */
  chunk(index: number): Promise<Uint8Array | undefined> {
    // When stdin is a file, it has no method `ref`.
    if (!this.isOpen && runsWaiting++ === 0) process.stdin.ref?.();
    this.isOpen = true;
    chunks[index] ??= nextChunk();
    return chunks[index];
  }

  close(): void {
    if (this.isOpen && --runsWaiting === 0) process.stdin.unref?.();
  }
}
