// Follows one inlined inline cache through a run: how it was keyed, what filled it, and what the optimizer made of it.
import { CACHE_STATES } from "../../model/reasons.ts";
import type { EventReport, InlineCacheReport, MethodReport } from "../../model/run-report.ts";
import { eventSentence } from "../text/event-types.ts";
import { pathText } from "../text/names.ts";
import { compact } from "../text/numbers.ts";
import { drawBoxes } from "./boxes.ts";
import { drawKey } from "./key-drawing.ts";
import { type Lines, section, wrap } from "./layout.ts";
import type { RunView } from "./run-view.ts";
import { verdict } from "./verdict.ts";

interface Subject {
  readonly holder: MethodReport;
  readonly cache: InlineCacheReport;
}

const USES_TOLD = 3;

/** Tells of the hottest such cache that saw a receiver, if the run has one. */
export function cacheStory(view: RunView): Lines[] {
  const subject = view.methods
    .flatMap((holder) => holder.inlineCaches.map((cache) => ({ holder, cache })))
    .find(({ cache }) => cache.path.length > 1 && cache.classes.length > 0);
  if (!subject) return [];
  const { paint, names } = view;
  const title = `The life of an inlined inline cache: ${pathText(subject.cache.path)} of ${names.method(subject.holder.method)}`;
  return [
    wrap(paint("strong", title)),
    section(paint, "1. Keyed", keyed(view, subject)),
    section(paint, "2. Filled", filled(view, subject)),
    section(paint, "3. Used", used(view, subject)),
  ];
}

function keyed({ report, names, paint }: RunView, { holder, cache: { path } }: Subject): Lines {
  // The first compilation laid out the caches, and met a call at each level of the path.
  const { calls } = holder.compilations[0];
  const steps = path.map((pc, level) => {
    const call = calls.find((each) => `${each.path}` === `${path.slice(0, level + 1)}`);
    return `${call ? names.method(call.callee) : "a method"} at pc ${pc}`;
  });
  const site = { path, outerCodeUnits: holder.codeUnits, inlineMaxCodeUnits: report.options.inlineMaxCodeUnits };
  return [
    ...wrap(
      `${names.method(holder.method)} calls ${steps.join(", which calls ")}. ` +
        "The baseline compiler inlined all but the last call, whose target it cannot know. " +
        "So that call got a cache, under a key that packs the whole path.",
    ),
    "",
    ...drawKey(site, paint),
  ];
}

const told = (view: RunView, event: EventReport): Lines =>
  wrap(`At ${compact(event.at)} cycles: ${eventSentence(view, event)}`);

function filled(view: RunView, { holder, cache }: Subject): Lines {
  const { report, names, paint } = view;
  const writes = view
    .events("cache-updated")
    .filter(({ method, dexPc }) => method === holder.method && dexPc === cache.dexPc)
    .flatMap((event) => told(view, event));
  const slots = Array.from({ length: report.options.inlineCacheSlots }, (_, slot) => ({
    above: paint("faint", `slot ${slot}`),
    inside: slot < cache.classes.length ? paint("good", names.type(cache.classes[slot])) : "",
    below: [],
  }));
  return [
    ...writes,
    "",
    ...drawBoxes(paint, [{ above: paint("faint", "key"), inside: `${cache.dexPc}`, below: [] }, ...slots]),
    "",
    `The cache ended ${paint("strong", cache.state)}: ${CACHE_STATES[cache.state]}.`,
  ];
}

function used(view: RunView, { holder, cache }: Subject): Lines {
  const { names } = view;
  const uses = view.cacheUses.of(holder, cache).slice(0, USES_TOLD);
  if (uses.length === 0) return ["Not in this run: the optimizer never came to this call."];
  return uses.flatMap((use) => {
    const events = view
      .events("code-installed", "deoptimization")
      .filter(({ method, compilation }) => method === use.method && compilation === use.compilation);
    const found = use.call.cache && (names.types(use.call.cache.classes) || "nothing");
    const reading = found
      ? `computed the key ${cache.dexPc} again, found ${found}, and`
      : "did not need the cache, and";
    const failure = events.find((event) => event.type === "deoptimization");
    return [
      ...wrap(`The optimizer ${reading} ${verdict(view, use)}.`),
      ...told(view, events[0]),
      ...(failure ? told(view, failure) : ["That code never deoptimized."]),
    ];
  });
}
