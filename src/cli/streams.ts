import { fstatSync, writeFileSync } from "node:fs";
import { STATUS } from "../model/run-report.ts";
import { coloured, type Paint, plain } from "../report/terminal/palette.ts";

/** `hasColors` honours NO_COLOR and TERM=dumb. */
export const paintFor = (stream: NodeJS.WriteStream): Paint => (stream.isTTY && stream.hasColors() ? coloured : plain);

/** A reader that has seen enough, such as `head`, is no error. */
export function write(stream: NodeJS.WriteStream, text: string): void {
  if (text === "") return;
  if (!stream.listeners("error").includes(onFailure)) stream.on("error", onFailure);
  if (!("fd" in stream && typeof stream.fd === "number" && fstatSync(stream.fd).isFile())) {
    stream.write(text);
    return;
  }
  // On a full disk, Node's own stream for a file would write a part and report success.
  try {
    writeFileSync(stream.fd, text);
  } catch (error) {
    setImmediate(() => stream.emit("error", error));
  }
}

function onFailure(this: NodeJS.WriteStream, { code, message }: NodeJS.ErrnoException): void {
  if (code === "EPIPE") return;
  process.exitCode = STATUS.badInput;
  if (this !== process.stderr) write(process.stderr, `tierlab: the report cannot be written: ${message}\n`);
}
