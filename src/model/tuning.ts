// The switches for the host's speed. None of them can change a decision or a cycle, and test/bench/tuning.test.ts
// compares the reports of runs with all of them on and all of them off. docs/performance.md explains each.

export const TUNING = {
  /** Generated code adds up the cycles of a path while it is emitted, and not one instruction at a time. */
  sumsCyclesAhead: true,
  /** A value with one use is written where it is used. */
  foldsValues: true,
  /** An innermost loop leaves itself to poll, so that V8 sees no call in it. */
  pollsOutsideLoops: true,
  /** Baseline code pays and calls through shared helpers. */
  keepsBaselineSmall: true,
  /** Prototypes and cells hold a forwarder until a method has code that is meant to stay. */
  forwardsToPassingCode: true,
  /** Compiled code becomes JavaScript when it is first called. */
  emitsAtFirstCall: true,
  /** A type test reads a marker from the object's prototype. */
  marksTypes: true,
  /** A short array of ints or doubles is a plain JavaScript array. */
  keepsShortArraysPlain: true,
  /** Arithmetic does not make a NaN canonical where its bits cannot be seen. */
  skipsUnseenNaNs: true,
  /** Dexed classes and the verifier's verdicts are kept on disk between runs. Without it, nor are graphs. */
  cachesClasses: true,
  /** The boot image's graphs are kept on disk between runs. */
  cachesBootGraphs: true,
  /** The uses after which the interpreter generates code for an instruction that reads or writes a field. */
  generatesFieldAccessAfter: 200,
  /** The entries and back edges after which an interpreted method is translated to JavaScript. */
  translatesAfter: 400,
};
