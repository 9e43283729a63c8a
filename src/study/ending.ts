// Runs the program to its end, whatever that is, and says how it ended.
import { finishProgram, reportUncaught } from "../corelib/core-library.ts";
import type { Throwable } from "../corelib/throwables/state.ts";
import { Interruption, LimitError } from "../model/errors.ts";
import { type Outcome, STATUS } from "../model/run-report.ts";
import { ProgramExit } from "../runtime/environment.ts";
import { type GuestObject, isGuestException } from "../runtime/values.ts";
import type { Vm } from "../runtime/vm.ts";
import type { Whereabouts } from "./whereabouts.ts";

/** The report cuts an exception's message here. The program has printed all of it already. */
const LONGEST_MESSAGE = 200;

type Ending = Outcome & { readonly uncaught?: GuestObject };

export function outcomeOf(vm: Vm, { uncaught, ...outcome }: Ending, whereabouts: Whereabouts): Outcome {
  if (!uncaught) return outcome;
  const { message, backtrace, klass } = uncaught as Throwable;
  const frames = (backtrace ? vm.sites.framesOf(backtrace) : []).filter(
    ({ method }) => method.name !== "<init>" || !method.klass.isAssignableFrom(klass),
  );
  const frame = frames.find(({ method }) => whereabouts.originOf(method) === "user") ?? frames.at(0);
  const text = message?.value;
  return {
    ...outcome,
    ...(text !== undefined && { message: text.length > LONGEST_MESSAGE ? `${text.slice(0, LONGEST_MESSAGE)}…` : text }),
    ...(frame && whereabouts.ofCall(frame.method.descriptor, [frame.pc])),
  };
}

export function endingOf(vm: Vm, runMain: () => void): Ending {
  try {
    const uncaught = exceptionOf(runMain);
    if (uncaught) vm.scheduler.runOnMain(reportUncaught(vm, uncaught));
    vm.scheduler.runOnMain(finishProgram(vm));
    return uncaught
      ? { kind: "uncaught-exception", status: STATUS.uncaught, detail: uncaught.klass.descriptor, uncaught }
      : { kind: "returned", status: 0 };
  } catch (thrown) {
    if (thrown instanceof ProgramExit) return { kind: "exited", status: thrown.status & 0xff };
    if (thrown instanceof LimitError) return { kind: "limit", status: STATUS.limit, detail: thrown.message };
    if (thrown instanceof Interruption) return { kind: "interrupted", status: STATUS.interrupted };
    if (thrown instanceof RangeError)
      return { kind: "limit", status: STATUS.limit, detail: `the host ran out of room: ${thrown.message}` };
    throw thrown;
  }
}

function exceptionOf(run: () => void): GuestObject | undefined {
  try {
    run();
    return undefined;
  } catch (thrown) {
    if (isGuestException(thrown)) return thrown;
    throw thrown;
  }
}
