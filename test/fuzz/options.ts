// Options under which a short program climbs through every tier.
import fc from "fast-check";
import { POLICIES } from "../../src/model/policy.ts";
import { oneIn } from "./generator/forms.ts";

/** A compilation takes from a few calls to a few rounds, so that much can happen while it is under way. */
const cheapCompiler = fc.record({
  compileBase: fc.constantFrom(0, 1000, 10_000, 40_000),
  compileBuild: fc.nat(10),
  compilePass: fc.nat(1),
  compileEmit: fc.nat(10),
});

export const options = fc.record({
  policy: fc.constantFrom(...Object.keys(POLICIES)),
  maxTier: oneIn(12).map((isCapped) => (isCapped ? "baseline" : "optimized")),
  warmupThreshold: fc.constantFrom(0, 1, 1, 2, 2, 3, 5, 9),
  optimizeThreshold: fc.constantFrom(1, 2, 3, 5, 8, 20, 50),
  missWeight: fc.constantFrom(0, 0, 1, 15),
  queueOrder: fc.constantFrom("arrival", "by-kind"),
  bootImage: fc.boolean(),
  layoutSeed: fc.nat(9),
  syncJit: oneIn(2).map((isInBackground) => !isInBackground),
  costs: cheapCompiler,
  inlineMaxCodeUnits: fc.constantFrom(32, 32, 32, 0, 14, 64, 64, 200),
  profileBranches: oneIn(6),
  stressGuards: oneIn(4),
  counters: oneIn(5).map((isSampled) => (isSampled ? "sampled" : "exact")),
  seed: fc.nat(),
  invokeProbabilityLog: fc.nat(2),
  invokeNotifyLog: fc.nat(3),
  backedgeProbabilityLog: fc.nat(2),
  backedgeNotifyLog: fc.integer({ min: 2, max: 6 }),
  inlineeNotifyLog: fc.integer({ min: -1, max: 4 }),
  profileSimpleMethods: fc.boolean(),
});
