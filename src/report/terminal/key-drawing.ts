// Draws the 32 bits of an inline cache's key, with the arithmetic that leads to them.

import type { Path } from "../../model/decisions.ts";
import { encodeDexPc, type KeyLayout, keyLayout } from "../../profiling/encoding.ts";
import { KEY_BITS, type KeyedCall, keyFields, lowestBit } from "../text/key-fields.ts";
import { pathText } from "../text/names.ts";
import { counted } from "../text/numbers.ts";
import { type Box, drawBoxes } from "./boxes.ts";
import { type Lines, table, wrap } from "./layout.ts";
import type { Paint, Tone } from "./palette.ts";

/** @throws RangeError for a pc that does not fit its field. */
export function drawKey(site: KeyedCall, paint: Paint): Lines {
  const { path, outerCodeUnits, inlineMaxCodeUnits } = site;
  const layout = keyLayout(outerCodeUnits, inlineMaxCodeUnits);
  const key = encodeDexPc(path, outerCodeUnits, inlineMaxCodeUnits);
  const subject = `Path ${pathText(path)} in a method of ${counted(outerCodeUnits, "code unit")}`;
  const widths = table(paint, [{}, { holds: "prose" }], widthRows(site, layout, paint));
  if (key === undefined) {
    return [...wrap(`${subject} has ${paint("bad", "no key")}: ${whyNoKey(site, layout)}.`), "", ...widths];
  }
  const hex = `0x${key.toString(16).padStart(KEY_BITS / 4, "0")}`;
  return [
    ...wrap(`${subject} has the key ${paint("strong", `${key}`)} (${hex}).`),
    "",
    ...drawKeyFields(site, key, paint),
    "",
    ...widths,
    ...wrap(`key      = ${path.length > 1 ? `${terms(path, layout, paint)} = ` : ""}${paint("strong", `${key}`)}`),
    ...impossibility(site).flatMap((why) => ["", ...wrap(`No real call has this path: ${why}.`)]),
  ];
}

export function drawKeyFields(site: KeyedCall, key: number, paint: Paint): Lines {
  const boxes = keyFields(key, site).map(({ low, bits, level, name, content }): Box => {
    const tone = level === undefined ? "faint" : toneOf(level);
    return {
      above: paint("faint", bits.length === 1 ? `${low}` : `${low + bits.length - 1}..${low}`),
      inside: paint(tone, bits),
      below: [name, content].filter(Boolean).map((text) => paint(tone, text)),
    };
  });
  return drawBoxes(paint, boxes);
}

const toneOf = (level: number): Tone => (level === 0 ? "accent" : "good");

function widthRows({ outerCodeUnits, inlineMaxCodeUnits }: KeyedCall, layout: KeyLayout, paint: Paint): Lines[] {
  const { outerBits, stepBits, maxDepth } = layout;
  const quotient = stepBits === 0 ? "" : `floor((${KEY_BITS} - ${outerBits}) / ${stepBits}) = `;
  return [
    [`outer    = bits(${outerCodeUnits} - 1) = ${outerBits}`, "bits hold any pc of the outermost method"],
    [`step     = bits(${inlineMaxCodeUnits}) = ${stepBits}`, "bits hold an inlined pc plus 1, so 0 means empty"],
    [`maxDepth = ${quotient}${maxDepth}`, "inlined levels fit"],
  ].map(([formula, meaning]) => [formula, paint("faint", meaning)]);
}

const terms = (path: Path, layout: KeyLayout, paint: Paint): string =>
  path
    .map((pc, level) => paint(toneOf(level), level === 0 ? `${pc}` : `(${pc} + 1)·2^${lowestBit(level, layout)}`))
    .join(" + ");

function whyNoKey({ path }: KeyedCall, layout: KeyLayout): string {
  const depth = path.length - 1;
  if (depth <= layout.maxDepth) return "all its 32 bits would be set, and ART keeps 0xffffffff to mean no pc";
  if (layout.stepBits === 0) return "it is too deep, since an inline limit of 0 inlines nothing";
  const needed = `${layout.outerBits} + ${depth}·${layout.stepBits} = ${lowestBit(depth + 1, layout)} bits`;
  return `it is too deep. With ${counted(depth, "inlined level")} it needs ${needed}, and a key has ${KEY_BITS}`;
}

/** A field has room for more pcs than its method can have. */
function impossibility({ path: [outer, ...inlined], outerCodeUnits, inlineMaxCodeUnits }: KeyedCall): Lines {
  if (outer >= outerCodeUnits) return [`pc ${outer} is past the end of the outermost method`];
  const pc = inlined.find((each) => each >= inlineMaxCodeUnits);
  return pc === undefined ? [] : [`pc ${pc} is past the end of any method within the inline limit`];
}
