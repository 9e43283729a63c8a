// Which calls get an inline cache (ProfilingInfoBuilder::IsInlineCacheUseful).
import { methodDescriptor } from "../../dex/descriptors.ts";
import type { DenialReason } from "../../model/reasons.ts";
import type { Compilation } from "../compilation.ts";
import { pathOf } from "../graph/environment.ts";
import type { NodeOf } from "../graph/graph.ts";

type Call = NodeOf<"invoke">;

function ruleAgainst({ options }: Compilation, { op: { method }, inputs }: Call): DenialReason | undefined {
  if (options.policy.caches === "every-call") return undefined;
  if (inputs[0].referenceType.exact) return "exact-receiver";
  if (method.isFinal) return "final-method";
  return method.klass.isFinal ? "final-class" : undefined;
}

function reasonToDeny(compilation: Compilation, call: Call): DenialReason | undefined {
  const { op, environment } = call;
  if (op.intrinsic) return "intrinsic";
  const path = pathOf(environment);
  if (compilation.overrides.find(path, "cache")) return undefined;
  if (compilation.overrides.find(path, "no-cache")) return "overridden";
  const denial = ruleAgainst(compilation, call);
  const { selects } = compilation.options.policy;
  if (!selects || !environment) return denial;
  const names = {
    method: compilation.method.descriptor,
    caller: environment.method.descriptor,
    callee: methodDescriptor(op.source.method ?? op.method),
  };
  return selects({ ...names, path, denial }) ? undefined : (denial ?? "policy");
}

export function needsInlineCache(compilation: Compilation, call: Call): boolean {
  return call.op.dispatch !== "direct" && reasonToDeny(compilation, call) === undefined;
}

/** The key of a virtual or interface call's cache, or why it has none. Both selection and instrumentation use it. */
export function selectCache(compilation: Compilation, call: Call): number | DenialReason {
  return reasonToDeny(compilation, call) ?? compilation.keyOf(pathOf(call.environment)) ?? "not-encodable";
}
