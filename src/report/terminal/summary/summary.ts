// What `tierlab run` says after a run. Each section is a pure function of the report, has a bounded length, and is
// left out when it has nothing to say. The JSON report holds the rest.

import type { RunReport } from "../../../model/run-report.ts";
import { page } from "../layout.ts";
import type { Paint } from "../palette.ts";
import { RunView } from "../run-view.ts";
import { advice } from "./advice.ts";
import { inlineCaches } from "./caches.ts";
import { branchCounts, sampledCounters } from "./counts.ts";
import { cyclesByTier } from "./cycles.ts";
import { eventListings } from "./events.ts";
import { frameTimes } from "./frames.ts";
import { hottestMethods } from "./methods.ts";
import { ending, warnings } from "./notices.ts";
import { savedProfile, usedProfile } from "./profiles.ts";
import { cyclesByThread } from "./threads.ts";

export function summary(report: RunReport, paint: Paint): string {
  const view = new RunView(report, paint);
  return page([
    ending(report, paint),
    ...[cyclesByTier, cyclesByThread, frameTimes, hottestMethods, inlineCaches].map((lines) => lines(view)),
    ...eventListings(view),
    ...[branchCounts, sampledCounters, usedProfile, savedProfile, advice].map((lines) => lines(view)),
    warnings(report, paint),
  ]);
}

/** What must be said even under --quiet. */
export function quietSummary(report: RunReport, paint: Paint): string {
  return page([[...(report.outcome.kind === "limit" ? ending(report, paint) : []), ...warnings(report, paint)]]);
}
