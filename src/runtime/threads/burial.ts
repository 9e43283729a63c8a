// A thread is buried while a pinned one runs above it on the host's stack. This detects that the upper one waits for it,
// and so can never go on.
import type { Thread } from "./thread.ts";

/** A buried thread that has been ready for this long is taken to be needed. */
const PATIENCE_SECONDS = 10;
/** So is one that has been ready while the core went idle this often: the thread above it polls for it. */
const PATIENCE_IDLES = 10_000;

export class BurialWatch {
  /** Since when only buried threads have been ready. */
  private since: number | undefined = undefined;
  /** How often the core has gone idle since each buried thread became ready. */
  private readonly idles = new Map<Thread, number>();

  constructor(private readonly cyclesPerMicrosecond: number) {}

  noteTurn(thread: Thread): void {
    if (thread.pinnedBy !== undefined) this.since = undefined;
    if (this.idles.size > 0) this.idles.delete(thread);
  }

  /** The core is about to idle until `waking`, although `buried` is ready. Says whether `top` can never get on. */
  isStuck(top: Thread, buried: Thread, now: number, waking: number): boolean {
    this.since ??= now;
    const idles = (this.idles.get(buried) ?? 0) + 1;
    this.idles.set(buried, idles);
    const patience = this.since + PATIENCE_SECONDS * 1e6 * this.cyclesPerMicrosecond;
    return waking === Infinity || idles > PATIENCE_IDLES || (top.deadline === Infinity && waking > patience);
  }
}
