import type { Diagnosis } from "../../model/findings.ts";
import { busyCyclesOf } from "../../model/run-report.ts";
import { megamorphicCaches } from "./caches.ts";
import { deoptimizations } from "./deoptimizations.ts";
import type { Evidence } from "./evidence.ts";
import { keptCalls } from "./kept-calls.ts";
import { calleesOverLimits } from "./limits.ts";
import { loopsStuckInBaseline } from "./loops.ts";
import { missingProfile } from "./missing-profile.ts";
import { LEAST_SHARE, ranked } from "./proofs.ts";

const FINDERS = [
  megamorphicCaches,
  deoptimizations,
  calleesOverLimits,
  loopsStuckInBaseline,
  keptCalls,
  missingProfile,
];

export function findingsIn(evidence: Evidence): Diagnosis[] {
  const least = LEAST_SHARE * busyCyclesOf(evidence.report.cycles);
  const findings = FINDERS.flatMap((find) => find(evidence))
    // The boot image is the phone's, and no app can change it.
    .filter(({ method }) => !evidence.reportOf(method)?.isInBootImage)
    .filter((finding) => "lost" in finding || finding.cyclesAtStake >= least);
  return ranked(findings);
}
