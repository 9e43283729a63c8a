/** A failure that is the user's to fix. It is shown as its message alone, and guest code cannot catch it. */
export abstract class TierlabError extends Error {}

/** A file, flag or piece of bytecode is wrong. The message names the file and the place. */
export class InputError extends TierlabError {
  override readonly name: string = "InputError";
}

/** javac refused the user's sources. Unlike the others, its message has several lines: javac's own. */
export class CompileError extends InputError {
  override readonly name = "CompileError";
}

/** The program is valid, but needs something that tierlab does not simulate. */
export class UnsupportedError extends TierlabError {
  override readonly name = "UnsupportedError";
}

/** A run reached one of its limits. */
export class LimitError extends TierlabError {
  override readonly name = "LimitError";
}

/** Stops a run from outside, and keeps the report so far. */
export class Interruption extends Error {}

/**
 * For reading code that may never run. Damaged or unsupported code gives `otherwise`, and is refused only when it runs.
 */
export function ifWellFormed<T>(read: () => T, otherwise: T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError || error instanceof UnsupportedError) return otherwise;
    throw error;
  }
}
