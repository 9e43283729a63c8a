import { QUIET_MILLISECONDS } from "../workers/outputs.ts";

export type ShowProgress = (share: number, note?: string) => void;

/** Shows a bar on a terminal's stderr while `work` goes on, and then clears it. */
export async function withProgress<T>(work: (show: ShowProgress) => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return work(() => {});
  const { SingleBar } = await import("cli-progress");
  const bar = new SingleBar({
    format: "{bar} {percentage}%  {note}",
    clearOnComplete: true,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    linewrap: true,
    barsize: 30,
  });
  const start = performance.now();
  try {
    return await work((share, note = "") => {
      if (bar.isActive) bar.update(share, { note });
      else if (performance.now() - start > QUIET_MILLISECONDS) bar.start(1, share, { note });
    });
  } finally {
    bar.stop();
  }
}
