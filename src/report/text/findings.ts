// What the terminal and the page both say about a finding's worth, and about having none.
import type { CallPlace, Finding, ReceiverCount } from "../../model/findings.ts";
import { spellOverride } from "../../model/overrides.ts";
import { busyCyclesOf, hottestFirst, type RunReport } from "../../model/run-report.ts";
import { bootImageCycles } from "../../study/code-names.ts";
import { sortedBy, sumBy } from "../../study/lists.ts";
import type { Names } from "./names.ts";
import { compact, counted, grouped, share } from "./numbers.ts";

/** A longer cure is left to the JSON report. */
const OVERRIDES_SHOWN = 5;
const WORTH_NAMING = 0.05;

export const PROOF_CAVEAT =
  "A saving is what a second run gained when the decision was changed. An edit of the source may gain more, or less.";
export const OUT_OF_REACH = "In code that you cannot change";

export const rankingOf = (findings: readonly Finding[]): string =>
  findings.some(({ proof }) => proof) ? "by cycles saved" : "by cycles at stake";

/** `saves 1.2M cycles (9%) and 3 janky frames` */
export function worthOf({ proof, cyclesAtStake }: Finding, busyCycles: number): string {
  const cycles = (count: number): string => `${compact(count)} cycles (${share(count, busyCycles)})`;
  if (!proof) return `${cycles(cyclesAtStake)} at stake`;
  const { cyclesSaved, jankyFramesSaved: janky = 0 } = proof;
  const frames = janky === 0 ? "" : `${janky > 0 ? " and" : ", but adds"} ${counted(Math.abs(janky), "janky frame")}`;
  return `saves ${cycles(cyclesSaved)}${frames}`;
}

export const doubtAbout = ({ proof, isSteeredByClock }: Finding): string | undefined => {
  if (isSteeredByClock)
    return "The clock steers this program: with the cure it read the clock more or less often, so it may have done other work.";
  return proof && !proof.isOutputSame
    ? "The second run printed something else. The program reads the clock or races, so it may have done other work."
    : undefined;
};

/** The flags that repeat a proof, quoted for a shell. */
export function flagsOfCure({ cure = [], proof }: Finding): string[] {
  if (!proof || cure.length > OVERRIDES_SHOWN) return [];
  return cure.map((override) => `--override '${spellOverride(override).replaceAll("'", "'\\''")}'`);
}

/** For a run with nothing to advise: where its cycles went instead. */
export function insteadOfFindings(report: RunReport, names: Names): string {
  const { cycles, threads = [], frames } = report;
  const [busy, boot] = [busyCyclesOf(cycles), bootImageCycles(report)];
  const uses: [number, string][] = [
    [cycles.optimized, "optimized code"],
    [cycles.baseline, "baseline code"],
    [cycles.interpreter, "the interpreter"],
    [boot, "the boot image"],
    [cycles.aot - boot, "code compiled from the profile"],
    [cycles.runtime, "natives and the runtime"],
  ];
  const large = sortedBy(uses, ([spent]) => spent, true).filter(([spent]) => spent > WORTH_NAMING * busy);
  const [hottest] = hottestFirst(report.methods);
  if (!hottest || large.length === 0) return "The program ran no code.";
  const others = sumBy(threads.slice(1), (thread) => thread.cycles);
  const byOthers = frames?.janky && others > WORTH_NAMING * busy;
  return [
    `The cycles went to ${large.map(([spent, use]) => `${use} (${share(spent, busy)})`).join(", ")}.`,
    `${names.method(hottest.method)} took the most: ${share(hottest.cycles.total, busy)}.`,
    ...(byOthers
      ? [
          `Other threads took ${share(others, busy)} of the one core, which may be why ${grouped(frames.janky)} of the frames were janky.`,
        ]
      : []),
  ].join(" ");
}

/** The classes that really arrived at a finding's call: from each caller, or else from all. */
export interface Arrivals {
  readonly from?: CallPlace;
  readonly shares: readonly (readonly [receiver: string, share: string])[];
}

export function arrivalsAt(finding: Finding): Arrivals[] {
  const sharesOf = (receivers: readonly ReceiverCount[]): Arrivals["shares"] =>
    receivers.map(({ receiver, calls }) => [
      receiver,
      share(
        calls,
        sumBy(receivers, (each) => each.calls),
      ),
    ]);
  if ("contexts" in finding)
    return finding.contexts.map(({ callers, receivers }) => ({ from: callers.at(-1), shares: sharesOf(receivers) }));
  return "callee" in finding && finding.receivers.length > 0 ? [{ shares: sharesOf(finding.receivers) }] : [];
}

/** Whether it belongs among what is said of that method. */
export const concerns = (finding: Finding, method: string): boolean =>
  [
    finding.method,
    finding.nearestCall?.method,
    ...("callers" in finding ? finding.callers : []),
    ...("holder" in finding ? [finding.holder] : []),
    ...("contexts" in finding ? finding.contexts.flatMap(({ callers }) => callers.map((each) => each.method)) : []),
  ].includes(method);
