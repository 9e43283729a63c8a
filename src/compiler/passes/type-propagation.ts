// Finds each reference's class, exactness and nullness (ART's ReferenceTypePropagation). Only the builder and the
// inliner run it. What later passes learn of a value does not reach the casts and phis below it.
import { STRING, THROWABLE } from "../../dex/descriptors.ts";
import type { Linker } from "../../runtime/linker.ts";
import { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { Compilation } from "../compilation.ts";
import type { Graph, Node, NodeByKind } from "../graph/graph.ts";
import {
  declaredType,
  exactType,
  isSameType,
  joinTypes,
  NULL_TYPE,
  type ReferenceType,
  UNKNOWN,
} from "../graph/reference-type.ts";

/** Marks a node that no type has reached yet. It has the same fields as UNKNOWN, so compare it by identity. */
const UNTYPED: ReferenceType = { klass: undefined, exact: false, nullable: true };

const isTyped = (node: Node): boolean => node.referenceType !== UNTYPED;

export function propagateTypes(graph: Graph, { vm }: Compilation): void {
  const references = referencesIn(graph);
  // A node has no type until one reaches it, so a loop's phi is as exact as what flows into it. An OSR value never
  // gets one: the interpreted frame ran the same bytecode, so its values have the types that the compiled paths give.
  for (let index = 0; index < references.length; index++) references[index].referenceType = UNTYPED;
  const { hasCycles } = graph;
  for (let isSettled = false; !isSettled; ) {
    isSettled = true;
    for (let index = 0; index < references.length; index++) {
      const node = references[index];
      const type = inferType(node as NodeByKind, graph, vm.linker);
      if (!type) continue;
      // Phis only widen, which makes the search end.
      const next = node.kind === "phi" && isTyped(node) ? joinTypes(node.referenceType, type) : type;
      if (hasCycles && !(isTyped(node) && isSameType(next, node.referenceType))) isSettled = false;
      node.referenceType = next;
    }
  }
  for (let index = 0; index < references.length; index++)
    if (references[index].referenceType === UNTYPED) references[index].referenceType = UNKNOWN;
}

/** In order, with each block's phis before its other nodes. */
function referencesIn({ blocks }: Graph): Node[] {
  const references: Node[] = [];
  for (let rank = 0; rank < blocks.length; rank++) {
    const { phis, nodes } = blocks[rank];
    for (let index = 0; index < phis.length; index++) if (phis[index].type === "ref") references.push(phis[index]);
    for (let index = 0; index < nodes.length; index++) if (nodes[index].type === "ref") references.push(nodes[index]);
  }
  return references;
}

/** Absent while the types that it depends on are. */
function inferType(node: NodeByKind, graph: Graph, linker: Linker): ReferenceType | undefined {
  switch (node.kind) {
    case "null-check":
      return narrowInput(node, undefined, true);
    case "invoke":
      return declaredType(loadedClass(linker, node.op.method.returnType), !node.op.intrinsic?.neverNull);
    case "field-get":
      return declaredType(loadedClass(linker, node.op.field.type), true);
    case "parameter":
      return declaredType(loadedClass(linker, node.op.declared), node.op.index > 0 || graph.method.isStatic);
    case "bound":
      if (node.op.exact && node.op.klass) return exactType(node.op.klass);
      return narrowInput(node, node.op.klass, node.op.nonNull);
    case "phi":
      return joinInputs(node);
    case "string":
      return declaredType(linker.link(STRING) as RuntimeClass, false);
    case "new-object":
    case "new-array":
      return exactType(node.op.klass);
    case "check-cast":
      return narrowInput(node, node.op.klass, false);
    case "array-get": {
      const array = inputTypeOf(node);
      return array === NULL_TYPE ? array : array && declaredType(array.klass?.component, true);
    }
    case "catch":
      return declaredType(loadedClass(linker, THROWABLE), false);
    case "receiver":
      return node.op.assumed ?? inputTypeOf(node);
    case "osr-value":
      return undefined;
    default:
      return UNKNOWN;
  }
}

const inputTypeOf = ({ inputs }: Node): ReferenceType | undefined =>
  isTyped(inputs[0]) ? inputs[0].referenceType : undefined;

function narrowInput(node: Node, klass: RuntimeClass | undefined, nonNull: boolean): ReferenceType | undefined {
  const input = inputTypeOf(node);
  return input && narrow(input, klass, nonNull);
}

function joinInputs({ inputs }: Node): ReferenceType | undefined {
  let joined: ReferenceType | undefined;
  for (let index = 0; index < inputs.length; index++) {
    const { referenceType } = inputs[index];
    if (referenceType !== UNTYPED) joined = joined ? joinTypes(joined, referenceType) : referenceType;
  }
  return joined;
}

/** Brings a null check up to date with its object, without a whole propagation. */
export function seeThroughNullCheck(node: Node): void {
  if (node.is("null-check")) node.referenceType = narrow(node.inputs[0].referenceType, undefined, true);
}

function narrow(type: ReferenceType, klass: RuntimeClass | undefined, nonNull: boolean): ReferenceType {
  if (type === NULL_TYPE) return type;
  const nullable = type.nullable && !nonNull;
  const isNoNews = !klass || type.exact || (type.klass !== undefined && klass.isAssignableFrom(type.klass));
  return isNoNews ? { klass: type.klass, exact: type.exact, nullable } : declaredType(klass, nullable);
}

/**
 * The class, if it is loaded already. Loading one here could change what class hierarchy analysis finds. All classes
 * of the boot image count as loaded.
 */
function loadedClass(linker: Linker, descriptor: string): RuntimeClass | undefined {
  const linked = linker.findLinked(descriptor);
  if (linked) return linked;
  const element = descriptor.slice(descriptor.lastIndexOf("[") + 1);
  const isLoaded =
    element.length === 1 ||
    linker.findLinked(element) !== undefined ||
    (linker.hasBootImage && !linker.isOnClassPath(element));
  const klass = isLoaded ? linker.link(descriptor) : undefined;
  return klass instanceof RuntimeClass ? klass : undefined;
}
