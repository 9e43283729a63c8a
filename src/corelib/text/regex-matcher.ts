// Matches a pattern by backtracking. JavaScript's RegExp can be neither charged for nor stopped.
//
// Like Java's, this one remembers where a repeated group has failed, so `(\w+\s?)+` takes no exponential time, and
// gives back a repeated class one code point at a time, so `.*` takes no stack.
import type { Vm } from "../../runtime/vm.ts";
import { charge, noteSteps } from "../guest.ts";
import { findForward } from "./finding.ts";
import type { Look, Loop, Pattern, RepeatedClass } from "./regex-steps.ts";
import { charCount, isHighSurrogate, isLowSurrogate } from "./unicode.ts";

/**
 * The trail is the stack for backtracking. Each entry is one of these actions, to do when it is popped, and three
 * numbers.
 */
const Undo = { resume: 0, restore: 1, shorten: 2, lengthen: 3, otherWay: 4, remember: 5 } as const;
const ENTRY_SIZE = 4;
/** Java's engine, which recurses, runs out of stack far sooner. */
const LONGEST_TRAIL = 2 ** 27;
const STEPS_EACH_CHARGE = 4096;
const FAILED = -1;
const ANYWHERE = -1;
const NO_TRAIL = new Int32Array(0);

export class Matcher {
  private readonly registers: number[];
  private trail = NO_TRAIL;
  private top = 0;
  private at = 0;
  private unpaid = 0;
  /** For a loop's step, a bit for each place from which it has failed. */
  private readonly failures: Uint8Array[] = [];

  constructor(
    private readonly vm: Vm,
    readonly pattern: Pattern,
    private readonly text: string,
  ) {
    this.registers = new Array(pattern.registers).fill(-1);
  }

  get start(): number {
    return this.registers[0];
  }

  get end(): number {
    return this.registers[1];
  }

  /** It is empty for a group that took no part. */
  group(index: number): string {
    const start = this.registers[2 * index];
    return start < 0 ? "" : this.text.slice(start, this.registers[2 * index + 1]);
  }

  matchesWhole(): boolean {
    const matches = this.match(this.pattern.first, 0, this.text.length);
    this.pay();
    return matches;
  }

  /** Moves to the next match. It must not be called again once it has failed. */
  find(): boolean {
    const { pattern, text, registers } = this;
    let start = this.end === this.start ? this.end + 1 : this.end;
    if (start > text.length) return false;
    if (pattern.literal === undefined) {
      registers.fill(-1);
      while (start <= text.length && (this.splitsPair(start) || !this.match(pattern.first, start, ANYWHERE))) start++;
      this.pay();
    } else {
      start = findForward(this.vm, text, pattern.literal, start);
      this.at = start + pattern.literal.length;
    }
    registers[0] = start;
    registers[1] = this.at;
    return start >= 0 && start <= text.length;
  }

  /** On success, `at` is the end of the match. */
  private match(first: number, start: number, end: number): boolean {
    const base = this.top;
    this.at = start;
    for (let index = first; ; ) {
      this.count();
      if (index !== FAILED) {
        if (this.pattern.steps[index].kind === "accept" && (end === ANYWHERE || this.at === end)) break;
        index = this.take(index);
      } else if (this.top > base) {
        index = this.undo();
      } else {
        return false;
      }
    }
    this.top = base;
    return true;
  }

  /** Returns the next step, as do the methods that it calls. */
  private take(index: number): number {
    const step = this.pattern.steps[index];
    switch (step.kind) {
      case "accept":
        return FAILED;
      case "char":
        return this.advance(step) ? step.next : FAILED;
      case "place":
        return step.holds(this.text, this.at) ? step.next : FAILED;
      case "fork":
        this.push(Undo.resume, step.otherwise, this.at);
        return step.next;
      case "save":
      case "reset":
        this.set(step.register, step.kind === "save" ? this.at : 0);
        return step.next;
      case "look":
        return this.sees(step) === step.isNegated ? FAILED : step.next;
      case "repeated-class":
        return this.takeRepeated(step, index);
      case "loop":
        return this.loop(step, index);
    }
  }

