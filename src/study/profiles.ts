// The profiles of one run: those that it starts from, and the one that it saves.
import { bindProfile } from "../art-profile/binding.ts";
import { countRules } from "../art-profile/counts.ts";
import { mergeProfiles, type Profile, sortedProfile } from "../art-profile/profile.ts";
import { Flag, isMethodKey } from "../art-profile/rules.ts";
import { compileAheadOfTime, isExempt } from "../jit/ahead-of-time.ts";
import type { Jit } from "../jit/jit.ts";
import { ProfileSaver } from "../jit/profile-saver.ts";
import { encodeProfile } from "../loader/convert-profiles.ts";
import { readProfileFile } from "../loader/profile-files.ts";
import { ProfiledProgram, type RewrittenProfile } from "../loader/profiled-program.ts";
import type { Program } from "../loader/program.ts";
import type { ProfileUse, SavedProfileReport } from "../model/profile-report.ts";
import type { RunOptions } from "../model/run-options.ts";
import type { MethodReport } from "../model/run-report.ts";

export class RunProfiles {
  private readonly code: ProfiledProgram;
  private readonly given: RewrittenProfile | undefined;
  private readonly saver: ProfileSaver | undefined;
  private uncompilable: readonly string[] = [];

  constructor(
    program: Program,
    private readonly jit: Jit,
    private readonly options: RunOptions,
    alwaysRecords: boolean,
  ) {
    const { profiles = [], saveProfile } = options;
    this.code = new ProfiledProgram(program);
    this.given = profiles.length > 0 ? this.code.bindAll(profiles.map(readProfileFile), true) : undefined;
    this.saver = saveProfile || alwaysRecords ? new ProfileSaver(jit) : undefined;
  }

  compileAheadOfTime(): void {
    const failed = this.given ? compileAheadOfTime(this.jit, this.given.profile) : [];
    this.uncompilable = failed.filter((method) => this.code.definitionOf(method)?.code);
  }

  endStartup(): void {
    this.saver?.endStartup();
  }

  /** A warning is the one thing that every kind of report shows. */
  get warnings(): string[] {
    const telling = (what: string, [first, ...others]: readonly string[]): string[] =>
      first ? [`${what}: ${first}${others.length > 0 ? `, and ${others.length} more` : ""}`] : [];
    return [
      ...telling("a rule of the profile matches nothing in the program", this.given?.unmatched ?? []),
      ...telling(
        "a hot method is not compiled, as its class does not load or its code is malformed",
        this.uncompilable,
      ),
    ];
  }

  use(methods: readonly MethodReport[]): ProfileUse | undefined {
    if (!this.given) return undefined;
    const { profile, added, unmatched } = this.given;
    const ran = methodsThatRan(methods, this.jit);
    const gotHot = new Set(
      [...this.jit.codeCache.states].flatMap(([method, { isWarm }]) =>
        isWarm && !isExempt(method) ? method.descriptor : [],
      ),
    );
    const lacking = methods
      .filter(({ method, origin }) => gotHot.has(method) && (origin === "user" || origin === "library"))
      .filter(({ method }) => !((profile[method]?.flags ?? 0) & Flag.hot))
      .map(({ method, cycles }) => ({ method, cyclesBeforeOptimized: cycles.interpreter + cycles.baseline }));
    return {
      ...countRules(profile),
      compiled: methods.filter(({ compilations, isInBootImage }) => !isInBootImage && compilations[0]?.kind === "aot")
        .length,
      added,
      unmatched,
      lacking: lacking.sort((a, b) => b.cyclesBeforeOptimized - a.cyclesBeforeOptimized),
      unused: Object.keys(profile)
        .filter((key) => isMethodKey(key) && !ran.has(key) && this.code.definitionOf(key)?.code)
        .sort(),
    };
  }

  /** What the run would save as text, and the methods that it would get compiled. */
  recorded(): { readonly hot: ReadonlySet<string>; readonly text: Uint8Array } {
    const profile = this.finished();
    const hot = new Set(Object.keys(profile).filter((key) => profile[key].flags & Flag.hot));
    return { hot, text: encodeProfile(profile, "text", this.code) };
  }

  /** Ahead-of-time code counts nothing, so the profiles that the run started from are merged in. */
  private finished(): Profile {
    const { saver, code, given } = this;
    return sortedProfile(mergeProfiles([bindProfile(saver?.finish() ?? {}, code).profile, given?.profile ?? {}]));
  }

  save(): { readonly bytes: Uint8Array; readonly report: SavedProfileReport } | undefined {
    const { saver, code } = this;
    const { saveProfile: format } = this.options;
    if (!saver || !format) return undefined;
    const profile = this.finished();
    const { startupEnd: startupCycles = 0, lostInlinedCaches } = saver;
    const report = { ...countRules(profile), startupCycles, lostInlinedCaches, holdsCaches: format !== "text" };
    return { bytes: encodeProfile(profile, format, code), report };
  }
}

function methodsThatRan(methods: readonly MethodReport[], { codeCache }: Jit): Set<string> {
  const code = [...codeCache.states.values()].flatMap(({ compilations }) => compilations);
  const inlined = code.flatMap(({ meter, inlinedMethods }) => (meter.cycles > 0 ? [...inlinedMethods] : []));
  return new Set([
    ...methods.filter(({ cycles }) => cycles.total > 0).map(({ method }) => method),
    ...inlined.map(({ descriptor }) => descriptor),
  ]);
}
