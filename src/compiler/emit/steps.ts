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

export interface Step {
  readonly task: Task;
  successors: Step[];
  handler: Step | undefined;
}

export const edgesOf = ({ successors, handler }: Step): Step[] => (handler ? [handler, ...successors] : successors);

const newStep = (task: Task, successors: Step[] = []): Step => ({ task, successors, handler: undefined });

export function planSteps(place: Place): Step {
  const steps = new Map<Block | Node, Step>();
  const stepOf = (block: Block): Step => {
    const step = steps.get(block) ?? newStep({ kind: "block", block });
    steps.set(block, step);
    return step;
  };
  if (place.after) steps.set(place.after, newStep({ kind: "block", ...place }));
  const first = newStep({ kind: "start" }, [(place.after && steps.get(place.after)) || stepOf(place.block)]);
  for (const step of steps.values()) {
    const { block } = step.task as Place;
    // A landing pad is entered from whatever throws, not from its `try`.
    step.successors = (block.terminator.kind === "try" ? block.successors.slice(0, 1) : block.successors).map(stepOf);
    step.handler = block.handler && blockCanThrow(block) ? stepOf(block.handler) : undefined;
  }
  return first;
}

/** Sends all the entries of each irreducible loop through one dispatch step. */
export function makeReducible(first: Step): void {
  const all = reversePostOrder(first, edgesOf);
  const regions = [[...all]];
  for (const region of regions) {
    for (const cycle of stronglyConnected(region, edgesOf).filter(({ length }) => length > 1)) {
      const members = new Set(cycle);
      const entries = new Set(
        all
          .filter((step) => !members.has(step))
          .flatMap(edgesOf)
          .filter((step) => members.has(step)),
      );
      if (entries.size > 1) addDispatch(all, [...entries]);
      regions.push(cycle.filter((step) => !entries.has(step)));
    }
  }
}

function addDispatch(all: Step[], entries: Step[]): void {
  const dispatch = newStep({ kind: "dispatch" }, entries);
  const redirect = (target: Step): Step => {
    const way = entries.indexOf(target);
    return way < 0 ? target : newStep({ kind: "choose", way }, [dispatch]);
  };
  for (const step of all) {
    step.successors = step.successors.map(redirect);
    step.handler &&= redirect(step.handler);
  }
}
