// A method's source, or else its bytecode, with what became of each call under its line.

import type { Listings } from "../../../model/listings.ts";
import type { MethodReport } from "../../../model/run-report.ts";
import { fixedCodeOf } from "../../../study/code-names.ts";
import { bytecodeLines, type CodeLine, skippedText, sourceLines } from "../../text/code-lines.ts";
import { printable } from "../../text/names.ts";
import { counted } from "../../text/numbers.ts";
import { andMore, BODY_WIDTH, hanging, type Lines, section } from "../layout.ts";
import type { RunView } from "../run-view.ts";
import { MARKS } from "./decisions.ts";

const LINES_SHOWN = 120;

export function annotatedCode(view: RunView, method: MethodReport, listings: Listings): Lines {
  const { paint } = view;
  const source = sourceLines(method, listings);
  const lines = source ?? bytecodeLines(method, listings);
  const gutter = `${lines.at(-1)?.number}`.length;
  const body = lines
    .slice(0, LINES_SHOWN)
    .flatMap((line) => [
      ...(line.skipped ? [paint("faint", `${"⋮".padStart(gutter)}  ${skippedText(line.skipped)}`)] : []),
      `${paint("faint", `${line.number}`.padStart(gutter))}  ${printable(line.text)}`.trimEnd(),
      ...notesOn(view, method, line).flatMap((note) =>
        hanging(`${" ".repeat(gutter + 2)}${paint("faint", "↳")} `, note, BODY_WIDTH),
      ),
    ]);
  return section(paint, source ? "Source" : "Bytecode", [...body, ...andMore(paint, lines.length - LINES_SHOWN)]);
}

function notesOn(view: RunView, method: MethodReport, { pcs }: CodeLine): string[] {
  const { names, paint } = view;
  return pcs.flatMap((pc) => {
    const calls = method.compilations.flatMap(({ kind, calls }) =>
      calls.filter(({ path }) => path.length === 1 && path[0] === pc).map((call) => ({ kind, ...call })),
    );
    const fates = calls.map(
      ({ kind, outcome, reason }) => `${fixedCodeOf(method) ?? kind} ${paint(MARKS[outcome][0], outcome)} (${reason})`,
    );
    const caches = method.inlineCaches
      .filter(({ path }) => path[0] === pc)
      .map(
        ({ dexPc, state, classes }) =>
          `cache ${dexPc} is ${state}${classes.length > 0 ? `: ${names.types(classes)}` : ""}`,
      );
    const failures = view
      .events("deoptimization")
      .filter((event) => event.method === method.method && event.path[0] === pc);
    const entries = view.events("osr-entry").filter((event) => event.method === method.method && event.pc === pc);
    return [
      ...(calls.length > 0 ? [`${names.method(calls[0].callee)}: ${[...new Set(fates)].join(" → ")}`] : []),
      ...caches,
      ...(failures.length > 0 ? [paint("bad", counted(failures.length, "deoptimization"))] : []),
      ...(entries.length > 0 ? [paint("osr", `${counted(entries.length, "frame")} moved into OSR code here`)] : []),
    ];
  });
}
