// The flags that set up a run, made from the table of options.

import { type Command, InvalidArgumentError, Option } from "commander";
import { ENDINGS } from "../loader/input-files.ts";
import { DEFAULT_JIT_OPTIONS } from "../model/jit-options.ts";
import { type OptionRule, violation, whole } from "../model/option-rules.ts";
import { flagOf, type Library, OPTIONS, type OptionName, type RunOptions } from "../model/run-options.ts";
import { librariesIn } from "./class-path.ts";
import { isPolicyFile, overridesOf, policyOf, readCosts } from "./settings-files.ts";

export interface LibraryFlags {
  readonly library?: readonly Library[];
}

export type RunFlags = Omit<
  RunOptions,
  "args" | "libraries" | "costs" | "policy" | "overrides" | "profiles" | "saveProfile"
> &
  LibraryFlags & {
    readonly costModel?: string;
    readonly policy?: string;
    readonly override?: readonly string[];
    readonly profile?: readonly string[];
  };

export const INPUTS_HELP = `${ENDINGS.join(", ")} files, or folders of them`;

const DEFAULTS: Partial<Record<string, unknown>> = { ...DEFAULT_JIT_OPTIONS, policy: DEFAULT_JIT_OPTIONS.policy.name };

/** A number may be written as 50_000, 5e4 or 0xc350. */
export const numberIn = (text: string): number => (text.trim() === "" ? Number.NaN : Number(text.replaceAll("_", "")));

type Complaint = (expected: string) => Error;

const toCommander: Complaint = (expected) => new InvalidArgumentError(`It must be ${expected}.`);

export function parseValue(rule: OptionRule, text: string, complain = toCommander): unknown {
  const value = rule.kind === "whole" ? numberIn(text) : text;
  const expected = violation(rule, value);
  if (expected) throw complain(expected);
  return value;
}

export const parseFlag = (name: OptionName, text: string, complain = toCommander): unknown =>
  name === "policy" && isPolicyFile(text) ? text : parseValue(OPTIONS[name].rule, text, complain);

export const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

export const PROFILES_HEADING = "Profiles:";
const PROGRAM_HEADING = "The program:";
/** The heading that --help puts each flag under. Any other is about the JIT. */
const HEADINGS: Readonly<Record<string, RegExp>> = {
  [PROGRAM_HEADING]: /^(main|maxCycles)$/,
  [PROFILES_HEADING]: /^startupCycles$/,
  "Frames:": /^(frame|frameBudget|vsyncs|entry|iterations|setup)$/,
  "Threads:": /^(scheduleSeed|quantum)$/,
  "Sampled counters:": /^(counters|seed|profileSimpleMethods)$|Log$/,
  "Looking into the compiler:": /^(print|stress)/,
};
const JIT_HEADING = "The JIT:";

export const libraryOption = (): Option =>
  new Option(
    "--library <input>",
    "a dependency, such as a jar, for the compilers too; give it once for each",
  ).argParser(collect);

/** It adds to the list of --library, so that the two keep the order in which they were given. */
export function classPathOption(): Option {
  const option = new Option(
    "--class-path <list>",
    "dependencies, listed as for java; -cp and -classpath mean the same",
  );
  option.attributeName = () => "library";
  return option.argParser((list, earlier: readonly Library[] = []) => [...earlier, ...librariesIn(list)]);
}

export const jobsOption = (): Option =>
  new Option("--jobs <n>", "how many runs go on at once (default: one for each core)").argParser((text) =>
    parseValue(whole(1, 1024), text),
  );

export function addRunFlags(command: Command): Command {
  for (const option of [libraryOption(), classPathOption()]) command.addOption(option.helpGroup(PROGRAM_HEADING));
  const data = new Option("--data <path>", "a file or folder that the program may read; give it once for each");
  command.addOption(data.argParser(collect).helpGroup(PROGRAM_HEADING));
  for (const name of Object.keys(OPTIONS) as OptionName[]) {
    const heading = Object.keys(HEADINGS).find((each) => HEADINGS[each].test(name)) ?? JIT_HEADING;
    command.addOption(optionOf(name).helpGroup(heading));
  }
  const costModel = new Option("--cost-model <file>", "a JSON file that replaces rows of `tierlab costs`");
  const profile = new Option("--profile <file>", "compile its hot methods ahead of time; give it once for each");
  command.addOption(profile.argParser(collect).helpGroup(PROFILES_HEADING));
  const override = new Option(
    "--override <decision>",
    "replace one decision: METHOD:TIER:PATH:ACTION, or a .json list; give it once for each",
  );
  command.addOption(override.argParser(collect).helpGroup(JIT_HEADING));
  return command.addOption(costModel.helpGroup(JIT_HEADING));
}

export function optionOf(name: OptionName): Option {
  const { rule, help } = OPTIONS[name];
  const [flag, preset] = [flagOf(name), DEFAULTS[name]];
  if (rule.kind === "switch")
    return preset ? new Option(flag.replace("--", "--no-"), `do not ${help}`) : new Option(flag, help);
  const placeholder = rule.kind === "name" ? rule.of : rule.kind === "whole" ? "n" : "name";
  const choices = rule.kind === "choice" ? `: ${rule.choices.join(", ")}` : "";
  const description = `${help}${choices}${preset === undefined ? "" : ` (default: ${preset})`}`;
  return new Option(`${flag} <${placeholder}>`, description).argParser((text) => parseFlag(name, text));
}

/** The files that the flags name, but for libraries. */
export const filesNamedBy = ({ policy, costModel, profile = [], override = [] }: RunFlags): string[] => [
  ...(policy && isPolicyFile(policy) ? [policy] : []),
  ...(costModel ? [costModel] : []),
  ...profile,
  ...override.filter(isPolicyFile),
];

export function runOptionsOf(flags: RunFlags, args: readonly string[]): RunOptions {
  const given = Object.keys(OPTIONS).map((name) => [name, flags[name as OptionName]]);
  const costs = flags.costModel === undefined ? {} : readCosts(flags.costModel);
  return {
    ...Object.fromEntries(given),
    args,
    libraries: flags.library,
    data: flags.data,
    profiles: flags.profile,
    overrides: flags.override?.flatMap(overridesOf),
    costs,
    policy: flags.policy && policyOf(flags.policy),
  };
}
