import { checkGraph } from "../../src/compiler/graph/checker.ts";
import { execute } from "../../src/study/execute.ts";
import { CapturedOutput } from "../../src/workers/outputs.ts";
import { IN_PROCESS_CALL_DEPTH } from "../../src/workers/run-in-process.ts";

/** Runs inputs in this process, with the graph checker after every pass. A compiler failure fails the test. */
export function runChecked(inputs, options = {}, observer = {}) {
  const output = new CapturedOutput();
  const graph = (...args) => {
    checkGraph(args[0]);
    observer.graph?.(...args);
  };
  const context = { output, maxCallDepth: IN_PROCESS_CALL_DEPTH, observer: { ...observer, graph } };
  const { report } = execute(inputs, options, context);
  const failure = report.events.find((event) => event.type === "compile-failed");
  if (failure) throw new Error(`${failure.kind} ${failure.method}: ${failure.message}`);
  return { status: report.outcome.status, ...output.text, report };
}

export const runSmali = (text, options, observer) =>
  runChecked([{ name: "Main.smali", content: text }], options, observer);
