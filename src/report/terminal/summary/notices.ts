import type { RunReport } from "../../../model/run-report.ts";
import { printable } from "../../text/names.ts";
import { endingDetails, endingSentence } from "../../text/outcomes.ts";
import { andMore, indented, type Lines, wrap } from "../layout.ts";
import type { Paint } from "../palette.ts";

const WARNINGS_SHOWN = 10;

/** How the run ended, unless it ended well. */
export const paintedEnding = ({ outcome }: Pick<RunReport, "outcome">, paint: Paint): string =>
  endingSentence(outcome, (word) => paint(outcome.kind === "interrupted" ? "caution" : "bad", word));

export function ending(report: RunReport, paint: Paint): Lines {
  const sentence = paintedEnding(report, paint);
  return sentence ? [...wrap(sentence), ...indented(endingDetails(report.outcome))] : [];
}

/** One line each, however long, so that they can be searched for. */
export const warnings = (report: Pick<RunReport, "warnings">, paint: Paint): Lines => [
  ...report.warnings.slice(0, WARNINGS_SHOWN).map((text) => `${paint("caution", "warning:")} ${printable(text)}`),
  ...andMore(paint, report.warnings.length - WARNINGS_SHOWN),
];
