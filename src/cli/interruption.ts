import { CompileError, Interruption } from "../model/errors.ts";

/** npm and other launchers pass on the Ctrl-C that the terminal has already sent, so one press can arrive twice. */
const ECHO_MILLISECONDS = 250;

/** The first Ctrl-C during `work` aborts its signal. A second one ends the process, as usual. */
export async function untilInterrupted<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const release = (): void => void process.off("SIGINT", interrupt);
  const interrupt = (): void => {
    controller.abort();
    setTimeout(release, ECHO_MILLISECONDS).unref();
  };
  process.on("SIGINT", interrupt);
  try {
    return await work(controller.signal);
  } catch (error) {
    // If Ctrl-C reaches a JVM while it starts, it can fail with any error. That is reported as the interruption.
    throw controller.signal.aborted && error instanceof CompileError ? new Interruption() : error;
  } finally {
    if (!controller.signal.aborted) release();
  }
}
