// The hottest methods, each with the tiers that it went through.

import type { MethodReport } from "../../../model/run-report.ts";
import { codeNameOf, fixedCodeOf, spenderOf } from "../../../study/code-names.ts";
import { rowOf } from "../../text/event-types.ts";
import { sourceText } from "../../text/names.ts";
import { compact, grouped, share } from "../../text/numbers.ts";
import { type Column, type Lines, SOURCE_COLUMN, section, table, widthOf } from "../layout.ts";
import type { RunView } from "../run-view.ts";
import { ownFirst, rowsByOrigin } from "./origins.ts";

const METHODS_SHOWN = { own: 8, others: 5 };
const LEAST_SHARE = 0.001;
const LONGEST_REPEAT = 4;
const STEPS_SHOWN = 9;
/** Past this, the usual climb would not fit beside them, and the source goes under the name. */
const NAME_AND_SOURCE_WIDTH = 45;
const ARROW = " → ";

const COLUMNS: readonly Column[] = [
  { title: "cycles", holds: "number" },
  { title: "share", holds: "number" },
  { title: "method", holds: "name" },
  SOURCE_COLUMN,
  { title: "tiers", holds: "prose" },
];

export function hottestMethods(view: RunView): Lines {
  const { paint, names, methods } = view;
  const total = view.busyCycles;
  const notable = methods.filter(({ cycles }, rank) => rank === 0 || cycles.total >= total * LEAST_SHARE);
  const shown = ownFirst(notable, METHODS_SHOWN);
  const widest = (textOf: (method: MethodReport) => string): number =>
    Math.max(...shown.map((method) => widthOf(textOf(method))));
  const isCramped = widest(({ method }) => names.method(method)) + widest(sourceText) > NAME_AND_SOURCE_WIDTH;
  const nameAndSource = (method: MethodReport): Lines => {
    const [name, source] = [names.method(method.method), sourceText(method)];
    return isCramped && source ? [`${name}\n${paint("faint", source)}`, ""] : [name, source];
  };
  const rows = rowsByOrigin(view, shown, (method) => [
    [
      compact(method.cycles.total),
      share(method.cycles.total, total),
      ...nameAndSource(method),
      shortened(foldRepeats(tierSteps(view, method))).join(ARROW),
    ],
  ]);
  const aside = shown.length < methods.length ? `${shown.length} of ${grouped(methods.length)}` : "";
  return section(paint, "Hottest methods", table(paint, COLUMNS, rows), aside);
}

function tierSteps(view: RunView, report: MethodReport): Lines {
  const { paint } = view;
  const { method, compilations } = report;
  const fixed = fixedCodeOf(report);
  if (fixed) return [paint(spenderOf(fixed), fixed)];
  const steps = view.report.events
    .filter((event) => event.method === method)
    .flatMap((event) => {
      const { setback } = rowOf(event);
      if (setback) return paint("bad", setback);
      if (event.type !== "code-installed") return [];
      const code = compilations[event.compilation];
      const name = codeNameOf(report, code);
      return code.cycles > 0 ? paint(code.kind, name) : paint("faint", `${name} (unused)`);
    });
  return compilations[0]?.kind === "aot" ? steps : [paint("interpreter", "interpreter"), ...steps];
}

/** `a b c b c` becomes `a (b c) ×2`. */
function foldRepeats(steps: Lines): Lines {
  const folded: string[] = [];
  for (let start = 0; start < steps.length; ) {
    const { length, times } = repeatAt(steps, start);
    const unit = steps.slice(start, start + length).join(ARROW);
    folded.push(times === 1 ? unit : `${length === 1 ? unit : `(${unit})`} ×${grouped(times)}`);
    start += length * times;
  }
  return folded;
}

/** The repeating unit that covers the most steps from `start`. */
function repeatAt(steps: Lines, start: number): { length: number; times: number } {
  let best = { length: 1, times: 1 };
  for (let length = 1; length <= LONGEST_REPEAT; length++) {
    let end = start + length;
    while (end < steps.length && steps[end] === steps[end - length]) end++;
    const times = Math.floor((end - start) / length);
    if (times > 1 && length * times > best.length * best.times) best = { length, times };
  }
  return best;
}

function shortened(steps: Lines): Lines {
  const kept = Math.floor(STEPS_SHOWN / 2);
  return steps.length <= STEPS_SHOWN ? steps : [...steps.slice(0, kept), "…", ...steps.slice(-kept)];
}
