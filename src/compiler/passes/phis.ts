import type { Graph, Node } from "../graph/graph.ts";

/** Replaces each phi that can only have one value. For a tidy graph. */
export function removeRedundantPhis(graph: Graph): void {
  const { phis } = graph;
  let removed = 0;
  // Replacing one phi can leave an earlier one with a single value.
  for (let before = -1; removed > before && removed < phis.length; ) {
    before = removed;
    for (let index = 0; index < phis.length; index++) {
      const value = phis[index].isRemoved ? undefined : soleValue(phis[index]);
      if (value === undefined) continue;
      phis[index].replaceWith(value);
      removed++;
    }
  }
  if (removed > 0) graph.dropRemoved();
}

function soleValue(phi: Node): Node | undefined {
  const { inputs } = phi;
  let computed: Node | undefined;
  let fromFrame: Node | undefined;
  let framesDiffer = false;
  for (let index = 0; index < inputs.length; index++) {
    const input = inputs[index];
    if (input === phi) continue;
    if (input.kind === "osr-value") {
      framesDiffer ||= fromFrame !== undefined && fromFrame !== input;
      fromFrame = input;
    } else {
      if (computed !== undefined && computed !== input) return undefined;
      computed = input;
    }
  }
  if (computed === undefined) return framesDiffer ? undefined : fromFrame;
  // An input from an OSR entry can be ignored for a constant: the interpreter ran the same bytecode, so it holds the same.
  return fromFrame === undefined || computed.kind === "const" ? computed : undefined;
}