  private takeRepeated(repeated: RepeatedClass, index: number): number {
    let rounds = 0;
    for (; rounds < repeated.least; rounds++) if (!this.advance(repeated)) return FAILED;
    const shortest = this.at;
    if (repeated.isLazy) this.push(Undo.lengthen, index, shortest, rounds);
    else while (rounds < repeated.most && this.advance(repeated)) rounds++;
    if (this.at > shortest) this.push(Undo.shorten, index, this.at, shortest);
    return repeated.next;
  }

  private loop(loop: Loop, index: number): number {
    if (loop.counter !== undefined) {
      const rounds = this.registers[loop.counter];
      if (rounds < loop.least) return this.enter(loop);
      if (rounds === loop.most) return loop.next;
    }
    if ((this.failures[index]?.[this.at >> 3] ?? 0) & (1 << (this.at & 7))) return FAILED;
    this.push(Undo.otherWay, index, this.at);
    return loop.isLazy ? loop.next : this.enter(loop);
  }

  private enter({ counter, body }: Loop): number {
    if (counter !== undefined) this.set(counter, this.registers[counter] + 1);
    return body;
  }

  private sees({ body, reach }: Look): boolean {
    const { at } = this;
    const earliest = Math.max(0, at - (reach ?? 0));
    let isSeen = false;
    for (let start = at; start >= earliest && !isSeen; start--) {
      isSeen = !this.splitsPair(start) && this.match(body, start, reach === undefined ? ANYWHERE : at);
    }
    this.at = at;
    return isSeen;
  }

  /** Takes back the last entry of the trail, and returns the step to try instead, if it offers one. */
  private undo(): number {
    this.top -= ENTRY_SIZE;
    const { trail, top } = this;
    const [index, at, extra] = [trail[top + 1], trail[top + 2], trail[top + 3]];
    const step = this.pattern.steps[index];
    this.at = at;
    switch (trail[top]) {
      case Undo.resume:
        return index;
      case Undo.restore:
        this.registers[index] = extra;
        return FAILED;
      case Undo.shorten:
        this.at -= this.splitsPair(at - 1) ? 2 : 1;
        if (this.at > extra) this.push(Undo.shorten, index, this.at, extra);
        return (step as RepeatedClass).next;
      case Undo.lengthen:
        if (extra === (step as RepeatedClass).most || !this.advance(step as RepeatedClass)) return FAILED;
        this.push(Undo.lengthen, index, this.at, extra + 1);
        return (step as RepeatedClass).next;
      case Undo.otherWay: {
        const loop = step as Loop;
        if (loop.remembers) this.push(Undo.remember, index, at);
        return loop.isLazy ? this.enter(loop) : loop.next;
      }
      default:
        this.failures[index] ??= new Uint8Array((this.text.length >> 3) + 1);
        this.failures[index][at >> 3] |= 1 << (at & 7);
        return FAILED;
    }
  }

  private advance({ accepts }: Pick<RepeatedClass, "accepts">): boolean {
    const code = this.text.codePointAt(this.at);
    if (code === undefined || !accepts(code)) return false;
    this.at += charCount(code);
    this.count();
    return true;
  }

  private splitsPair(at: number): boolean {
    return isLowSurrogate(this.text.charCodeAt(at)) && isHighSurrogate(this.text.charCodeAt(at - 1));
  }

  private set(register: number, value: number): void {
    this.push(Undo.restore, register, this.at, this.registers[register]);
    this.registers[register] = value;
  }

  private push(undo: number, index: number, at: number, extra = 0): void {
    if (this.top === this.trail.length) {
      if (this.top === LONGEST_TRAIL) throw this.vm.exceptions.stackOverflow();
      const longer = new Int32Array(Math.max(4 * ENTRY_SIZE, 2 * this.top));
      longer.set(this.trail);
      this.trail = longer;
    }
    this.trail[this.top++] = undo;
    this.trail[this.top++] = index;
    this.trail[this.top++] = at;
    this.trail[this.top++] = extra;
  }

  private count(): void {
    if (++this.unpaid === STEPS_EACH_CHARGE) this.pay();
  }

  private pay(): void {
    charge(this.vm, this.unpaid);
    noteSteps(this.vm, this.unpaid);
    this.unpaid = 0;
  }
}
