// Where two runs part. Decisions are matched by what they are about, since any change shifts all later times.
import type { Difference } from "../../model/comparison.ts";
import type { MethodReport, RunReport } from "../../model/run-report.ts";

interface Decision {
  readonly about: Omit<Difference, "outcomes">;
  /** Two decisions differ if these do. */
  readonly gist: string;
  readonly phrase: string;
  /** The decision without which this one does not arise. */
  readonly within?: string;
}

/** What it means that a run has no such decision, and the gist that this equals. */
const ABSENT: Readonly<Record<Difference["subject"], Pick<Decision, "gist" | "phrase">>> = {
  compilation: { gist: "", phrase: "never installed" },
  cache: { gist: "denied", phrase: "no cache" },
  call: { gist: "kept", phrase: "not inlined" },
  deoptimization: { gist: "", phrase: "did not happen" },
};

/** Earliest first. */
export function differencesBetween(first: RunReport, second: RunReport): Difference[] {
  const sides = [decisionsOf(first), decisionsOf(second)];
  const differences = [...new Map([...sides[1], ...sides[0]])].flatMap(([key, { about, within }]): Difference | [] => {
    if (within !== undefined && !sides.every((side) => side.has(within))) return [];
    const [a, b] = sides.map((side) => side.get(key) ?? ABSENT[about.subject]);
    const at = Math.min(...sides.map((side) => side.get(key)?.about.at ?? Infinity));
    const callee = about.callee ?? sides[1].get(key)?.about.callee;
    return a.gist === b.gist ? [] : { ...about, at, callee, outcomes: [a.phrase, b.phrase] };
  });
  // Of one compilation's, the outer calls come first: they are the cause of what differs inside them.
  const rank = ({ subject, path = [] }: Difference): number =>
    subject === "compilation" ? 0 : path.length + (subject === "cache" ? 0.5 : 0);
  return differences.sort((a, b) => a.at - b.at || rank(a) - rank(b));
}

function decisionsOf({ methods, events }: RunReport): Map<string, Decision> {
  const decisions = new Map<string, Decision>();
  const reports = new Map(methods.map((method) => [method.method, method]));
  const counts = new Map<string, number>();
  const numbered = (method: string, name: string): string => {
    const count = (counts.get(`${method} ${name}`) ?? 0) + 1;
    counts.set(`${method} ${name}`, count);
    return count === 1 ? name : `${name} ${count}`;
  };
  for (const event of events) {
    const { at, method, source } = event;
    const report = reports.get(method) as MethodReport;
    if (event.type === "deoptimization") {
      const about = { at, method, subject: "deoptimization", path: event.path, source } as const;
      decisions.set(`${method} ${numbered(method, `${event.path}`)}`, {
        about,
        gist: "failed",
        phrase: `${event.reason} guard failed`,
      });
    } else if (event.type === "code-installed") {
      const code = numbered(method, report.compilations[event.compilation].requested);
      for (const [key, decision] of decisionsIn(report, event.compilation, code, at)) decisions.set(key, decision);
    }
  }
  return decisions;
}

function* decisionsIn(report: MethodReport, index: number, code: string, at: number): Generator<[string, Decision]> {
  const { method, codeUnits } = report;
  const { kind, requested, isStub, calls } = report.compilations[index];
  const within = `${method} ${code}`;
  const installed = `${codeUnits} code unit${codeUnits === 1 ? "" : "s"} installed as ${isStub ? "a stub" : kind}`;
  const about = { at, method, code, subject: "compilation", source: report.source } as const;
  yield [within, { about, gist: installed, phrase: installed }];
  for (const { path, caller, callee, outcome, reason, targets, source } of calls) {
    const inlined =
      outcome === "inlined" ? targets.filter(({ refusal }) => !refusal).map((target) => target.method) : [];
    const gist = outcome === "inlined" ? `${reason} ${inlined.sort()}` : outcome;
    const phrase = `${outcome} (${reason}${inlined.length > 1 ? `, ${inlined.length} targets` : ""})`;
    yield [
      `${within} ${path} ${caller}`,
      { about: { ...about, subject: "call", path, callee, source }, gist, phrase, within },
    ];
  }
  if (requested !== "baseline" || code !== requested) return;
  for (const { path, callee, reason, source } of report.deniedCaches) {
    const denied = { gist: "denied", phrase: `no cache (${reason})`, within };
    yield [`${within} cache ${path}`, { about: { ...about, subject: "cache", path, callee, source }, ...denied }];
  }
  for (const { path, source } of report.inlineCaches) {
    const granted = { gist: "cache", phrase: "gets a cache", within };
    yield [`${within} cache ${path}`, { about: { ...about, subject: "cache", path, source }, ...granted }];
  }
}
