// Constants that are appended one after the other become one, and the first ones go to the constructor. That changes
// the builder's capacity, so it is done only to a builder that is made here and that nothing else can see.
import { OBJECT, parameterTypes, STRING, STRING_BUILDER } from "../../../dex/descriptors.ts";
import type { DalvikBlock } from "../graph/dalvik-block.ts";
import type { DalvikGraph } from "../graph/dalvik-graph.ts";
import type { DalvikNode } from "../graph/dalvik-node.ts";
import { opcodeNamed } from "../graph/opcodes.ts";

export const isAppend = ({ operands: { method }, kind, type }: DalvikNode): boolean =>
  kind === "invoke" && method?.owner === STRING_BUILDER && method.name === "append" && type === STRING_BUILDER;

export function mergeConstantAppends(graph: DalvikGraph): boolean {
  let hasChanged = false;
  for (const builder of graph.nodesWhere(({ kind, type }) => kind === "new-instance" && type === STRING_BUILDER)) {
    const calls = callsIfHidden(builder);
    if (calls) for (const series of inSeries(builder, calls)) hasChanged = mergeIn(graph, series) || hasChanged;
  }
  return hasChanged;
}

/**
 * All calls on a builder, or nothing if it escapes. A call that returns a builder returns its receiver, so that is
 * followed too.
 */
function callsIfHidden(builder: DalvikNode): Set<DalvikNode> | undefined {
  const calls = new Set<DalvikNode>();
  const aliases = [builder];
  for (const alias of aliases)
    for (const user of alias.users) {
      const { method } = user.operands;
      if (method?.owner !== STRING_BUILDER || user.inputs.lastIndexOf(alias) !== 0 || method.name === "capacity")
        return undefined;
      calls.add(user);
      if (user.type === STRING_BUILDER) aliases.push(user);
    }
  return calls;
}

/** The calls, in series that run one after the other. No handler can see the builder in the middle of one. */
function inSeries(builder: DalvikNode, calls: ReadonlySet<DalvikNode>): DalvikNode[][] {
  const callsIn = (block: DalvikBlock): DalvikNode[] => {
    const found: DalvikNode[] = [];
    for (let node: DalvikNode | undefined = block === builder.block ? builder : block.first; node; node = node.next)
      if (calls.has(node) && found.push(node) === calls.size) break;
    return found;
  };
  const straight: DalvikNode[] = [];
  for (
    let block: DalvikBlock | undefined = builder.block;
    block && straight.length < calls.size;
    block = block.continuation
  )
    straight.push(...callsIn(block));
  return straight.length === calls.size ? [straight] : [...new Set([...calls].map(({ block }) => block))].map(callsIn);
}

function mergeIn(graph: DalvikGraph, calls: readonly DalvikNode[]): boolean {
  const merged = new Map<DalvikNode, string>();
  let open: { readonly call: DalvikNode; text: string } | undefined;
  for (const call of calls) {
    const text = constantText(call);
    if (text === undefined || !open) open = text === undefined ? undefined : { call, text };
    else {
      open.text += text;
      merged.set(open.call, open.text);
      call.remove();
    }
  }
  for (const [call, string] of merged) {
    const isConstructor = !isAppend(call);
    const proto = `(${STRING})${isConstructor ? "V" : STRING_BUILDER}`;
    const method = { owner: STRING_BUILDER, name: isConstructor ? "<init>" : "append", proto };
    const text = graph.insert(call, opcodeNamed("const-string"), STRING, [], { string });
    call.become(call.opcode, [call.inputs[0], text], { method });
  }
  return merged.size > 0;
}

/** What a constructor or an append adds, if that is constant. */
function constantText(call: DalvikNode): string | undefined {
  const { name, proto = "" } = call.operands.method ?? {};
  const [, argument] = call.inputs;
  if (name === "<init>") return argument ? argument.operands.string : "";
  if (!isAppend(call) || call.inputs.length !== 2) return undefined;
  const { literal, string } = argument.operands;
  if (literal === undefined) return string;
  const [type] = parameterTypes(proto);
  if (type === "C") return String.fromCharCode(Number(literal));
  if (type === "Z") return String(literal !== 0);
  if (type === STRING || type === OBJECT) return "null";
  return type === "I" || type === "J" ? String(literal) : undefined;
}
