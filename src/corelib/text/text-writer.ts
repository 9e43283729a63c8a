// Builds a text from any number of pieces, and pays for each as it comes, so that the run can stop in the middle.
// The pieces are joined in chunks, since V8 ends the process, rather than throw, when an array gets too long.
import type { Vm } from "../../runtime/vm.ts";
import { charge, checkTextLength } from "../guest.ts";
import { detach } from "./chars.ts";

const PIECES_EACH_CHUNK = 4096;

export class TextWriter {
  private readonly chunks: string[] = [];
  private pieces: string[] = [];
  private length = 0;

  constructor(private readonly vm: Vm) {}

  write(piece: string): void {
    this.length += piece.length;
    checkTextLength(this.vm, this.length);
    charge(this.vm, piece.length);
    if (this.pieces.push(piece) < PIECES_EACH_CHUNK) return;
    this.chunks.push(this.pieces.join(""));
    this.pieces = [];
  }

  get text(): string {
    // Joining may hand back a lone piece as it is, and that may be a slice.
    return detach(this.chunks.join("") + this.pieces.join(""));
  }
}
