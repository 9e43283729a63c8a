import { NO_FRAMES } from "../../text/frames.ts";
import { compact, counted, duration, grouped, percent } from "../../text/numbers.ts";
import { type Lines, section, table, wrap } from "../layout.ts";
import type { RunView } from "../run-view.ts";

export function frameTimes({ report: { frames, options }, names, paint }: RunView): Lines {
  if (!frames) return [];
  const { method, budget, count, janky, jankyShare, percentiles, drawnInVsyncs, vsyncs } = frames;
  const time = (cycles: number): string => duration(cycles / options.costs.cyclesPerMicrosecond);
  const aside = `${names.method(method)}, with a budget of ${compact(budget)} cycles, or ${time(budget)}`;
  if (count === 0) return section(paint, "Frames", [NO_FRAMES], aside);
  const jank = paint(janky > 0 ? "bad" : "good", `${grouped(janky)} janky (${percent(jankyShare)})`);
  const rows = Object.entries(percentiles).map(([name, cycles]) => [
    name,
    compact(cycles),
    cycles > budget ? paint("bad", time(cycles)) : time(cycles),
  ]);
  const body = [
    ...wrap(
      `${counted(count, "frame")}, ${jank}. ${counted(drawnInVsyncs, "was", "were")} drawn in the first ${counted(vsyncs, "vsync")}.`,
    ),
    ...table(paint, [{}, { holds: "number" }, { holds: "number" }], rows),
  ];
  return section(paint, "Frames", body, aside);
}
