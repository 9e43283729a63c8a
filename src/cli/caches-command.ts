import type { Command } from "commander";
import { STATUS } from "../model/run-report.ts";
import { censusText } from "../report/terminal/census.ts";
import { countCaches } from "../workers/count-caches.ts";
import { untilInterrupted } from "./interruption.ts";
import { checkReportPaths, writeJson } from "./output-files.ts";
import { withProgress } from "./progress.ts";
import {
  classPathOption,
  collect,
  INPUTS_HELP,
  jobsOption,
  libraryOption,
  optionOf,
  type RunFlags,
} from "./run-flags.ts";
import { isPolicyFile, policyOf } from "./settings-files.ts";
import { paintFor, write } from "./streams.ts";

const LIMITS = ["inlineMaxCodeUnits", "baselineInlineMaxCodeUnits", "inlineCacheSlots"] as const;

type CachesFlags = Pick<RunFlags, "library" | (typeof LIMITS)[number]> & {
  readonly policy?: readonly string[];
  readonly jobs?: number;
  readonly json?: string;
};

const EPILOGUE = `
Examples:
  tierlab caches app.apk --library android.jar
  tierlab caches guava.jar --policy android15 --policy mine.json`;

export function addCachesCommand(tierlab: Command): void {
  const command = tierlab
    .command("caches")
    .description("count the inline caches that each policy gives a program, without running it")
    .argument("<input...>", INPUTS_HELP)
    .option("--policy <name>", "a policy or its JSON file; give it once for each (default: all five)", collect)
    .addOption(libraryOption())
    .addOption(classPathOption())
    .addHelpText("after", EPILOGUE);
  for (const name of LIMITS) command.addOption(optionOf(name));
  command.addOption(jobsOption()).option("--json <file>", "write the counts as JSON").action(countAndReport);
}

async function countAndReport(
  inputs: string[],
  { policy, library, jobs, json, ...limits }: CachesFlags,
): Promise<void> {
  const options = { ...limits, libraries: library, policies: policy?.map(policyOf) };
  checkReportPaths([json], policy?.filter(isPolicyFile));
  await untilInterrupted(async (signal) => {
    const report = await withProgress((onProgress) => countCaches(inputs, options, { jobs, signal, onProgress }));
    write(process.stdout, censusText(report, paintFor(process.stdout)));
    if (json !== undefined) writeJson(json, report);
    if (signal.aborted) process.exitCode = STATUS.interrupted;
  });
}
