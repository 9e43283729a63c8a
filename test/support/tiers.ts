// Runs one program in every tier and policy. The classes of common.smali are on its class path.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { POLICIES } from "../../src/model/policy.ts";
import { runChecked } from "./run.ts";
import { EAGER, withTuning } from "./tuning.ts";

const COMMON = { name: "common.smali", content: readFileSync(new URL("common.smali", import.meta.url)) };

/** A method that is called once a round is interpreted in rounds 0 to 9, baseline in 10 to 19, and then optimized. */
const DEFAULTS = {
  syncJit: true,
  missWeight: 0,
  uiMissWeight: 0,
  warmupThreshold: 9,
  optimizeThreshold: 9,
  costs: { cyclesPerMicrosecond: 1000 },
};

const QUICK_COMPILER = { ...DEFAULTS.costs, compileBase: 500, compileBuild: 10, compilePass: 1, compileEmit: 10 };

export const CONFIGURATIONS = {
  interpreter: { maxTier: "interpreter" },
  "plain baseline": { policy: "every-call", maxTier: "baseline", warmupThreshold: 0 },
  "inlining baseline": { policy: "inlined", maxTier: "baseline", warmupThreshold: 0 },
  ...Object.fromEntries(Object.keys(POLICIES).map((policy) => [policy, { policy }])),
  "suspended at every poll": { stressThreads: true },
  "optimized at once": { warmupThreshold: 0, optimizeThreshold: 0 },
  "failing guards, in the background": { stressGuards: true, syncJit: false, costs: QUICK_COMPILER },
};

/** Main prints `@` and the time after each round. At one cycle a nanosecond, that is the virtual clock. */
const ROUND_END = /^@(\d+)\n/gm;

export const ROUNDS = 50;

export function runProgram(smali, options = {}, observer = {}) {
  const result = runChecked([{ name: "Test.smali", content: smali }, COMMON], { ...DEFAULTS, ...options }, observer);
  const ends = [...result.stdout.matchAll(ROUND_END)].map(([, time]) => Number(time));
  const parts = result.stdout.replace(ROUND_END, "\0").split("\0");
  // The lines of each round, or of the whole run if the program has a main of its own.
  const rounds = parts.slice(0, ends.length || 1).map((text) => text.split("\n").slice(0, -1));
  expectCyclesToAddUp(result.report);
  return { ...result, rounds, roundAt: (time) => ends.findIndex((end) => time < end) };
}

function expectCyclesToAddUp({ cycles: { total, compiler: _, ...parts } }) {
  expect(Math.min(...Object.values(parts))).toBeGreaterThanOrEqual(0);
  expect(Object.values(parts).reduce((sum, part) => sum + part)).toBe(total);
}

/** Returns each configuration's run, having checked that they all did the same. */
export function runEverywhere(smali, options = {}) {
  const runs = Object.entries(CONFIGURATIONS).map(([name, own]) => [name, runProgram(smali, { ...options, ...own })]);
  const behaviour = ({ status, rounds, stderr }) => ({ status, rounds, stderr });
  for (const [name, run] of runs.slice(1)) expect(behaviour(run), name).toEqual(behaviour(runs[0][1]));
  const translated = withTuning(EAGER, () => runProgram(smali, { ...options, ...CONFIGURATIONS.interpreter }));
  expect(translated.report, "translated").toEqual(runs[0][1].report);
  expect(behaviour(translated), "translated").toEqual(behaviour(runs[0][1]));
  const named = Object.fromEntries(runs);
  expect(named["suspended at every poll"].report.cycles).toEqual(named.android15.report.cycles);
  return named;
}
