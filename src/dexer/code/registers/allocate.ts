// A linear scan that never splits a lifetime, since Dalvik has registers enough. Each value takes the register that a
// hint names, which saves a move or allows a 2addr form, or else the first free one. The choices are D8's.
//
// Here the parameters are numbered first and the locals after them. In the frame they change places.
import { isShift } from "../../../dex/opcodes.ts";
import type { DalvikGraph } from "../graph/dalvik-graph.ts";
import { type DalvikNode, NO_REGISTER, wordsOf } from "../graph/dalvik-node.ts";
import { isBitwise, isCommutative } from "../graph/opcodes.ts";
import { needsLowRegisters, takesRange } from "./copies.ts";
import { Lifetimes } from "./lifetimes.ts";
import { Occupancy } from "./occupancy.ts";

/** In a large frame, the lowest locals are kept for values that are used at once. */
const KEPT_LOW = 8;
/** A value may use those if it lives for at most this many positions for each use that needs a low register. */
const BRIEF = 24;

/** Gives each value that needs one its `register`. */
export function allocateRegisters(graph: DalvikGraph, isLargeFrame: boolean): Occupancy {
  return new Allocator(graph, isLargeFrame).run();
}

class Allocator {
  private readonly ins: number;
  private readonly lifetimes: Lifetimes;
  /** By node id. */
  private readonly hints: (number | undefined)[];
  private readonly occupancy = new Occupancy();

  constructor(
    private readonly graph: DalvikGraph,
    private readonly isLargeFrame: boolean,
  ) {
    this.ins = wordsOf(graph.parameters);
    this.lifetimes = new Lifetimes(graph);
    this.hints = new Array(graph.nodeCount);
  }

  run(): Occupancy {
    const { values } = this.lifetimes;
    for (const value of values) value.register = NO_REGISTER;
    this.assignInRow(this.graph.parameters, 0);
    for (const value of values) {
      if (value.register !== NO_REGISTER) continue;
      if (value.isPhi) for (const phi of this.hintedFirst(value.block.phis)) this.place(phi);
      else {
        this.placeRangesAround(value);
        if (value.register === NO_REGISTER) this.place(value);
      }
    }
    return this.occupancy;
  }

  private hintedFirst(phis: readonly DalvikNode[]): DalvikNode[] {
    const rank = (phi: DalvikNode): number => this.hints[phi.id] ?? this.occupancy.registers;
    return phis.toSorted((a, b) => rank(a) - rank(b));
  }

  private place(value: DalvikNode): void {
    const hint = this.hints[value.id] ?? this.inputToOverwrite(value)?.register;
    if (hint !== undefined && this.fits(value, hint)) this.assign(value, hint);
    else this.assign(value, (value.isPhi ? this.registerOfInputs(value) : undefined) ?? this.firstFree(value));
  }

  private registerOfInputs(phi: DalvikNode): number | undefined {
    return mostCommonFirst(phi.inputs.map((input) => input.register)).find((register) => this.fits(phi, register));
  }

  private firstFree(value: DalvikNode): number {
    let register = this.lowestFor(value);
    while (!this.fits(value, register)) register++;
    return register;
  }

  /** The input that dies here, if a cast or a sum could work in its register. */
  private inputToOverwrite(value: DalvikNode): DalvikNode | undefined {
    const { opcode, inputs } = value;
    const { action } = opcode;
    const dies = (input: DalvikNode): boolean =>
      input.register !== NO_REGISTER && !this.lifetimes.interfere(input, value);
    if (action.kind === "check-cast") return inputs.find(dies);
    if (action.kind !== "binary" || isBitwise(action.operator) || isShift(action.operator)) return undefined;
    return (isCommutative(action.operator) ? inputs : [inputs[0]]).find(dies);
  }

  private lowestFor(value: DalvikNode): number {
    if (!this.isLargeFrame) return 0;
    const length = this.lifetimes.of(value).reduce((sum, { start, end }) => sum + end - start, 0);
    const isBrief = length <= BRIEF * Math.max(1, value.users.filter(needsLowRegisters).length);
    return isBrief ? this.ins : this.ins + KEPT_LOW;
  }

  /** A range is placed when its first argument is made, so that the arguments can be made in it. */
  private placeRangesAround(value: DalvikNode): void {
    for (const copy of value.kind === "move" ? [value] : value.users) {
      const call = copy.kind === "move" && copy.register === NO_REGISTER ? copy.users[0] : undefined;
      if (!call || !takesRange(call)) continue;
      let first = this.isLargeFrame ? this.ins : 0;
      while (!this.fitsInRow(call.inputs, first, value.position)) first++;
      this.assignInRow(call.inputs, first);
      for (const argument of call.inputs) this.hint(argument.inputs[0], argument);
    }
  }

  /** Whether the values fit in consecutive registers from `first` on, without taking a local that is in use `now`. */
  private fitsInRow(values: readonly DalvikNode[], first: number, now: number): boolean {
    if (this.straddles(first, wordsOf(values))) return false;
    let register = first;
    return values.every((value) => {
      const at = register;
      register += value.words;
      return this.fits(value, at) && (at < this.ins || this.occupancy.isFreeAround(at, value.words, now));
    });
  }

  private assignInRow(values: readonly DalvikNode[], first: number): void {
    let register = first;
    for (const value of values) {
      this.assign(value, register);
      register += value.words;
    }
  }

  private fits(value: DalvikNode, register: number): boolean {
    const { words } = value;
    const lowest = this.isLargeFrame ? this.ins : 0;
    return (
      register >= lowest &&
      !this.straddles(register, words) &&
      this.occupancy.isFree(register, words, this.lifetimes.of(value))
    );
  }

  /** The last parameter and the first local are not neighbours in the frame. */
  private straddles(first: number, words: number): boolean {
    return first < this.ins && first + words > this.ins;
  }

  private assign(value: DalvikNode, first: number): void {
    value.register = first;
    this.occupancy.take(first, value.words, this.lifetimes.of(value));
    this.spreadHints(value);
  }

  /** A phi and its inputs all want the register of the first of them to get one. */
  private spreadHints(value: DalvikNode): void {
    for (const phi of value.users) {
      if (!phi.isPhi || this.hints[phi.id] !== undefined) continue;
      for (const relative of [phi, ...phi.inputs])
        if (this.hints[relative.id] === undefined) this.hint(relative, value);
    }
    if (value.isPhi) for (const input of value.inputs) this.hint(input, value);
  }

  private hint(value: DalvikNode, model: DalvikNode): void {
    if (!this.lifetimes.interfere(value, model)) this.hints[value.id] = model.register;
  }
}

function mostCommonFirst(registers: readonly number[]): number[] {
  const counts = new Map<number, number>();
  for (const register of registers) counts.set(register, (counts.get(register) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([register]) => register);
}
