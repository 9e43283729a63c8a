// The cycles that no bytecode spends: natives, throwing, large allocations, deoptimizing and entering OSR code.
// Each belongs to a method: to the native that is running, or else to the method whose code called the runtime.
import type { Clock, Meter } from "./clock.ts";
import type { Method } from "./members.ts";
import type { Stack } from "./stack.ts";

export class RuntimeWork {
  private readonly meters = new Map<Method, Meter>();
  private sorted: (readonly [Method, Meter])[] = [];
  /** The meter of the native or the compiled code that the runtime is working for. It is unset while guest code runs. */
  payer: Meter | undefined = undefined;

  constructor(
    private readonly clock: Clock,
    private readonly stack: Stack,
  ) {}

  meterOf(method: Method): Meter {
    let meter = this.meters.get(method);
    if (!meter) {
      meter = this.clock.newMeter();
      this.meters.set(method, meter);
    }
    return meter;
  }

  /** By descriptor. The order in which they were made depends on what was done for the host's speed. */
  get sortedMeters(): readonly (readonly [Method, Meter])[] {
    if (this.sorted.length < this.meters.size)
      this.sorted = [...this.meters].sort(([a], [b]) => (a.descriptor < b.descriptor ? -1 : 1));
    return this.sorted;
  }

  methodOf(meter: Meter | undefined): Method | undefined {
    return [...this.meters].find(([, each]) => each === meter)?.[0];
  }

  /** With no payer, the caller is the interpreter, so its top frame pays. If there is no frame, the work is free. */
  charge(cycles: number): void {
    if (this.payer) {
      this.clock.spendMany(this.payer, cycles);
      return;
    }
    const running = this.stack.interpretedMethod();
    if (running) this.chargeTo(running, cycles);
  }

  onBehalfOf<T>(method: Method, work: () => T): T {
    const { payer } = this;
    this.payer = this.meterOf(method);
    try {
      return work();
    } finally {
      this.payer = payer;
    }
  }

  chargeTo(method: Method, cycles: number): void {
    this.clock.spendMany(this.meterOf(method), cycles);
  }
}
