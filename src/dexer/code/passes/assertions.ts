// D8 turns javac's assertions off, as they are under `java` without -ea.
import { CLASS } from "../../../dex/descriptors.ts";
import { Access } from "../../../dex/model.ts";
import type { DalvikGraph } from "../graph/dalvik-graph.ts";
import type { DalvikNode } from "../graph/dalvik-node.ts";
import { type Owner, plainField } from "./pass.ts";

export function disableAssertions(graph: DalvikGraph, owner: Owner): boolean {
  const accesses = graph.nodesWhere(
    ({ operands: { field } }) =>
      field?.name === "$assertionsDisabled" && ((plainField(owner, field)?.flags ?? 0) & Access.synthetic) !== 0,
  );
  for (const access of accesses) removeAccess(graph, access);
  return accesses.length > 0;
}

/** The flag reads as true, and `<clinit>` no longer asks for its value. */
function removeAccess(graph: DalvikGraph, access: DalvikNode): void {
  if (access.kind === "sget") {
    access.replaceWith(graph.insertConstant(access, "I", 1));
    return;
  }
  access.remove();
  const isQuestion = ({ operands: { method } }: DalvikNode): boolean =>
    method?.owner === CLASS && method.name === "desiredAssertionStatus";
  const [question] = graph.nodesWhere(isQuestion);
  if (question && !question.block.handlers.length) question.replaceWith(graph.insertConstant(question, "I", 0));
}
