// Reads the meters at even steps of virtual time. It only watches, and costs no cycles.

import type { Jit } from "../jit/jit.ts";
import type { Sample, Timeline } from "../model/timeline.ts";
import { totalSpending } from "./spending.ts";

const FIRST_STEP = 1000;
/** At this many, every other one is dropped and the step doubles, so a run of any length has about as many. */
const MOST_SAMPLES = 400;

export class Sampler {
  private samples: Sample[];
  private step = FIRST_STEP;

  constructor(private readonly jit: Jit) {
    this.samples = [this.read()];
    this.schedule();
  }

  finish(): Timeline {
    const firstRuns = [...this.jit.interpreter.routines].map(([{ descriptor }, { firstRun }]) => [
      descriptor,
      firstRun,
    ]);
    return { samples: [...this.samples, this.read()], firstRuns: Object.fromEntries(firstRuns) };
  }

  private schedule(): void {
    const { clock } = this.jit.vm;
    clock.setAlarm((Math.floor(clock.now / this.step) + 1) * this.step, () => {
      this.samples.push(this.read());
      while (clock.now >= MOST_SAMPLES * this.step) this.coarsen();
      this.schedule();
    });
  }

  private coarsen(): void {
    this.step *= 2;
    const stepOf = ({ at }: Sample): number => Math.floor(at / this.step);
    this.samples = this.samples.filter((sample, index, all) => index === 0 || stepOf(sample) > stepOf(all[index - 1]));
  }

  private read(): Sample {
    return { at: this.jit.vm.clock.now, ...totalSpending(this.jit) };
  }
}
