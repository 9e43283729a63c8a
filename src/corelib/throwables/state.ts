// What a Throwable holds.
import type { Backtrace } from "../../runtime/sites.ts";
import type { GuestObject, GuestString } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { decodeStack, type StackTraceElement } from "./stack-trace.ts";

export interface Throwable extends GuestObject {
  message: GuestString | null;
  cause: GuestObject | null;
  /** A cause is given once, and may be given as null. */
  isCauseSet: boolean;
  backtrace: Backtrace | null;
  /** Decoded from the backtrace, or set by the program. */
  stackTrace: readonly StackTraceElement[] | null;
  suppressed: Throwable[] | null;
  keepsStackTrace: boolean;
  keepsSuppressed: boolean;
}

export const THROWABLE_FIELDS = {
  message: null,
  cause: null,
  isCauseSet: false,
  backtrace: null,
  stackTrace: null,
  suppressed: null,
  keepsStackTrace: true,
  keepsSuppressed: true,
};

export function stackTraceOf(vm: Vm, throwable: Throwable): readonly StackTraceElement[] {
  throwable.stackTrace ??= throwable.backtrace ? decodeStack(vm, throwable.backtrace, throwable.klass) : [];
  return throwable.stackTrace;
}
