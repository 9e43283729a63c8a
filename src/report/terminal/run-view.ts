import type { EventOf, EventReport, RunReport } from "../../model/run-report.ts";
import { CacheUses } from "../../study/cache-uses.ts";
import { ToldRun } from "../text/told-run.ts";
import type { Paint } from "./palette.ts";

/** A finished run, with what it takes to write about it on a terminal. */
export class RunView extends ToldRun {
  readonly cacheUses = new CacheUses(this.methods);

  constructor(
    report: RunReport,
    readonly paint: Paint,
  ) {
    super(report);
  }

  events<Type extends EventReport["type"]>(...types: Type[]): EventOf<Type>[] {
    return this.report.events.filter((event): event is EventOf<Type> => types.includes(event.type as Type));
  }
}
