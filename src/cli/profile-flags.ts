import { basename } from "node:path";
import { Option } from "commander";
import { endingOf } from "../loader/input-files.ts";
import { InputError } from "../model/errors.ts";
import type { ProfileFormat } from "../model/profile-report.ts";
import { checkOutputPath } from "./output-files.ts";

export const cachesOption = (): Option =>
  new Option("--caches", "write inline caches into a text profile; Gradle's profgen drops such rules");

export const profileFormatOption = (): Option =>
  new Option("--profile-format <version>", "of a .prof file (default: 010 for baseline.prof, else 015)").choices([
    "010",
    "015",
  ]);

export interface FormatFlags {
  readonly caches?: boolean;
  readonly profileFormat?: "010" | "015";
}

/** `paths` are the values of the flag `output`. */
export function checkProfileFormat(
  { profileFormat }: FormatFlags,
  paths: readonly (string | undefined)[] | undefined,
  output: string,
): void {
  if (profileFormat && !paths?.some((path) => endingOf(path ?? "") === ".prof"))
    throw new InputError(`--profile-format needs ${output} with a .prof file`);
}

/** An APK keeps its profile under this name, where androidx's installer reads only format 010. */
const versionFor = (path: string): FormatFlags["profileFormat"] =>
  basename(path).toLowerCase() === "baseline.prof" ? "010" : "015";

/** Refuses a path that a profile cannot go to, and gives the format that its name and the flags pick. */
export function formatFor(path: string, { caches, profileFormat = versionFor(path) }: FormatFlags): ProfileFormat {
  const ending = endingOf(path);
  if (ending !== ".txt" && ending !== ".prof")
    throw new InputError(`${path}: a profile's name must end in .txt, for text, or in .prof`);
  checkOutputPath(path);
  if (ending === ".txt") return caches ? "text-with-caches" : "text";
  return profileFormat === "010" ? "binary-010" : "binary";
}
