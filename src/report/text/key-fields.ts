// A key's 32 bits, cut into the fields that its layout has.
import type { Path } from "../../model/decisions.ts";
import { type KeyLayout, keyLayout } from "../../profiling/encoding.ts";

export const KEY_BITS = 32;

export interface KeyedCall {
  readonly path: Path;
  readonly outerCodeUnits: number;
  readonly inlineMaxCodeUnits: number;
}

export interface KeyField {
  /** The number of its lowest bit. */
  readonly low: number;
  readonly bits: string;
  /** The level of the path that it holds. Absent if it holds none. */
  readonly level?: number;
  readonly name: string;
  readonly content: string;
}

export const lowestBit = (level: number, { outerBits, stepBits }: KeyLayout): number =>
  level === 0 ? 0 : outerBits + (level - 1) * stepBits;

/** Most significant first. A field of no bits is left out. */
export function keyFields(key: number, { path, outerCodeUnits, inlineMaxCodeUnits }: KeyedCall): KeyField[] {
  const layout = keyLayout(outerCodeUnits, inlineMaxCodeUnits);
  const digits = key.toString(2).padStart(KEY_BITS, "0");
  const range = (low: number, end: number) => ({ low, bits: digits.slice(KEY_BITS - end, KEY_BITS - low) });
  const levels = Array.from({ length: layout.maxDepth + 1 }, (_, level): KeyField => {
    const field = {
      ...range(lowestBit(level, layout), lowestBit(level + 1, layout)),
      name: level === 0 ? "outer" : `level ${level}`,
    };
    return level < path.length
      ? { ...field, level, content: `pc ${path[level]}${level === 0 ? "" : " + 1"}` }
      : { ...field, content: "empty" };
  });
  const unused = { ...range(lowestBit(layout.maxDepth + 1, layout), KEY_BITS), name: "unused", content: "" };
  return [unused, ...levels.reverse()].filter(({ bits }) => bits !== "");
}
