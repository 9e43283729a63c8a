// One run, from the user's inputs to its report. It is a pure function of the inputs and the options.

import { basename } from "node:path";
import { missingFileWarnings } from "../corelib/io/paths.ts";
import { methodDescriptor } from "../dex/descriptors.ts";
import { verify } from "../dex/verifier/verify.ts";
import type { JitObserver } from "../jit/jit.ts";
import { Packs } from "../loader/cache/packs.ts";
import { Program } from "../loader/program.ts";
import { readablesOf } from "../loader/readables.ts";
import type { Diagnosis } from "../model/findings.ts";
import type { JitOptions } from "../model/jit-options.ts";
import type { Listings } from "../model/listings.ts";
import { type Input, nameOfInput, type RunOptions, resolveJitOptions } from "../model/run-options.ts";
import { REPORT_FORMAT, type ReportedOptions, type RunReport } from "../model/run-report.ts";
import type { Timeline } from "../model/timeline.ts";
import type { Output } from "../runtime/environment.ts";
import type { InputChunks } from "../runtime/readables.ts";
import type { RuntimeClass } from "../runtime/runtime-class.ts";
import { describeWaiting } from "../runtime/threads/deadlock.ts";
import { CallLog } from "./call-log.ts";
import { CompilerDumps } from "./compiler-dumps.ts";
import { endingOf, outcomeOf } from "./ending.ts";
import { Evidence } from "./findings/evidence.ts";
import { findingsIn } from "./findings/findings.ts";
import type { ProofBasis } from "./findings/proofs.ts";
import { budgetAt60Hertz, DEFAULT_VSYNCS, Frames } from "./frames.ts";
import { DEFAULT_ITERATIONS, planLaunch } from "./launch.ts";
import { listingsOf } from "./listings.ts";
import { createMachine } from "./machine.ts";
import { DigestedOutput } from "./output-digest.ts";
import { checkApplied, withDescriptors } from "./overrides.ts";
import { RunProfiles } from "./profiles.ts";
import {
  methodsOf,
  recordCycles,
  recordLookUps,
  recordMethodsAndEvents,
  recordThreads,
  recordWarnings,
} from "./record.ts";
import { Sampler } from "./sampler.ts";
import { Startup } from "./startup.ts";
import { Whereabouts } from "./whereabouts.ts";
import { WorstFrames } from "./worst-frames.ts";

/** The samples and the kernels of the benchmark link fewer, and a real library more. */
const MANY_CLASSES = 120;

/** What a run needs of the thread that it runs on. */
export interface RunContext {
  readonly output: Output;
  /** Standard input, unless the options have one. Each run reads it from its start. */
  readonly input?: InputChunks;
  readonly maxCallDepth: number;
  readonly hostStackBytes?: number;
  /** Called now and then during a long run. It may throw Interruption. */
  readonly heartbeat?: (now: number) => void;
  /** Called once, if the program links more classes than a small one does. */
  readonly onManyClasses?: () => void;
  /** Watches the compiler, in place of the options that print its work. */
  readonly observer?: JitObserver;
  /** Whether to record every call, and draw findings from that. */
  readonly explains?: boolean;
  /** In a trial of a finding's cure, an override that never applies is no error. */
  readonly isTrial?: boolean;
  /** Whether to record a timeline. */
  readonly samples?: boolean;
}

export interface Recording {
  /** The exit status that `tierlab run` would give. */
  readonly status: number;
  readonly report: RunReport;
  /** The file that the option `saveProfile` asked for. */
  readonly savedProfile?: Uint8Array;
  /** From a trial: how often the program read the clock. */
  readonly clockReadings?: number;
  /** From `explain`. */
  readonly listings?: Listings;
  readonly proofBasis?: ProofBasis;
  /** They become the report's findings once they are put into words. */
  readonly diagnoses?: readonly Diagnosis[];
  readonly timeline?: Timeline;
}

/** @throws InputError for bad inputs or options, and UnsupportedError if the program needs what tierlab lacks. */
export function execute(inputs: readonly Input[], options: RunOptions, context: RunContext): Recording {
  const packs = new Packs();
  try {
    return record(inputs, options, context, packs);
  } finally {
    packs.save();
  }
}

