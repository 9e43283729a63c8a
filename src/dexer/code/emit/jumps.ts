import { GOTO } from "../graph/opcodes.ts";
import { fallThroughOf, JUMP, type Run } from "./listing.ts";

const isBareJump = (run: Run): boolean => run.steps.length === 0 && run.exit.opcode === GOTO;

/** A run that holds only a goto is bypassed and dropped, unless a branch must fall through into it. */
export function shortenJumps(runs: readonly Run[]): Run[] {
  const destinations = new Map<Run, Run>();
  const resolve = (run: Run): Run => destinationOf(run, destinations);
  const wanted = new Set([runs[0]]);
  for (const run of runs) {
    const [taken, next] = run.successors;
    if (run.exit.opcode.action.kind === "if" && resolve(taken) === resolve(next))
      Object.assign(run, { exit: JUMP, successors: [next] });
  }
  destinations.clear();
  for (const run of runs) {
    const fallThrough = fallThroughOf(run.exit, run.successors);
    run.successors = run.successors.map((successor) => (successor === fallThrough ? successor : resolve(successor)));
    run.handlers = run.handlers.map(({ type, run: handler }) => ({ type, run: resolve(handler) }));
  }
  for (const run of wanted) {
    for (const successor of run.successors) wanted.add(successor);
    for (const handler of run.handlers) wanted.add(handler.run);
  }
  return runs.filter((run) => wanted.has(run));
}

/** Where a chain of bare jumps ends. An endless one ends where it first comes back. */
function destinationOf(start: Run, known: Map<Run, Run>): Run {
  if (!isBareJump(start)) return start;
  const chain = new Set<Run>();
  let end = start;
  for (; isBareJump(end) && !known.has(end) && !chain.has(end); end = end.successors[0]) chain.add(end);
  const destination = known.get(end) ?? end;
  for (const run of chain) known.set(run, destination);
  return destination;
}
