// The interpreter's cache of resolved names (ART's InterpreterCache). Only its keys are modelled: what matters is
// whether an instruction finds its own, since each miss costs time and warms the method that holds it.

const SLOTS = 256;
const EMPTY = -1;

export const slotOfAddress = (address: number): number => (address >>> 2) % SLOTS;

export class LookUpCache {
  probes = 0;
  /** For each slot, a number that stands for the instruction that was last stored there. */
  private readonly keys = new Int32Array(SLOTS).fill(EMPTY);

  private spare: Int32Array = new Int32Array(SLOTS);

  probe(slot: number, key: number): boolean {
    this.probes++;
    return this.keys[slot] === key;
  }

  store(slot: number, key: number): void {
    this.keys[slot] = key;
  }

  /**
   * Switches threads, each of which has its own cache. It loads `next`, or starts empty, and with `keepsLast` returns
   * the contents that it replaced.
   */
  exchange(next: Int32Array | undefined, keepsLast: boolean): Int32Array | undefined {
    const { keys, spare } = this;
    spare.set(keys);
    if (next) keys.set(next);
    else keys.fill(EMPTY);
    if (!keepsLast) return undefined;
    this.spare = next ?? new Int32Array(SLOTS);
    return spare;
  }
}
