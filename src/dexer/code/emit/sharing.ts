// Once registers are known, paths often turn out to hold the same steps. These are kept once.
import { fieldDescriptor, methodDescriptor } from "../../../dex/descriptors.ts";
import { canThrow, destination } from "../../../dex/instructions.ts";
import { groupsOf } from "../graph/groups.ts";
import { GOTO } from "../graph/opcodes.ts";
import { shortenJumps } from "./jumps.ts";
import { JUMP, type Step, type StepBlock } from "./listing.ts";

/** As in D8. Each round can make more blocks equal. */
const ROUNDS = 2;

export function shareSteps(initial: StepBlock[]): StepBlock[] {
  if (initial.length === 1) return initial;
  let blocks = shortenJumps(initial);
  for (let round = 0; round < ROUNDS; round++) {
    const merges = joiningBlocks(blocks).map(mergeEqualBlocks).includes(true);
    const hoists = hoistEqualStarts(blocks);
    const withEnds = shareEqualEnds(blocks);
    if (!merges && !hoists && withEnds.length === blocks.length) break;
    blocks = shortenJumps(withEnds);
  }
  return blocks;
}

/**
 * These are never shared, and neither is a constructor's call: the verifier could not type operands from several paths.
 */
const ON_ARRAYS = new Set(["aget", "aput", "array-length", "fill-array-data"]);

/** Equal for steps that do the same and would show the same line in a stack trace. Absent if it must stay apart. */
function keyOf(step: Step): string | undefined {
  const { opcode, registers, operands, result, line } = step;
  const { literal, string, type, field, method, proto, callSite, methodHandle } = operands;
  if (ON_ARRAYS.has(opcode.action.kind) || method?.name === "<init>" || callSite || methodHandle) return undefined;
  const member = field ? fieldDescriptor(field) : method && methodDescriptor(method);
  const operand = literal ?? string ?? type ?? member;
  return `${opcode.code} ${registers} ${result?.registers} ${canThrow(step) && line} ${proto} ${operand}`;
}

function areEqual(first: Step | undefined, second: Step | undefined): boolean {
  const key = first && first.opcode === second?.opcode ? keyOf(first) : undefined;
  return key !== undefined && second !== undefined && key === keyOf(second);
}

/** The blocks that have steps and then jump, in groups of several with one target, in the order of their ranks. */
function joiningBlocks(blocks: readonly StepBlock[]): StepBlock[][] {
  const sources = blocks.filter(({ exit, steps }) => exit.opcode === GOTO && steps.length > 0);
  return groupsOf(
    sources.sort((a, b) => a.rank - b.rank),
    (block) => block.successors[0],
  );
}

function mergeEqualBlocks(sources: readonly StepBlock[]): boolean {
  const groups = groupsOf(sources, ({ steps, handlers }) => {
    const keys = steps.map(keyOf);
    return handlers.length > 0 || keys.includes(undefined) ? undefined : JSON.stringify(keys);
  });
  for (const [kept, ...others] of groups)
    for (const block of others) Object.assign(block, { steps: [], successors: [kept] });
  return groups.length > 0;
}

/** Moves what all the successors of a branch start with to before it. */
function hoistEqualStarts(blocks: readonly StepBlock[]): boolean {
  const branches = blocks.filter((block) => block.successors.length > 1 && canHoist(block));
  if (branches.length === 0) return false;
  const arrivals = new Map<StepBlock, number>([[blocks[0], 1]]);
  for (const { successors, handlers } of blocks)
    for (const block of [...successors, ...handlers.map((handler) => handler.block)])
      arrivals.set(block, (arrivals.get(block) ?? 0) + 1);
  const owning = branches.filter(({ successors }) => successors.every((successor) => arrivals.get(successor) === 1));
  for (const block of owning)
    while (canHoist(block)) {
      block.steps.push(block.successors[0].steps[0]);
      for (const successor of block.successors) successor.steps.shift();
    }
  return owning.length > 0;
}

function canHoist({ exit, successors }: StepBlock): boolean {
  const step: Step | undefined = successors[0].steps[0];
  if (step?.line !== exit.line) return false;
  const isSame = ({ steps: [first], handlers }: StepBlock): boolean =>
    first?.line === exit.line && handlers.length === 0 && areEqual(first, step);
  const written = destination(step.result ?? step);
  const words = /wide|long|double/.test((step.result ?? step).opcode.name) ? 2 : 1;
  const isOverwritten = (register: number): boolean =>
    written !== undefined && written <= register && register < written + words;
  return successors.every(isSame) && !exit.registers.some(isOverwritten);
}

/** Gives the blocks that end alike one new block for that end, which follows the first of them. */
function shareEqualEnds(blocks: StepBlock[]): StepBlock[] {
  const returning = blocks.filter(({ exit, steps }) => exit.opcode.name.startsWith("return") && steps.length > 1);
  const pending = [...joiningBlocks(blocks), ...groupsOf(returning, (block) => keyOf(block.exit))];
  const followers = new Map<StepBlock, StepBlock[]>();
  for (const sources of pending) {
    const candidates = sources.filter(({ steps, handlers }) => steps.length > 0 && handlers.length === 0);
    for (const group of groupsOf(candidates, ({ steps }) => keyOf(steps[steps.length - 1]))) {
      const end = splitOffEnd(group);
      if (!end) continue;
      followers.set(group[0], [end, ...(followers.get(group[0]) ?? [])]);
      pending.push(group);
    }
  }
  return followers.size === 0 ? blocks : blocks.flatMap((block) => [block, ...(followers.get(block) ?? [])]);
}

function splitOffEnd(group: readonly StepBlock[]): StepBlock | undefined {
  const [{ rank, steps, exit, successors }] = group;
  const isShared = (fromEnd: number): boolean =>
    steps.at(-fromEnd)?.opcode.action.kind !== "move-exception" &&
    group.every((block) => areEqual(block.steps.at(-fromEnd), steps.at(-fromEnd)));
  let length = 0;
  while (isShared(length + 1)) length++;
  if (length === 0) return undefined;
  const end = { rank, steps: steps.slice(-length), exit, successors, handlers: [] };
  for (const block of group)
    Object.assign(block, { steps: block.steps.slice(0, -length), exit: JUMP, successors: [end] });
  return end;
}
