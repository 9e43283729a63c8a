import { TUNING } from "../../model/tuning.ts";
import type { Clock, Meter } from "../../runtime/clock.ts";
import type { Source } from "./source.ts";

/** The cycles that code has used and not yet told the clock: `fixed`, plus the variable `cycles` if it `varies`. */
export interface Balance {
  readonly fixed: number;
  readonly varies: boolean;
}

const SETTLED: Balance = { fixed: 0, varies: false };

/**
 * To pay cycles is to subtract them from the clock's fuel, and add them to a meter.
 *
 * The ledger counts cycles while emitting, so that running code rarely has to. Along a path they add up to a constant,
 * and the variable takes only the differences between paths that meet. While a balance does not vary, the variable is zero.
 */
export class Ledger {
  balance = SETTLED;
  private readonly atLabels = new Map<object, Balance>();

  constructor(
    private readonly source: Source,
    private readonly clock: Clock,
    private readonly meter: Meter,
    /** Present for code that pays through a call. */
    private readonly payHelper: Clock["spend"] | undefined,
  ) {}

  get owed(): string {
    const { fixed, varies } = this.balance;
    if (!varies) return `${fixed}`;
    return fixed === 0 ? "cycles" : `(cycles + ${fixed} | 0)`;
  }

  add(cycles: number): void {
    this.balance = { fixed: this.balance.fixed + cycles, varies: this.balance.varies };
    if (!TUNING.sumsCyclesAhead) this.carry();
  }

  /** Tells the clock. It comes before anything that can read the time. */
  pay(): void {
    this.payBeforeLeaving();
    this.markPaid();
  }

  /** The same, for a path that does not go on. */
  payBeforeLeaving(): void {
    const { source, owed } = this;
    if (owed === "0") return;
    const meter = source.bind(this.meter, "meter");
    if (this.payHelper) {
      source.line(`${source.bind(this.payHelper, "pay")}(${meter}, ${owed});`);
    } else {
      const clock = source.bind(this.clock, "clock");
      const amount = this.balance.varies ? "cycles" : owed;
      if (this.balance.varies) this.carry();
      source.line(`${clock}.fuel = ${clock}.fuel - ${amount} | 0; ${meter}.recent = ${meter}.recent + ${amount} | 0;`);
    }
  }

  /** An expression for the balance, for a helper that pays it. */
  handOver(): string {
    const { owed, source } = this;
    const { varies } = this.balance;
    // It is declared here, so that it does not count among the variables that limit the function's depth.
    if (varies) source.line(`var owed = ${owed};`);
    this.markPaid();
    return varies ? "owed" : owed;
  }

  /** For a path on which a helper has paid. */
  markPaid(): void {
    if (this.balance.varies) this.source.line("cycles = 0;");
    this.balance = SETTLED;
  }

  /** Moves the whole balance into the variable, as every way into a loop's header must. */
  carry(): void {
    this.adjust(this.balance.fixed);
    this.balance = { fixed: 0, varies: true };
  }

  poll(): void {
    const { source } = this;
    this.carry();
    source.line(
      `cycles = ${source.bind(this.clock, "clock")}.pollOwing(${source.bind(this.meter, "meter")}, cycles, depth);`,
    );
  }

  /**
   * The first half of a poll that happens outside its loop: it gives the condition for going round again. Otherwise
   * the code must reach `finishPoll`. A loop with no call in it lets V8 keep what it knows across trips.
   */
  startPoll(): string {
    this.carry();
    return `cycles < ${this.source.bind(this.clock, "clock")}.fuel`;
  }

  /** Polls if `isDue`. It is also passed on the way into the loop, so that V8 has seen it run. */
  finishPoll(isDue: string): void {
    const { source, clock, meter } = this;
    const finish = (cycles: number, due: boolean, depth: number): number =>
      due ? clock.pollOwing(meter, cycles, depth) : cycles;
    source.line(`cycles = ${source.bind(finish, "finishPoll")}(cycles, ${isDue}, depth);`);
  }

  arriveAt(label: object): void {
    const agreed = this.atLabels.get(label) ?? this.balance;
    const difference = this.balance.fixed - agreed.fixed;
    this.adjust(difference);
    this.atLabels.set(label, { fixed: agreed.fixed, varies: agreed.varies || this.balance.varies || difference !== 0 });
  }

  resumeAt(label: object): void {
    this.balance = this.atLabels.get(label) ?? SETTLED;
  }

  /** Emits a side path, and comes back to the balance before it. */
  aside(emit: () => void): void {
    const { balance } = this;
    emit();
    this.balance = balance;
  }

  private adjust(difference: number): void {
    if (difference !== 0) this.source.line(`cycles = cycles + ${difference} | 0;`);
  }
}
