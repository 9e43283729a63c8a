// A method's way through the tiers.

import type { MethodReport } from "../../../model/run-report.ts";
import { aftermathOf, eventSentence, rowOf } from "../../text/event-types.ts";
import { sourceText } from "../../text/names.ts";
import { compact } from "../../text/numbers.ts";
import { noHistorySentence } from "../../text/warmth.ts";
import { andMore, type Column, type Lines, section, table, wrap } from "../layout.ts";
import type { RunView } from "../run-view.ts";

const EVENTS_SHOWN = 24;
const DEOPTIMIZATIONS_SHOWN = 8;
const COLUMNS: readonly Column[] = [{ title: "at", holds: "number" }, { holds: "prose" }];

export function tierHistory(view: RunView, subject: MethodReport): Lines {
  const { report, paint } = view;
  const { method, cycles } = subject;
  const events = report.events.filter((event) => event.method === method && !rowOf(event).isMinor);
  const { total: _, ...byTier } = cycles;
  const spent = Object.entries(byTier).flatMap(([tier, amount]) => (amount > 0 ? `${tier} ${compact(amount)}` : []));
  const rows = events.slice(0, EVENTS_SHOWN).map((event) => [compact(event.at), eventSentence(view, event)]);
  const body = [...table(paint, COLUMNS, rows), ...andMore(paint, events.length - EVENTS_SHOWN)];
  const quiet = wrap(noHistorySentence(subject, report.options));
  return section(paint, "Tier history", events.length > 0 ? body : quiet, spent.join(", "));
}

export function deoptimizationsOf(view: RunView, { method }: MethodReport): Lines {
  const { paint } = view;
  const events = view.events("deoptimization").filter((event) => event.method === method);
  const rows = events.slice(0, DEOPTIMIZATIONS_SHOWN).map((event) => {
    const headline = `${eventSentence(view, event)} ${paint("faint", sourceText(event))}`.trimEnd();
    return [compact(event.at), [headline, ...aftermathOf(view, event)].join("\n")];
  });
  const body = [...table(paint, COLUMNS, rows), ...andMore(paint, events.length - DEOPTIMIZATIONS_SHOWN)];
  return section(paint, "Deoptimizations", body);
}
