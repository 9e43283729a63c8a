import type { Worker } from "node:worker_threads";
import manifest from "../../package.json" with { type: "json" };
import { DEFAULT_COSTS } from "../model/cost-model.ts";
import { addCachesCommand } from "./caches-command.ts";
import { dispatch, newProgram, splitAtDashes } from "./command-line.ts";
import { addCompareCommand } from "./compare-command.ts";
import { addDexCommand } from "./dex-command.ts";
import { addExplainCommand } from "./explain-command.ts";
import { addKeyCommand } from "./key-command.ts";
import { addProfileCommand } from "./profile-command.ts";
import { addRunCommand } from "./run-command.ts";
import { write } from "./streams.ts";

const EPILOGUE = `
Examples:
  tierlab run Shop.java
  tierlab explain Shop.java --method Shop.total
  tierlab compare app.apk --main com.example.Bench --csv policies.csv
  tierlab key 4,0 --outer 10

Exit status: the program's own; 1 for an uncaught exception; 2 for bad usage or
input; 3 for a limit reached or a deadlock; 130 if interrupted.`;

/** Runs one command line, and sets the exit status. */
export async function main(argv: readonly string[], worker?: Worker): Promise<void> {
  const [own, guestArgs] = ["run", "explain", "compare"].includes(argv[0]) ? splitAtDashes(argv) : [argv, []];
  const tierlab = newProgram("tierlab")
    .description(manifest.description)
    .version(manifest.version)
    .addHelpText("after", EPILOGUE);
  addRunCommand(tierlab, guestArgs, worker);
  addExplainCommand(tierlab, guestArgs);
  addCompareCommand(tierlab, guestArgs);
  addCachesCommand(tierlab);
  addDexCommand(tierlab);
  addProfileCommand(tierlab);
  addKeyCommand(tierlab);
  tierlab
    .command("costs")
    .description("print the default cost table as JSON, to edit for --cost-model")
    .action(() => write(process.stdout, `${JSON.stringify(DEFAULT_COSTS, null, 2)}\n`));
  await dispatch(tierlab, own);
}
