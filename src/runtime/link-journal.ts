// What some work asked of the linker, so that a later run can have the same effects without doing the work.
//
// Linking a class gives the same in every run, but for its late methods: those depend on what the run has called so
// far. So a journal holds only where the same classes have the late methods that the work looked for.
import type { Linker } from "./linker.ts";
import { RuntimeClass } from "./runtime-class.ts";

/** A class that was asked for, or a late method that was linked for one. */
type Step = string | readonly [descriptor: string, signature: string];

/** Plain data that JSON can hold. */
export interface LinkRecord {
  readonly steps: readonly Step[];
  /** Those of all methods that were resolved. */
  readonly signatures: readonly string[];
  /** The late methods with those signatures, before the work began. */
  readonly lateMethods: string;
}

export class LinkJournal {
  readonly steps = new Set<Step>();
  readonly signatures = new Set<string>();
}

export function journaled<T>(linker: Linker, work: () => T): { result: T; links: LinkRecord } {
  const earlier = linker.lateMethods.length;
  const journal = new LinkJournal();
  linker.journal = journal;
  try {
    const result = work();
    const signatures = [...journal.signatures];
    const lateMethods = lateMethodsAmong(signatures, linker.lateMethods.slice(0, earlier));
    return { result, links: { steps: [...journal.steps], signatures, lateMethods } };
  } finally {
    linker.journal = undefined;
  }
}

/** Does what the record lists. If it does not hold in this run, this does nothing and returns false. */
export function replay(linker: Linker, { steps, signatures, lateMethods }: LinkRecord): boolean {
  if (lateMethodsAmong(signatures, linker.lateMethods) !== lateMethods) return false;
  for (const step of steps) {
    const klass = linker.link(typeof step === "string" ? step : step[0]);
    if (typeof step !== "string" && klass instanceof RuntimeClass) linker.linkLateMethod(klass, step[1]);
  }
  return true;
}

function lateMethodsAmong(signatures: readonly string[], late: Linker["lateMethods"]): string {
  if (signatures.length === 0) return "";
  const wanted = new Set(signatures);
  const found = late.filter(({ signature }) => wanted.has(signature));
  return `${found.map(({ descriptor }) => descriptor).sort()}`;
}
