// Runtime code that can be suspended in the middle, as a native must be when it waits, or calls code that may.
//
// It is written as a generator. Each value that it yields is a step: a function that calls the guest or waits, and so may
// start to unwind the stack. The generator goes on with the step's result once that has one, on whatever host stack.
import type { Vm } from "../vm.ts";
import type { CallResult } from "./thread.ts";

export type Steps<Result = void> = Generator<CallResult, Result, unknown>;

/** A result, or the steps that lead to it. Steps are slow on the host, so a hot native takes them only when it must. */
export type Eventual<Result = void> = Result | Steps<Result>;

const GENERATORS: object = Object.getPrototypeOf(function* () {}).prototype;

export const isSteps = <Result>(eventual: Eventual<Result>): eventual is Steps<Result> =>
  typeof eventual === "object" && Object.prototype.isPrototypeOf.call(GENERATORS, eventual as object);

export function* stepsOf<Result>(eventual: Eventual<Result>): Steps<Result> {
  return isSteps(eventual) ? yield* eventual : eventual;
}

/** Calls `next` with the result: at once, if there is one already. */
export function andThen<First, Result>(
  first: Eventual<First>,
  next: (first: First) => Eventual<Result>,
): Eventual<Result> {
  return isSteps(first) ? chain(first, next) : next(first);
}

function* chain<First, Result>(first: Steps<First>, next: (first: First) => Eventual<Result>): Steps<Result> {
  return yield* stepsOf(next(yield* first));
}

/** For a caller that cannot be suspended. Any steps pin the thread. */
export const atOnce = <Result>(vm: Vm, eventual: Eventual<Result>): Result =>
  isSteps(eventual) ? vm.runPinned(eventual) : eventual;

/** Gives nothing if the stack is unwinding. The result then goes to the frame below, when that is resumed. */
export function runSteps<Result>(vm: Vm, steps: Steps<Result>): Result | undefined {
  const { stack, runtimeWork } = vm;
  const { depth } = stack;
  const { payer } = runtimeWork;
  const goOn = (first: CallResult): Result | undefined => {
    for (let step = first; ; ) {
      let outcome: unknown;
      let hasThrown = false;
      runtimeWork.payer = undefined;
      try {
        outcome = step();
      } catch (thrown) {
        outcome = thrown;
        hasThrown = true;
      }
      if (stack.isUnwinding) return stack.suspend(goOn);
      stack.depth = depth;
      runtimeWork.payer = payer;
      try {
        const next = hasThrown ? steps.throw(outcome) : steps.next(outcome);
        if (next.done) return next.value;
        step = next.value;
      } finally {
        runtimeWork.payer = undefined;
      }
    }
  };
  return goOn(() => {});
}
