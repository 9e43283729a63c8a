import { canThrow } from "../../../dex/instructions.ts";
import type { FieldDef } from "../../../dex/model.ts";
import type { DalvikGraph } from "../graph/dalvik-graph.ts";
import type { DalvikNode } from "../graph/dalvik-node.ts";
import { isNeverNull } from "../graph/types.ts";
import { type Owner, plainField } from "./pass.ts";

/** Drops a store to a field if the block stores to it again before anything could read it or throw. */
export function removeOverwrittenStores(graph: DalvikGraph, owner: Owner): boolean {
  const unread = new Map<FieldDef, DalvikNode>();
  graph.forEachNode((node) => {
    const field = plainField(owner, node.operands.field);
    const object: DalvikNode | undefined = node.inputs[node.type === "V" ? 1 : 0];
    if (!field || (object && !isNeverNull(graph, object))) {
      if (unread.size > 0 && (canThrow(node) || !node.next)) unread.clear();
    } else if (node.type !== "V") unread.delete(field);
    else {
      const earlier = unread.get(field);
      if (earlier && earlier.inputs[1] === object) earlier.remove();
      unread.set(field, node);
    }
  });
  return false;
}
