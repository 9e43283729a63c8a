// What `tierlab explain` says: the findings, then all that the JIT did to some methods, and why.

import type { Listings } from "../../../model/listings.ts";
import type { MethodReport, RunReport } from "../../../model/run-report.ts";
import type { Recording } from "../../../study/execute.ts";
import { sourceText } from "../../text/names.ts";
import { compact, counted, share } from "../../text/numbers.ts";
import { type Lines, page, wrap } from "../layout.ts";
import type { Paint } from "../palette.ts";
import { RunView } from "../run-view.ts";
import { advice } from "../summary/advice.ts";
import { cyclesByTier } from "../summary/cycles.ts";
import { frameTimes } from "../summary/frames.ts";
import { hottestMethods } from "../summary/methods.ts";
import { ending, warnings } from "../summary/notices.ts";
import { profileGaps, savedProfile } from "../summary/profiles.ts";
import { cyclesByThread } from "../summary/threads.ts";
import { annotatedCode } from "./annotated-code.ts";
import { cachesOf, deniedCachesOf } from "./caches.ts";
import { callersOf, inlineTrees } from "./decisions.ts";
import { rankedFindings } from "./findings.ts";
import { worstFrames } from "./frames.ts";
import { deoptimizationsOf, tierHistory } from "./history.ts";

/** How the run went. It needs no proof, so it comes first. */
export function overview({ report, timeline }: Recording, paint: Paint, isBrief: boolean): string {
  const view = new RunView(report, paint);
  if (isBrief) return page([ending(report, paint)]);
  return page([
    ending(report, paint),
    ...[cyclesByTier, cyclesByThread, frameTimes].map((lines) => lines(view)),
    worstFrames(view, timeline?.worstFrames ?? []),
    hottestMethods(view),
  ]);
}

/** Without `chosen`, it shows the hottest of the user's methods. */
export function explanation(
  report: RunReport,
  listings: Listings,
  paint: Paint,
  chosen?: readonly MethodReport[],
): string {
  const view = new RunView(report, paint);
  const hottest = view.methods.find(({ origin }) => origin === "user");

  return page([
    ...rankedFindings(view, chosen),
    ...(chosen ? [] : profileGaps(view)),
    ...(chosen ?? (hottest ? [hottest] : [])).flatMap((method) => methodSections(view, method, listings)),
    savedProfile(view),
    advice(view),
    warnings(report, paint),
  ]);
}

function methodSections(view: RunView, method: MethodReport, listings: Listings): Lines[] {
  return [
    heading(view, method),
    tierHistory(view, method),
    annotatedCode(view, method, listings),
    ...inlineTrees(view, method),
    callersOf(view, method),
    ...cachesOf(view, method),
    deniedCachesOf(view, method),
    deoptimizationsOf(view, method),
  ];
}

function heading({ names, paint, busyCycles }: RunView, method: MethodReport): Lines {
  const { total } = method.cycles;
  const facts = [
    sourceText(method),
    method.codeUnits === 0 ? "native" : counted(method.codeUnits, "code unit"),
    `${compact(total)} cycles (${share(total, busyCycles)})`,
  ];
  return wrap(
    `${paint("strong", `━━ ${names.method(method.method)}`)}  ${paint("faint", facts.filter(Boolean).join(", "))}`,
  );
}
