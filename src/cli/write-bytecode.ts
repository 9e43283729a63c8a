// The work of `tierlab dex`. Every file is made in memory first, so that a bad class leaves nothing behind.

import { existsSync, statSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { blaming } from "../dex/malformed.ts";
import type { ClassDef } from "../dex/model.ts";
import { checkedTypeDescriptor } from "../dex/reader/names.ts";
import { writeDex } from "../dex/writer/write-dex.ts";
import { onFile } from "../loader/input-files.ts";
import { Program } from "../loader/program.ts";
import { writeWhole } from "../loader/whole-files.ts";
import { InputError } from "../model/errors.ts";
import { page } from "../report/terminal/layout.ts";
import { printable } from "../report/text/names.ts";
import { counted } from "../report/text/numbers.ts";
import { printClass } from "../smali/printer.ts";
import { untilInterrupted } from "./interruption.ts";
import { checkOutputPath, checkReportPaths } from "./output-files.ts";
import { checkProfileFormat } from "./profile-flags.ts";
import { type RewritingFlags, rewriteProfiles } from "./rewrite-profiles.ts";
import type { LibraryFlags } from "./run-flags.ts";
import { write } from "./streams.ts";

/** By path. */
type Files = Map<string, string | Uint8Array>;
type Format = (classes: readonly ClassDef[], output: string) => Files;

export type DexFlags = LibraryFlags & RewritingFlags & { readonly output: string };

export async function writeBytecode(inputs: readonly string[], flags: DexFlags): Promise<void> {
  const { output, library: libraries } = flags;
  checkReportPaths(flags.profileOut ?? []);
  if (flags.caches && !flags.profileOut) throw new InputError("--caches needs --profile-out");
  checkProfileFormat(flags, flags.profileOut, "--profile-out");
  const format = formatOf(output);
  if (format !== smaliFolder) checkOutputPath(output);
  const program = new Program(inputs, libraries);
  const classes = program.ownClasses();
  if (classes.length === 0) throw new InputError("the inputs hold no class");
  const files = format(classes, output);
  const profiles = rewriteProfiles(program, flags);
  const given = new Set(program.fileNames.map((name) => resolve(name)));
  const victim = [...files.keys()].find((path) => given.has(resolve(path)));
  if (victim) throw new InputError(`${victim}: the output would replace an input`);
  // Ctrl-C is held off until all files are written, so that no temporary file is left behind.
  await untilInterrupted(async () =>
    writeWhole([...files, ...profiles.map(({ path, bytes }) => [path, bytes] as const)]),
  );
  const where = format === smaliFolder ? output : [...files.keys()].join(", ");
  write(process.stdout, `Wrote ${counted(classes.length, "class", "classes")} to ${printable(where)}\n`);
  for (const { account } of profiles) write(process.stdout, page([account]));
  const next = numbered(output, files.size);
  if (format === dexFiles && existsSync(next))
    write(
      process.stderr,
      `warning: ${printable(next)} is no part of this output, and may be left from an earlier one\n`,
    );
}

function formatOf(output: string): Format {
  if (output === "") throw new InputError("the output needs a name");
  const ending = extname(output).toLowerCase();
  const isFolder = onFile(output, () => statSync(output, { throwIfNoEntry: false }))?.isDirectory();
  if (isFolder || ending === "" || /[\\/]$/.test(output)) return smaliFolder;
  if (ending === ".dex") return dexFiles;
  if (ending === ".smali") return (classes) => new Map([[output, classes.map(printClass).join("\n")]]);
  throw new InputError(`${output}: the output must be a folder, or end in .dex or .smali`);
}

/** `classes.dex`, `classes2.dex` and so on. */
const numbered = (output: string, index: number): string =>
  index === 0 ? output : output.replace(/\.dex$/i, `${index + 1}$&`);

const dexFiles: Format = (classes, output) =>
  new Map(writeDex(classes).map((bytes, index) => [numbered(output, index), bytes]));

/** An obfuscator's `a` and `A` would be one file on macOS and Windows, so the second gets a number. */
const smaliFolder: Format = (classes, output) => {
  const uses = new Map<string, number>();
  return new Map(
    classes.map((def) => {
      // A valid descriptor has no dots, so the path cannot lead out of the folder by `..`.
      const name = blaming(
        () => def.origin,
        () => checkedTypeDescriptor(def.descriptor),
      ).slice(1, -1);
      const use = (uses.get(name.toLowerCase()) ?? 0) + 1;
      uses.set(name.toLowerCase(), use);
      return [join(output, `${name}${use > 1 ? `.${use}` : ""}.smali`), printClass(def)];
    }),
  );
};
