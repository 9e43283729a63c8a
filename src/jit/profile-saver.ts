// Records a profile while the program runs (ART's ProfileSaver). It only watches, and costs no cycles.
import {
  type Cache,
  mergeProfiles,
  type Profile,
  plainRule,
  profileOf,
  type Rule,
  type RuleEntry,
} from "../art-profile/profile.ts";
import { Flag, isMethodKey } from "../art-profile/rules.ts";
import type { InlineCache } from "../profiling/inline-cache.ts";
import type { Method } from "../runtime/members.ts";
import type { RuntimeClass } from "../runtime/runtime-class.ts";
import type { Jit } from "./jit.ts";
import type { MethodState } from "./method-state.ts";

const SECONDS_BETWEEN_SAVES = 40;
/** Past this many finished compilations, the saver wakes. One that wakes early waits until its save is due. */
const COMPILATIONS_TO_WAKE = { whenDue: 10, early: 50 };
/** A save that is not forced needs this many new hot methods, or new classes. */
const WORTH_SAVING = 10;
/** Baseline code that has counted fewer events has caches that are not to be trusted yet. */
const INLINE_CACHE_THRESHOLD = 4000;

export class ProfileSaver {
  /** Absent until start-up has ended. */
  startupEnd: number | undefined;
  private startup: Profile = {};
  private saved: Profile = {};
  private lastSave = 0;
  private compilations = 0;
  private isAwake = false;
  private readonly cyclesPerSecond: number;

  constructor(private readonly jit: Jit) {
    this.cyclesPerSecond = jit.vm.costs.cyclesPerMicrosecond * 1e6;

    jit.onCompiled = () => this.noteActivity();
  }

  endStartup(): void {
    if (this.startupEnd !== undefined) return;
    const { linker, clock } = this.jit.vm;
    this.startupEnd = clock.now;
    const classes = linker.linked.filter((klass) => this.isProfiled(klass));
    this.startup = profileOf([
      ...classes.map(({ descriptor }): RuleEntry => [descriptor, plainRule()]),
      ...this.snapshot(Flag.startup),
    ]);
  }

  /** The save that the end of a run forces. */
  finish(): Profile {
    this.endStartup();
    return this.merged();
  }

  get lostInlinedCaches(): number {
    const caches = [...this.jit.profilingInfos].flatMap(([method, { inlineCaches }]) =>
      [...inlineCaches.values()].filter(
        ({ dexPc, classes }) => this.isProfiled(method.klass) && dexPc >= method.codeUnits && classes.length > 0,
      ),
    );
    return caches.length;
  }

  private noteActivity(): void {
    const { clock } = this.jit.vm;
    const due = this.lastSave + SECONDS_BETWEEN_SAVES * this.cyclesPerSecond;
    this.compilations++;
    if (this.isAwake || this.compilations <= COMPILATIONS_TO_WAKE[clock.now >= due ? "whenDue" : "early"]) return;
    this.isAwake = true;
    clock.setAlarm(Math.max(clock.now, due), () => {
      this.isAwake = false;
      this.compilations = 0;
      this.lastSave = clock.now;
      if (this.startupEnd !== undefined) this.saveIfWorthIt();
    });
  }

  private saveIfWorthIt(): void {
    const next = this.merged();
    const gained = (counts: (key: string, rule: Rule | undefined) => boolean): number =>
      Object.keys(next).filter((key) => counts(key, next[key]) && !counts(key, this.saved[key])).length;
    const hotMethods = gained((_, rule) => !!rule && (rule.flags & Flag.hot) !== 0);
    const classes = gained((key, rule) => !!rule && !isMethodKey(key));
    if (Math.max(hotMethods, classes) >= WORTH_SAVING) this.saved = next;
  }

  private merged(): Profile {
    const compiled = [...this.jit.codeCache.states]
      .filter(
        ([{ klass }, { compilations }]) => this.isProfiled(klass) && compilations.some(({ kind }) => kind !== "aot"),
      )
      .map(
        ([method, state]): RuleEntry => [
          method.descriptor,
          { flags: Flag.hot | Flag.postStartup, caches: this.cachesOf(method, state) },
        ],
      );
    return mergeProfiles([this.saved, this.startup, profileOf([...this.snapshot(Flag.postStartup), ...compiled])]);
  }

  /** Nothing is reset, so each method of start-up is in the later snapshots too. */
  private snapshot(flag: number): RuleEntry[] {
    const { warmUps, codeCache } = this.jit;
    return [...warmUps].flatMap(([method, counter]): RuleEntry[] => {
      const isWarm = codeCache.states.get(method)?.isWarm;
      const hasRun = isWarm || counter.remaining !== counter.threshold;
      return hasRun && this.isProfiled(method.klass)
        ? [[method.descriptor, plainRule(flag | (isWarm ? Flag.hot : 0))]]
        : [];
    });
  }

  private cachesOf(method: Method, { installed, sampledCounters }: MethodState): Cache[] {
    const info = this.jit.profilingInfos.get(method);
    if (!info) return [];
    const { counter, inlineCaches } = info;
    const events = sampledCounters?.estimatedEvents ?? counter.threshold - counter.remaining;
    if (installed?.kind === "baseline" && events < INLINE_CACHE_THRESHOLD) return [];
    // The key of an inlined call is no pc of the method, so its cache is lost.
    return [...inlineCaches.values()].flatMap((cache) => (cache.dexPc < method.codeUnits ? this.savedForm(cache) : []));
  }

  private savedForm({ dexPc: pc, classes, state }: InlineCache<RuntimeClass>): Cache[] {
    const usable = classes.filter((klass) => this.isProfiled(klass)).map(({ descriptor }) => descriptor);
    if (usable.length === 0) return [];
    return [{ pc, targets: usable.length < classes.length ? "missing" : state === "megamorphic" ? state : usable }];
  }

  private isProfiled(klass: RuntimeClass): boolean {
    return this.jit.vm.linker.isProgramsOwn(klass.element);
  }
}
