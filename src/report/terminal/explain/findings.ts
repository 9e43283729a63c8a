import type { Finding } from "../../../model/findings.ts";
import type { MethodReport } from "../../../model/run-report.ts";

import {
  arrivalsAt,
  concerns,
  doubtAbout,
  flagsOfCure,
  insteadOfFindings,
  OUT_OF_REACH,
  PROOF_CAVEAT,
  rankingOf,
  worthOf,
} from "../../text/findings.ts";
import { printable, sourceText } from "../../text/names.ts";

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
  const findings = (report.findings ?? []).filter(
    (each) => chosen?.some(({ method }) => concerns(each, method)) ?? true,
  );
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

function evidence({ names, paint }: RunView, finding: Finding): Lines {
  const cut = (texts: readonly string[], most: number): string[] => [
    ...texts.slice(0, most),
    ...(texts.length > most ? ["…"] : []),
  ];
  const lines = arrivalsAt(finding).map(({ from, shares }) => {
    const origin = from ? `from ${names.method(from.method)} (${sourceText(from) || `pc ${from.pc}`})` : "receivers";
    const mix = shares.map(([receiver, part]) => `${names.type(receiver)} ${part}`);
    return `${origin}: ${cut(mix, RECEIVERS_SHOWN).join(", ")}`;
  });
  return cut(lines, CONTEXTS_SHOWN).flatMap((text) => indented(wrap(paint("faint", text), WIDTH - 2)));
}
