// The experiment's results, in Markdown.
import { compact } from "../../src/report/text/numbers.ts";
import { median } from "../bench/processes.ts";
import type { Scroll } from "./scroll.ts";
import { type Phone, STEPS, VERSIONS, type Version } from "./series.ts";

/** A version's scrolls, in the order of their seeds. */
type ScrollsOf = (version: Version) => readonly Scroll[];

const TIERS = ["interpreter", "baseline", "optimized"];

const markdown = (headings, rows) =>
  [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
const percent = (digits) => (value) => `${value.toFixed(digits)}%`;
const signed = (value) => (value <= -0.05 ? "-" : "+") + percent(1)(Math.abs(value));
const gain = (before, after) => 100 * (after / before - 1);

/** The median, and the range if there is one. */
function spread(values: readonly number[], text: (value: number) => string = String): string {
  const [least, most] = [Math.min(...values), Math.max(...values)].map((value) => text(value));
  return text(median(values)) + (least === most ? "" : ` (${least} to ${most})`);
}

export function stepsTable(phone: Phone, scrollsOf: ScrollsOf): string {
  const typical = (scrolls) => {
    const [frames, janky] = ["frames", "janky"].map((figure) => median(scrolls.map((each) => each[figure])));
    return `${frames}, ${percent(2)(janky)}`;
  };
  const rows = STEPS.map(({ commit, from, to, [phone.name]: measured }) => {
    const [before, after] = [scrollsOf(from), scrollsOf(to)];
    // A step's gain is taken within one layout.
    const gains = after.map(({ frames }, seed) => gain(before[seed].frames, frames));
    return [
      `${from} → ${to} (${commit})`,
      measured.map(([frames, janky]) => `${frames}, ${janky}%`).join(" → "),
      [before, after].map(typical).join(" → "),
      signed(gain(measured[0][0], measured[1][0])),
      spread(gains, signed),
    ];
  });
  return markdown(["step", "ART", "tierlab", "ART's gain", "tierlab's gain"], rows);
}

export function versionsTable(scrollsOf: ScrollsOf): string {
  const versions = Object.keys(VERSIONS) as Version[];
  // The same frames in each version, so that this column shows work, with no rounding to vsyncs.
  const common = Math.min(...versions.flatMap(scrollsOf).map(({ frames }) => frames));
  const work = ({ cycles }: Scroll) => cycles.slice(0, common).reduce((sum, spent) => sum + spent, 0);
  const rows = versions.map((version) => {
    const all = (figure) => scrollsOf(version).map((each) => each[figure]);
    const shares = TIERS.map((tier) => percent(0)(median(all(tier))));
    const cycles = compact(median(scrollsOf(version).map(work)));
    return [version, spread(all("frames")), spread(all("janky"), percent(2)), cycles, ...shares];
  });
  return markdown(["version", "frames", "janky", `cycles of the first ${common}`, ...TIERS], rows);
}
