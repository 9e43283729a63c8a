import type { FrameAccount } from "../../../model/timeline.ts";
import { frameShares, mainTiers } from "../../text/frames.ts";
import { compact, grouped, share } from "../../text/numbers.ts";
import { indented, type Lines, section, table, wrap } from "../layout.ts";
import type { RunView } from "../run-view.ts";

const FRAMES_SHOWN = 3;
const METHODS_SHOWN = 4;

export function worstFrames({ report: { frames }, names, paint }: RunView, accounts: readonly FrameAccount[]): Lines {
  const body = accounts.slice(0, FRAMES_SHOWN).flatMap((account) => {
    const { frame, cycles, methods } = account;
    const length = `${compact(cycles)} cycles${frames && cycles > frames.budget ? `, ${paint("bad", "janky")}` : ""}`;
    const rows = methods
      .slice(0, METHODS_SHOWN)
      .map(({ method, cycles: own }) => [
        share(own.total, cycles),
        names.method(method),
        mainTiers(own, own.total).join(", "),
      ]);
    return [
      ...wrap(`Frame ${grouped(frame)} took ${length}: ${frameShares(account)}`),
      ...indented(table(paint, [{ holds: "number" }, { holds: "name" }, {}], rows)),
    ];
  });
  return section(paint, "Worst frames", body, "counted from 0");
}
