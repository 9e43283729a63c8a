// Which call in one build of a method is which in another. An edit shifts the pcs, so calls go by callee and order.
import type { Path } from "../../model/decisions.ts";
import type { RunReport } from "../../model/run-report.ts";

/** A method's calls as far as its run has seen them, by pc. The callee of a call that only a cache tells of is unknown. */
type Calls = Map<number, string | undefined>;
type Site = readonly [pc: number, callee: string | undefined];

/** A name for a call, through the methods that hold each of its pcs. It is the same in both runs for the same call. */
export type SiteNamer = (holders: readonly string[], path: Path) => string;

export function siteNamers(first: RunReport, second: RunReport): [SiteNamer, SiteNamer] {
  const [before, after] = [first, second].map(callsByMethod);
  const [sizesBefore, sizesAfter] = [first, second].map(
    ({ methods }) => new Map(methods.map(({ method, codeUnits }) => [method, codeUnits])),
  );
  const moves = new Map<string, ReadonlyMap<number, number>>();
  for (const [method, calls] of after) {
    const earlier = before.get(method);
    if (!earlier) continue;
    const isEdited =
      sizesBefore.get(method) !== sizesAfter.get(method) ||
      [...calls].some(([pc, callee]) => !mayBeSame(callee, earlier.get(pc)));
    if (isEdited) moves.set(method, align(inOrder(earlier), inOrder(calls)));
  }
  const earlierPc = (holder: string, pc: number): number | string =>
    moves.has(holder) ? (moves.get(holder)?.get(pc) ?? `new ${pc}`) : pc;
  return [(_, path) => `${path}`, (holders, path) => `${path.map((pc, level) => earlierPc(holders[level], pc))}`];
}

function callsByMethod({ methods }: RunReport): Map<string, Calls> {
  const all = new Map<string, Calls>();
  const note = (holder: string, path: Path, callee?: string): void => {
    const calls: Calls = all.get(holder) ?? new Map();
    const pc = path[path.length - 1];
    all.set(holder, calls.set(pc, callee ?? calls.get(pc)));
  };
  for (const { method, compilations, inlineCaches, deniedCaches } of methods) {
    for (const { caller, path, callee } of compilations.flatMap(({ calls }) => calls)) note(caller, path, callee);
    for (const { path, callee } of deniedCaches) if (path.length === 1) note(method, path, callee);
    for (const { path } of inlineCaches) if (path.length === 1) note(method, path);
  }
  return all;
}

const inOrder = (calls: Calls): Site[] => [...calls].sort(([a], [b]) => a - b);

const mayBeSame = (a: string | undefined, b: string | undefined): boolean => !a || !b || a === b;

/**
 * Gives the earlier pc of each later call that has one. As in a diff, the longest common sequence of callees is paired
 * first. Two calls that face each other between those pairs are one call whose callee was changed.
 */
function align(before: readonly Site[], after: readonly Site[]): Map<number, number> {
  // common[i][j] is the length of the longest common sequence of `before` from i on, and `after` from j on.
  const common = Array.from({ length: before.length + 1 }, () => new Uint32Array(after.length + 1));
  const matches = (i: number, j: number): boolean => mayBeSame(before[i][1], after[j][1]);
  for (let i = before.length - 1; i >= 0; i--) {
    for (let j = after.length - 1; j >= 0; j--)
      common[i][j] = matches(i, j) ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
  }
  const earlierPcs = new Map<number, number>();
  for (let [i, j] = [0, 0]; i < before.length && j < after.length; ) {
    if (matches(i, j) || common[i + 1][j + 1] === common[i][j]) earlierPcs.set(after[j++][0], before[i++][0]);
    else if (common[i + 1][j] >= common[i][j + 1]) i++;
    else j++;
  }
  return earlierPcs;
}
