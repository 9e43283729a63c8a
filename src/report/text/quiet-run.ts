// For a run that shows less of the JIT than it could: why, and the flags that would show more.
import { countOf } from "../../model/events.ts";
import { flagOf } from "../../model/run-options.ts";
import { type Quietness, quietnessOf } from "../../study/quiet-run.ts";
import { counted, grouped, share } from "./numbers.ts";
import type { ToldRun } from "./told-run.ts";
import { warmthText } from "./warmth.ts";

export interface Tip {
  readonly headline: string;
  readonly text: string;
  /** What the text leads up to. It is empty if no flag would help. */
  readonly flags: string;
}

type Row<Facts> = (facts: Facts, run: ToldRun) => readonly [headline: string, text: string];

const reachedBaseline = (count: number): string =>
  `${counted(count, "method")} reached baseline, but none the optimizer.`;

const CAUSES: { readonly [Cause in Quietness["cause"]]: Row<Quietness & { cause: Cause }> } = {
  unfinished: ({ compilations }) => [
    `The run ended with ${counted(compilations, "compilation")} still in the background.`,
    "To install code at the moment of its request, run with",
  ],
  "boot-image": ({ cycles }, { busyCycles }) => [
    "Nothing got hot.",
    `${share(cycles, busyCycles)} of the cycles went to the boot image, which is compiled already and has no counters. To see the JIT work on the class library, run with`,
  ],
  "no-counter-fired": ({ closest: { method, warmth } }, { names, report }) => [
    "Nothing got hot.",
    `No counter fired. That of ${names.method(method)} reached ${grouped(warmth ? countOf(warmth) : 0)} of ${grouped(report.options.warmupThreshold)}: ${warmth && warmthText(warmth)}. To see the JIT work, run with`,
  ],
  "only-initializers": () => [
    "Only the initialization of a class got hot.",
    "A class initializer is never compiled, not even for OSR, and its class's static methods must wait until it ends. To see the JIT work, move the hot code into a method of another class.",
  ],
  "only-baseline": ({ inBaseline }, { report: { options } }) => {
    const needed =
      options.counters === "sampled"
        ? "a sampled counter that notifies past the threshold"
        : `another ${grouped(options.optimizeThreshold + 1)} entries and back edges`;
    return [reachedBaseline(inBaseline), `That takes ${needed}. To get there, run with`];
  },
  "code-never-ran": ({ inBaseline }) => [
    inBaseline > 0 ? reachedBaseline(inBaseline) : "No compiled code ran.",
    "New code serves later calls, and none came. To compile sooner, run with",
  ],
};

export function tipFor(run: ToldRun): Tip | undefined {
  const facts = quietnessOf(run.report);
  if (!facts) return undefined;
  const flags = Object.entries(facts.settings).map(([name, value]) => {
    if (value === false) return flagOf(name).replace("--", "--no-");
    return flagOf(name) + (value === true ? "" : ` ${value}`);
  });
  if (flags.length === 0 && facts.cause !== "only-initializers") return undefined;
  const [headline, text] = (CAUSES[facts.cause] as Row<Quietness>)(facts, run);
  return { headline, text, flags: flags.join(" ") };
}
