import type { Command } from "commander";
import { STATUS } from "../model/run-report.ts";
import { comparisonCsv } from "../report/csv.ts";
import { comparisonText } from "../report/terminal/comparison.ts";
import { compact } from "../report/text/numbers.ts";
import { compare } from "../workers/compare.ts";
import { addDrawingFlags, type DrawingFlags, jobFor, writeDrawings } from "./drawings.ts";
import { untilInterrupted } from "./interruption.ts";
import { checkReportPaths, writeJson, writeOutput } from "./output-files.ts";
import { withProgress } from "./progress.ts";
import { addRunFlags, collect, filesNamedBy, INPUTS_HELP, jobsOption, type RunFlags } from "./run-flags.ts";
import { paintFor, write } from "./streams.ts";
import { planRuns, variedFiles } from "./variants.ts";

type CompareFlags = RunFlags &
  DrawingFlags & {
    readonly vary?: readonly string[];
    readonly jobs?: number;
    readonly json?: string;
    readonly csv?: string;
  };

const EPILOGUE = `
--vary takes any flag of run, with on and off for a switch and none to leave the
flag out; input, for builds of a program; or cost.NAME, for a row of the cost
table. Several are crossed; flags joined by + move together. The programs'
output is compared, not shown.

Examples:
  tierlab compare Shop.java
  tierlab compare --vary input=before/,after/
  tierlab compare app.jar --vary policy=inlined,mine.json --vary sync-jit=on,off
  tierlab compare app.jar --vary warmup-threshold+miss-weight=16383+255,65535+15`;

export function addCompareCommand(tierlab: Command, guestArgs: readonly string[]): void {
  const command = tierlab
    .command("compare")
    .description("run a program once for each policy, or each combination of --vary")
    .usage("[input...] [options] [-- <argument of main>...]")
    .argument("[input...]", INPUTS_HELP)
    .option("--vary <flag=a,b>", "a flag and the values to try; give it once for each flag", collect)
    .addOption(jobsOption())
    .addHelpText("after", EPILOGUE);
  addRunFlags(command)
    .optionsGroup("Reports:")
    .option("--json <file>", "write the comparison as JSON")
    .option("--csv <file>", "write a row for each run");
  addDrawingFlags(command).action((inputs: string[], flags: CompareFlags) =>
    compareAndReport(inputs, flags, guestArgs),
  );
}

async function compareAndReport(
  inputs: readonly string[],
  flags: CompareFlags,
  args: readonly string[],
): Promise<void> {
  const { vary = [], jobs, json, csv } = flags;
  const plans = planRuns(inputs, flags, vary, args);
  checkReportPaths([json, csv, flags.html, flags.trace], [...filesNamedBy(flags), ...variedFiles(vary)]);
  await untilInterrupted(async (signal) => {
    const { report, runs } = await withProgress((show) => {
      const onProgress = (finished: number, cycles: number): void =>
        show(finished / plans.length, `${finished} of ${plans.length} runs, ${compact(cycles)} cycles`);
      return compare(plans, { jobs, signal, onProgress, input: "inherit", records: jobFor(flags) });
    });
    write(process.stdout, comparisonText(report, paintFor(process.stdout)));
    if (json !== undefined) writeJson(json, report);
    if (csv !== undefined) writeOutput(csv, comparisonCsv(report));
    writeDrawings(flags, runs, report);
    const failed = runs.find(({ status }) => status !== 0);
    if (failed?.report.outcome.kind === "uncaught-exception") write(process.stderr, failed.stderr);
    process.exitCode = signal.aborted ? STATUS.interrupted : (failed?.status ?? 0);
  });
}
