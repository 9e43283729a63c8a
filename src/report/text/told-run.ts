import { busyCyclesOf, hottestFirst, type MethodReport, type RunReport } from "../../model/run-report.ts";
import type { Telling } from "./event-types.ts";
import { Names } from "./names.ts";
import { compact } from "./numbers.ts";

/** A finished run, with the look-ups that every kind of report needs. */
export class ToldRun implements Telling {
  readonly names: Names;
  /** Hottest first. */
  readonly methods: readonly MethodReport[];
  readonly busyCycles: number;
  private readonly byDescriptor: ReadonlyMap<string, MethodReport>;

  constructor(readonly report: RunReport) {
    this.names = new Names(report);
    this.methods = hottestFirst(report.methods);
    this.busyCycles = busyCyclesOf(report.cycles);
    this.byDescriptor = new Map(report.methods.map((method) => [method.method, method]));
  }

  method(descriptor: string | undefined): MethodReport | undefined {
    return this.byDescriptor.get(descriptor ?? "");
  }

  time(cycles: number): string {
    return `${compact(cycles)} cycles`;
  }
}
