// The one table that cycles come from. docs/cost-model.md derives each figure.
import { InputError } from "./errors.ts";
import { checkEntries, isRecord, type OptionRule, whole } from "./option-rules.ts";

export const DEFAULT_COSTS = {
  interpreterDispatch: 8,
  interpreterLookup: 8,
  interpreterMiss: 100,
  interpreterFrame: 40,

  alu: 1,
  multiply: 3,
  divide: 10,
  floatAlu: 3,
  floatDivide: 15,
  floatRemainder: 40,
  convert: 2,
  branch: 1,
  switch: 4,
  load: 2,
  store: 1,
  referenceStore: 4,
  allocate: 20,
  monitor: 10,

  nullCheck: 0,
  zeroCheck: 1,
  boundsCheck: 2,
  initCheck: 3,
  classCheck: 4,
  interfaceCheck: 12,

  directCall: 3,
  virtualCall: 4,
  interfaceCall: 7,
  frame: 8,
  poll: 2,

  hotnessCheck: 5,
  sampleTest: 2,
  inlineCacheHit: 4,
  inlineCacheSlot: 4,
  branchCache: 5,
  classGuard: 4,
  targetGuard: 5,
  hierarchyGuard: 2,

  coreCall: 20,
  coreElement: 1,
  throw: 2000,
  deoptimization: 4000,
  osrEntry: 500,

  compileBase: 400_000,
  compileBuild: 8000,
  compilePass: 1000,
  compileEmit: 12_000,

  cyclesPerMicrosecond: 2000,
} as const;

export type CostName = keyof typeof DEFAULT_COSTS;
export type CostModel = Readonly<Record<CostName, number>>;

/** Costs are bounded because running code adds them up in 32 bits between two poll points. */
const MAX_INSTRUCTION_COST = 1000;
const MAX_RUNTIME_COST = 100_000;
const RUNTIME_COSTS = ["throw", "deoptimization", "osrEntry", "cyclesPerMicrosecond"];
const MAX_COMPILE_COST = 1e12;

function costRule(name: string): OptionRule {
  // Poll points must cost something, or an empty loop would stop the clock.
  const min = name === "poll" || name === "cyclesPerMicrosecond" ? 1 : 0;
  if (name.startsWith("compile")) return whole(min, MAX_COMPILE_COST);
  return whole(min, RUNTIME_COSTS.includes(name) ? MAX_RUNTIME_COST : MAX_INSTRUCTION_COST);
}

export function checkCosts(costs: unknown): asserts costs is object {
  if (!isRecord(costs)) throw new InputError("the costs must be an object that maps names to cycles");
  checkEntries(costs, Object.fromEntries(Object.keys(DEFAULT_COSTS).map((name) => [name, costRule(name)])), "cost");
}
