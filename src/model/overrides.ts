// One decision of the JIT, replaced. It answers "what if?" for a single call, where a flag would move every other too.
import { type CodeKind, JIT_KINDS, type Path } from "./decisions.ts";
import { InputError } from "./errors.ts";
import { checkEntries, choice, isRecord, named } from "./option-rules.ts";

export const OVERRIDE_ACTIONS = {
  inline: "inline the call, whatever the limits say",
  keep: "keep the call",
  "within-limit": "treat the callee as within the limits on size",
  cache: "give the call a cache of its own, and treat the callees that lead to it as within the limits on size",
  "no-cache": "give the call no cache",
  optimize: "build optimized code in place of baseline code",
} as const;

export type OverrideAction = keyof typeof OVERRIDE_ACTIONS;

export interface Override {
  /** The method being compiled, by any name that a flag takes. */
  readonly method: string;
  /** As it is requested. */
  readonly tier: CodeKind;
  /** The call, through the frames inlined in that code. It is empty for `optimize`. */
  readonly path: Path;
  readonly action: OverrideAction;
  /** For `inline`: the classes to test for, in place of what a cache says. Any other receiver takes the call. */
  readonly receivers?: readonly string[];
}

const RULES = {
  method: named("method"),
  tier: choice([...JIT_KINDS, "aot"]),
  action: choice(Object.keys(OVERRIDE_ACTIONS)),
};
const BASELINE_ONLY: readonly OverrideAction[] = ["cache", "no-cache", "optimize"];

/** As the command line spells it: `Cart.total:baseline:9/2:cache`, or with `inline=Circle+Square`. */
export const spellOverride = ({ method, tier, path, action, receivers = [] }: Override): string =>
  [method, tier, path.join("/"), action + (receivers.length > 0 ? `=${receivers.join("+")}` : "")].join(":");

export function parseOverride(text: string): Override {
  const [, method, tier, pcs, action, receivers] =
    /^(.+):([^:]*):([\d/, [\]]*):([^:=]*)(?:=(.+))?$/s.exec(text.trim()) ?? [];
  if (!method)
    throw new InputError(`${text} is no override: write METHOD:TIER:PATH:ACTION, as in Cart.total:baseline:9/2:cache`);
  const override = {
    method,
    tier,
    path: pcs.match(/\d+/g)?.map(Number) ?? [],
    action,
    ...(receivers && { receivers: receivers.split("+") }),
  };
  checkOverride(override);
  return override;
}

export function checkOverrides(overrides: unknown): asserts overrides is readonly Override[] {
  if (!Array.isArray(overrides)) throw new InputError("the overrides must be a list");
  for (const override of overrides) checkOverride(override);
}

function checkOverride(given: unknown): asserts given is Override {
  if (!isRecord(given)) throw new InputError("an override is an object with a method, a tier, a path and an action");
  const { path, receivers, method = null, tier = null, action = null, ...unknown } = given as Partial<Override>;
  checkEntries({ method, tier, action, ...unknown }, RULES, "override field");
  const isPath = Array.isArray(path) && path.every((pc) => Number.isInteger(pc) && pc >= 0);
  if (!isPath || (path.length === 0) !== (action === "optimize"))
    throw new InputError(
      action === "optimize"
        ? "the override `optimize` takes an empty path"
        : "an override's path is a list of one or more pcs",
    );
  if (action && BASELINE_ONLY.includes(action) && tier !== "baseline")
    throw new InputError(`the override \`${action}\` is for the tier baseline, not ${tier}`);
  const areNames =
    Array.isArray(receivers) && receivers.length > 0 && receivers.every((name) => typeof name === "string");
  if (receivers !== undefined && !(areNames && action === "inline"))
    throw new InputError("only the override `inline` has receivers, which are a list of classes");
}
