import { GOTO } from "../graph/opcodes.ts";
import { fallThroughOf, JUMP, type StepBlock } from "./listing.ts";

const isBareJump = (block: StepBlock): boolean => block.steps.length === 0 && block.exit.opcode === GOTO;

/** A block that holds only a goto is bypassed and dropped, unless a branch must fall through into it. */
export function shortenJumps(blocks: readonly StepBlock[]): StepBlock[] {
  const destinations = new Map<StepBlock, StepBlock>();
  const resolve = (block: StepBlock): StepBlock => destinationOf(block, destinations);
  const wanted = new Set([blocks[0]]);
  for (const block of blocks) {
    const [taken, next] = block.successors;
    if (block.exit.opcode.action.kind === "if" && resolve(taken) === resolve(next))
      Object.assign(block, { exit: JUMP, successors: [next] });
  }
  destinations.clear();
  for (const block of blocks) {
    const fallThrough = fallThroughOf(block.exit, block.successors);
    block.successors = block.successors.map((successor) =>
      successor === fallThrough ? successor : resolve(successor),
    );
    block.handlers = block.handlers.map(({ type, block: handler }) => ({ type, block: resolve(handler) }));
  }
  for (const block of wanted) {
    for (const successor of block.successors) wanted.add(successor);
    for (const handler of block.handlers) wanted.add(handler.block);
  }
  return blocks.filter((block) => wanted.has(block));
}

/** Where a chain of bare jumps ends. An endless one ends where it first comes back. */
function destinationOf(start: StepBlock, known: Map<StepBlock, StepBlock>): StepBlock {
  if (!isBareJump(start)) return start;
  const chain = new Set<StepBlock>();
  let end = start;
  for (; isBareJump(end) && !known.has(end) && !chain.has(end); end = end.successors[0]) chain.add(end);
  const destination = known.get(end) ?? end;
  for (const block of chain) known.set(block, destination);
  return destination;
}
