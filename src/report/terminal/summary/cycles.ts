import { SPENDERS } from "../../../model/timeline.ts";
import { gotStub } from "../../../study/code-names.ts";
import { printable } from "../../text/names.ts";
import { compact, counted, duration, grouped, percent, share } from "../../text/numbers.ts";
import { spendingNotes } from "../../text/spending.ts";
import { hitRateOf } from "../../text/warmth.ts";
import { bar, type Lines, section, table, wrap } from "../layout.ts";
import type { RunView } from "../run-view.ts";

const BAR_WIDTH = 50;

export function cyclesByTier(view: RunView): Lines {
  const { paint, busyCycles } = view;
  const { cycles, options, jdk, frames } = view.report;
  const rows = SPENDERS.filter((spender) => cycles[spender] > 0).map((spender) => [
    paint(spender, spender),
    compact(cycles[spender]),
    share(cycles[spender], busyCycles),
    paint(spender, bar(cycles[spender], busyCycles, BAR_WIDTH)),
  ]);
  const stubs = view.methods.filter(gotStub).length;
  const compilations =
    counted(view.events("compile-started").length - stubs, "compilation") +
    (stubs > 0 ? ` and ${counted(stubs, "stub")}` : "");
  const background = ["compiler", compact(cycles.compiler), "", `on its own thread, for ${compilations}`];
  const cause = frames ? "asleep or waiting for a vsync" : "asleep or waiting";
  const waiting = ["idle", compact(cycles.idle), "", `${cause}, and not counted above`];
  if (cycles.idle > 0) rows.push(waiting.map((text) => paint("faint", text)));
  if (cycles.compiler > 0) rows.push(background.map((text) => paint("faint", text)));

  const rate = options.costs.cyclesPerMicrosecond;
  const library = jdk === undefined ? "" : `, with JDK ${printable(jdk)}`;
  const aside = `${compact(busyCycles)}, or ${duration(busyCycles / rate)} at ${rate / 1000} GHz, under the policy ${printable(options.policy)}${library}`;
  const notes = [...spendingNotes(view.report, view.names), ...lookUpNote(view)];
  return section(
    paint,
    "Modelled cycles",
    [
      ...table(paint, [{}, { holds: "number" }, { holds: "number" }, {}], rows),
      ...notes.flatMap((note) => wrap(note).map((line) => paint("faint", line))),
    ],
    aside,
  );
}

function lookUpNote({ report: { lookUps } }: RunView): string[] {
  const rate = hitRateOf(lookUps);
  if (!lookUps || rate === undefined) return [];
  const { hits, misses } = lookUps;
  return [
    `The look-up cache's hit rate was ${percent(rate)}: ${grouped(misses)} of ${counted(hits + misses, "look-up")} missed.`,
  ];
}
