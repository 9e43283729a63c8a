// ART's measurements of Compose scrolling, from its commit messages, and the policies that stand for each step.
import type { CustomPolicy } from "../../src/index.ts";

export const VERSIONS = {
  "weight 15": { extends: "every-call", missWeight: 15, uiMissWeight: 15 },
  "every-call": { extends: "every-call" },
  selective: { extends: "selective" },
  inlined: { extends: "inlined" },
  "limit 8": { extends: "inlined", baselineInlineMaxCodeUnits: 8 },
  "limit 14": { extends: "inlined", baselineInlineMaxCodeUnits: 14 },
  "threshold 16383": { extends: "android15", warmupThreshold: 16383, missWeight: 255, uiMissWeight: 255 },
  android15: { extends: "android15" },
} as const satisfies Record<string, CustomPolicy>;

export type Version = keyof typeof VERSIONS;

/** The only version whose frames the fit of a clock sees. */
export const FITTED: Version = "every-call";

export interface Phone {
  readonly name: "slow" | "fast";
  readonly hertz: number;
  /** How long it scrolls. */
  readonly vsyncs: number;
  /** What ART drew as `every-call`. */
  readonly frames: number;
}

export const PHONES: readonly Phone[] = [
  { name: "slow", hertz: 60, vsyncs: 1200, frames: 485 },
  // Twenty seconds hold only 2400 vsyncs. ART's 2433 frames, of which 25 were janky, need at least this many.
  { name: "fast", hertz: 120, vsyncs: 2458, frames: 2433 },
];

type Figures = readonly [frames: number, jankyPercent: number];

export interface Step extends Readonly<Record<Phone["name"], readonly [before: Figures, after: Figures]>> {
  readonly commit: string;
  readonly from: Version;
  readonly to: Version;
}

// biome-ignore format: a table
export const STEPS: readonly Step[] = [
  { commit: "8ffa259", from: "weight 15", to: "every-call", slow: [[300, 30], [400, 22]], fast: [[2300, 3], [2400, 1]] },
  { commit: "d4faa43", from: "every-call", to: "selective", slow: [[485, 17.02], [525, 14.64]], fast: [[2433, 1.02], [2443, 0.91]] },
  { commit: "41c5dde", from: "selective", to: "inlined", slow: [[525, 14.64], [891, 4.74]], fast: [[2443, 0.91], [2447, 0.65]] },
  { commit: "33e9f1a", from: "selective", to: "limit 8", slow: [[698, 13.87], [937, 5.52]], fast: [[2440, 0.9], [2450, 0.55]] },
  { commit: "ded8a28", from: "limit 8", to: "limit 14", slow: [[937, 5.52], [1014, 4.54]], fast: [[2446, 0.67], [2449, 0.51]] },
  { commit: "b9198f3", from: "threshold 16383", to: "android15", slow: [[1048, 4.05], [1107, 3.55]], fast: [[2575, 0.6], [2582, 0.58]] },
];
