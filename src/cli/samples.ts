// The sample programs, as `npm start` finds and introduces them.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, extname, join, parse, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../model/errors.ts";

const FOLDER = fileURLToPath(new URL("../../programs", import.meta.url));
/** In the order that they are listed. */
const ENDINGS = [".smali", ".java", ".kt"];
const COMMENT = /^(?:#|\/\/) ?/;

export const DEFAULT_SAMPLE = join(FOLDER, "inlined-cache.smali");

export function sampleNames(): string[] {
  const files = readdirSync(FOLDER).sort();
  const folders = files.filter((name) => existsSync(join(FOLDER, name, `${name}.smali`)));
  return [
    ...ENDINGS.flatMap((ending) => files.filter((file) => file.endsWith(ending)).map((file) => parse(file).name)),
    ...folders,
  ];
}

/** A path as it is, or with its ending added, or the sample that `programs/NAME` or `NAME` means from any folder. */
export function locate(input: string): string {
  const maybeSample = [".", "programs"].includes(dirname(input));
  const found = [input, ...(maybeSample ? [join(FOLDER, basename(input))] : [])]
    .flatMap((stem) => ["", ...ENDINGS].map((ending) => stem + ending))
    .find((path) => existsSync(path));
  if (found || !maybeSample) return found ?? input;
  throw new InputError(`${input}: no such file or sample; the samples are ${sampleNames().join(", ")}`);
}

/** The comment that a sample opens with. Any other input has none. */
export function headerOf(path: string): string[] {
  if (dirname(resolve(path)) !== FOLDER || !ENDINGS.includes(extname(path))) return [];
  const lines = readFileSync(path, "utf8").split(/\r?\n/);
  const end = lines.findIndex((line) => !COMMENT.test(line));
  return lines.slice(0, end).map((line) => line.replace(COMMENT, ""));
}
