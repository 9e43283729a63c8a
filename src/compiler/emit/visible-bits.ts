// Which floats and doubles must have the right bits when they are NaN.
//
// Arithmetic gives the canonical NaN, which takes a test after each operation. Most results only feed more
// arithmetic, where one NaN is as good as another, so they go without it.
import { TUNING } from "../../model/tuning.ts";
import { stateOf } from "../graph/environment.ts";
import type { Graph, Node } from "../graph/graph.ts";
import { underlying } from "../graph/traits.ts";

export const isReal = ({ type }: Node): boolean => type === "float" || type === "double";

/** Whether any NaN that it gives is the canonical one, whatever its inputs are. */
export const makesNaN = (node: Node): boolean =>
  isReal(node) && (node.is("binary") || (node.is("invoke") && node.op.intrinsic?.isArithmetic === true));

/** Its inputs' bits can be seen only through its own. */
const passesBitsOn = (node: Node): boolean => node.is("phi") || node.is("unary");

const ignoresBits = (node: Node): boolean => makesNaN(node) || node.is("compare") || node.is("if");

/** The reals whose bits may leave the code: by a store, a call, a return or a deoptimization. */
export function findVisibleBits(graph: Graph): Set<Node> {
  const visible = new Set<Node>();
  if (!graph.nodes.some(isReal)) return visible;
  const show = (values: readonly Node[]): void => {
    for (const value of values) if (isReal(value)) visible.add(underlying(value));
  };
  if (!TUNING.skipsUnseenNaNs) show(graph.nodes);
  for (const node of graph.nodes) {
    if (!ignoresBits(node) && !passesBitsOn(node)) show(node.inputs);
    show(stateOf(node));
  }
  for (const value of visible) if (passesBitsOn(value)) show(value.inputs);
  return visible;
}
