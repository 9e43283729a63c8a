// Crosses the values of --vary into runs.
import { normalize, sep } from "node:path";
import { DEFAULT_COSTS } from "../model/cost-model.ts";
import { InputError } from "../model/errors.ts";
import { POLICY_NAMES } from "../model/policy.ts";
import { flagOf, OPTIONS, type OptionName } from "../model/run-options.ts";
import type { RunPlan } from "../workers/compare.ts";
import { numberIn, parseFlag, type RunFlags, runOptionsOf } from "./run-flags.ts";

const MAX_RUNS = 1024;
/** Leaves the flag out. */
const NONE = "none";
/** Joins flags that move together, and their values. */
const TOGETHER = "+";
const FILE_DIMENSIONS = ["input", "library", "profile", "policy", "cost-model"];
const SWITCHES = new Map(Object.entries({ on: true, true: true, yes: true, off: false, false: false, no: false }));

interface Setting {
  readonly inputs: readonly string[];
  readonly flags: RunFlags;
  readonly costs: Readonly<Record<string, number>>;
}

interface Dimension {
  readonly name: string;
  readonly values: readonly string[];
}

/** The last dimension varies fastest. With none, there is a run for each policy. */
export function planRuns(
  inputs: readonly string[],
  flags: RunFlags,
  varied: readonly string[],
  args: readonly string[],
): RunPlan[] {
  const policies = { name: "policy", values: [...new Set([...POLICY_NAMES, ...(flags.policy ? [flags.policy] : [])])] };
  const dimensions = varied.length > 0 ? varied.map(parseDimension) : [policies];
  const twice = dimensions
    .flatMap(({ name }) => name.split(TOGETHER))
    .find((name, index, all) => all.indexOf(name) < index);
  if (twice) throw new InputError(`--vary: ${twice} is given twice; list all its values at once`);
  const count = dimensions.reduce((product, { values }) => product * values.length, 1);
  if (count > MAX_RUNS) throw new InputError(`--vary: that makes ${count} runs, and the limit is ${MAX_RUNS}`);

  let runs = [{ variant: {}, setting: { inputs, flags, costs: {} } as Setting }];
  for (const { name, values } of dimensions) {
    const labels = labelsOf(name, values);
    runs = runs.flatMap(({ variant, setting }) =>
      values.map((value, index) => ({
        variant: { ...variant, [name]: labels[index] },
        setting: flagsIn(name, value).reduce((sofar, [flag, text]) => applied(sofar, flag, text), setting),
      })),
    );
  }
  return runs.map(({ variant, setting }) => {
    const options = runOptionsOf(setting.flags, args);
    return { variant, inputs: setting.inputs, options: { ...options, costs: { ...options.costs, ...setting.costs } } };
  });
}

/** The values of --vary that may name a file. */
export const variedFiles = (varied: readonly string[]): string[] =>
  varied
    .map(parseDimension)
    .flatMap(({ name, values }) => values.flatMap((value) => flagsIn(name, value)))
    .flatMap(([flag, text]) => (FILE_DIMENSIONS.includes(flag) || flag === "override" ? text : []));

/** Each flag of a dimension, with its part of one value. A single `none` leaves them all out. */
function flagsIn(name: string, value: string): [flag: string, text: string][] {
  const flags = name.split(TOGETHER).map((flag) => flag.replace(/^-+/, ""));
  const texts = flags.length === 1 || value === NONE ? flags.map(() => value) : value.split(TOGETHER);
  // An override also uses `+`, between its receivers, so it gets the parts that the other flags leave over.
  const [at, surplus] = [flags.indexOf("override"), texts.length - flags.length];
  if (at >= 0 && surplus > 0) texts.splice(at, surplus + 1, texts.slice(at, at + surplus + 1).join(TOGETHER));
  if (texts.length !== flags.length || !texts.every(Boolean))
    throw new InputError(`--vary ${name}: ${value} must be ${flags.length} values, joined by ${TOGETHER}`);
  return flags.map((flag, index) => [flag, texts[index].trim()]);
}

/** A file's label is the shortest end of its path that tells it from the others, so it is the same in any folder. */
function labelsOf(name: string, values: readonly string[]): readonly string[] {
  if (!FILE_DIMENSIONS.includes(name)) return values;
  const paths = values.map((value) => normalize(value).split(sep).filter(Boolean));
  const tails = (length: number): string[] => paths.map((parts) => parts.slice(-length).join("/"));
  const distinct = new Set(tails(Infinity)).size;
  let length = 1;
  while (new Set(tails(length)).size < distinct) length++;
  return tails(length);
}

function parseDimension(text: string): Dimension {
  const [, name, list] = /^\s*-*([^=\s]+)\s*=(.*)$/s.exec(text) ?? [];
  const values = list?.split(",").map((value) => value.trim());
  if (!values?.every(Boolean))
    throw new InputError(`--vary ${text}: write a flag and its values, as in --vary policy=selective,inlined`);
  return { name, values };
}

function applied(setting: Setting, name: string, text: string): Setting {
  const { inputs, flags, costs } = setting;
  const value = text === NONE ? undefined : text;
  const cost = name.replace(/^cost\./, "");
  if (name === "input") return { ...setting, inputs: [text, ...inputs] };
  if (name === "library" || name === "profile" || name === "override")
    return { ...setting, flags: { ...flags, [name]: [...(value ? [value] : []), ...(flags[name] ?? [])] } };
  if (name === "cost-model") return { ...setting, flags: { ...flags, costModel: value } };
  if (cost !== name && Object.hasOwn(DEFAULT_COSTS, cost)) {
    if (value === undefined) return setting;
    if (Number.isNaN(numberIn(text))) throw new InputError(`--vary ${name}: ${text} is not a number`);
    return { ...setting, costs: { ...costs, [cost]: numberIn(text) } };
  }
  const option = (Object.keys(OPTIONS) as OptionName[]).find((each) => flagOf(each) === `--${name}`);
  if (!option)
    throw new InputError(
      `--vary: ${name} is neither a flag of run, nor input, nor cost.NAME for a row of \`tierlab costs\``,
    );
  return { ...setting, flags: { ...flags, [option]: value && parsed(option, value) } };
}

function parsed(option: OptionName, text: string): unknown {
  const where = `--vary ${flagOf(option).slice(2)}=${text}`;
  if (OPTIONS[option].rule.kind !== "switch")
    return parseFlag(option, text, (expected) => new InputError(`${where}: it must be ${expected}`));
  if (!SWITCHES.has(text.toLowerCase())) throw new InputError(`${where}: it must be on or off`);
  return SWITCHES.get(text.toLowerCase());
}
