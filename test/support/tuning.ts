import { TUNING } from "../../src/model/tuning.ts";

/** Every switch off, and every threshold out of reach. */
export const UNTUNED = Object.fromEntries(
  Object.entries(TUNING).map(([name, value]) => [name, typeof value === "boolean" ? false : Infinity]),
);

/** A method is translated at its first call, and again whenever more of it has been linked. */
export const EAGER = { translatesAfter: 0 };

/** For a run in this process: a Worker has switches of its own. */
export function withTuning(switches, execute) {
  const usual = { ...TUNING };
  Object.assign(TUNING, switches);
  try {
    return execute();
  } finally {
    Object.assign(TUNING, usual);
  }
}
