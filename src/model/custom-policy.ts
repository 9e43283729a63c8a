// A user's own policy: a built-in one with some of its rules replaced.

import { InputError } from "./errors.ts";
import { checkEntries, choice, isRecord, named, type OptionRule, SWITCH, whole, withDefaults } from "./option-rules.ts";
import { MAX_THRESHOLD, POLICIES, POLICY_NAMES, type Policy, type PolicyName, QUEUE_ORDERS } from "./policy.ts";

export interface CustomPolicy extends Partial<Policy> {
  /** By default, android15. */
  readonly extends?: PolicyName;
}

const LARGE = 2 ** 31 - 1;

export const POLICY_RULES: Readonly<Record<Exclude<keyof CustomPolicy, "selects">, OptionRule>> = {
  extends: choice(POLICY_NAMES),
  name: named("policy"),
  warmupThreshold: whole(0, MAX_THRESHOLD),
  optimizeThreshold: whole(0, MAX_THRESHOLD),
  missWeight: whole(0, MAX_THRESHOLD),
  uiMissWeight: whole(0, MAX_THRESHOLD),
  weighsOwnFieldMisses: SWITCH,
  queueOrder: choice(QUEUE_ORDERS),
  reoptimizes: SWITCH,
  devirtualizesIntrinsics: SWITCH,
  caches: choice(["every-call", "useful"]),
  baselineOptimizes: SWITCH,
  baselineCanBeFinal: SWITCH,
  deoptimizationRecordsIn: choice(["innermost", "outermost"]),
  inlineMaxCodeUnits: whole(0, 65535),
  baselineInlineMaxCodeUnits: whole(0, 65535),
  inlineCacheSlots: whole(2, 64),
  instructionBudget: whole(0, 65535),
  smallMethodInstructions: whole(0, 64),
  registerBudget: whole(0, LARGE),
  maxRecursiveInlining: whole(0, 16),
  maxMethodCodeUnits: whole(0, LARGE),
};

/** @throws InputError naming the rule that is unknown or out of range. */
export function resolvePolicy(given: PolicyName | CustomPolicy): Policy {
  if (typeof given === "string") {
    checkEntries({ policy: given }, { policy: POLICY_RULES.extends }, "option");
    return POLICIES[given];
  }
  if (!isRecord(given)) throw new InputError("a policy is a name, or an object that extends a built-in policy");
  const { selects, baselineInlineMaxCodeUnits: limit, ...rules } = given;
  checkEntries({ ...rules, baselineInlineMaxCodeUnits: limit ?? undefined }, POLICY_RULES, "policy rule");
  if (selects !== undefined && typeof selects !== "function")
    throw new InputError("a policy's selects must be a function");
  const base = POLICIES[given.extends ?? "android15"];
  const policy = withDefaults({ ...base, name: `custom ${base.name}` }, given);
  return { ...policy, ...(limit === null && { baselineInlineMaxCodeUnits: null }), ...(selects && { selects }) };
}
