import { accessSync, constants } from "node:fs";
import { dirname, resolve } from "node:path";
import { ENDINGS, endingOf, onFile } from "../loader/input-files.ts";
import { type Content, isSpecial, statOf, writeWhole } from "../loader/whole-files.ts";
import { InputError } from "../model/errors.ts";

/** Refuses a path that a file cannot go to, before long work is spent on it. */
export function checkOutputPath(path: string): void {
  onFile(path, () => {
    const folder = dirname(path);
    if (!statOf(folder)?.isDirectory()) throw new InputError(`there is no folder ${folder}`);
    if (path.endsWith("/") || statOf(path)?.isDirectory()) throw new InputError("that names a folder, not a file");
    accessSync(isSpecial(path) ? path : folder, constants.W_OK);
  });
}

/** For the flags that name reports, given or not. `read` has the settings and profiles that the command reads. */
export function checkReportPaths(paths: readonly (string | undefined)[], read: readonly string[] = []): void {
  const given = paths.filter((path) => path !== undefined);
  for (const path of given) checkReportPath(path);
  const shared = given.find(
    (path, index) => !isSpecial(path) && given.slice(0, index).some((other) => resolve(other) === resolve(path)),
  );
  if (shared) throw new InputError(`${shared}: two reports would go to one file`);
  const victim = given.find((path) => !isSpecial(path) && read.some((other) => resolve(other) === resolve(path)));
  if (victim) throw new InputError(`${victim}: the report would replace a file that this command reads`);
}

function checkReportPath(path: string): void {
  if (path === "") throw new InputError("a report's file needs a name");
  checkOutputPath(path);
  // In `run --json *.java`, the flag takes the first input for its file.
  if (ENDINGS.includes(endingOf(path))) throw new InputError(`${path}: that names a program, not a report`);
}

/** Writes the file whole or not at all. */
export const writeOutput = (path: string, content: Content): void => writeWhole([[path, content]]);

export const writeJson = (path: string, value: unknown): void =>
  writeOutput(path, `${JSON.stringify(value, null, 1)}\n`);
