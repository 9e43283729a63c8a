import type { Command } from "commander";
import { parseMethodDescriptor } from "../dex/descriptors.ts";
import type { MethodRef } from "../dex/model.ts";
import { InputError } from "../model/errors.ts";
import { hottestFirst, type MethodReport, type RunReport } from "../model/run-report.ts";
import { explanation, overview } from "../report/terminal/explain/explanation.ts";
import { Names } from "../report/text/names.ts";
import { isNamed } from "../study/method-names.ts";
import { addRunCommandFlags, type RunCommandFlags, runAndReport } from "./run-command.ts";
import { collect, INPUTS_HELP, jobsOption } from "./run-flags.ts";

const SUGGESTIONS = 5;

const EPILOGUE = `
The run is the one that \`run\` makes, but slower: it also records every receiver.
Then the program runs again with each of the best cures, to prove what it saves.

Examples:
  tierlab explain Shop.java
  tierlab explain app.jar --method HashMap.hash`;

export function addExplainCommand(tierlab: Command, guestArgs: readonly string[]): void {
  const command = tierlab
    .command("explain")
    .description("run a program, then show each decision with its reason, and what to change")
    .usage("<input...> [options] [-- <argument of main>...]")
    .argument("<input...>", INPUTS_HELP)
    .option("--method <method>", "the method to show; give it once for each (default: your hottest)", collect)
    .option("--no-proofs", "try no cure, and rank the findings by estimates")
    .addOption(jobsOption())
    .addHelpText("after", EPILOGUE);
  addRunCommandFlags(command).action(
    (inputs: string[], flags: RunCommandFlags & { readonly method?: readonly string[] }) =>
      runAndReport("explain", inputs, flags, guestArgs, {
        stream: process.stdout,
        renderFirst: (recording, paint) => {
          // A name that matches no method is refused before any time goes into proofs.
          for (const name of flags.method ?? []) methodsNamed(recording.report, name);
          return overview(recording, paint, !!flags.method);
        },
        render: ({ report, listings = { bytecode: {}, sources: {} } }, paint) =>
          explanation(
            report,
            listings,
            paint,
            flags.method && [...new Set(flags.method.flatMap((name) => methodsNamed(report, name)))],
          ),
      }),
  );
}

function methodsNamed(report: RunReport, name: string): MethodReport[] {
  const { methods } = report;
  const found = methods.filter(({ method }) => isNamed(parseMethodDescriptor(method) as MethodRef, name));
  if (found.length > 0) return found;
  const hottest = hottestFirst(methods).slice(0, SUGGESTIONS);
  const names = new Names(report);
  const suggestions = hottest.map(({ method }) => names.method(method)).join(", ");
  throw new InputError(`--method: no method with bytecode named ${name} ran; the hottest are ${suggestions}`);
}
