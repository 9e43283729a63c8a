// The virtual clock.
//
// Running code subtracts its cycles from `fuel`, a small int that counts down to the next thing due, and adds them
// to the meter of the code that spent them. Method entries and loop back edges poll: they call `poll` when the fuel
// is gone. Nothing else installs code in the background. A native that charges for its work can also stop the run.
import { LimitError } from "../model/errors.ts";

/** Keeps `fuel` and every meter's `recent` well within 32 bits, and the heartbeat within a tenth of a second or so. */
const LONGEST_SLICE = 2 ** 27;

/** V8 stores a field that starts as this as a double. It then never has to change that, and deoptimize the users. */
const DOUBLE_ZERO = -0;

/** The cycles of one piece of code. */
export class Meter {
  /** Written by running code. The clock moves it to `earlier` before it can overflow. */
  recent = 0;
  private earlier = DOUBLE_ZERO;

  get cycles(): number {
    return this.earlier + this.recent;
  }

  settle(more = 0): void {
    this.earlier += this.recent + more;
    this.recent = 0;
  }

  rewindTo(cycles: number): void {
    this.earlier = cycles;
    this.recent = 0;
  }
}

interface Alarm {
  readonly at: number;
  readonly ring: () => void;
  readonly endsRun: boolean;
}

export class Clock {
  fuel = 0;

  /** Cycles in which the program waited. */
  idle = DOUBLE_ZERO;
  /** How often the program has asked for the time. */
  readings = 0;
  /** It gets the depth of the frame that polled, and may start to unwind the stack. */
  onTurnEnd: (depth: number) => void = () => {};
  /** The time at which the fuel reaches zero. */
  private sliceEnd = DOUBLE_ZERO;
  private nextSettling = DOUBLE_ZERO;
  private hostWork = DOUBLE_ZERO;
  private readonly meters: Meter[] = [];
  /** The time, while the clock stands still. */
  private stoppedAt: number | undefined = undefined;
  private meteredWhenStopped: readonly number[] = [];
  private turnEnd = Infinity;
  /** Soonest first. */
  private readonly alarms: Alarm[] = [];

  /** `onHeartbeat` is the host's chance to look at a run that goes on for long. It may throw to stop it. */
  constructor(private readonly onHeartbeat: (now: number) => void) {}

  get now(): number {
    return this.stoppedAt ?? this.sliceEnd - this.fuel + 0;
  }

  get isStopped(): boolean {
    return this.stoppedAt !== undefined;
  }

  newMeter(): Meter {
    const meter = new Meter();
    this.meters.push(meter);
    return meter;
  }

  spend(meter: Meter, cycles: number): void {
    meter.recent = (meter.recent + cycles) | 0;
    this.fuel = (this.fuel - cycles) | 0;
  }

  /** Takes any whole number of cycles. */
  spendMany(meter: Meter, cycles: number): void {
    meter.settle(cycles);
    if (cycles < this.fuel) {
      this.fuel = (this.fuel - cycles) | 0;
    } else {
      this.sliceEnd = this.now + cycles;
      this.fuel = 0;
    }
  }

  /** Runs work that a phone did before the run began. The time stands still, no alarm rings, and no meter gains. */
  withoutCharge(work: () => void): void {
    if (this.isStopped) {
      work();
      return;
    }
    this.stop();
    try {
      work();
    } finally {
      this.restart();
    }
  }

  /** For what other threads do while such work waits for them. */
  withCharge(work: () => void): void {
    if (!this.isStopped) {
      work();
      return;
    }
    this.restart();
    try {
      work();
    } finally {
      this.stop();
    }
  }

  /** Calls `onTurnEnd` at each poll point from that time on. */
  endTurnAt(time: number): void {
    this.turnEnd = time;
    this.refuel();
  }

  /** Calls `ring` at the first poll point at or after that time. Alarms for one time ring in the order set. */
  setAlarm(at: number, ring: () => void, endsRun = false): void {
    const index = this.alarms.findLastIndex((alarm) => alarm.at <= at) + 1;
    this.alarms.splice(index, 0, { at, ring, endsRun });
    this.refuel();
  }

  /** Lets time pass with the program at rest. Each alarm on the way rings at its own time. */
  idleUntil(time: number): void {
    while (this.now < time) {
      const next = Math.max(this.now, Math.min(time, this.alarms[0]?.at ?? time));
      this.idle += next - this.now;
      this.sliceEnd = next;
      this.fuel = 0;
      this.ringAlarms();
    }
  }

  /** Ends the run at the first poll point or `stopIfDue` at or after that time, with its report so far. */
  stopAt(at: number, limit: string, moreLines = (): string[] => []): void {
    const stop = (): never => {
      throw new LimitError([`the run reached its limit of ${limit}`, ...moreLines()].join("\n"));
    };
    this.setAlarm(at, stop, true);
  }

  /** For the middle of a native, where the run may end, but every other alarm must wait for a poll point. */
  stopIfDue(): void {
    if (this.fuel > 0 || this.isStopped) return;
    this.settleIfDue();
    const { alarms, now } = this;
    for (let index = 0; index < alarms.length && alarms[index].at <= now; index++) {
      if (alarms[index].endsRun) alarms.splice(index, 1)[0].ring();
    }
  }

  /** For work that takes the host's time between two poll points. `steps` are each about as long as a cycle is. */
  noteHostWork(steps: number): void {
    this.hostWork += steps;
    if (this.hostWork >= LONGEST_SLICE) this.heartbeat();
  }

  heartbeat(): void {
    this.hostWork = 0;
    this.onHeartbeat(this.now);
  }

  /** A poll point. Generated code makes no test itself, since V8 would deoptimize the first time that it was true. */
  pollIfDue(depth: number): void {
    if (this.fuel <= 0) this.poll(depth);
  }

  /** A poll point for code that has not yet spent its `cycles`. Returns what it still owes. */
  pollOwing(meter: Meter, cycles: number, depth: number): number {
    if (cycles < this.fuel) return cycles;
    this.spend(meter, cycles);
    this.poll(depth);
    return 0;
  }

  private poll(depth: number): void {
    if (this.isStopped) {
      this.fuel = LONGEST_SLICE;
      this.settleMeters();
      return;
    }
    this.ringAlarms();
    if (this.now >= this.turnEnd) this.onTurnEnd(depth);
  }

  private ringAlarms(): void {
    this.settleIfDue();
    while (this.alarms.length > 0 && this.alarms[0].at <= this.now) this.alarms.shift()?.ring();
    this.refuel();
  }

  private settleIfDue(): void {
    if (this.now < this.nextSettling) return;
    this.nextSettling = this.now + LONGEST_SLICE;
    this.settleMeters();
  }

  private stop(): void {
    this.meteredWhenStopped = this.meters.map(({ cycles }) => cycles);
    this.stoppedAt = this.now;
    this.fuel = LONGEST_SLICE;
  }

  private restart(): void {
    const { meters, meteredWhenStopped, now } = this;
    for (let index = 0; index < meters.length; index++) meters[index].rewindTo(meteredWhenStopped[index] ?? 0);
    this.stoppedAt = undefined;
    this.sliceEnd = now;
    this.fuel = 0;
    this.refuel();
  }

  private settleMeters(): void {
    for (const meter of this.meters) meter.settle();
    this.heartbeat();
  }

  private refuel(): void {
    if (this.isStopped) return;
    const { now } = this;
    this.sliceEnd = Math.max(now, Math.min(this.nextSettling, this.turnEnd, this.alarms[0]?.at ?? Infinity));
    this.fuel = (this.sliceEnd - now) | 0;
  }
}