function record(inputs: readonly Input[], options: RunOptions, context: RunContext, packs: Packs): Recording {
  const given = resolveJitOptions(options);
  const program = new Program(inputs, options.libraries, packs);
  const readables = readablesOf(program, inputs, options, context.input);
  const launch = planLaunch(program, options);
  const jitOptions = { ...given, overrides: withDescriptors(given.overrides, program) };
  const digested = context.explains ? new DigestedOutput(context.output) : undefined;
  const dumps = new CompilerDumps(options, context.output);
  const { costs } = jitOptions;
  const onLinked = ({ methods }: RuntimeClass): void => {
    if (vm.linker.linked.length === MANY_CLASSES) context.onManyClasses?.();
    const method = launch.frame && methods.get(launch.frame.name + launch.frame.proto);
    if (method && method.owner === launch.frame?.owner) frames.watch(method);
  };
  const vm = createMachine(
    program,
    jitOptions,
    { ...context, output: digested ?? context.output, readables, onLinked },
    context.observer ?? dumps.observer,
  );
  const frames = new Frames(
    vm,
    options.frameBudget ?? budgetAt60Hertz(costs.cyclesPerMicrosecond),
    options.vsyncs ?? DEFAULT_VSYNCS,
    () => startup.frameDrawn(),
  );
  const profiles = new RunProfiles(program, vm.engine, options, !!context.explains);
  const startup = new Startup(vm, options.startupCycles, () => {
    // A run with frames is an app in the foreground. Any other has no UI thread.
    vm.scheduler.main.isUiThread = launch.frame !== undefined;
    profiles.endStartup();
  });
  const calls = context.explains ? new CallLog(vm) : undefined;
  vm.observer = calls;
  const worst = context.explains && launch.frame ? new WorstFrames(vm.engine) : undefined;
  frames.watcher = worst;
  const sampler = context.samples ? new Sampler(vm.engine) : undefined;
  for (const { methods, origin } of program.assembled) {
    for (const method of methods) if (method.code) verify(method, vm.linker, origin);
  }
  if (options.maxCycles !== undefined)
    vm.clock.stopAt(options.maxCycles, `${options.maxCycles} cycles`, () => describeWaiting(vm));

  const ending = endingOf(vm, () => {
    profiles.compileAheadOfTime();
    launch.start(vm);
  });
  const jit = vm.engine;
  const whereabouts = new Whereabouts(program, vm.core, methodsOf(jit));
  const outcome = outcomeOf(vm, ending, whereabouts);
  const { methods, events } = recordMethodsAndEvents(jit, whereabouts);
  const [profile, saved] = [profiles.use(methods), profiles.save()];
  const report: RunReport = {
    format: REPORT_FORMAT,
    options: reportedOptions(jitOptions, options, launch.descriptor),
    ...(program.jdk.usedVersion && { jdk: program.jdk.usedVersion }),
    outcome,
    cycles: recordCycles(jit),
    ...recordThreads(jit),
    lookUps: recordLookUps(jit),
    methods,
    events,
    ...(launch.frame && { frames: frames.report(methodDescriptor(launch.frame)) }),
    ...(profile && { profile }),
    ...(saved && { savedProfile: saved.report }),
    warnings: [
      ...recordWarnings(jit),
      ...dumps.warnings,
      ...profiles.warnings,
      ...(outcome.status === 0 ? [] : missingFileWarnings(vm)),
    ],
  };
  if (!context.isTrial) checkApplied(given.overrides, report);
  const recording = {
    status: outcome.status,
    report,
    ...(saved && { savedProfile: saved.bytes }),
    ...(context.isTrial && { clockReadings: vm.clock.readings }),
    ...(sampler && { timeline: { ...sampler.finish(), ...(worst && { worstFrames: worst.accounts }) } }),
  };
  if (!calls || !digested) return recording;
  const { hot, text } = profiles.recorded();
  const diagnoses = findingsIn(new Evidence(report, jit, calls, whereabouts, hot));
  return {
    ...recording,
    diagnoses,
    listings: listingsOf(methodsOf(jit), program, whereabouts),
    proofBasis: { outputDigest: digested.finish(), clockReadings: vm.clock.readings, profile: text },
  };
}

function reportedOptions(
  { policy, overrides, ...tiering }: JitOptions,
  options: RunOptions,
  main: string,
): ReportedOptions {
  const { name, selects: _, ...rules } = policy;
  const { args = [], maxCycles = null, entry, setup, iterations = DEFAULT_ITERATIONS } = options;
  const profiles = (options.profiles ?? []).map((input) => basename(nameOfInput(input)));
  return {
    policy: name,
    main,
    args,
    maxCycles,
    ...(entry && { entry, iterations }),
    ...(setup && { setup }),
    ...(profiles.length > 0 && { profiles }),
    ...(overrides.length > 0 && { overrides }),
    ...rules,
    ...tiering,
  };
}
