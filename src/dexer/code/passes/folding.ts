import type { Bits } from "../../../dex/bits.ts";
import type { DalvikGraph } from "../graph/dalvik-graph.ts";
import type { DalvikNode } from "../graph/dalvik-node.ts";
import { NULL } from "../graph/types.ts";
import { evaluate } from "./evaluate.ts";

/** Replaces arithmetic on constants, phis of one constant, and the length of an array that was just made. */
export function foldConstants(graph: DalvikGraph): boolean {
  let hasChanged = false;
  const replace = (node: DalvikNode, value: DalvikNode): void => {
    node.replaceWith(value);
    hasChanged = true;
  };
  for (const block of graph.blocks) {
    for (const phi of block.phis) {
      const [{ literal, type }] = phi.inputs;
      if (literal !== undefined && phi.inputs.every((input) => input === phi || input.literal === literal))
        replace(phi, graph.insertConstant(block.first, type, literal));
    }
    for (let node: DalvikNode | undefined = block.first; node; node = node.next) {
      const [first] = node.inputs;
      if (node.kind === "array-length" && first.kind === "new-array") replace(node, first.inputs[0]);
      else if (node.kind === "check-cast" && addsNothing(node)) node.replaceUses(first);
      else if (first?.literal !== undefined) {
        const literals = literalsOf(node.inputs);
        const result = literals && evaluate(node.opcode.action, literals);
        if (result !== undefined) replace(node, graph.insertConstant(node, node.type, result));
      }
    }
  }
  return hasChanged;
}

/**
 * Whether a cast tells nothing new, so that its users can use its input. The cast stays, since its class may be
 * missing.
 */
const addsNothing = ({ inputs: [object], type }: DalvikNode): boolean =>
  object.type === NULL || (object.type === type && type[0] === "L");

export function literalsOf(values: readonly DalvikNode[]): Bits[] | undefined {
  const literals = values.map(({ literal }) => literal);
  return literals.every((literal) => literal !== undefined) ? literals : undefined;
}
