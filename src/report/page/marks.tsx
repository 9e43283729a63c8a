// The events that get a sign wherever time is drawn.

import type { JSX } from "preact";
import type { EventReport } from "../../model/run-report.ts";
import { sortedBy } from "../../study/lists.ts";
import { EVENT_TYPES, type Mark, rowOf } from "../text/event-types.ts";

export const isMark = (event: EventReport): boolean => rowOf(event).mark !== undefined;

/** For an event that has one. */
export const markOf = (event: EventReport): Mark => rowOf(event).mark as Mark;

/** About half the width of a sign. */
const SNAP_PIXELS = 7;

/** The mark nearest to a pixel, if the pixel is on its sign. `x` gives a time's place. */
export function markNear(
  marks: readonly EventReport[],
  pixel: number,
  x: (time: number) => number,
): EventReport | undefined {
  const distance = ({ at }: EventReport): number => Math.abs(x(at) - pixel);
  return sortedBy(
    marks.filter((mark) => distance(mark) <= SNAP_PIXELS),
    distance,
  ).at(0);
}

/** Leaves out a mark that is closer than `gap` to the last of its type, so that no type hides another. */
export function thinned(marks: readonly EventReport[], gap: number): EventReport[] {
  const last = new Map<string, number>();
  return marks.filter(({ type, at }) => at - (last.get(type) ?? -Infinity) >= gap && last.set(type, at));
}

/** Items for a legend's list. Without `types` it has every mark. */
export const MarkLegend = ({ types }: { types?: readonly string[] }): JSX.Element => (
  <>
    {Object.entries(EVENT_TYPES).map(
      ([type, { mark }]) =>
        mark &&
        (types?.includes(type) ?? true) && (
          <li key={type}>
            <b class={`tone-${mark.tone}`}>{mark.sign}</b>
            {mark.name}
          </li>
        ),
    )}
  </>
);
