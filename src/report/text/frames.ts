// What the terminal and the page both say about frames.
import type { FramesReport } from "../../model/run-report.ts";
import { type FrameAccount, SPENDERS, type Spender } from "../../model/timeline.ts";
import { sortedBy, sum } from "../../study/lists.ts";
import { percent, share } from "./numbers.ts";

export const NO_FRAMES = "No call of the method was completed.";
const WORTH_NAMING = 0.05;

export const jankText = ({ count, jankyShare }: FramesReport): string =>
  count === 0 ? "no frames" : `${percent(jankyShare)} janky`;

/** `interpreter, baseline`: the tiers that count among these cycles, with the most first. */
export function mainTiers(cycles: Readonly<Record<Spender, number>>, whole: number): Spender[] {
  const large = SPENDERS.filter((tier) => cycles[tier] > WORTH_NAMING * whole);
  return sortedBy(large, (tier) => cycles[tier], true);
}

/** `interpreter 80%, baseline 12%, waiting 8%` */
export function frameShares({ cycles, byTier }: FrameAccount): string {
  const waited = cycles - sum(Object.values(byTier));
  return [
    ...mainTiers(byTier, cycles).map((tier) => `${tier} ${share(byTier[tier], cycles)}`),
    ...(waited > WORTH_NAMING * cycles ? [`waiting ${share(waited, cycles)}`] : []),
  ].join(", ");
}
