// A method's text, line by line, with the pcs that each line stands for.

import type { Listings } from "../../model/listings.ts";
import type { MethodReport } from "../../model/run-report.ts";
import { counted } from "./numbers.ts";

export interface CodeLine {
  /** A line's number, or an instruction's pc. */
  readonly number: number;
  readonly text: string;
  readonly pcs: readonly number[];
  /** How many lines are left out just before it. */
  readonly skipped?: number;
}

/** A constructor's field initializers can lie far from it. Lines further apart than this are not joined up. */
const LONGEST_GAP = 8;
/** A statement is followed over at most this many lines that have no code of their own. */
const LONGEST_STATEMENT = 12;
const ENDS_OPEN = /(?:[-+*/%&|^,([?:=<.]|->)$/;
const STARTS_JOINED = /^(?:[.?:)\]]|[-+*/%&|^]{1,2} )/;

/** Without its strings and comments. */
const codeIn = (line: string): string =>
  line
    .replace(/"(?:\\.|[^"\\])*"/g, '""')
    .replace(/\/\/.*|(?:\/\*|^\s*\*).*?\*\/|^\s*\*\/$/g, "")
    .trim();

/** Whether the statement on this line goes on in the next. */
const goesOn = (text: readonly string[], line: number): boolean =>
  line >= 1 && line < text.length && (ENDS_OPEN.test(codeIn(text[line - 1])) || STARTS_JOINED.test(codeIn(text[line])));

/** Debug information names one line of a statement, which may span several. */
function wholeStatement(text: readonly string[], line: number): number[] {
  let [first, last] = [line, line];
  while (line - first < LONGEST_STATEMENT && goesOn(text, first - 1)) first--;
  const quotesUpTo = (end: number): number =>
    text
      .slice(first - 1, end)
      .join()
      .split('"""').length - 1;
  while (last < text.length && quotesUpTo(last) % 2 === 1) last++;
  while (last - line < LONGEST_STATEMENT && goesOn(text, last)) last++;
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}

export const skippedText = (count: number): string => `${counted(count, "line")} left out`;

export const bytecodeLines = ({ method }: MethodReport, { bytecode }: Listings): CodeLine[] =>
  (bytecode[method] ?? []).map(({ pc, text }) => ({ number: pc, text, pcs: [pc] }));

/** Absent unless the user passed the method's source file. */
export function sourceLines({ method, source }: MethodReport, { bytecode, sources }: Listings): CodeLine[] | undefined {
  const text = source && Object.hasOwn(sources, source.file) ? sources[source.file].split(/\r\n?|\n/) : [];
  const instructions = bytecode[method] ?? [];
  const used = [
    ...new Set(instructions.flatMap(({ line }) => (line && line <= text.length ? wholeStatement(text, line) : []))),
  ].sort((a, b) => a - b);
  if (used.length === 0) return undefined;
  const numbers = used.flatMap((line, index) => {
    const gap = index === 0 ? 1 : line - used[index - 1];
    return gap > LONGEST_GAP ? line : Array.from({ length: gap }, (_, step) => line - gap + 1 + step);
  });
  const lines = numbers.map((number) => text[number - 1].replaceAll("\t", "    ").trimEnd());
  const margin = lines.reduce((least, line) => (line ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return numbers.map((number, index) => ({
    number,
    text: lines[index].slice(margin),
    ...(index > 0 && number > numbers[index - 1] + 1 && { skipped: number - numbers[index - 1] - 1 }),
    pcs: instructions.filter(({ line }) => line === number).map(({ pc }) => pc),
  }));
}
