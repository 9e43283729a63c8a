import { resolve } from "node:path";
import type { Worker } from "node:worker_threads";
import type { Command } from "commander";
import { InputError } from "../model/errors.ts";
import type { RunOptions } from "../model/run-options.ts";
import { STATUS } from "../model/run-report.ts";
import type { Paint } from "../report/terminal/palette.ts";
import { quietSummary, summary } from "../report/terminal/summary/summary.ts";
import type { Recording } from "../study/execute.ts";
import { onWorker } from "../workers/on-worker.ts";
import type { PoolControls } from "../workers/pool.ts";
import { prove } from "../workers/prove.ts";
import { addDrawingFlags, type DrawingFlags, jobFor, writeDrawings } from "./drawings.ts";
import { untilInterrupted } from "./interruption.ts";
import { checkReportPaths, writeJson, writeOutput } from "./output-files.ts";
import { cachesOption, checkProfileFormat, type FormatFlags, formatFor, profileFormatOption } from "./profile-flags.ts";
import { withProgress } from "./progress.ts";
import { addRunFlags, filesNamedBy, INPUTS_HELP, PROFILES_HEADING, type RunFlags, runOptionsOf } from "./run-flags.ts";
import { paintFor, write } from "./streams.ts";

export type RunCommandFlags = RunFlags &
  DrawingFlags &
  FormatFlags & {
    readonly json?: string;
    readonly quiet?: boolean;
    readonly saveProfile?: string;
    readonly proofs?: boolean;
    readonly jobs?: number;
  };

/** Where a run is summed up, and how. */
export interface Presentation {
  readonly stream: NodeJS.WriteStream;
  /** Is written as soon as the run is over, before its cures are tried. */
  readonly renderFirst?: (recording: Recording, paint: Paint) => string;
  readonly render: (recording: Recording, paint: Paint) => string;
}

const EPILOGUE = `
The program prints to stdout, and the summary goes to stderr. Ctrl-C stops the
run and still reports.

Examples:
  tierlab run Shop.java
  tierlab run app.jar --library guava.jar
  tierlab run app/ --sync-jit --warmup-threshold 10 --optimize-threshold 50
  tierlab run classes.dex --policy every-call --json report.json -- first second`;

export function addRunCommand(tierlab: Command, guestArgs: readonly string[], worker?: Worker): void {
  const command = tierlab
    .command("run")
    .description("run a program, then sum up what the JIT did")
    .usage("<input...> [options] [-- <argument of main>...]")
    .argument("<input...>", INPUTS_HELP)
    .addHelpText("after", EPILOGUE);
  addRunCommandFlags(command).action((inputs: string[], flags: RunCommandFlags) =>
    runAndReport(
      "run",
      inputs,
      flags,
      guestArgs,
      { stream: process.stderr, render: ({ report }, paint) => summary(report, paint) },
      worker,
    ),
  );
}

export const addRunCommandFlags = (command: Command): Command =>
  addDrawingFlags(
    addRunFlags(command)
      .optionsGroup(PROFILES_HEADING)
      .option("--save-profile <file>", "record a profile, as .txt or .prof")
      .addOption(cachesOption())
      .addOption(profileFormatOption())
      .optionsGroup("Reports:")
      .option("--json <file>", "write the whole report as JSON"),
  ).option("-q, --quiet", "leave out the summary, but for warnings and a limit's message");

/** Sets the exit status. */
export async function runAndReport(
  job: "run" | "explain",
  inputs: readonly string[],
  flags: RunCommandFlags,
  guestArgs: readonly string[],
  { stream, renderFirst, render }: Presentation,
  worker?: Worker,
): Promise<void> {
  if (flags.caches && flags.saveProfile === undefined) throw new InputError("--caches needs --save-profile");
  checkProfileFormat(flags, [flags.saveProfile], "--save-profile");
  const saveProfile = flags.saveProfile === undefined ? undefined : formatFor(flags.saveProfile, flags);
  const options = { ...runOptionsOf(flags, guestArgs), saveProfile };
  // A run may save its profile over one that it starts from, since that is merged in.
  const read = filesNamedBy(flags).filter((path) => !flags.saveProfile || resolve(path) !== resolve(flags.saveProfile));
  checkReportPaths([flags.saveProfile, flags.json, flags.html, flags.trace], read);
  await untilInterrupted(async (signal) => {
    let recording: Recording = await onWorker(
      job === "run" ? jobFor(flags) : job,
      inputs,
      options,
      { input: "inherit", output: "inherit", showsProgress: process.stderr.isTTY, signal },
      worker,
    );

    // If there was no Ctrl-C, the run was interrupted because its stdout was closed.
    const lostItsReader = recording.report.outcome.kind === "interrupted" && !signal.aborted;
    // Rendering throws if --method matches no method. The report files must be written even then.
    try {
      const isQuiet = flags.quiet || lostItsReader;
      const first = isQuiet ? "" : renderFirst?.(recording, paintFor(stream));
      if (first) write(stream, `\n${first}`);
      if (flags.proofs && !signal.aborted)
        recording = await proved(inputs, options, recording, { jobs: flags.jobs, signal });
      if (isQuiet) write(process.stderr, quietSummary(recording.report, paintFor(process.stderr)));
      else write(stream, `\n${render(recording, paintFor(stream))}`);
    } finally {
      const { report } = recording;
      if (flags.json !== undefined) writeJson(flags.json, job === "run" ? { ...report, findings: undefined } : report);
      writeDrawings(flags, [recording]);
      if (flags.saveProfile && recording.savedProfile) writeOutput(flags.saveProfile, recording.savedProfile);
    }
    process.exitCode = signal.aborted ? STATUS.interrupted : recording.status;
  });
}

async function proved(
  inputs: readonly string[],
  options: RunOptions,
  first: Recording,
  controls: PoolControls,
): Promise<Recording> {
  const findings = await withProgress((show) =>
    prove(inputs, options, first, {
      ...controls,
      input: "inherit",
      onProof: (finished, count, share) => show(share, `${finished} of ${count} cures tried; Ctrl-C skips the rest`),
    }),
  );
  return { ...first, report: { ...first.report, findings } };
}
