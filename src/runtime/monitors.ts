import type { GuestObject } from "./values.ts";

export class Monitors {
  /** Once for each entry, the latest last. */
  private readonly monitors: GuestObject[] = [];

  lock(object: GuestObject): void {
    this.monitors.push(object);
  }

  /** Says whether the monitor was held. */
  unlock(object: GuestObject): boolean {
    const index = this.monitors.lastIndexOf(object);
    if (index < 0) return false;
    this.monitors[index] = this.monitors[this.monitors.length - 1];
    this.monitors.pop();
    return true;
  }

  holdsLock(object: GuestObject): boolean {
    return this.monitors.includes(object);
  }
}
