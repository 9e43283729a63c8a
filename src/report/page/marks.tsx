// The events that get a sign wherever time is drawn.
import type { JSX } from "preact";
import type { EventReport } from "../../model/run-report.ts";
import { EVENT_TYPES, type Mark, rowOf } from "../text/event-types.ts";

export const isMark = (event: EventReport): boolean => rowOf(event).mark !== undefined;

/** For an event that has one. */
export const markOf = (event: EventReport): Mark => rowOf(event).mark as Mark;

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
