// Who holds each object's monitor, and who waits for it.
//
// Each thread lists what it holds. Only when a thread loses the core do its monitors go into the table of owners, so with
// one thread that table stays empty, and locking is a push.
import type { GuestObject } from "../values.ts";
import type { Scheduler } from "./scheduler.ts";
import type { Steps } from "./steps.ts";
import type { Thread } from "./thread.ts";

/** Threads in order of arrival, for each object that has any. */
class Queues extends Map<GuestObject, Set<Thread>> {
  join(object: GuestObject, thread: Thread): void {
    this.set(object, (this.get(object) ?? new Set<Thread>()).add(thread));
  }

  leave(object: GuestObject, thread: Thread): boolean {
    const queue = this.get(object);
    const wasThere = queue?.delete(thread) ?? false;
    if (queue?.size === 0) this.delete(object);
    return wasThere;
  }
}

export class Monitors {
  /** The running thread's. */
  private held: GuestObject[];
  /** Of the monitors that other threads hold. */
  private readonly owners = new Map<GuestObject, Thread>();
  private readonly entering = new Queues();
  private readonly awaitingNotification = new Queues();
  /** Those that were woken to take a monitor, and found it taken again. */
  private readonly starving = new Set<Thread>();

  constructor(private readonly scheduler: Scheduler) {
    this.held = scheduler.current.monitors;
  }

  holdsLock(object: GuestObject): boolean {
    return this.held.includes(object);
  }

  isHeldByOther(object: GuestObject): boolean {
    return this.owners.size > 0 && this.owners.has(object);
  }

  /** If it fails, the thread must go through `locking`. */
  tryLock(object: GuestObject): boolean {
    if (this.isHeldByOther(object)) return false;
    this.held.push(object);
    return true;
  }

  *locking(object: GuestObject): Steps {
    const { scheduler, starving } = this;
    const thread = scheduler.current;
    for (let tries = 0; !this.tryLock(object); tries++) {
      if (tries > 0) starving.add(thread);
      this.entering.join(object, thread);
      yield* scheduler.wait({ kind: "monitor", object });
      if (starving.delete(thread)) return;
    }
  }

  /** Says whether the monitor was held. */
  unlock(object: GuestObject): boolean {
    const { held } = this;
    // Nearly always it is the last one taken.
    const index = held.length > 0 && held[held.length - 1] === object ? held.length - 1 : held.lastIndexOf(object);
    if (index < 0) return false;
    held[index] = held[held.length - 1];
    held.pop();
    if (this.entering.size > 0 && !held.includes(object)) this.offer(object);
    return true;
  }

  /** `Object.wait`, for a monitor that is held. Gives whether it was notified, and not woken or timed out. */
  *awaiting(object: GuestObject, deadline: number): Steps<boolean> {
    const thread = this.scheduler.current;
    let entries = 0;
    while (this.unlock(object)) entries++;
    this.awaitingNotification.join(object, thread);
    yield* this.scheduler.wait({ kind: "notification", object }, deadline);
    const wasNotified = !this.awaitingNotification.leave(object, thread);
    yield* this.locking(object);
    while (--entries > 0) this.held.push(object);
    return wasNotified;
  }

  /** The caller holds the monitor, so a notified thread goes straight on to waiting for that. */
  notify(object: GuestObject, howMany: "one" | "all"): void {
    for (const thread of this.awaitingNotification.get(object) ?? []) {
      if (!thread.wait) continue;
      this.awaitingNotification.leave(object, thread);
      this.entering.join(object, thread);
      this.scheduler.redirect(thread, { kind: "monitor", object });
      if (howMany === "one") return;
    }
  }

  /** For a thread that ends. Only bytecode that javac did not write can leave one held. */
  releaseAll(): void {
    while (this.held.length > 0) this.unlock(this.held[0]);
  }

  switchTo(next: Thread, last: Thread): void {
    for (const object of last.monitors) this.owners.set(object, last);
    for (const object of next.monitors) this.owners.delete(object);
    this.held = next.monitors;
  }

  /**
   * The first in line is woken, but the running thread may take the monitor again before that one's turn. Handing it over
   * each time would make two busy threads switch at every lock, so only a thread that has lost once gets it at once.
   */
  private offer(object: GuestObject): void {
    const [first] = this.entering.get(object) ?? [];
    if (!first) return;
    this.entering.leave(object, first);
    this.scheduler.wake(first);
    if (!this.starving.has(first)) return;
    first.monitors.push(object);
    this.owners.set(object, first);
  }
}
