// A method's way through the tiers.

import type { EventOf, MethodReport } from "../../../model/run-report.ts";
import { sourceText } from "../../text/names.ts";
import { compact } from "../../text/numbers.ts";
import { recoverySentence } from "../../text/recovery.ts";
import { eventSentence } from "../../text/sentences.ts";
import { noHistorySentence } from "../../text/warmth.ts";
import { andMore, type Column, type Lines, section, table, wrap } from "../layout.ts";
import type { RunView } from "../run-view.ts";

const EVENTS_SHOWN = 24;
const DEOPTIMIZATIONS_SHOWN = 8;
const COLUMNS: readonly Column[] = [{ title: "at", holds: "number" }, { holds: "prose" }];

export function tierHistory({ report, names, paint }: RunView, subject: MethodReport): Lines {
  const { method, cycles } = subject;
  const events = report.events.filter(
    (event) => event.method === method && event.type !== "cache-updated" && event.type !== "compile-started",
  );
  const { total: _, ...byTier } = cycles;
  const spent = Object.entries(byTier).flatMap(([tier, amount]) => (amount > 0 ? `${tier} ${compact(amount)}` : []));
  const rows = events.slice(0, EVENTS_SHOWN).map((event) => [compact(event.at), eventSentence(names, event, subject)]);
  const body = [...table(paint, COLUMNS, rows), ...andMore(paint, events.length - EVENTS_SHOWN)];
  const quiet = wrap(noHistorySentence(subject, report.options));
  return section(paint, "Tier history", events.length > 0 ? body : quiet, spent.join(", "));
}

export function deoptimizationsOf(view: RunView, { method }: MethodReport): Lines {
  const { paint } = view;
  const events = view.events("deoptimization").filter((event) => event.method === method);
  const rows = events.slice(0, DEOPTIMIZATIONS_SHOWN).map((event) => [compact(event.at), account(view, event)]);
  const body = [...table(paint, COLUMNS, rows), ...andMore(paint, events.length - DEOPTIMIZATIONS_SHOWN)];
  return section(paint, "Deoptimizations", body);
}

function account({ report, names, paint }: RunView, event: EventOf<"deoptimization">): string {
  const { frames, path, receiver, recorded } = event;
  const rebuilt = frames.map((frame, level) => `${names.method(frame)} at pc ${path[level]}`).join(", inside it ");
  const lost = paint("bad", "No cache recorded the receiver, so the same guess can be made again.");
  return [
    `${eventSentence(names, event)} ${paint("faint", sourceText(event))}`.trimEnd(),
    `Rebuilt in the interpreter: ${rebuilt}.`,
    ...(receiver ? [recorded ? "A cache holds the receiver now." : lost] : []),
    recoverySentence(report.events, event, (cycles) => `${compact(cycles)} cycles`),
  ].join("\n");
}
