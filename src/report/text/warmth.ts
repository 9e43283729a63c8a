// What ran an interpreted method's counter down.

import type { Warmth } from "../../model/events.ts";
import { countOf } from "../../model/events.ts";
import type { LookUpReport, MethodReport, ReportedOptions } from "../../model/run-report.ts";
import { fixedCodeOf } from "../../study/code-names.ts";
import { counted, grouped } from "./numbers.ts";

/** Which kind of event took the most off the counter. */
export function causeOf({ entries, backEdges, takenByMisses }: Warmth): "entries" | "back edges" | "misses" {
  if (takenByMisses > Math.max(entries, backEdges)) return "misses";
  return backEdges > entries ? "back edges" : "entries";
}

/** `14 entries, 0 back edges, and 39 misses that counted for 65,522` */
export function warmthText({ entries, backEdges, misses, takenByMisses }: Warmth): string {
  const weight = misses > 0 ? ` that counted for ${grouped(takenByMisses)}` : "";
  return `${counted(entries, "entry", "entries")}, ${counted(backEdges, "back edge")}, and ${counted(misses, "miss", "misses")}${weight}`;
}

/** Absent if the interpreter looked nothing up. */
export function hitRateOf(lookUps: LookUpReport | undefined): number | undefined {
  const { hits = 0, misses = 0 } = lookUps ?? {};
  return hits + misses > 0 ? hits / (hits + misses) : undefined;
}

/** Why a method has no history of tiers. */
export function noHistorySentence(method: MethodReport, { maxTier, warmupThreshold }: ReportedOptions): string {
  const { cycles, warmth } = method;
  const fixed = fixedCodeOf(method);
  if (fixed === "native") return "It is a native, with no bytecode and no tiers. Its cycles count as runtime.";
  const sentences = [
    fixed && "It is in the boot image, which was compiled before the run, with no counters or caches.",
    cycles.total === 0 && "It ran only where it was inlined.",
  ].filter(Boolean);
  if (sentences.length > 0) return sentences.join(" ");
  if (maxTier === "interpreter" || !warmth) return "It stayed in the interpreter.";
  const count = `${grouped(countOf(warmth))} of ${grouped(warmupThreshold)}`;
  return `It never got hot, and stayed in the interpreter. Its counter reached ${count}: ${warmthText(warmth)}.`;
}
