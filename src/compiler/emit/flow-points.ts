// The control flow that one generated function needs: the blocks that its entry reaches, with their exception
// edges, and with every loop given a single entry.

import { reversePostOrder, stronglyConnected } from "../../flow/order.ts";
import type { Block, Node } from "../graph/graph.ts";
import { blockCanThrow } from "../graph/traits.ts";
import type { Place } from "./live-values.ts";

export type Task =
  // A whole block, or what is left of one where a suspended frame goes on.
  | ({ readonly kind: "block" } & Place)
  // Comes first, so that the function's start is no loop's header.
  | { readonly kind: "start" }
  // Notes which entry of a loop with several is meant.
  | { readonly kind: "choose"; readonly way: number }
  // The one header of such a loop: it goes on to the entry that was chosen.
  | { readonly kind: "dispatch" };

export interface FlowPoint {
  readonly task: Task;
  successors: FlowPoint[];
  handler: FlowPoint | undefined;
}

export const edgesOf = ({ successors, handler }: FlowPoint): FlowPoint[] =>
  handler ? [handler, ...successors] : successors;

const newPoint = (task: Task, successors: FlowPoint[] = []): FlowPoint => ({ task, successors, handler: undefined });

export function planPoints(place: Place): FlowPoint {
  const points = new Map<Block | Node, FlowPoint>();
  const pointOf = (block: Block): FlowPoint => {
    const point = points.get(block) ?? newPoint({ kind: "block", block });
    points.set(block, point);
    return point;
  };
  if (place.after) points.set(place.after, newPoint({ kind: "block", ...place }));
  const first = newPoint({ kind: "start" }, [(place.after && points.get(place.after)) || pointOf(place.block)]);
  for (const point of points.values()) {
    const { block } = point.task as Place;
    // A landing pad is entered from whatever throws, not from its `try`.
    point.successors = (block.terminator.kind === "try" ? block.successors.slice(0, 1) : block.successors).map(pointOf);
    point.handler = block.handler && blockCanThrow(block) ? pointOf(block.handler) : undefined;
  }
  return first;
}

/** Sends all the entries of each irreducible loop through one dispatch point. */
export function makeReducible(first: FlowPoint): void {
  const all = reversePostOrder(first, edgesOf);
  const regions = [[...all]];
  for (const region of regions) {
    for (const cycle of stronglyConnected(region, edgesOf).filter(({ length }) => length > 1)) {
      const members = new Set(cycle);
      const entries = new Set(
        all
          .filter((point) => !members.has(point))
          .flatMap(edgesOf)
          .filter((point) => members.has(point)),
      );
      if (entries.size > 1) addDispatch(all, [...entries]);
      regions.push(cycle.filter((point) => !entries.has(point)));
    }
  }
}

function addDispatch(all: FlowPoint[], entries: FlowPoint[]): void {
  const dispatch = newPoint({ kind: "dispatch" }, entries);
  const redirect = (target: FlowPoint): FlowPoint => {
    const way = entries.indexOf(target);
    return way < 0 ? target : newPoint({ kind: "choose", way }, [dispatch]);
  };
  for (const point of all) {
    point.successors = point.successors.map(redirect);
    point.handler &&= redirect(point.handler);
  }
}
