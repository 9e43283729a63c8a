// Reads the meters at even steps of virtual time, and notes who has the core. It only watches, and costs no cycles.

import type { Jit } from "../jit/jit.ts";
import { IDLE, type Sample, type Spender, type Timeline } from "../model/timeline.ts";
import type { Meter } from "../runtime/clock.ts";
import type { Method } from "../runtime/members.ts";
import { forEachMeter, nothingSpent } from "./spending.ts";
import { TurnLog } from "./turns.ts";

const FIRST_STEP = 1000;
/** At this many, every other one is dropped and the step doubles, so a run of any length has about as many. */
const MOST_SAMPLES = 400;

export class Sampler {
  private samples: Sample[] = [];
  private readonly readings = new Map<Meter, number>();
  private readonly activity = new Map<Method, Partial<Record<Spender, [number, number]>>>();
  private step = FIRST_STEP;
  private readonly turns = new TurnLog();

  constructor(private readonly jit: Jit) {
    this.samples.push(this.read());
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
    const samples = [...this.samples, this.read()];
    return {
      samples,
      activity: Object.fromEntries([...this.activity].map(([{ descriptor }, spans]) => [descriptor, spans])),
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
    const [at, before] = [this.jit.vm.clock.now, this.samples.at(-1)?.at ?? 0];
    const spent = nothingSpent();
    forEachMeter(this.jit, (method, spender, meter) => {
      const { cycles } = meter;
      spent[spender] += cycles;
      if (cycles === (this.readings.get(meter) ?? 0)) return;
      this.readings.set(meter, cycles);
      const spans = this.activity.get(method) ?? {};
      spans[spender] = [spans[spender]?.[0] ?? before, at];
      this.activity.set(method, spans);
    });
    return { at, ...spent };
  }
}
