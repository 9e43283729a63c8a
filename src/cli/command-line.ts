// What every entry point shares: how a command line is split, and how a failure becomes a message and an exit status.

import { Command, CommanderError } from "commander";
import { CompileError, Interruption, LimitError, TierlabError, UnsupportedError } from "../model/errors.ts";
import { STATUS } from "../model/run-report.ts";
import { printable } from "../report/text/names.ts";
import { withLongClassPathFlag } from "./class-path.ts";
import { write } from "./streams.ts";

/** Its subcommands inherit these settings. */
export const newProgram = (name: string): Command =>
  new Command(name).exitOverride().configureOutput({
    writeOut: (text) => write(process.stdout, text),
    writeErr: (text) => write(process.stderr, text),
  });

/** What follows `--` belongs to the guest's main. */
export function splitAtDashes(argv: readonly string[]): [own: readonly string[], guest: readonly string[]] {
  const split = argv.includes("--") ? argv.indexOf("--") : argv.length;
  return [argv.slice(0, split), argv.slice(split + 1)];
}

/** One line, but for a compiler's messages and the callers of something unsupported. */
function textOf(error: TierlabError): string {
  if (error instanceof UnsupportedError) return error.message.replace(/[^\n\t]+/g, printable);
  // javac lines up its carets with the source by spaces, one for each character.
  if (error instanceof CompileError) return error.message.replaceAll("\t", " ").replace(/[^\n]+/g, printable);
  return printable(error.message);
}

/** Runs the command that `argv` names. A failure that is the user's to fix sets the exit status. */
export async function dispatch(program: Command, argv: readonly string[]): Promise<void> {
  try {
    await program.parseAsync(withLongClassPathFlag(argv), { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : STATUS.badInput;
    } else if (error instanceof Interruption) {
      process.exitCode = STATUS.interrupted;
    } else if (error instanceof TierlabError) {
      write(process.stderr, `tierlab: ${textOf(error)}\n`);
      process.exitCode = error instanceof LimitError ? STATUS.limit : STATUS.badInput;
    } else {
      throw error;
    }
  }
}
