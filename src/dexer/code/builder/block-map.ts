import { THROWABLE } from "../../../dex/descriptors.ts";
import { Malformed } from "../../../dex/malformed.ts";
import type { JvmCode, JvmHandler, JvmInstruction, Label } from "../../class-file/model.ts";

interface Range {
  readonly start: number;
  readonly end: number;
  readonly target: number;
  readonly type: string | undefined;
}

const PAGE_BITS = 6;

/** Where a method's blocks start, and which lines and handlers hold. A place is the index of an instruction. */
export class BlockMap {
  readonly lines: number[] = [];
  /** At each place where a block must start, the most edges that can arrive. */
  private readonly arrivals = new Map<number, number>();
  private readonly places = new Map<Label, number>();
  /** For each page of places, the ranges that touch it, so that a look-up need not try them all. */
  private readonly pages: Range[][] = [];

  constructor({ instructions, handlers }: JvmCode) {
    let line = 0;
    instructions.forEach((instruction, place) => {
      if (instruction.op === "label") this.places.set(instruction.label, place);
      else if (instruction.op === "line") line = instruction.line;
      this.lines.push(line);
    });
    for (const handler of handlers) this.addRange(handler);
    if (this.places.size > 0) this.countArrivals(instructions);
  }

  placeOf(label: Label): number {
    const place = this.places.get(label);
    if (place === undefined) throw new Malformed(`it refers to offset ${label}, where no instruction starts`);
    return place;
  }

  startsBlock(place: number): boolean {
    return this.arrivals.has(place);
  }

  isJoin(place: number): boolean {
    return (this.arrivals.get(place) ?? 0) > 1;
  }

  /** In the order of trying, without those that an earlier one hides. */
  handlersAt(place: number): Range[] {
    const found: Range[] = [];
    for (const range of this.pages[place >> PAGE_BITS] ?? []) {
      if (place < range.start || place >= range.end || found.some(({ type }) => type === range.type)) continue;
      found.push(range);
      if (range.type === undefined) break;
    }
    return found;
  }

  private addRange(handler: JvmHandler): void {
    const [start, end, target] = [handler.start, handler.end, handler.target].map((label) => this.placeOf(label));
    const range = { start, end, target, type: handler.type === THROWABLE ? undefined : handler.type };
    this.arrive(start, 0);
    this.arrive(target, 2);
    for (let page = start >> PAGE_BITS; page <= end >> PAGE_BITS; page++) {
      this.pages[page] ??= [];
      this.pages[page].push(range);
    }
  }

  private countArrivals(instructions: readonly JvmInstruction[]): void {
    for (const instruction of instructions) {
      if (instruction.op === "goto" || instruction.op === "if") this.arrive(this.placeOf(instruction.target), 1);
      else if (instruction.op === "switch")
        for (const label of new Set([instruction.fallback, ...instruction.targets]))
          this.arrive(this.placeOf(label), 1);
    }
    let fallsIn = true;
    instructions.forEach(({ op }, place) => {
      if (this.startsBlock(place)) {
        if (fallsIn) this.arrive(place, 1);
        fallsIn = true;
      } else if (op === "goto" || op === "switch" || op === "return" || op === "throw") fallsIn = false;
    });
  }

  private arrive(place: number, edges: number): void {
    this.arrivals.set(place, (this.arrivals.get(place) ?? 0) + edges);
  }
}
