// What a run says of the profiles that it used and saved.

/** Binary is format 015, and an APK's baseline.prof is 010. Gradle's profgen drops a text rule that has caches. */
export const PROFILE_FORMATS = ["binary", "binary-010", "text", "text-with-caches"] as const;
export type ProfileFormat = (typeof PROFILE_FORMATS)[number];

export const isBinary = (format: ProfileFormat): boolean => format.startsWith("binary");

export interface ProfileCounts {
  readonly classes: number;
  /** The methods with any flag. The next three count those with each flag. */
  readonly methods: number;
  readonly hot: number;
  readonly startup: number;
  readonly postStartup: number;
  readonly caches: number;
}

/** The counts are of the rules that fit the program, after wildcards and rewriting. */
export interface ProfileUse extends ProfileCounts {
  /** The methods that started in ahead-of-time code. */
  readonly compiled: number;
  /** The rules that rewriting added, for classes and methods that the dexer made up. */
  readonly added: readonly string[];
  /** Rules that match nothing in the program. Where only a rule's cache does not fit, the text says why. */
  readonly unmatched: readonly string[];
  /** The program's methods that got hot in this run, and are not hot in the profile. Those that lost most come first. */
  readonly lacking: readonly { readonly method: string; readonly cyclesBeforeOptimized: number }[];
  /** Methods that have a rule and never ran, not even inlined. */
  readonly unused: readonly string[];
}

export interface SavedProfileReport extends ProfileCounts {
  /** The time at which start-up ended. */
  readonly startupCycles: number;
  /** Caches of inlined calls that had seen a receiver. A profile has no place for them. */
  readonly lostInlinedCaches: number;
  /** Whether the file holds the `caches`, which text does only when asked. */
  readonly holdsCaches: boolean;
}
