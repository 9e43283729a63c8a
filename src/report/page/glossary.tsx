import type { JSX } from "preact";
import type { PolicyName } from "../../model/policy.ts";
import {
  CACHE_STATES,
  DENIAL_REASONS,
  DEOPTIMIZATION_REASONS,
  INLINED_REASONS,
  KEPT_REASONS,
  REFUSAL_REASONS,
} from "../../model/reasons.ts";
import type { CodeName } from "../../study/code-names.ts";
import { sortedBy } from "../../study/lists.ts";
import { FINDING_KINDS } from "../text/finding-kinds.ts";
import { wordsOf } from "./search.ts";

export const TIERS: Readonly<Record<CodeName, string>> = {
  interpreter: "runs bytecode, and counts entries, back edges and misses in the look-up cache",
  baseline: "quickly compiled code that counts, and records receivers in inline caches",
  optimized: "code that inlines from those caches, and deoptimizes when it was wrong",
  osr: "optimized code that takes over an interpreted frame inside a loop",
  aot: "code compiled before the run, in the boot image or from a profile; it never tiers up",
  runtime: "a native's work; or a method's throwing, and its moves between tiers",
  "boot image": "the class library's aot code, which has no counters and no caches",
  native: "a method that has no bytecode; its cycles count as runtime",
  stub: "ready-made code for a trivial method, in place of baseline code; its cycles count as optimized",
};

const POLICIES: Readonly<Record<PolicyName, string>> = {
  "every-call": "baseline inlines nothing, and gives each virtual call a cache; a low threshold, and heavy misses",
  selective: "the same, but only the calls that can teach the optimizer get a cache",
  inlined: "baseline inlines too, and the inlined calls get caches of their own",
  android15:
    "a smaller limit for baseline's inlining; a high threshold, and misses that are heavy only on the UI thread",
  android16: "misses are light on every thread, and those on a class's own fields weigh nothing",
};

const WARMING = {
  "look-up cache": "256 slots in which the interpreter keeps the fields, methods and classes that it has resolved",
  miss: "a look-up that finds another instruction in its slot; it costs time, and warms the method",
  "miss weight": "what a miss takes off the counter, where an entry or a back edge takes one",
  "back edge": "a backward branch, so one trip of a loop",
  threshold: "where a counter starts; the first is the interpreter's, and the second baseline's",
  "UI thread": "the main thread of a run with frames, once start-up has ended",
  "layout seed": "moves the files' code, and so decides which look-ups share a slot",
};

const FINDINGS = Object.fromEntries(Object.entries(FINDING_KINDS).map(([kind, { meaning }]) => [kind, meaning]));

const TERMS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  Tiers: TIERS,
  "Warming up": WARMING,
  Policies: POLICIES,
  "A cache's states": CACHE_STATES,
  Findings: FINDINGS,
  "Why a call is inlined": INLINED_REASONS,
  "Why a call is kept": KEPT_REASONS,
  "Why a call gets no cache": DENIAL_REASONS,
  "Why the JIT refuses a method": REFUSAL_REASONS,
  "Why code deoptimizes": DEOPTIMIZATION_REASONS,
  Words: {
    inlining: "copying a callee's code into its caller, so that no call is made and both are optimized as one",
    receiver: "the object that a virtual call is made on; its class picks the method that runs",
    "inline cache": "a few slots in which baseline code records the classes of one call's receivers",
    guard: "a test in optimized code that a guess still holds, such as that the receiver has the cached class",
    deoptimization: "a guard has failed, so the frame is rebuilt in the interpreter, and goes on there",
    pc: "an instruction's place in its method's bytecode, counted in code units",
    compilation: "one piece of code that the JIT built for a method; a method's are numbered from 0",
    override: "one decision of the JIT, replaced, to see what would happen",
    proof: "a second run with a finding's cure, and what that saved",
    path: "the pcs of a call through inlined frames, outermost first",
    key: "a path packed into 32 bits: the outermost pc, then each inlined pc plus 1",
    "code unit": "two bytes of Dalvik bytecode; pcs and size limits count these",
    devirtualized: "the target is certain, so the call is direct, but it is not inlined",
    invalidation: "a newly loaded class breaks what some code assumed of the hierarchy",
    janky: "a frame that takes longer than its budget, whoever had the core, and so misses a vsync",
    idle: "time in which every thread sleeps or waits; shares leave it out",
  },
};

const KEYS = {
  "1 to 5": "go to a view",
  "/": "search methods; Enter opens the best match",
  "?": "this page",
  "← →": "timeline: move the cursor",
  "Home, End": "timeline: the run's start or end",
  "[ ]": "timeline: the previous or next event, of the chosen method if there is one",
  "↑ ↓, Enter": "timeline: choose a method, and open it; Esc lets go of it",
  "W S, or + −": "timeline: zoom; so does the wheel with Ctrl",
  "A D": "timeline: pan; so does a drag",
  "0": "timeline: the whole run",
};

/** Two words are both a kept call's reason and a term of another group. The reason's meaning wins. */
export const meaningOf = (term: string): string | undefined =>
  [KEPT_REASONS as Readonly<Record<string, string>>, ...Object.values(TERMS)].find((group) =>
    Object.hasOwn(group, term),
  )?.[term];

export function Glossary({ term, query }: { term: string | undefined; query: string | undefined }): JSX.Element {
  const words = wordsOf(query?.toLowerCase());
  const rank = ([name]: readonly string[]): number => (name.toLowerCase() === words.join(" ") ? 0 : 1);
  const groups = Object.entries({ ...TERMS, Keyboard: KEYS }).flatMap(([title, group]) => {
    const found = Object.entries(group).filter((entry) =>
      words.every((word) => entry.join(" ").toLowerCase().includes(word)),
    );
    return found.length > 0 ? { title, found: sortedBy(found, rank) } : [];
  });
  return (
    <div class="glossary">
      {groups.length === 0 && <p class="card empty">No word matches.</p>}
      {sortedBy(groups, ({ found }) => rank(found[0])).map(({ title, found }) => (
        <section class="card" key={title} aria-label={title}>
          <header>
            <h2>{title}</h2>
          </header>
          <dl>
            {found.map(([name, meaning]) => (
              <div key={name} class={name === term ? "chosen" : undefined}>
                <dt>{name}</dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}
