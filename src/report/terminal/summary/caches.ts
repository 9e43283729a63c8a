// The inline caches of the hottest methods, and the calls there that were denied one.
import { CACHE_STATES, type CacheState, DENIAL_REASONS } from "../../../model/reasons.ts";
import type { InlineCacheReport, Located, MethodReport } from "../../../model/run-report.ts";
import { pathText, sourceText } from "../../text/names.ts";
import { counted, grouped } from "../../text/numbers.ts";
import { andMore, type Column, type Lines, type Row, section, table } from "../layout.ts";
import type { Tone } from "../palette.ts";
import type { RunView } from "../run-view.ts";
import { verdict } from "../verdict.ts";
import { ownFirst, rowsByOrigin } from "./origins.ts";

const METHODS_SHOWN = { own: 5, others: 3 };
const CALLS_SHOWN = 6;
const VERDICTS_SHOWN = 2;

const TONES: Readonly<Record<CacheState, Tone>> = {
  uninitialized: "faint",
  monomorphic: "good",
  polymorphic: "caution",
  megamorphic: "bad",
};

const COLUMNS: readonly Column[] = [
  { title: "  key", holds: "number" },
  { title: "path" },
  { title: "line", holds: "number", isOptional: true },
  { title: "state" },
  { title: "classes", holds: "prose" },
  { title: "what the optimizer did", holds: "prose", leastRoom: 22 },
];

export function inlineCaches(view: RunView): Lines {
  // Baseline code that never ran has only empty caches to show.
  const holders = view.methods.filter(
    ({ inlineCaches, deniedCaches, cycles }) =>
      inlineCaches.some(isFilled) || (cycles.baseline > 0 && inlineCaches.length + deniedCaches.length > 0),
  );
  const shown = ownFirst(holders, METHODS_SHOWN);
  const rows = rowsByOrigin(view, shown, (holder) => rowsOf(view, holder));
  const hidden = holders.length - shown.length;
  const rest = hidden > 0 ? [view.paint("faint", `… and those of ${counted(hidden, "other method")}`)] : [];
  return section(view.paint, "Inline caches", [...table(view.paint, COLUMNS, rows), ...rest], countsByState(holders));
}

const isFilled = ({ classes }: InlineCacheReport): boolean => classes.length > 0;

function countsByState(holders: readonly MethodReport[]): string {
  const caches = holders.flatMap((holder) => holder.inlineCaches);
  return Object.keys(CACHE_STATES)
    .flatMap((state) => {
      const { length } = caches.filter((cache) => cache.state === state);
      return length === 0 ? [] : `${grouped(length)} ${state}`;
    })
    .join(", ");
}

function rowsOf(view: RunView, holder: MethodReport): Row[] {
  const { paint, names } = view;
  const { inlineCaches, deniedCaches } = holder;
  const fullest = new Set(inlineCaches.toSorted((a, b) => b.classes.length - a.classes.length).slice(0, CALLS_SHOWN));
  const cached = inlineCaches
    .filter((cache) => fullest.has(cache))
    .map((cache) => [
      `${cache.dexPc}`,
      pathText(cache.path),
      lineText(holder, cache),
      paint(TONES[cache.state], cache.state),
      names.types(cache.classes),
      verdicts(view, holder, cache),
    ]);
  const denied = deniedCaches
    .slice(0, CALLS_SHOWN - cached.length)
    .map(({ path, callee, reason, source }) =>
      [
        "-",
        pathText(path),
        lineText(holder, { source }),
        "no cache",
        "",
        `${names.method(callee)}: ${DENIAL_REASONS[reason]}`,
      ].map((text) => text && paint("faint", text)),
    );
  const hidden = andMore(paint, inlineCaches.length + deniedCaches.length - CALLS_SHOWN);
  const title = `${paint("strong", names.method(holder.method))} ${paint("faint", sourceText(holder))}`;
  return [title.trimEnd(), ...cached, ...denied, ...hidden.map((text) => ["", text])];
}

/** The file is named only if it is not that of the method, which its title gives. */
const lineText = (holder: MethodReport, call: Located): string =>
  call.source?.file === holder.source?.file ? `${call.source?.line ?? ""}` : sourceText(call);

/** What the optimizer did with the call: its last few distinct decisions, in order. */
function verdicts(view: RunView, holder: MethodReport, cache: InlineCacheReport): string {
  const uses = view.cacheUses.of(holder, cache);
  if (uses.length === 0) {
    const wasOptimized = holder.compilations.some(({ requested }) => requested !== "baseline");
    return view.paint("faint", wasOptimized ? "never read it" : "has not compiled the method");
  }
  const isOwn = uses[0].method === holder.method;
  const told = isOwn ? uses : uses.slice(0, 1);
  const text = told
    .map((use) => {
      const place = isOwn ? use.kind === "osr" && "OSR code" : view.names.method(use.method);
      return `${place ? `in ${place}, ` : ""}${verdict(view, use)}`;
    })
    .filter((phrase, index, all) => all.lastIndexOf(phrase) === index)
    .slice(-VERDICTS_SHOWN)
    .join("; then ");
  const read = told[told.length - 1].call.cache?.classes ?? cache.classes;
  return read.length < cache.classes.length ? `${text}, before the cache grew` : text;
}
