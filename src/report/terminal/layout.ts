// Lines, paragraphs and tables. Text may already be painted: colour takes no room.
import { stripVTControlCharacters } from "node:util";
import { sum } from "../../study/lists.ts";
import { grouped } from "../text/numbers.ts";
import type { Paint } from "./palette.ts";

const PAGE_WIDTH = 100;
const INDENT = "  ";
const GAP = "  ";
const LONGEST_NAME = 44;
/** The room for a section's body. */
export const BODY_WIDTH = PAGE_WIDTH - INDENT.length;

export type Lines = readonly string[];

export const widthOf = (text: string): number => [...stripVTControlCharacters(text)].length;

export const indented = (lines: Lines): Lines => lines.map((line) => line && INDENT + line);

/** Breaks at spaces. A word that is too long keeps a line to itself. */
export function wrap(text: string, width = BODY_WIDTH): Lines {
  const [first, ...words] = text.split(" ");
  const lines = [first];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Wraps the text under itself, after a lead. */
export const hanging = (lead: string, text: string, width: number): Lines =>
  wrap(text, width - widthOf(lead)).map((line, index) => (index === 0 ? lead : " ".repeat(widthOf(lead))) + line);

/** A heading over its body, or nothing if there is no body. */
export function section(paint: Paint, title: string, body: Lines, aside = ""): Lines {
  const heading = paint("strong", title) + (aside && GAP + paint("faint", aside));
  return body.length === 0 ? [] : [...wrap(heading, PAGE_WIDTH), ...indented(body)];
}

/** The text of the blocks that are not empty, with a blank line between them. */
export const page = (blocks: readonly Lines[]): string =>
  blocks.flatMap((lines) => (lines.length === 0 ? [] : `${lines.join("\n")}\n`)).join("\n");

/** The line that says how many items a list leaves out. */
export const andMore = (paint: Paint, hidden: number): Lines =>
  hidden > 0 ? [paint("faint", `… and ${grouped(hidden)} more`)] : [];

/** A part above zero always gets at least a thin bar. */
export const bar = (part: number, whole: number, width: number): string =>
  part === 0 ? "" : "█".repeat(Math.round((width * part) / whole)) || "▏";

export interface Column {
  readonly title?: string;
  /**
   * A number is aligned to the right. Prose wraps when the table is too wide. A long name, which is the first line of
   * its cell, loses its middle.
   */
  readonly holds?: "number" | "prose" | "name";
  /** It is left out if all its cells are empty. */
  readonly isOptional?: boolean;
  /** For the last column: if the others leave it less room than this, its cells go under those of the one before. */
  readonly leastRoom?: number;
}

export const SOURCE_COLUMN: Column = { title: "source", isOptional: true };

/** Cells, which may have several lines, or one text that runs across all columns. */
export type Row = readonly string[] | string;

export function table(paint: Paint, columns: readonly Column[], rows: readonly Row[]): Lines {
  if (rows.length === 0) return [];
  const unused = columns.findIndex(
    ({ isOptional }, index) => isOptional && rows.every((row) => typeof row === "string" || !row[index]),
  );
  if (unused >= 0)
    return table(
      paint,
      columns.toSpliced(unused, 1),
      rows.map((row) => (typeof row === "string" ? row : row.toSpliced(unused, 1))),
    );
  const hasTitles = columns.some(({ title }) => title);
  const body = rows.map((row) =>
    typeof row === "string"
      ? row
      : row.map((text, index) => (columns[index].holds === "name" ? text.replace(/^.*/, elided) : text)),
  );
  const all = hasTitles ? [columns.map(({ title = "" }) => paint("faint", title)), ...body] : body;
  const widths = columnWidths(
    columns,
    all.filter((row) => typeof row !== "string"),
  );
  const { leastRoom } = columns[columns.length - 1];
  if (leastRoom && isCramped(widths, leastRoom)) return withLastColumnUnder(paint, columns, rows);
  const padded = (text: string, index: number): string => {
    const padding = " ".repeat(widths[index] - widthOf(text));
    return columns[index].holds === "number" ? padding + text : text + padding;
  };
  return all.flatMap((row) => {
    if (typeof row === "string") return wrap(row);
    const cells = row.map((text, index) => text.split("\n").flatMap((line) => wrap(line, widths[index])));
    return Array.from({ length: Math.max(...cells.map(({ length }) => length)) }, (_, line) =>
      cells
        .map((lines, index) => padded(lines[line] ?? "", index))
        .join(GAP)
        .trimEnd(),
    );
  });
}

/** Whether the last column is narrower than `leastRoom` for want of space, or runs off the page. */
function isCramped(widths: readonly number[], leastRoom: number): boolean {
  const spare = BODY_WIDTH - sum(widths) - GAP.length * (widths.length - 1);
  return spare < 0 || widths[widths.length - 1] + spare < leastRoom;
}

function withLastColumnUnder(paint: Paint, columns: readonly Column[], rows: readonly Row[]): Lines {
  const kept = columns.length - 2;
  const stacked = (upper = "", lower = ""): string => [upper, lower && `↳ ${lower}`].filter(Boolean).join("\n");
  const [upper, lower] = columns.slice(kept);
  return table(
    paint,
    [...columns.slice(0, kept), { ...upper, title: stacked(upper.title, lower.title) }],
    rows.map((row) =>
      typeof row === "string" || row.length <= kept ? row : [...row.slice(0, kept), stacked(...row.slice(kept))],
    ),
  );
}

/** Keeps more of the end, which tells methods apart. The name must not be painted. */
function elided(name: string): string {
  const characters = [...name];
  if (characters.length <= LONGEST_NAME) return name;
  const head = LONGEST_NAME / 4;
  return `${characters.slice(0, head).join("")}…${characters.slice(head + 1 - LONGEST_NAME).join("")}`;
}

/** Narrows the widest prose until the table fits, but never below a column's longest word. */
function columnWidths(columns: readonly Column[], rows: readonly Lines[]): number[] {
  const widest = (texts: Lines): number => texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
  const cells = columns.map((_, index) => rows.flatMap((row) => (row[index] ?? "").split("\n")));
  const widths = cells.map(widest);
  const least = cells.map((texts, index) =>
    widest(columns[index].holds === "prose" ? texts.flatMap((text) => text.split(" ")) : texts),
  );
  for (let excess = sum(widths) + GAP.length * (columns.length - 1) - BODY_WIDTH; excess > 0; excess--) {
    const narrowable = widths.map((width, index) => (width > least[index] ? width : 0));
    if (!narrowable.some(Boolean)) break;
    widths[narrowable.indexOf(Math.max(...narrowable))]--;
  }
  return widths;
}
