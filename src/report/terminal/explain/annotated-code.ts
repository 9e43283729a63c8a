// A method's source, or else its bytecode, with what became of each call under its line.

import type { Listings } from "../../../model/listings.ts";
import type { MethodReport } from "../../../model/run-report.ts";
import { fixedCodeOf } from "../../../study/code-names.ts";
import { bytecodeLines, type CodeLine, skippedText, sourceLines } from "../../text/code-lines.ts";
import { cacheText, type EventNote, eventNotes } from "../../text/code-notes.ts";
import { printable } from "../../text/names.ts";
import { andMore, BODY_WIDTH, hanging, type Lines, section } from "../layout.ts";
import type { RunView } from "../run-view.ts";
import { MARKS } from "./decisions.ts";

const LINES_SHOWN = 120;

export function annotatedCode(view: RunView, method: MethodReport, listings: Listings): Lines {
  const { paint } = view;
  const source = sourceLines(method, listings);
  const lines = source ?? bytecodeLines(method, listings);
  const notes = eventNotes(view.report.events.filter((event) => event.method === method.method));
  const gutter = `${lines.at(-1)?.number}`.length;
  const body = lines
    .slice(0, LINES_SHOWN)
    .flatMap((line) => [
      ...(line.skipped ? [paint("faint", `${"⋮".padStart(gutter)}  ${skippedText(line.skipped)}`)] : []),
      `${paint("faint", `${line.number}`.padStart(gutter))}  ${printable(line.text)}`.trimEnd(),
      ...notesOn(view, method, notes, line).flatMap((note) =>
        hanging(`${" ".repeat(gutter + 2)}${paint("faint", "↳")} `, note, BODY_WIDTH),
      ),
    ]);
  return section(paint, source ? "Source" : "Bytecode", [...body, ...andMore(paint, lines.length - LINES_SHOWN)]);
}

function notesOn(view: RunView, method: MethodReport, notes: readonly EventNote[], { pcs }: CodeLine): string[] {
  const { names, paint } = view;
  return pcs.flatMap((pc) => {
    const calls = method.compilations.flatMap(({ kind, calls }) =>
      calls.filter(({ path }) => path.length === 1 && path[0] === pc).map((call) => ({ kind, ...call })),
    );
    const fates = calls.map(
      ({ kind, outcome, reason }) => `${fixedCodeOf(method) ?? kind} ${paint(MARKS[outcome][0], outcome)} (${reason})`,
    );
    const caches = method.inlineCaches.filter(({ path }) => path[0] === pc).map((cache) => cacheText(view, cache));
    return [
      ...(calls.length > 0 ? [`${names.method(calls[0].callee)}: ${[...new Set(fates)].join(" → ")}`] : []),
      ...caches,
      ...notes.filter((each) => each.pc === pc).map(({ mark, note }) => paint(mark.tone, note)),
    ];
  });
}
