// The options of a run: as users give them, and checked. One table serves the library and the command line.

import { type CostModel, checkCosts, DEFAULT_COSTS } from "./cost-model.ts";
import { type CustomPolicy, POLICY_RULES, resolvePolicy } from "./custom-policy.ts";
import { InputError } from "./errors.ts";
import { COUNTER_KINDS, DEFAULT_JIT_OPTIONS, type JitOptions, MAX_TIERS } from "./jit-options.ts";
import { checkEntries, choice, named, type OptionRule, SWITCH, whole, withDefaults } from "./option-rules.ts";
import { checkOverrides } from "./overrides.ts";
import type { Policy } from "./policy.ts";
import { POLICY_NAMES, type PolicyName } from "./policy.ts";
import { PROFILE_FORMATS, type ProfileFormat } from "./profile-report.ts";

/** The path of a file or a folder, or a file that exists only in memory. Its name's ending says what it is. */
export type Input = string | { readonly name: string; readonly content: string | Uint8Array };

/** A folder of a class path gives only its resources, and the class files that lie in the folders of their packages. */
export type Library = Input | { readonly name: string; readonly isClassFolder: true };

export const nameOfInput = (input: Library): string => (typeof input === "string" ? input : input.name);

/** The rules of a policy that have an option of their own, which wins over the policy. */
type PolicyOption =
  | "warmupThreshold"
  | "optimizeThreshold"
  | "missWeight"
  | "uiMissWeight"
  | "queueOrder"
  | "inlineMaxCodeUnits"
  | "inlineCacheSlots";

export interface RunOptions extends Partial<Omit<JitOptions, "policy" | "costs">>, Partial<Pick<Policy, PolicyOption>> {
  /** The class to start from, by name or descriptor. By default, a jar's Main-Class or the only one with a `main`. */
  readonly main?: string;
  /** The arguments of `main`. */
  readonly args?: readonly string[];
  /** Dependencies. They come after the inputs, are read as far as the run needs them, and are not searched for a main. */
  readonly libraries?: readonly Library[];
  /** Files and folders that the program may read, each under the name given here. */
  readonly data?: readonly string[];
  /** The program's standard input. Text is encoded as UTF-8. */
  readonly stdin?: string | Uint8Array;
  readonly policy?: PolicyName | CustomPolicy;
  /** Replaces the policy's own. */
  readonly baselineInlineMaxCodeUnits?: number;

  /** Each call of this method is a frame. */
  readonly frame?: string;
  /** The cycles from one vsync to the next. By default, a sixtieth of a second. */
  readonly frameBudget?: number;
  /** The report counts the frames that were drawn in this many. */
  readonly vsyncs?: number;
  /** Calls this method once a frame, `iterations` times, in place of a main. */
  readonly entry?: string;
  readonly iterations?: number;
  /** Called once before the first call of `entry`, on the same object if both need one. */
  readonly setup?: string;
  /** The hot methods of these profiles start in ahead-of-time code. They are given as inputs are. */
  readonly profiles?: readonly Input[];
  /** Records a profile, and gives it in this format as the result's `savedProfile`. */
  readonly saveProfile?: ProfileFormat;
  /** When start-up ends, for that profile and for the UI thread. By default with the first frame, or after five seconds. */
  readonly startupCycles?: number;
  /** Replaces rows of the cost table. */
  readonly costs?: Partial<CostModel>;
  /** Stops the run at the first poll point past this time. */
  readonly maxCycles?: number;
  /** Prints this method's graph after each pass, to stderr. */
  readonly printGraph?: string;
  /** Prints this method's generated JavaScript, to stderr. */
  readonly printCode?: string;
}

export interface OptionRow {
  readonly rule: OptionRule;
  readonly help: string;
}

export type OptionName = Exclude<
  keyof RunOptions,
  "args" | "overrides" | "data" | "stdin" | "libraries" | "costs" | "profiles" | "saveProfile"
>;

const row = (rule: OptionRule, help: string): OptionRow => ({ rule, help });

/** Over four hours, at 60 Hz. */
export const MAX_FRAMES = 1_000_000;
const MAX_LOG = 30;

