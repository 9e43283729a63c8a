// Reads the meters at even steps of virtual time, and notes who has the core. It only watches, and costs no cycles.

import type { Jit } from "../jit/jit.ts";
import { IDLE, type Sample, type Timeline } from "../model/timeline.ts";
import { totalSpending } from "./spending.ts";
import { TurnLog } from "./turns.ts";

const FIRST_STEP = 1000;
/** At this many, every other one is dropped and the step doubles, so a run of any length has about as many. */
const MOST_SAMPLES = 400;

export class Sampler {
  private samples: Sample[];
  private step = FIRST_STEP;
  private readonly turns = new TurnLog();

  constructor(private readonly jit: Jit) {
    this.samples = [this.read()];
    this.schedule();
    const { scheduler, clock } = jit.vm;
    scheduler.onSwitch = (next) => this.turns.switchTo(next?.id ?? IDLE, clock.now);
  }

  finish(): Timeline {
    const firstRuns = [...this.jit.interpreter.routines].map(([{ descriptor }, { firstRun }]) => [
      descriptor,
      firstRun,
    ]);
    const { scheduler, clock } = this.jit.vm;
    return {
      samples: [...this.samples, this.read()],
      firstRuns: Object.fromEntries(firstRuns),
      ...(scheduler.threads.length > 1 && { turns: this.turns.finish(clock.now) }),
    };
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
