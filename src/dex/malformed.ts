import { InputError } from "../model/errors.ts";

/** A flaw found by code that knows what is wrong but not where. Whoever knows the place makes it an `InputError`. */
export class Malformed extends Error {}

/**
 * Runs `work`, and turns a Malformed into an InputError at `place`. `place` is called only then, so it can give the
 * current pc.
 */
export function blaming<T>(place: () => string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Malformed ? new InputError(`${place()}: ${error.message}`) : error;
  }
}
