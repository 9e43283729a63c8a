import type { ComparisonReport } from "../model/comparison.ts";
import { SPENDERS } from "../model/timeline.ts";
import { dimensionsOf, FRAME_MEASURES, WARM_UP_MEASURES, WORK_MEASURES } from "./text/comparison-columns.ts";

const CYCLES = ["total", ...SPENDERS, "idle"] as const;

function cell(value: string | number | undefined): string {
  if (typeof value !== "string") return `${value ?? ""}`;
  // A spreadsheet would run a name that starts like a formula.
  const text = /^\s*[=+\-@]/.test(value) && Number.isNaN(Number(value)) ? `'${value}` : value;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A row for each run, as RFC 4180 has it. */
export function comparisonCsv(report: ComparisonReport): string {
  const dimensions = dimensionsOf(report);
  const measures = [...WORK_MEASURES, ...(report.runs.some(({ frames }) => frames) ? FRAME_MEASURES : [])];
  const headings = [
    ...dimensions,
    "outcome",
    ...measures.map(({ key }) => key),
    ...CYCLES.map((name) => `${name}_cycles`),
    ...WARM_UP_MEASURES.map(({ key }) => key),
  ];
  const rows = report.runs.map((run) => [
    ...dimensions.map((name) => run.variant[name]),
    run.outcome.kind,
    ...measures.map(({ of }) => of(run)),
    ...CYCLES.map((name) => run.cycles[name]),
    ...WARM_UP_MEASURES.map(({ of }) => of(run)),
  ]);
  return [headings, ...rows].map((row) => `${row.map(cell).join(",")}\r\n`).join("");
}
