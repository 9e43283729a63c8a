// What the inliner decided in a method's compilations, and about the method in those of others.

import type { CallDecision } from "../../../model/decisions.ts";
import type { CompilationReport, MethodReport } from "../../../model/run-report.ts";
import { callsTo } from "../../../study/calls-to.ts";
import { gotStub } from "../../../study/code-names.ts";
import { groupBy, sum } from "../../../study/lists.ts";
import { pathText, sourceText } from "../../text/names.ts";
import { compact } from "../../text/numbers.ts";
import { callSentence, codeOfCall, decisionSentence, noCallsSentence } from "../../text/sentences.ts";
import { andMore, BODY_WIDTH, hanging, type Lines, section, table, wrap } from "../layout.ts";
import type { Tone } from "../palette.ts";
import type { RunView } from "../run-view.ts";

const TREES_SHOWN = 8;
const CALLS_SHOWN = 60;
const CALLERS_SHOWN = 10;
const DEEPEST_INDENT = 12;

/** A sign for each outcome, so that colour is not all that tells them apart. */
export const MARKS: Readonly<Record<CallDecision["outcome"], readonly [Tone, string]>> = {
  inlined: ["good", "+"],
  devirtualized: ["caution", "~"],
  kept: ["caution", "-"],
};

/** Compilations that decided alike share a tree. */
export function inlineTrees(view: RunView, method: MethodReport): Lines[] {
  const { compilations } = method;
  if (method.isInBootImage || gotStub(method)) return compilations.map((code) => readyMade(view, method, code));
  const alike = groupBy(compilations.keys(), (index) =>
    JSON.stringify([compilations[index].kind, compilations[index].calls]),
  );
  const trees = [...alike.values()].slice(0, TREES_SHOWN).map((indexes) => {
    const group = indexes.map((index) => compilations[index]);
    const [{ kind, requested }] = group;
    const numbers = indexes.length > 4 ? [...indexes.slice(0, 3), "…", indexes.at(-1)] : indexes;
    const title = `Compilation${indexes.length > 1 ? "s" : ""} ${numbers.join(", ")}: ${kind}`;
    const [compiling, running] = (["compileCycles", "cycles"] as const).map((key) =>
      compact(sum(group.map((each) => each[key]))),
    );
    const final = kind === requested ? "" : "; requested as baseline, with nothing left to learn";
    return section(
      view.paint,
      title,
      tree(view, group[0]),
      `${compiling} cycles to compile, ${running} spent in it${final}`,
    );
  });
  return [...trees, andMore(view.paint, alike.size - TREES_SHOWN)];
}

function readyMade(view: RunView, method: MethodReport, code: CompilationReport): Lines {
  const body = code.calls.length > 0 ? callLines(view, code) : wrap(noCallsSentence(method) ?? "");
  const title = code.isStub ? "Its stub" : "Its code in the boot image";
  return section(view.paint, title, body, `${compact(code.cycles)} cycles spent in it`);
}

function tree(view: RunView, code: CompilationReport): Lines {
  const { options } = view.report;
  const { calls, requested } = code;
  const ranInliner = requested !== "baseline" || (options.baselineOptimizes && !options.profileBranches);
  if (!ranInliner || options.inlineMaxCodeUnits === 0) return ["The inliner does not run on this code."];
  return calls.length === 0 ? ["It has no calls."] : callLines(view, code);
}

function callLines({ names, paint }: RunView, { calls, kind }: CompilationReport): Lines {
  const lines = calls.slice(0, CALLS_SHOWN).flatMap((call) => {
    const indent = paint("faint", "│ ".repeat(Math.min(call.path.length - 1, DEEPEST_INDENT)));
    const place = paint("faint", [`pc ${call.path.at(-1)}`, sourceText(call)].filter(Boolean).join(", "));
    return hanging(
      `${indent}${paint(...MARKS[call.outcome])} `,
      `${place}  ${decisionSentence(names, call, kind)}`,
      BODY_WIDTH,
    );
  });
  return [...lines, ...andMore(paint, calls.length - CALLS_SHOWN)];
}

export function callersOf({ methods, names, paint }: RunView, { method }: MethodReport): Lines {
  const rows = callsTo(method, methods).map((made) => [
    paint(...MARKS[made.outcome]),
    names.method(made.outermost.method),
    codeOfCall(made),
    [pathText(made.call.path), sourceText(made.call)].filter(Boolean).join(" "),
    callSentence(names, made),
  ]);
  const columns = [{}, { title: "in", holds: "name" }, { title: "code" }, { title: "at" }, { holds: "prose" }] as const;
  return section(paint, "Calls to it", [
    ...table(paint, columns, rows.slice(0, CALLERS_SHOWN)),
    ...andMore(paint, rows.length - CALLERS_SHOWN),
  ]);
}
