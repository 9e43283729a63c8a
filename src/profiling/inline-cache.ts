import type { CacheState } from "../model/reasons.ts";

/** A key and a few slots for the receiver classes that one call site has seen. */
export class InlineCache<Class> {
  /** The filled slots, in order. */
  readonly classes: Class[] = [];
  /** A copy of the first slot, which baseline code compares with before anything else. */
  first: Class | undefined = undefined;

  /** It starts as a double, so that V8 keeps one hidden class for all caches, also when a key needs all 32 bits. */
  readonly dexPc: number = Number.NaN;

  constructor(
    dexPc: number,
    readonly slots: number,
  ) {
    this.dexPc = dexPc;
  }

  get state(): CacheState {
    const filled = this.classes.length;
    if (filled === 0) return "uninitialized";
    if (filled === this.slots) return "megamorphic";
    return filled === 1 ? "monomorphic" : "polymorphic";
  }

  /**
   * What baseline code does (art_quick_update_inline_cache): it takes the first slot that holds the class or is
   * empty, and past those overwrites the last. Returns the slot.
   */
  record(receiver: Class): number {
    const { classes } = this;
    const searched = Math.min(classes.length, this.slots - 1);
    let slot = 0;
    while (slot < searched && classes[slot] !== receiver) slot++;
    if (slot === classes.length) classes.push(receiver);
    else classes[slot] = receiver;
    this.first = classes[0];
    return slot;
  }

  /** What a deoptimization does (ProfilingInfo::AddInvokeInfo): it overwrites nothing. */
  addIfFree(receiver: Class): void {
    if (this.classes.length < this.slots && !this.classes.includes(receiver)) this.record(receiver);
  }
}
