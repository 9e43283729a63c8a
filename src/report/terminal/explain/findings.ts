import type { CallingContext, Finding, ReceiverCount } from "../../../model/findings.ts";
import type { MethodReport } from "../../../model/run-report.ts";
import { sumBy } from "../../../study/lists.ts";
import {
  doubtAbout,
  flagsOfCure,
  insteadOfFindings,
  OUT_OF_REACH,
  PROOF_CAVEAT,
  rankingOf,
  worthOf,
} from "../../text/findings.ts";
import { printable, sourceText } from "../../text/names.ts";
import { share } from "../../text/numbers.ts";
import { andMore, BODY_WIDTH, indented, type Lines, section, wrap } from "../layout.ts";
import type { RunView } from "../run-view.ts";

const FINDINGS_SHOWN = 6;
const OUT_OF_REACH_SHOWN = 3;
const CONTEXTS_SHOWN = 5;
const RECEIVERS_SHOWN = 6;
const WIDTH = BODY_WIDTH - 2;

/** All of the run's, or those about the chosen methods. */
export function rankedFindings(view: RunView, chosen: readonly MethodReport[] | undefined): Lines[] {
  const { paint, report, names } = view;
  const concerns = (finding: Finding): boolean =>
    chosen?.some(({ method }) => methodsIn(finding).includes(method)) ?? true;
  const findings = (report.findings ?? []).filter(concerns);
  const own = findings.filter(({ isOutOfReach }) => !isOutOfReach);
  const others = findings.filter(({ isOutOfReach }) => isOutOfReach);
  const listed = (list: readonly Finding[], most: number): Lines => [
    ...list.slice(0, most).flatMap((finding, rank) => findingLines(view, finding, rank)),
    ...andMore(paint, list.length - most),
  ];
  const caveat = own.some(({ proof }) => proof) ? wrap(paint("faint", PROOF_CAVEAT)) : [];
  return [
    own.length > 0
      ? section(paint, "Findings", [...listed(own, FINDINGS_SHOWN), ...caveat], rankingOf(own))
      : section(paint, "Findings", wrap(chosen ? "None." : `None. ${insteadOfFindings(report, names)}`)),
    section(paint, OUT_OF_REACH, listed(others, OUT_OF_REACH_SHOWN), rankingOf(others)),
  ];
}

const methodsIn = (finding: Finding): string[] => [
  finding.method,
  ...(finding.nearestCall ? [finding.nearestCall.method] : []),
  ...("callers" in finding ? finding.callers : []),
  ...("holder" in finding ? [finding.holder] : []),
  ...("contexts" in finding ? finding.contexts.flatMap(({ callers }) => callers.map(({ method }) => method)) : []),
];

function findingLines(view: RunView, finding: Finding, rank: number): Lines {
  const { paint, busyCycles } = view;
  const { kind, message, advice } = finding;
  const stake = [worthOf(finding, busyCycles), sourceText(finding)];
  const doubt = doubtAbout(finding);
  const body = [
    ...wrap(printable(message), WIDTH),
    ...evidence(view, finding),
    ...(finding.isOutOfReach ? [] : wrap(`${paint("accent", "Try:")} ${printable(advice)}`, WIDTH)),
    ...(doubt ? wrap(paint("caution", doubt), WIDTH) : []),
    ...flagsOfCure(finding).map((flag) => paint("faint", printable(flag))),
  ];
  return [
    `${rank + 1}. ${paint("caution", kind)}  ${paint("faint", stake.filter(Boolean).join(", "))}`,
    ...indented(body),
  ];
}

function evidence(view: RunView, finding: Finding): Lines {
  const { names, paint } = view;
  const faint = (text: string): Lines => indented(wrap(paint("faint", text), WIDTH - 2));
  const mix = (receivers: readonly ReceiverCount[], total: number): string =>
    receivers
      .slice(0, RECEIVERS_SHOWN)
      .map(({ receiver, calls }) => `${names.type(receiver)} ${share(calls, total)}`)
      .join(", ") + (receivers.length > RECEIVERS_SHOWN ? ", …" : "");
  const origin = ({ callers }: CallingContext): string => {
    const caller = callers[callers.length - 1];
    return `${names.method(caller.method)} (${sourceText(caller) || `pc ${caller.pc}`})`;
  };
  if (finding.kind === "polluted-cache") {
    const contexts = finding.contexts.slice(0, CONTEXTS_SHOWN);
    return [
      ...contexts.flatMap((context) => faint(`from ${origin(context)}: ${mix(context.receivers, context.calls)}`)),
      ...(finding.contexts.length > CONTEXTS_SHOWN ? faint("…") : []),
    ];
  }
  if (!("callee" in finding)) return [];
  const total = sumBy(finding.receivers, ({ calls }) => calls);
  return total === 0 ? [] : faint(`receivers: ${mix(finding.receivers, total)}`);
}
