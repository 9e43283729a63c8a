// Finds each reference's class, exactness and nullness (ART's ReferenceTypePropagation). Only the builder and the
// inliner run it. What later passes learn of a value does not reach the casts and phis below it.
import { STRING, THROWABLE } from "../../dex/descriptors.ts";
import type { Linker } from "../../runtime/linker.ts";
import { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { Compilation } from "../compilation.ts";
import type { Graph, Node } from "../graph/graph.ts";
import {
  declaredType,
  exactType,
  isSameType,
  joinTypes,
  NULL_TYPE,
  type ReferenceType,
  UNKNOWN,
} from "../graph/reference-type.ts";

/** Told from UNKNOWN by identity. */
const UNTYPED: ReferenceType = { klass: undefined, exact: false, nullable: true };

const isTyped = (node: Node): boolean => node.referenceType !== UNTYPED;

export function propagateTypes(graph: Graph, { vm }: Compilation): void {
  const references: Node[] = [];
  for (const { phis, nodes } of graph.blocks) {
    for (const phi of phis) if (phi.type === "ref") references.push(phi);
    for (const node of nodes) if (node.type === "ref") references.push(node);
  }
  // A node has no type until one reaches it, so a loop's phi is as exact as what flows into it. What comes from an
  // interpreted frame never gets one: that frame ran the same bytecode, so the compiled paths speak for it.
  for (const node of references) node.referenceType = UNTYPED;
  const { hasCycles } = graph;
  for (let isSettled = false; !isSettled; ) {
    isSettled = true;
    for (const node of references) {
      const type = inferType(node, graph, vm.linker);
      if (!type) continue;
      // Phis only widen, which makes the search end.
      const next = node.is("phi") && isTyped(node) ? joinTypes(node.referenceType, type) : type;
      if (hasCycles && !(isTyped(node) && isSameType(next, node.referenceType))) isSettled = false;
      node.referenceType = next;
    }
  }
  for (const node of references) if (!isTyped(node)) node.referenceType = UNKNOWN;
}

function inferType(node: Node, graph: Graph, linker: Linker): ReferenceType | undefined {
  const { op, inputs } = node;
  const input = inputs.length > 0 && isTyped(inputs[0]) ? inputs[0].referenceType : undefined;
  switch (op.kind) {
    case "osr-value":
      return undefined;
    case "phi": {
      const known = inputs.filter(isTyped).map((value) => value.referenceType);
      return known.length > 0 ? known.reduce(joinTypes) : undefined;
    }
    case "parameter":
      return declaredType(loadedClass(linker, op.declared), op.index > 0 || graph.method.isStatic);
    case "new-object":
    case "new-array":
      return exactType(op.klass);
    case "string":
      return declaredType(linker.link(STRING) as RuntimeClass, false);
    case "catch":
      return declaredType(loadedClass(linker, THROWABLE), false);
    case "field-get":
      return declaredType(loadedClass(linker, op.field.type), true);
    case "invoke":
      return declaredType(loadedClass(linker, op.method.returnType), !op.intrinsic?.neverNull);
    case "array-get":
      return input === NULL_TYPE ? input : input && declaredType(input.klass?.component, true);
    case "null-check":
      return input && narrow(input, undefined, true);
    case "check-cast":
      return input && narrow(input, op.klass, false);
    case "bound":
      if (op.exact && op.klass) return exactType(op.klass);
      return input && narrow(input, op.klass, op.nonNull);
    case "receiver":
      return op.assumed ?? input;
    default:
      return UNKNOWN;
  }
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

/** A declaration alone loads no class, as that could change what the class hierarchy allows. The boot image's are all loaded. */
function loadedClass(linker: Linker, descriptor: string): RuntimeClass | undefined {
  const element = descriptor.slice(descriptor.lastIndexOf("[") + 1);
  const isLoaded =
    element.length === 1 ||
    linker.findLinked(element) !== undefined ||
    (linker.hasBootImage && !linker.isOnClassPath(element));
  const klass = isLoaded ? linker.link(descriptor) : undefined;
  return klass instanceof RuntimeClass ? klass : undefined;
}
