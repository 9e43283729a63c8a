// The overrides of one run: their names resolved before it, and after it the reason for each that never applied.

import { JDK_PACKAGES } from "../corelib/advice.ts";
import { descriptorOfBinaryName, methodDescriptor } from "../dex/descriptors.ts";
import type { Program } from "../loader/program.ts";
import type { CallDecision, Path } from "../model/decisions.ts";
import { InputError } from "../model/errors.ts";
import { type Override, spellOverride } from "../model/overrides.ts";
import { DENIAL_REASONS, KEPT_REASONS } from "../model/reasons.ts";
import type { RunReport } from "../model/run-report.ts";
import { isComplete } from "./findings/proofs.ts";
import { findNamedMethod } from "./method-names.ts";

const CALLS_LISTED = 8;

export const withDescriptors = (overrides: readonly Override[], program: Program): Override[] =>
  overrides.map(({ method, receivers, ...rest }) => ({
    method: method.includes("->") ? method : methodDescriptor(findNamedMethod(program, method, "--override")),
    ...rest,
    ...(receivers && {
      receivers: receivers.map((name) => classNamed(name, program)),
    }),
  }));

/** A nested class may be written with a dot, as in Java. The platform's classes are not looked for before the run. */
function classNamed(name: string, program: Program): string {
  const written = name.endsWith(";") ? name : descriptorOfBinaryName(name);
  if (written.startsWith("[") || JDK_PACKAGES.test(written) || written.startsWith("Landroid/")) return written;
  for (let descriptor = written; ; descriptor = descriptor.replace(/\/(?=[^/]*$)/, "$")) {
    if (program.find(descriptor)) return descriptor;
    if (!descriptor.includes("/"))
      throw new InputError(
        `--override: there is no class ${name}; give its package and outer class too, as in shop.Cart.Item`,
      );
  }
}

/** `given` are the run's overrides as the user named them. @throws InputError for those that never applied. */
export function checkApplied(given: readonly Override[], report: RunReport): void {
  // A run that was cut short may not have come to them yet.
  if (!isComplete(report)) return;
  const failures = (report.options.overrides ?? []).flatMap((override, index) => {
    const reason = whyNotApplied(override, report);
    return reason ? `the override ${spellOverride(given[index])} never applied: ${reason}` : [];
  });
  if (failures.length > 0) throw new InputError(failures.join("; "));
}

export function whyNotApplied(override: Override, { methods }: RunReport): string | undefined {
  const { tier, path, action, receivers = [] } = override;
  const method = methods.find((each) => each.method === override.method);
  if (!method) return "its method never ran";
  if (method.isInBootImage) return "its method lies in the boot image, which is compiled already";
  const wanted = action === "optimize" ? "optimized" : tier;
  const compilations = method.compilations.filter(({ requested }) => requested === wanted);
  if (compilations.length === 0) return `its method never got ${wanted} code`;
  if (action === "optimize") return undefined;
  const isHere = (other: { readonly path: Path }): boolean => `${other.path}` === `${path}`;
  const denial = method.deniedCaches.find(isHere)?.reason;
  if (action === "cache" ? method.inlineCaches.some(isHere) : action === "no-cache" && denial) return undefined;
  const all = compilations.flatMap(({ calls }) => calls);
  const calls = all.filter(isHere);
  if (calls.length === 0) return whyNoCall(path, all);
  if (action === "keep") return undefined;
  if (action === "cache" || action === "no-cache")
    return denial ? DENIAL_REASONS[denial] : "that is no virtual or interface call in the baseline code";
  const inlined = calls.filter(({ outcome }) => outcome === "inlined");
  if (inlined.length === 0)
    return `the call was still kept, since ${KEPT_REASONS[calls[0].reason as keyof typeof KEPT_REASONS]}`;
  const tried = inlined.flatMap(({ reason, targets }) =>
    reason === "overridden" ? targets.flatMap(({ receiver }) => receiver ?? []) : receivers,
  );
  const stranger = receivers.find((receiver) => !tried.includes(receiver));
  return stranger && `${stranger} is no class that the call can have as its receiver`;
}

function whyNoCall(path: Path, calls: readonly CallDecision[]): string {
  if (calls.length === 0) return "the inliner saw no call in that code";
  const outer = calls.find(
    (call) =>
      call.outcome !== "inlined" &&
      call.path.length < path.length &&
      call.path.every((pc, level) => pc === path[level]),
  );
  if (outer) return `the call at ${outer.path.join("/")} was not inlined (${outer.reason})`;
  const paths = [...new Set(calls.map((call) => call.path.join("/")))];
  return `that code has no call there, only at ${paths.slice(0, CALLS_LISTED).join(", ")}${paths.length > CALLS_LISTED ? " and more" : ""}`;
}
