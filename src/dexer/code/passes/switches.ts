// A switch is split where that is shorter: each run of consecutive keys gets a packed table, the other keys share a
// sparse one, and a table that is longer than its ifs would be becomes those.
import { packedPayloadSize, sparsePayloadSize } from "../../../dex/codec/operands.ts";
import type { DalvikBlock } from "../graph/dalvik-block.ts";
import type { DalvikGraph } from "../graph/dalvik-graph.ts";
import type { DalvikNode } from "../graph/dalvik-node.ts";
import { constOpcode, ifOpcode, SWITCH } from "../graph/opcodes.ts";
import { leadAlike } from "./paths.ts";

interface Case {
  readonly key: number;
  readonly target: DalvikBlock;
}

/** The most tables that one switch becomes, and the most ifs that one table does. */
const MOST_PARTS = 10;
/** A switch is changed only if that saves more than this many code units. */
const MARGIN = 1;

export function splitSwitches(graph: DalvikGraph): boolean {
  const blocks = graph.blocks.filter(({ exit }) => exit.opcode === SWITCH);
  for (const block of blocks) {
    const { exit, successors } = block;
    const [[value], [fallback]] = [exit.inputs, successors];
    const cases = (exit.operands.table ?? [])
      .map(({ key, successor }) => ({ key, target: successors[successor] }))
      .filter(({ target }) => !leadAlike(target, fallback));
    if (cases.length > 0 && value.literal === undefined) chain(graph, block, value, plan(cases), fallback);
    else block.jumpTo(cases.find(({ key }) => key === value.literal)?.target ?? fallback);
  }
  return blocks.length > 0;
}

/** The tests to make, in order. One with a single case is an if. */
function plan(cases: readonly Case[]): (readonly Case[])[] {
  const groups = tablesFor(cases);
  const asIfs = groups.filter((group) => group.length <= MOST_PARTS && sizeAsIfs(group) + MARGIN < sizeAsTable(group));
  const asTables = groups.filter((group) => !asIfs.includes(group));
  const size = asTables.reduce((sum, group) => sum + sizeAsTable(group), sizeAsIfs(asIfs.flat()));
  return size + MARGIN < sizeAsTable(cases) ? [...asIfs.flat().map((single) => [single]), ...asTables] : [cases];
}

function tablesFor(cases: readonly Case[]): Case[][] {
  const runs: Case[][] = [];
  for (const [index, next] of cases.entries()) {
    if (cases[index - 1]?.key === next.key - 1) runs[runs.length - 1].push(next);
    else runs.push([next]);
  }
  const longest = runs.filter((run) => run.length > 1).sort((a, b) => b.length - a.length);
  const packed = new Set(longest.slice(0, runs.length > MOST_PARTS ? MOST_PARTS - 1 : MOST_PARTS));
  const rest = runs.filter((run) => !packed.has(run));
  return runs.flatMap((run) => (packed.has(run) ? [run] : run === rest[0] ? [rest.flat()] : []));
}

const sizeAsIfs = (cases: readonly Case[]): number =>
  cases.reduce((sum, { key }) => sum + ifOpcode("eq", 2).size + (key === 0 ? 0 : constOpcode(key).size), 0);

function sizeAsTable(cases: readonly Case[]): number {
  const span = cases[cases.length - 1].key - cases[0].key + 1;
  return SWITCH.size + Math.min(packedPayloadSize(span), sparsePayloadSize(cases.length));
}

function chain(
  graph: DalvikGraph,
  first: DalvikBlock,
  value: DalvikNode,
  tests: readonly (readonly Case[])[],
  fallback: DalvikBlock,
): void {
  first.unlink();
  let block = first;
  for (const cases of tests) {
    const next = graph.newBlock();
    next.exit.line = first.exit.line;
    (cases.length === 1 ? endWithIf : endWithSwitch)(graph, block, value, cases, next);
    block = next;
  }
  block.link(fallback);
}

function endWithIf(
  graph: DalvikGraph,
  block: DalvikBlock,
  value: DalvikNode,
  [{ key, target }]: readonly Case[],
  next: DalvikBlock,
): void {
  const inputs = key === 0 ? [value] : [value, graph.insertConstant(block.exit, "I", key)];
  block.exit.become(ifOpcode("eq", inputs.length), inputs);
  graph.linkThroughBlock(block, target);
  block.link(next);
}

function endWithSwitch(
  graph: DalvikGraph,
  block: DalvikBlock,
  value: DalvikNode,
  cases: readonly Case[],
  next: DalvikBlock,
): void {
  const successors = new Map<DalvikBlock, number>();
  block.link(next);
  const table = cases.map(({ key, target }) => {
    const successor = successors.get(target) ?? block.successors.length;
    if (!successors.has(target)) graph.linkThroughBlock(block, target);
    successors.set(target, successor);
    return { key, successor };
  });
  block.exit.become(SWITCH, [value], { table });
}
