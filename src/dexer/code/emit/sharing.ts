// Once registers are known, paths often turn out to hold the same steps. These are kept once.
import { fieldDescriptor, methodDescriptor } from "../../../dex/descriptors.ts";
import { canThrow, destination } from "../../../dex/instructions.ts";
import { groupsOf } from "../graph/groups.ts";
import { GOTO } from "../graph/opcodes.ts";
import { shortenJumps } from "./jumps.ts";
import { JUMP, type Run, type Step } from "./listing.ts";

/** As in D8. Each round can make more runs equal. */
const ROUNDS = 2;

export function shareSteps(initial: Run[]): Run[] {
  if (initial.length === 1) return initial;
  let runs = shortenJumps(initial);
  for (let round = 0; round < ROUNDS; round++) {
    const merges = joiningRuns(runs).map(mergeEqualRuns).includes(true);
    const hoists = hoistEqualStarts(runs);
    const withEnds = shareEqualEnds(runs);
    if (!merges && !hoists && withEnds.length === runs.length) break;
    runs = shortenJumps(withEnds);
  }
  return runs;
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

/** The runs that have steps and then jump, in groups of several with one target, in the order of their ranks. */
function joiningRuns(runs: readonly Run[]): Run[][] {
  const sources = runs.filter(({ exit, steps }) => exit.opcode === GOTO && steps.length > 0);
  return groupsOf(
    sources.sort((a, b) => a.rank - b.rank),
    (run) => run.successors[0],
  );
}

function mergeEqualRuns(sources: readonly Run[]): boolean {
  const groups = groupsOf(sources, ({ steps, handlers }) => {
    const keys = steps.map(keyOf);
    return handlers.length > 0 || keys.includes(undefined) ? undefined : JSON.stringify(keys);
  });
  for (const [kept, ...others] of groups)
    for (const run of others) Object.assign(run, { steps: [], successors: [kept] });
  return groups.length > 0;
}

/** Moves what all the successors of a branch start with to before it. */
function hoistEqualStarts(runs: readonly Run[]): boolean {
  const branches = runs.filter((run) => run.successors.length > 1 && canHoist(run));
  if (branches.length === 0) return false;
  const arrivals = new Map<Run, number>([[runs[0], 1]]);
  for (const { successors, handlers } of runs)
    for (const run of [...successors, ...handlers.map((handler) => handler.run)])
      arrivals.set(run, (arrivals.get(run) ?? 0) + 1);
  const owning = branches.filter(({ successors }) => successors.every((successor) => arrivals.get(successor) === 1));
  for (const run of owning)
    while (canHoist(run)) {
      run.steps.push(run.successors[0].steps[0]);
      for (const successor of run.successors) successor.steps.shift();
    }
  return owning.length > 0;
}

function canHoist({ exit, successors }: Run): boolean {
  const step: Step | undefined = successors[0].steps[0];
  if (step?.line !== exit.line) return false;
  const isSame = ({ steps: [first], handlers }: Run): boolean =>
    first?.line === exit.line && handlers.length === 0 && areEqual(first, step);
  const written = destination(step.result ?? step);
  const words = /wide|long|double/.test((step.result ?? step).opcode.name) ? 2 : 1;
  const isOverwritten = (register: number): boolean =>
    written !== undefined && written <= register && register < written + words;
  return successors.every(isSame) && !exit.registers.some(isOverwritten);
}

/** Gives the runs that end alike one new run for that end, which follows the first of them. */
function shareEqualEnds(runs: Run[]): Run[] {
  const returning = runs.filter(({ exit, steps }) => exit.opcode.name.startsWith("return") && steps.length > 1);
  const pending = [...joiningRuns(runs), ...groupsOf(returning, (run) => keyOf(run.exit))];
  const followers = new Map<Run, Run[]>();
  for (const sources of pending) {
    const candidates = sources.filter(({ steps, handlers }) => steps.length > 0 && handlers.length === 0);
    for (const group of groupsOf(candidates, ({ steps }) => keyOf(steps[steps.length - 1]))) {
      const end = splitOffEnd(group);
      if (!end) continue;
      followers.set(group[0], [end, ...(followers.get(group[0]) ?? [])]);
      pending.push(group);
    }
  }
  return followers.size === 0 ? runs : runs.flatMap((run) => [run, ...(followers.get(run) ?? [])]);
}

function splitOffEnd(group: readonly Run[]): Run | undefined {
  const [{ rank, steps, exit, successors }] = group;
  const isShared = (fromEnd: number): boolean =>
    steps.at(-fromEnd)?.opcode.action.kind !== "move-exception" &&
    group.every((run) => areEqual(run.steps.at(-fromEnd), steps.at(-fromEnd)));
  let length = 0;
  while (isShared(length + 1)) length++;
  if (length === 0) return undefined;
  const end = { rank, steps: steps.slice(-length), exit, successors, handlers: [] };
  for (const run of group) Object.assign(run, { steps: run.steps.slice(0, -length), exit: JUMP, successors: [end] });
  return end;
}
