// Jump threading: a path that sets a flag only for the next if to test it jumps straight to that if's target.
import type { DalvikBlock } from "../graph/dalvik-block.ts";
import type { DalvikGraph } from "../graph/dalvik-graph.ts";
import { conditionOf } from "./branches.ts";
import { holds } from "./evaluate.ts";

export function threadJumps(graph: DalvikGraph): boolean {
  let hasChanged = false;
  for (const block of graph.blocks) {
    const condition = conditionOf(block.exit);
    if (!condition || !onlyTestsItsPhi(block)) continue;
    const [flag] = block.phis;
    const [targets, sources, values] = [[...block.successors], [...block.predecessors], [...flag.inputs]];
    const decided = sources.flatMap((source, index) => {
      const [left, right = 0] = block.exit.inputs.map((input) => (input === flag ? values[index] : input).literal);
      if (values[index].literal === undefined || left === undefined) return [];
      return [{ source, target: targets[holds(condition, left, right) ? 0 : 1] }];
    });
    if (decided.length === 0) continue;
    block.unlink();
    for (const target of targets) graph.linkThroughBlock(block, target);
    for (const { source, target } of decided) source.jumpTo(target);
    hasChanged = true;
  }
  return hasChanged;
}

/** Such a block can be skipped, since it computes no value that a later block uses. */
function onlyTestsItsPhi({ phis, first, exit }: DalvikBlock): boolean {
  if (phis.length !== 1 || phis[0].valueType !== "int") return false;
  if (first !== exit && (first.next !== exit || first.users.some((user) => user !== exit) || first.kind !== "const"))
    return false;
  const [flag] = phis;
  if (flag.users.length !== 1 || flag.users[0] !== exit) return false;
  return exit.inputs.every((input) => input === flag || input.literal !== undefined);
}
