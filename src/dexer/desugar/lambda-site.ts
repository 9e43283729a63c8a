import { argumentTypes, parameterTypes, returnType, SERIALIZABLE, shortyOf } from "../../dex/descriptors.ts";
import { type CallSite, type EncodedValue, HandleType } from "../../dex/model.ts";
import type { InvokeKind } from "../../dex/opcodes.ts";
import type { Call } from "./snippets.ts";

const [IS_SERIALIZABLE, HAS_MARKERS, HAS_BRIDGES] = [1, 2, 4];

const DISPATCHES: Readonly<Record<number, InvokeKind>> = {
  [HandleType.static]: "static",
  [HandleType.virtual]: "virtual",
  [HandleType.constructor]: "direct",
  [HandleType.direct]: "direct",
  [HandleType.interface]: "interface",
};

/** What a call site of LambdaMetafactory asks for. */
export interface Lambda {
  readonly interfaces: readonly string[];
  readonly captures: readonly string[];
  /** The name of the interface's method. `erased`, `enforced` and `bridges` are protos of that method. */
  readonly name: string;
  readonly erased: string;
  /** With the type arguments filled in. */
  readonly enforced: string;
  readonly bridges: readonly string[];
  /** The lambda's body, or the method that it refers to. */
  readonly target: Call;
}

/** A call of a constructor stands for making the object too. */
export const constructs = ({ method }: Call): boolean => method.name === "<init>";
export const operandsOf = (call: Call): string[] =>
  argumentTypes(call.method, call.dispatch === "static" || constructs(call));
export const resultOf = (call: Call): string => (constructs(call) ? call.method.owner : returnType(call.method.proto));

/** Gives nothing for a call site that the JVM would refuse to link. */
export function parseLambda(site: CallSite, holder: string): Lambda | undefined {
  const [erased, handle, enforced, flags, ...rest] = site.arguments;
  if (erased?.kind !== "proto" || handle?.kind !== "method-handle" || enforced?.kind !== "proto") return undefined;
  const { type, member: method } = handle.value;
  if (!("proto" in method)) return undefined;
  const has = (flag: number): boolean => flags?.kind === "int" && (flags.value & flag) !== 0;
  const markers = has(HAS_MARKERS) ? takeList(rest, "type") : [];
  const bridges = has(HAS_BRIDGES) ? takeList(rest, "proto") : [];
  const isSuper = type === HandleType.direct && method.owner !== holder;
  const lambda: Lambda = {
    interfaces: [...new Set([returnType(site.proto), ...markers, ...(has(IS_SERIALIZABLE) ? [SERIALIZABLE] : [])])],
    captures: parameterTypes(site.proto),
    name: site.name,
    erased: erased.value,
    enforced: enforced.value,
    bridges: [...new Set(bridges)].filter((bridge) => bridge !== erased.value),
    target: { dispatch: isSuper ? "super" : DISPATCHES[type], method },
  };
  return fits(lambda) ? lambda : undefined;
}

/** Takes a count, and as many values, off the front. */
function takeList(values: EncodedValue[], kind: "type" | "proto"): string[] {
  const count = values.shift();
  const items = values.splice(0, count?.kind === "int" ? count.value : 0);
  return items.flatMap((item) => (item.kind === kind ? [item.value] : []));
}

function fits({ interfaces, captures, erased, enforced, bridges, target }: Lambda): boolean {
  const arity = parameterTypes(erased).length;
  const returnsNothing = returnType(erased) === "V";
  return (
    interfaces.every((type) => type[0] === "L") &&
    bridges.every((bridge) => shortyOf(bridge) === shortyOf(erased)) &&
    parameterTypes(enforced).length === arity &&
    captures.length + arity === operandsOf(target).length &&
    (returnsNothing || (resultOf(target) !== "V" && returnType(enforced) !== "V"))
  );
}
