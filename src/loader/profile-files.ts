// Reads a profile file of any kind. Its first bytes say which, since real ones have all sorts of names.
import { readFileSync } from "node:fs";
import { isBinaryProfile, readBinaryProfile } from "../art-profile/binary-reader.ts";
import type { IndexedProfile } from "../art-profile/indexed-profile.ts";
import type { Profile } from "../art-profile/profile.ts";
import { parseProfile } from "../art-profile/text-reader.ts";
import { Archive } from "../dex/reader/archive.ts";
import { InputError } from "../model/errors.ts";
import { type Input, nameOfInput } from "../model/run-options.ts";
import { ENDINGS, endingOf, onFile, textOf } from "./input-files.ts";

export type ProfileFile =
  | { readonly name: string; readonly format: "text"; readonly profile: Profile }
  | { readonly name: string; readonly format: "binary"; readonly profile: IndexedProfile };

/** Where an APK, a .dm and an .aar keep theirs. */
const ENTRIES = ["assets/dexopt/baseline.prof", "primary.prof", "baseline-prof.txt"];
const BINARY_ENDINGS = [".prof", ".profm", ".dm"];

const startsWith = (bytes: Uint8Array, magic: string): boolean =>
  Buffer.from(magic).equals(bytes.subarray(0, magic.length));

export function readProfileFile(input: Input): ProfileFile {
  const name = nameOfInput(input);
  const bytes = typeof input === "string" ? onFile(name, () => readFileSync(name)) : Buffer.from(input.content);
  if (!startsWith(bytes, "PK")) return parsed(bytes, name);
  const archive = new Archive(bytes, name);
  const entry = ENTRIES.find((each) => archive.has(each));
  if (!entry) throw new InputError(`${name}: the archive holds no profile, which would be ${ENTRIES.join(" or ")}`);
  return parsed(archive.read(entry), `${name}!${entry}`);
}

function parsed(bytes: Uint8Array, name: string): ProfileFile {
  if (isBinaryProfile(bytes)) return { name, format: "binary", profile: readBinaryProfile(bytes, name) };
  // Text may have no rule, but even a binary profile of nothing has a header.
  if (bytes.length === 0 && BINARY_ENDINGS.includes(endingOf(name)))
    throw new InputError(`${name}: the file is empty, so it holds no profile`);
  if (startsWith(bytes, "prm\0"))
    throw new InputError(`${name}: this is a profile's metadata; give the .prof beside it`);
  if (ENDINGS.includes(endingOf(name))) throw new InputError(`${name}: that names a program, not a profile`);
  if (bytes.includes(0)) throw new InputError(`${name}: neither a binary ART profile nor text in UTF-8`);
  return { name, format: "text", profile: parseProfile(textOf(bytes), name) };
}
