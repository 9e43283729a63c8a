// What `tierlab compare` says.
import type { ComparedRun, ComparisonReport, Parting } from "../../model/comparison.ts";
import {
  dimensionsOf,
  FRAME_MEASURES,
  type Measure,
  measureText,
  outcomeText,
  samenessText,
  subjectText,
  variantText,
  WORK_MEASURES,
  warmUpMeasuresOf,
} from "../text/comparison-columns.ts";
import { printable, sourceText } from "../text/names.ts";
import { compact, counted, deviation } from "../text/numbers.ts";
import { endingDetails } from "../text/outcomes.ts";
import { andMore, BODY_WIDTH, type Column, indented, type Lines, page, section, table, wrap } from "./layout.ts";
import type { Paint } from "./palette.ts";
import { paintedEnding, warnings } from "./summary/notices.ts";

const PARTINGS_SHOWN = 8;

export function comparisonText(report: ComparisonReport, paint: Paint): string {
  const { runs, partings } = report;
  const [{ busyCycles }] = runs;
  const frames = runs.find((run) => run.frames)?.frames;
  const change = {
    ...WORK_MEASURES[0],
    title: "change",
    text: (cycles: number) => (cycles === busyCycles ? "" : deviation(cycles, busyCycles)),
  };
  const parted = partings.slice(0, PARTINGS_SHOWN).flatMap((parting) => partingLines(runs, parting, paint));
  return page([
    section(
      paint,
      "Modelled cycles",
      measuresTable(report, WORK_MEASURES.toSpliced(1, 0, change), paint),
      runs.some(({ cycles }) => cycles.idle > 0) ? "without idle time" : "",
    ),
    section(
      paint,
      "Warming up",
      measuresTable(report, warmUpMeasuresOf(report), paint),
      "misses and hit rate are the look-up cache's",
    ),
    frames
      ? section(
          paint,
          "Frames",
          measuresTable(report, FRAME_MEASURES, paint),
          `drawn counts those in ${counted(frames.vsyncs, "vsync")}`,
        )
      : [],
    section(paint, "Where they part", [...parted, ...andMore(paint, partings.length - PARTINGS_SHOWN)]),
    runs.flatMap((run) => remarks(run, paint)),
    warnings({ warnings: [...new Set(runs.flatMap((run) => run.warnings))] }, paint),
  ]);
}

function measuresTable(report: ComparisonReport, measures: readonly Measure[], paint: Paint): Lines {
  const dimensions = dimensionsOf(report);
  const columns: Column[] = [
    ...dimensions.map((title) => ({ title: printable(title), holds: "name" }) as const),
    ...measures.map(({ title }) => ({ title, holds: "number" }) as const),
  ];
  const rows = report.runs.map((run) => [
    ...dimensions.map((name) => printable(run.variant[name] ?? "")),
    ...measures.map((measure) => measureText(measure, run)),
  ]);
  return table(paint, columns, rows);
}

function partingLines(runs: readonly ComparedRun[], { runs: pair, differences, first }: Parting, paint: Paint): Lines {
  const labels = pair.map((index) => variantText(runs[index].variant));
  const heading = paint("accent", labels.join(" → "));
  if (!first) return wrap(`${heading}: ${samenessText(runs[pair[0]], runs[pair[1]])}`);
  const place = sourceText(first) && ` (${sourceText(first)})`;
  const body = [
    ...wrap(`First at ${compact(first.at)} cycles: ${subjectText(first)}${place}.`, BODY_WIDTH - 2),
    ...table(
      paint,
      [{ holds: "name" }, {}],
      labels.map((label, side) => [label, outcomeText(first, side)]),
    ),
  ];
  return [
    ...wrap(`${heading}: ${counted(differences, "decision")} differ${differences === 1 ? "s" : ""}.`),
    ...indented(body),
  ];
}

function remarks(run: ComparedRun, paint: Paint): Lines {
  const output =
    run.sameOutput || run.outcome.status !== 0
      ? []
      : [`It ${paint("caution", "printed something else")} than the first run.`];
  const said = [paintedEnding(run, paint), ...output].flatMap((text) =>
    text ? wrap(`${variantText(run.variant)}: ${text}`) : [],
  );
  return [...said, ...indented(endingDetails(run.outcome))];
}
