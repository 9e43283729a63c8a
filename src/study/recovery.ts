import type { EventReport } from "../model/run-report.ts";

const isOptimized = (event: EventReport): boolean => event.type === "code-installed" && event.kind === "optimized";

/** The cycles until a deoptimized method had optimized code again. That is 0 if it never lost it, and may be Infinity. */
export function cyclesToRecover(events: readonly EventReport[], deoptimization: EventReport): number {
  const own = events.filter(({ method }) => method === deoptimization.method);
  const next = own.indexOf(deoptimization) + 1;
  // A frame can fail in old code, which leaves its successor installed.
  const last = own
    .slice(0, next)
    .findLast((event) => isOptimized(event) || ("uninstalled" in event && event.uninstalled));
  if (last && isOptimized(last)) return 0;
  return (own.slice(next).find(isOptimized)?.at ?? Infinity) - deoptimization.at;
}
