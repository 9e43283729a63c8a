// Each inline cache of a method: its key, which class arrived when, and what the optimizer saw.
import { CACHE_STATES, DENIAL_REASONS } from "../../../model/reasons.ts";
import type { InlineCacheReport, MethodReport } from "../../../model/run-report.ts";
import { eventSentence } from "../../text/event-types.ts";
import { pathText, sourceText } from "../../text/names.ts";
import { compact } from "../../text/numbers.ts";
import { decisionSentence } from "../../text/sentences.ts";
import { drawKeyFields } from "../key-drawing.ts";
import { andMore, type Lines, SOURCE_COLUMN, section, table, wrap } from "../layout.ts";
import type { RunView } from "../run-view.ts";

const CACHES_SHOWN = 24;
const READINGS_SHOWN = 4;

export function cachesOf(view: RunView, method: MethodReport): Lines[] {
  const { inlineCaches } = method;
  const shown = inlineCaches.slice(0, CACHES_SHOWN).map((cache) => cacheSection(view, method, cache));
  return [...shown, andMore(view.paint, inlineCaches.length - CACHES_SHOWN)];
}

function cacheSection(view: RunView, holder: MethodReport, cache: InlineCacheReport): Lines {
  const { report, names, paint } = view;
  const { dexPc, path, state } = cache;
  const arrivals = view
    .events("cache-updated")
    .filter((event) => event.method === holder.method && event.dexPc === dexPc)
    .map((event) => [compact(event.at), eventSentence(view, event)]);
  const readings = view.cacheUses.of(holder, cache).map(({ method, compilation, kind, call }) => {
    const reader = method === holder.method ? "Compilation" : `${names.method(method)}'s compilation`;
    const seen = call.cache ? `saw ${names.types(call.cache.classes) || "it empty"}` : "did not read it";
    return `${reader} ${compilation} ${seen}. ${decisionSentence(names, call, kind)}`;
  });
  const site = { path, outerCodeUnits: holder.codeUnits, inlineMaxCodeUnits: report.options.inlineMaxCodeUnits };
  const body = [
    ...drawKeyFields(site, dexPc, paint),
    ...table(paint, [{ holds: "number" }, { holds: "prose" }], arrivals),
    `It ended ${paint("strong", state)}: ${CACHE_STATES[state]}.`,
    ...(readings.length === 0 ? ["The optimizer never came to this call."] : []),
    ...readings.slice(0, READINGS_SHOWN).flatMap((reading) => wrap(reading)),
    ...andMore(paint, readings.length - READINGS_SHOWN),
  ];
  return section(
    paint,
    `Cache ${dexPc}`,
    body,
    [`path ${pathText(path)}`, sourceText(cache)].filter(Boolean).join(", "),
  );
}

export function deniedCachesOf({ names, paint }: RunView, { deniedCaches }: MethodReport): Lines {
  const rows = deniedCaches
    .slice(0, CACHES_SHOWN)
    .map((denied) => [
      pathText(denied.path),
      sourceText(denied),
      names.method(denied.callee),
      DENIAL_REASONS[denied.reason],
    ]);
  const columns = [
    { title: "path" },
    SOURCE_COLUMN,
    { title: "callee", holds: "name" },
    { title: "why", holds: "prose" },
  ] as const;
  return section(paint, "Calls that got no cache", [
    ...table(paint, columns, rows),
    ...andMore(paint, deniedCaches.length - CACHES_SHOWN),
  ]);
}
