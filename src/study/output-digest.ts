import type { Output } from "../runtime/environment.ts";

// It is loaded when first needed, to keep it out of every start-up.
const newHash = () => process.getBuiltinModule("node:crypto").createHash("sha256");

/** Passes the program's text on, and keeps enough to tell whether another run printed the same. */
export class DigestedOutput implements Output {
  private readonly hashes = { stdout: newHash(), stderr: newHash() };

  constructor(private readonly next: Output) {}

  write(stream: "stdout" | "stderr", text: string): void {
    this.hashes[stream].update(text, "utf16le");
    this.next.write(stream, text);
  }

  finish(): string {
    return this.hashes.stdout.digest("hex") + this.hashes.stderr.digest("hex");
  }
}
