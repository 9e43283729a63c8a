// The display, which Choreographer and the frames of a report share. It has a vsync at each multiple of the budget.
import type { Thread } from "../../runtime/threads/thread.ts";

export const createDisplay = () => ({
  /** In cycles. The run sets it before anything starts. */
  budget: Infinity,
  /** The vsync for which Choreographer is calling back on a thread. */
  framesBegun: new Map<Thread, number>(),
});