export const OPTIONS: Readonly<Record<OptionName, OptionRow>> = {
  main: row(named("class"), "the class to start from (default: a jar's Main-Class, or the only one with a main)"),
  policy: row(choice(POLICY_NAMES), "a JSON file that extends a policy, or the step in ART's history to follow"),
  maxTier: row(choice(MAX_TIERS), "the highest tier"),
  warmupThreshold: row(
    POLICY_RULES.warmupThreshold,
    "the interpreter's count before baseline code (default: 65535 in android15)",
  ),
  optimizeThreshold: row(
    POLICY_RULES.optimizeThreshold,
    "baseline entries and back edges before optimized code (default: 65535)",
  ),
  missWeight: row(POLICY_RULES.missWeight, "what a miss in the look-up cache counts for (default: 15 in android15)"),
  uiMissWeight: row(
    POLICY_RULES.uiMissWeight,
    "the same on the UI thread, after start-up (default: 1791 in android15)",
  ),
  queueOrder: row(POLICY_RULES.queueOrder, "the order in which the compiler serves requests (android15's is by-kind)"),
  bootImage: row(SWITCH, "compile the class library ahead of time, as a phone does"),
  layoutSeed: row(whole(0, 2 ** 32 - 1), "moves the files' code, and so which look-ups share a slot"),
  inlineMaxCodeUnits: row(POLICY_RULES.inlineMaxCodeUnits, "the largest callee that is inlined (default: 32)"),
  baselineInlineMaxCodeUnits: row(
    POLICY_RULES.baselineInlineMaxCodeUnits,
    "the largest that baseline inlines (default: 14 in android15)",
  ),
  inlineCacheSlots: row(POLICY_RULES.inlineCacheSlots, "the classes that make a cache megamorphic (default: 5)"),
  syncJit: row(SWITCH, "install each compilation at the moment of its request"),
  profileBranches: row(SWITCH, "fill branch caches in baseline code"),
  counters: row(choice(COUNTER_KINDS), "ART's hotness counter in baseline code, or Graal's sampled ones"),
  seed: row(whole(0, 2 ** 32 - 1), "starts the random values of sampled counters"),
  invokeProbabilityLog: row(whole(0, MAX_LOG), "sample one entry in 2^N"),
  invokeNotifyLog: row(whole(0, MAX_LOG), "notify the runtime every 2^N entries"),
  backedgeProbabilityLog: row(whole(0, MAX_LOG), "sample one back edge in 2^N"),
  backedgeNotifyLog: row(whole(0, MAX_LOG), "notify the runtime every 2^N back edges"),
  inlineeNotifyLog: row(whole(-1, MAX_LOG), "the same for entries of inlined methods; -1 never notifies"),
  profileSimpleMethods: row(SWITCH, "give sampled counters to small methods without loops"),
  scheduleSeed: row(whole(0, 2 ** 32 - 1), "picks another order of the threads' turns"),
  quantum: row(whole(1, 1e9), "the average length of a thread's turn, in microseconds"),
  maxCycles: row(whole(1, Number.MAX_SAFE_INTEGER), "stop at this virtual time, and still report"),
  frame: row(named("method"), "treat each call of this method as a frame"),
  frameBudget: row(whole(1, 1e12), "the cycles from one vsync to the next (default: 1/60 s)"),
  vsyncs: row(whole(1, 1e9), "count the frames drawn in this many vsyncs (default: 1200)"),
  entry: row(named("method"), "call this method once a frame, in place of a main"),
  setup: row(named("method"), "call this method once, before the first call of --entry"),
  iterations: row(whole(1, MAX_FRAMES), "how often to call --entry (default: 1200)"),
  startupCycles: row(
    whole(0, Number.MAX_SAFE_INTEGER),
    "when start-up ends, for --save-profile and the UI thread (default: the first frame, or 5 s)",
  ),
  printGraph: row(named("method"), "print the method's graph after each pass"),
  printCode: row(named("method"), "print the method's generated JavaScript"),
  stressThreads: row(SWITCH, "suspend and resume the running thread at every poll point, to test that"),
  stressGuards: row(SWITCH, "make each guard fail once, to test deoptimization"),
};

export const flagOf = (name: string): string => `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** @throws InputError naming the option that is unknown or out of range. */
export function resolveJitOptions({
  args = [],
  libraries = [],
  data = [],
  stdin = "",
  overrides = [],
  profiles = [],
  saveProfile,
  costs = {},
  policy = "android15",
  ...given
}: RunOptions): JitOptions {
  for (const [name, list] of Object.entries({ libraries, profiles }))
    if (!Array.isArray(list)) throw new InputError(`the option ${name} must be a list of inputs`);
  for (const [name, list] of Object.entries({ args, data }))
    if (!Array.isArray(list) || list.some((each) => typeof each !== "string"))
      throw new InputError(`the option ${name} must be a list of strings`);
  if (typeof stdin !== "string" && !(stdin instanceof Uint8Array))
    throw new InputError("the option stdin must be a string or a Uint8Array");
  checkEntries({ saveProfile }, { saveProfile: choice(PROFILE_FORMATS) }, "option");
  checkEntries(given, Object.fromEntries(Object.entries(OPTIONS).map(([name, { rule }]) => [name, rule])), "option");
  checkCosts(costs);
  checkOverrides(overrides);
  const rules = withDefaults(resolvePolicy(policy), given);
  return {
    ...withDefaults(DEFAULT_JIT_OPTIONS, given),
    policy: rules,
    overrides,
    costs: withDefaults(DEFAULT_COSTS, costs),
  };
}
