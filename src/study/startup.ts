// When an app's start-up ends. The profile saver takes its first snapshot then, and the UI thread's misses gain weight.
import type { Vm } from "../runtime/vm.ts";

const STARTUP_SECONDS = 5;

export class Startup {
  private hasEnded = false;

  constructor(
    { clock, costs }: Vm,
    private readonly statedCycles: number | undefined,
    private readonly onEnd: () => void,
  ) {
    clock.setAlarm(statedCycles ?? STARTUP_SECONDS * 1e6 * costs.cyclesPerMicrosecond, () => this.end());
  }

  /** Start-up ends with the first frame, unless its time was stated. */
  frameDrawn(): void {
    if (this.statedCycles === undefined) this.end();
  }

  private end(): void {
    if (!this.hasEnded) this.onEnd();
    this.hasEnded = true;
  }
}
