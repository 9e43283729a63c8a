// Which numbered variables are live before each node of a graph whose nodes are numbered too.
//
// Variables do not affect each other, so they are solved in groups. A set of one group is an int with a bit for each.
import type { Successors } from "./order.ts";

export interface LivenessProblem {
  readonly successors: Successors<number>;
  /** Where control goes if the node fails, which it does before it defines anything. */
  readonly handlers: Successors<number>;
  readonly uses: (node: number) => readonly number[];
  readonly definition: (node: number) => number | undefined;
}

/** V8 keeps an int of this many bits unboxed on every platform. */
const GROUP_SIZE = 30;

interface Step {
  readonly node: number;
  readonly successors: readonly number[];
  readonly handlers: readonly number[];
  readonly uses: readonly number[];
  /** -1 for none. */
  readonly definition: number;
}

/** `order` is best in reverse post-order. Returns the live variables before a node, ascending. */
export function solveLiveness(order: readonly number[], problem: LivenessProblem): (node: number) => readonly number[] {
  const steps: Step[] = [];
  /** The first variable of each group that has a use. */
  const groups: number[] = [];
  let nodeCount = 0;
  for (let index = order.length - 1; index >= 0; index--) {
    const node = order[index];
    const uses = problem.uses(node);
    const definition = problem.definition(node) ?? -1;
    steps.push({ node, successors: problem.successors(node), handlers: problem.handlers(node), uses, definition });
    if (node >= nodeCount) nodeCount = node + 1;
    for (let use = 0; use < uses.length; use++) {
      const first = uses[use] - (uses[use] % GROUP_SIZE);
      if (!groups.includes(first)) groups.push(first);
    }
  }
  if (groups.length > 1) groups.sort((a, b) => a - b);
  const sets = groups.map((first) => solveGroup(steps, first, nodeCount));
  return listsOf(groups, sets, nodeCount);
}

const bitOf = (offset: number): number => (offset >= 0 && offset < GROUP_SIZE ? 1 << offset : 0);

/** By node, the live ones of the variables from `first` on. */
function solveGroup(steps: readonly Step[], first: number, nodeCount: number): number[] {
  const live = new Array<number>(nodeCount).fill(0);
  for (let changed = true; changed; ) {
    changed = false;
    for (let step = 0; step < steps.length; step++) {
      const { node, successors, handlers, uses, definition } = steps[step];
      let set = 0;
      for (let index = 0; index < successors.length; index++) set |= live[successors[index]];
      set &= ~bitOf(definition - first);
      for (let index = 0; index < handlers.length; index++) set |= live[handlers[index]];
      for (let index = 0; index < uses.length; index++) set |= bitOf(uses[index] - first);
      if (set !== live[node]) changed = true;
      live[node] = set;
    }
  }
  return live;
}

/** Few nodes are ever asked about, so each list is made on first use. */
function listsOf(groups: number[], sets: number[][], nodeCount: number): (node: number) => readonly number[] {
  const lists = new Array<number[] | undefined>(nodeCount).fill(undefined);
  return (node) => {
    const known = lists[node];
    if (known) return known;
    const list: number[] = [];
    for (let group = 0; group < groups.length; group++) {
      for (let set = sets[group][node], variable = groups[group]; set !== 0; set >>= 1, variable++)
        if (set & 1) list.push(variable);
    }
    lists[node] = list;
    return list;
  };
}
