// --html and --trace, which `run`, `explain` and `compare` share.
import type { Command } from "commander";
import type { ComparisonReport } from "../model/comparison.ts";
import { pageOf } from "../report/html.ts";
import { tracePieces } from "../report/trace.ts";
import type { Recording } from "../study/execute.ts";
import type { RunJob } from "../workers/jobs.ts";
import { writeOutput } from "./output-files.ts";

export interface DrawingFlags {
  readonly html?: string;
  readonly trace?: string;
}

export const addDrawingFlags = (command: Command): Command =>
  command
    .option("--html <file>", "write a page that needs nothing but a browser")
    .option("--trace <file>", "write a trace for ui.perfetto.dev");

/** The cheapest one that records what they need. */
export const jobFor = ({ html, trace }: DrawingFlags): RunJob => (html ? "explain" : trace ? "trace" : "run");

export function writeDrawings(
  { html, trace }: DrawingFlags,
  runs: readonly Recording[],
  comparison?: ComparisonReport,
): void {
  if (html) writeOutput(html, pageOf(runs, comparison));
  if (trace) writeOutput(trace, tracePieces(runs, comparison));
}
