// Where the cycles so far have gone, read from the meters.
import type { Jit } from "../jit/jit.ts";
import type { Spender } from "../model/timeline.ts";
import type { Meter } from "../runtime/clock.ts";
import type { Method } from "../runtime/members.ts";

export type Spending = Record<Spender, number>;

export const nothingSpent = (): Spending => ({ interpreter: 0, baseline: 0, optimized: 0, osr: 0, aot: 0, runtime: 0 });

/** Visits every meter, with the method that it belongs to and the tier that its cycles count for. */
export function forEachMeter(
  { interpreter, codeCache, bootImage, vm }: Jit,
  visit: (method: Method, spender: Spender, meter: Meter) => void,
): void {
  for (const [method, { meter }] of interpreter.routines)
    visit(method, method.klass.isInBootImage ? "aot" : "interpreter", meter);
  for (const [method, { compilations }] of codeCache.states)
    for (const { kind, meter } of compilations) visit(method, kind, meter);
  for (const [method, { aot, osr }] of bootImage.code)
    for (const code of [aot, osr]) if (code) visit(method, "aot", code.meter);
  for (const [method, meter] of vm.runtimeWork.sortedMeters) visit(method, "runtime", meter);
}

export function totalSpending(jit: Jit): Spending {
  const spent = nothingSpent();
  forEachMeter(jit, (_, spender, { cycles }) => {
    spent[spender] += cycles;
  });
  return spent;
}

export function spendingByMethod(jit: Jit): Map<Method, Spending> {
  const byMethod = new Map<Method, Spending>();
  forEachMeter(jit, (method, spender, { cycles }) => {
    const spent = byMethod.get(method) ?? nothingSpent();
    spent[spender] += cycles;
    byMethod.set(method, spent);
  });
  return byMethod;
}
