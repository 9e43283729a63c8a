// The text of Throwable.printStackTrace.

import { type Eventual, type Steps, stepsOf } from "../../runtime/threads/steps.ts";
import type { Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { checkNesting, describe, newString, nonNull, virtualSteps } from "../guest.ts";
import { synchronizedOn } from "../synchronized.ts";
import { describeElement, isSameElement, type StackTraceElement } from "./stack-trace.ts";
import { stackTraceOf, type Throwable } from "./state.ts";

type Trace = readonly StackTraceElement[];

const callGetCause = virtualSteps<Throwable | null>("Throwable", "Throwable getCause()");

function framesInCommon(trace: Trace, enclosing: Trace): number {
  const most = Math.min(trace.length, enclosing.length);
  let count = 0;
  while (count < most && isSameElement(trace[trace.length - 1 - count], enclosing[enclosing.length - 1 - count]))
    count++;
  return count;
}

/** Gives the native that prints to a PrintStream or PrintWriter, through its own println and under its monitor. */
export function tracePrinter(writerType: string): (vm: Vm, throwable: Throwable, writer: Reference) => Eventual {
  const callPrintln = virtualSteps(writerType, "void println(Object)");
  return (vm, root, writer) => {
    const println = (line: string): Steps => callPrintln(vm, writer, newString(vm, line));
    const printed = new Set<Throwable>();

    function* print(throwable: Throwable, caption: string, indent: string, enclosing: Trace, nesting: number): Steps {
      checkNesting(vm, nesting);
      if (printed.has(throwable)) {
        yield* println(`${indent}${caption}[CIRCULAR REFERENCE: ${yield* stepsOf(describe(vm, throwable))}]`);
        return;
      }
      printed.add(throwable);
      yield* println(indent + caption + (yield* stepsOf(describe(vm, throwable))));
      const trace = stackTraceOf(vm, throwable);
      const shared = framesInCommon(trace, enclosing);
      for (const element of trace.slice(0, trace.length - shared))
        yield* println(`${indent}\tat ${describeElement(element)}`);
      if (shared > 0) yield* println(`${indent}\t... ${shared} more`);
      for (const suppressed of [...(throwable.suppressed ?? [])]) {
        yield* print(suppressed, "Suppressed: ", `${indent}\t`, trace, nesting + 1);
      }
      const cause = yield* callGetCause(vm, throwable);
      if (cause) yield* print(cause, "Caused by: ", indent, trace, nesting + 1);
    }

    return synchronizedOn(vm, nonNull(vm, writer), () => print(root, "", "", [], 0));
  };
}
