// Where two runs part. Decisions are matched by what they are about, since any change shifts all later times.
import type { Difference } from "../../model/comparison.ts";
import type { RunReport } from "../../model/run-report.ts";
import { groupBy } from "../lists.ts";
import { siteNamers } from "./call-sites.ts";
import { type Decision, Decisions } from "./decisions.ts";

type Verdict = Pick<Decision, "gist" | "phrase" | "inlined">;

/** What stands in for a decision that one run lacks. For example, a missing call equals one that was kept. */
const ABSENT: Readonly<Record<Difference["subject"], Verdict>> = {
  compilation: { gist: "", phrase: "never installed" },
  cache: { gist: "denied", phrase: "no cache" },
  call: { gist: "kept", phrase: "not inlined" },
  deoptimization: { gist: "", phrase: "did not happen" },
};
export const NO_SUCH_CALL: Verdict = { gist: "", phrase: "no such call" };

const inlinedOnlyBy = ({ inlined = [] }: Verdict, other: Verdict): string[] =>
  inlined.filter((target) => !other.inlined?.includes(target));

/** Earliest first. */
export function differencesBetween(first: RunReport, second: RunReport): Difference[] {
  const namers = siteNamers(first, second);
  const sides = [first, second].map((run, side) => new Decisions(run, namers[side]));
  const overloadsOf = overloadFinder([first, second]);
  const all = new Map([...sides[1].byKey, ...sides[0].byKey]);
  const differences = [...all].flatMap(([key, { about, within, body = "" }]): Difference | [] => {
    if (within !== undefined && !sides.every(({ byKey }) => byKey.has(within))) return [];
    const [earlier, later] = sides.map(({ byKey }) => byKey.get(key)?.about);
    const [a, b] = sides.map(
      ({ byKey, bodies }) => byKey.get(key) ?? (bodies.has(body) ? NO_SUCH_CALL : ABSENT[about.subject]),
    );
    const callee = about.callee ?? later?.callee;
    const secondCallee = about.subject === "call" && later?.callee !== callee ? later?.callee : undefined;
    if (a.gist === b.gist && !secondCallee) return [];
    const [own, other] = sides.map(({ byKey }) => byKey.get(within ?? key)?.compilation ?? null);
    const overloads = [about.method, callee, secondCallee].flatMap(overloadsOf);
    return {
      ...about,
      at: Math.min(earlier?.at ?? Infinity, later?.at ?? Infinity),
      callee,
      ...(about.code && { compilations: [own, other] }),
      ...(secondCallee && { secondCallee }),
      ...(later?.path && `${later.path}` !== `${about.path}` && { secondPath: later.path }),
      ...(overloads.length > 0 && { overloads: [...new Set(overloads)] }),
      outcomes: [a.phrase, b.phrase],
      ...(a.phrase === b.phrase && !secondCallee && { ownTargets: [inlinedOnlyBy(a, b), inlinedOnlyBy(b, a)] }),
    };
  });
  // Of one compilation's, the outer calls come first: they are the cause of what differs inside them.
  const rank = ({ subject, path = [] }: Difference): number =>
    subject === "compilation" ? 0 : path.length + (subject === "cache" ? 0.5 : 0);
  return differences.sort((a, b) => a.at - b.at || rank(a) - rank(b));
}

/** Finds the runs' other methods of the same class and name. */
function overloadFinder(runs: readonly RunReport[]): (method: string | undefined) => string[] {
  const withoutProto = (method: string): string => method.slice(0, method.lastIndexOf("("));
  const named = runs
    .flatMap(({ methods }) => methods)
    .flatMap(({ method, compilations }) => [
      method,
      ...compilations.flatMap(({ calls }) => calls.map(({ callee }) => callee)),
    ]);
  const byName = groupBy([...new Set(named)], withoutProto);
  return (method) => (method ? (byName.get(withoutProto(method)) ?? []).filter((other) => other !== method) : []);
}
