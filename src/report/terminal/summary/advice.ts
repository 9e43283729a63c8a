import { tipFor } from "../../text/quiet-run.ts";
import { indented, type Lines, section, wrap } from "../layout.ts";
import type { RunView } from "../run-view.ts";

/** The flags get one unbroken line, to be copied. */
export function advice(view: RunView): Lines {
  const tip = tipFor(view);
  if (!tip) return [];
  return section(view.paint, tip.headline, [
    ...wrap(tip.text),
    ...indented(tip.flags ? [view.paint("accent", tip.flags)] : []),
  ]);
}
