// All that one run decided, under keys that another run gives to the same decisions.
import type { Difference } from "../../model/comparison.ts";
import type { Path } from "../../model/decisions.ts";
import type { MethodReport, RunReport } from "../../model/run-report.ts";
import type { SiteNamer } from "./call-sites.ts";

export interface Decision {
  readonly about: Omit<Difference, "outcomes">;
  /** The part of the decision that is compared between two runs. */
  readonly gist: string;
  readonly phrase: string;
  /** For a call: the methods that were inlined there. */
  readonly inlined?: readonly string[];
  /** The key of the decision that this one depends on, such as the compilation that a call lies in. */
  readonly within?: string;
  /** Its index among the method's. */
  readonly compilation?: number;
  /** For a call: the key of the method body that holds it, inlined or not, in this compilation. */
  readonly body?: string;
}

export class Decisions {
  readonly byKey = new Map<string, Decision>();
  /**
   * The keys of the bodies that the inliner visited. If one of these has no decision for a call, it has no such call.
   */
  readonly bodies = new Set<string>();
  private readonly counts = new Map<string, number>();

  constructor(
    private readonly run: RunReport,
    private readonly siteName: SiteNamer,
  ) {
    const reports = new Map(run.methods.map((method) => [method.method, method]));
    for (const event of run.events) {
      const { at, method, source } = event;
      if (event.type === "code-installed")
        this.addCompilation(reports.get(method) as MethodReport, event.compilation, at);
      if (event.type !== "deoptimization") continue;
      this.byKey.set(`${method} ${this.numbered(method, siteName(event.frames, event.path))}`, {
        about: { at, method, subject: "deoptimization", path: event.path, source },
        gist: "failed",
        phrase: `${event.reason} guard failed`,
      });
    }
  }

  private numbered(method: string, name: string): string {
    const count = (this.counts.get(`${method} ${name}`) ?? 0) + 1;
    this.counts.set(`${method} ${name}`, count);
    return count === 1 ? name : `${name} ${count}`;
  }

  private addCompilation(report: MethodReport, index: number, at: number): void {
    const { method, codeUnits } = report;
    const { kind, requested, isStub, calls } = report.compilations[index];
    const code = this.numbered(method, requested);
    const within = `${method} ${code}`;
    const installed = `installed as ${isStub ? "a stub" : kind}`;
    const sized = `${codeUnits} code unit${codeUnits === 1 ? "" : "s"} ${installed}`;
    const about = { at, method, code, subject: "compilation", source: report.source } as const;
    // Only the first compilation's gist has the size, so that an edit which changes the size counts as one difference.
    this.byKey.set(within, { about, compilation: index, gist: index === 0 ? sized : installed, phrase: sized });
    if (!isStub && (requested !== "baseline" || this.run.options.baselineOptimizes))
      this.bodies.add(`${within}  ${method}`);

    // A call's decision comes before those inside what it inlined, so this always has the holders of the outer pcs.
    const holders = new Map<string, string>();
    const nameOf = (path: Path): string =>
      this.siteName(
        path.map((_, level) => holders.get(`${path.slice(0, level + 1)}`) ?? method),
        path,
      );
    for (const { path, caller, callee, outcome, reason, targets, source } of calls) {
      holders.set(`${path}`, caller);
      const inlined = outcome === "inlined" ? targets.flatMap(({ refusal, method }) => (refusal ? [] : method)) : [];
      for (const target of inlined) this.bodies.add(`${within} ${nameOf(path)} ${target}`);
      this.byKey.set(`${within} ${nameOf(path)} ${caller}`, {
        about: { ...about, subject: "call", path, callee, source },
        gist: outcome === "inlined" ? `${reason} ${inlined.sort()}` : outcome,
        phrase: `${outcome} (${reason}${inlined.length > 1 ? `, ${inlined.length} targets` : ""})`,
        inlined,
        within,
        body: `${within} ${nameOf(path.slice(0, -1))} ${caller}`,
      });
    }
    if (code !== "baseline") return;
    const addCache = (facts: Pick<Difference, "callee" | "source"> & { path: Path }, gist: string, phrase: string) =>
      this.byKey.set(`${within} cache ${nameOf(facts.path)}`, {
        about: { ...about, subject: "cache", ...facts },
        gist,
        phrase,
        within,
      });
    for (const { path, callee, reason, source } of report.deniedCaches)
      addCache({ path, callee, source }, "denied", `no cache (${reason})`);
    for (const { path, source } of report.inlineCaches) addCache({ path, source }, "cache", "gets a cache");
  }
}
