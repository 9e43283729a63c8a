import { canThrow } from "../../../dex/instructions.ts";
import type { DalvikGraph } from "../graph/dalvik-graph.ts";
import type { DalvikNode } from "../graph/dalvik-node.ts";
import { isBoxing, isNeverNull } from "../graph/types.ts";
import { type Owner, plainField } from "./pass.ts";

/** Programs ask for this many elements to provoke an OutOfMemoryError, so D8 keeps such an array. */
const IMPOSSIBLE_LENGTH = 2 ** 31 - 1;

/** Keeps what has an effect, and whatever that uses. */
export function removeDeadCode(graph: DalvikGraph, owner: Owner): boolean {
  const isLive = new Uint8Array(graph.nodeCount);
  const live = graph.nodesWhere((node) => hasEffect(graph, owner, node));
  for (const node of live) isLive[node.id] = 1;
  for (const node of live)
    for (const input of node.inputs) {
      if (!isLive[input.id]) live.push(input);
      isLive[input.id] = 1;
    }
  const dead = graph.nodesWhere((node) => !isLive[node.id]);
  for (const block of graph.blocks) for (const phi of block.phis) if (!isLive[phi.id]) dead.push(phi);
  for (const node of dead.toReversed()) node.remove();
  return dead.length > 0;
}

function hasEffect(graph: DalvikGraph, owner: Owner, node: DalvikNode): boolean {
  if (node.type === "V") return true;
  if (!canThrow(node)) return false;
  const { inputs, operands } = node;
  switch (node.kind) {
    case "const-string":
    case "instance-of":
    case "filled-new-array":
      return false;
    case "const-class":
      return operands.type !== owner.descriptor;
    case "invoke":
      return !isBoxing(node);
    case "binary":
      return Number(inputs[1].literal ?? 0) === 0;
    case "new-array":
      return (inputs[0].literal ?? -1) < 0 || inputs[0].literal === IMPOSSIBLE_LENGTH;
    case "array-length":
      return !isNeverNull(graph, inputs[0]);
    case "iget":
    case "sget":
      return !plainField(owner, operands.field) || !inputs.every((object) => isNeverNull(graph, object));
    default:
      return true;
  }
}
