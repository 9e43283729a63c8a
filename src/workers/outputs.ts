// Where the program's text goes.
import { fstatSync, writeSync } from "node:fs";
import { InputError, Interruption } from "../model/errors.ts";
import type { Output } from "../runtime/environment.ts";

const DESCRIPTORS = { stdout: 1, stderr: 2 } as const;
const BUFFER_LENGTH = 1 << 16;
/** Work that is over sooner than this shows no progress. */
export const QUIET_MILLISECONDS = 1500;
const ERASE_LINE = "\r\u001b[K";

export class CapturedOutput implements Output {
  readonly text = { stdout: "", stderr: "" };

  write(stream: "stdout" | "stderr", text: string): void {
    this.text[stream] += text;
  }
}

/** Writes synchronously, since a running program never yields to the event loop. The two streams stay in order. */
export class ProcessOutput implements Output {
  private readonly bufferLength = fstatSync(DESCRIPTORS.stdout).isCharacterDevice() ? 0 : BUFFER_LENGTH;
  private stream: "stdout" | "stderr" = "stdout";
  private pending = "";
  private readonly start = performance.now();
  private isAtLineStart = true;
  private isShowingProgress = false;

  write(stream: "stdout" | "stderr", text: string): void {
    if (stream !== this.stream) this.flush();
    this.stream = stream;
    this.pending += text;
    // The two halves of a surrogate pair may be printed one at a time.
    if (this.pending.length > this.bufferLength && !/[\ud800-\udbff]$/.test(text)) this.flush();
  }

  flush(): void {
    const { pending } = this;
    if (pending === "") return;
    this.pending = "";
    this.eraseProgress();
    if (this.stream === "stderr" || this.bufferLength === 0) this.isAtLineStart = pending.endsWith("\n");
    // Like Java, print an unpaired surrogate as a question mark.
    writeAll(DESCRIPTORS[this.stream], pending.replace(/\p{Surrogate}/gu, "?"));
  }

  /** The Worker draws the progress line itself, so that it cannot get mixed with the program's output. */
  showProgress(cycles: number): void {
    if (!this.isAtLineStart || performance.now() - this.start < QUIET_MILLISECONDS) return;
    writeAll(DESCRIPTORS.stderr, `${ERASE_LINE}${(cycles / 1e9).toFixed(1)}G cycles so far; Ctrl-C stops and reports`);
    this.isShowingProgress = true;
  }

  close(): void {
    try {
      this.flush();
      this.eraseProgress();
    } catch (error) {
      // The run is over, so a closed pipe has nothing left to interrupt.
      if (!(error instanceof Interruption)) throw error;
    }
  }

  private eraseProgress(): void {
    if (this.isShowingProgress) writeAll(DESCRIPTORS.stderr, ERASE_LINE);
    this.isShowingProgress = false;
  }
}

function writeAll(descriptor: number, text: string): void {
  for (let bytes = Buffer.from(text); bytes.length > 0; ) {
    try {
      bytes = bytes.subarray(writeSync(descriptor, bytes));
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === "EPIPE") throw new Interruption();
      if (code !== "EAGAIN") throw new InputError(`the program's output cannot be written: ${message}`);
      // A full pipe: give its reader a moment.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
