// The JSON files that --policy, --cost-model and --override name.

import { readFileSync } from "node:fs";
import { parse } from "node:path";
import { endingOf, onFile, textOf } from "../loader/input-files.ts";
import { checkCosts } from "../model/cost-model.ts";
import { type CustomPolicy, resolvePolicy } from "../model/custom-policy.ts";
import { InputError } from "../model/errors.ts";
import { isRecord } from "../model/option-rules.ts";
import { checkOverrides, type Override, parseOverride } from "../model/overrides.ts";
import type { PolicyName } from "../model/policy.ts";

function readObject(path: string, subject: string): object {
  const content: unknown = JSON.parse(textOf(readFileSync(path)));
  if (!isRecord(content)) throw new InputError(`${subject} is a JSON object`);
  return content;
}

export const isPolicyFile = (text: string): boolean => endingOf(text) === ".json";

/** A policy in a file goes by the file's name, unless it has one of its own. */
export function policyOf(text: string): PolicyName | CustomPolicy {
  if (!isPolicyFile(text)) return text as PolicyName;
  return onFile(text, () => {
    const policy = { name: parse(text).name, ...readObject(text, "a policy") };
    resolvePolicy(policy);
    return policy;
  });
}

export function readCosts(path: string): object {
  return onFile(path, () => {
    const costs = readObject(path, "a cost model");
    checkCosts(costs);
    return costs;
  });
}

export function overridesOf(text: string): readonly Override[] {
  if (!isPolicyFile(text)) return [parseOverride(text)];
  return onFile(text, () => {
    const overrides: unknown = JSON.parse(textOf(readFileSync(text)));
    checkOverrides(overrides);
    return overrides;
  });
}
