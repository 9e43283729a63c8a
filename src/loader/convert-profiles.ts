// Merges profile files, and writes the result in either format.
import { needsProgram, writeBinaryProfile } from "../art-profile/binary-writer.ts";
import { entryNameOf, hasDescriptor, isDescriptor, writeProfile010 } from "../art-profile/binary-writer-010.ts";
import { countEntry, countRules } from "../art-profile/counts.ts";
import { type IndexedProfile, mergeIndexed } from "../art-profile/indexed-profile.ts";
import { mergeProfiles, type Profile, sortedProfile } from "../art-profile/profile.ts";
import { formatProfile } from "../art-profile/text-writer.ts";
import { InputError } from "../model/errors.ts";
import { isBinary, type ProfileCounts, type ProfileFormat } from "../model/profile-report.ts";
import { type Input, type Library, nameOfInput } from "../model/run-options.ts";
import { endingOf } from "./input-files.ts";
import { type ProfileFile, readProfileFile } from "./profile-files.ts";
import { ProfiledProgram } from "./profiled-program.ts";
import { Program } from "./program.ts";

export interface ConversionOptions {
  /** By default text, but binary if all the files are and there is no program to name their indexes. */
  readonly format?: ProfileFormat;
  /** The inputs of the program that the profiles are for. By default, any APK among the files. */
  readonly program?: readonly Input[];
  readonly libraries?: readonly Library[];
}

export interface Conversion {
  readonly bytes: Uint8Array;
  /** For each dex file of a binary result, by its key; for text, one with the empty key. */
  readonly counts: readonly (ProfileCounts & { readonly key: string; readonly checksum?: number })[];
  /** The rules that fit nothing in the program, and are left out. */
  readonly unmatched: readonly string[];
  readonly warnings: readonly string[];
}

export function encodeProfile(profile: Profile, format: ProfileFormat, program: ProfiledProgram): Uint8Array {
  return isBinary(format)
    ? binaryOf(program.indexed(profile, format === "binary-010"), format).bytes
    : textBytes(profile, format);
}

const textBytes = (profile: Profile, format: ProfileFormat): Uint8Array =>
  new TextEncoder().encode(formatProfile(profile, { caches: format === "text-with-caches" }));

/** @throws InputError for a malformed file, a profile of another build, or a conversion that needs the program. */
export function convertProfiles(inputs: readonly Input[], options: ConversionOptions = {}): Conversion {
  const files = inputs.map(readProfileFile);
  const apks = inputs.filter((input) => endingOf(nameOfInput(input)) === ".apk");
  const { program = apks, libraries } = options;
  if (program.length === 0) return withoutProgram(files, options.format);
  const { format = "text" } = options;
  const code = new ProfiledProgram(new Program(program, libraries));
  const { profile, unmatched } = code.bindAll(files, false);
  const result = isBinary(format)
    ? asBinary(code.indexed(profile, format === "binary-010"), format)
    : asText(profile, format);
  return { ...result, unmatched };
}

function withoutProgram(files: readonly ProfileFile[], wanted: ProfileFormat | undefined): Conversion {
  const format = wanted ?? files[0]?.format ?? "text";
  const odd = files.find((file) => (file.format === "binary") !== isBinary(format));
  if (odd) {
    const need =
      odd.format === "binary"
        ? "holds indexes, and only its program can name them"
        : "holds names, and only its program has their indexes";
    throw new InputError(`${odd.name}: a ${odd.format} profile ${need}; give that with --for`);
  }
  if (!isBinary(format))
    return asText(mergeProfiles(files.flatMap((file) => (file.format === "text" ? [file.profile] : []))), format);
  return asBinary(mergeIndexed(files.map((file) => (file.format === "binary" ? file.profile : []))), format);
}

function asText(profile: Profile, format: ProfileFormat): Conversion {
  const counts = countRules(profile);
  const loses = format === "text" && counts.caches > 0;
  const warnings = loses ? [`${counts.caches} inline caches are left out of the text; --caches writes them`] : [];
  return {
    bytes: textBytes(sortedProfile(profile), format),
    counts: [{ key: "", ...counts }],
    unmatched: [],
    warnings,
  };
}

function asBinary(entries: IndexedProfile, format: ProfileFormat): Conversion {
  const { profile, bytes } = binaryOf(
    entries.toSorted((a, b) => (a.key < b.key ? -1 : 1)),
    format,
  );
  const warnings = (format === "binary" ? lossesIn015 : lossesIn010)(profile).filter((text) => text !== false);
  const counts = profile.map((entry) => ({ key: entry.key, checksum: entry.checksum, ...countEntry(entry) }));
  return { bytes, counts, unmatched: [], warnings };
}

function binaryOf(entries: IndexedProfile, format: ProfileFormat): { profile: IndexedProfile; bytes: Uint8Array } {
  if (format === "binary") return { profile: entries, bytes: writeBinaryProfile(entries) };
  const profile = mergeIndexed([entries.map((entry) => ({ ...entry, key: entryNameOf(entry.key) }))]);
  return { profile, bytes: writeProfile010(profile) };
}

const cachesIn = (profile: IndexedProfile) =>
  profile.flatMap(({ methods }) => [...methods.values()].flatMap((method) => [...method.caches.values()]));

function lossesIn015(profile: IndexedProfile): (string | false)[] {
  const foreign = cachesIn(profile).filter(needsProgram).length;
  return [
    profile.some(({ typeIds }) => typeIds === undefined) &&
      "format 010 lacks the number of each dex file's types, and ART refuses a profile without it; --for supplies it",
    foreign > 0 && `${foreign} inline caches name a class of another dex file, and without --for become missing types`,
  ];
}

function lossesIn010(profile: IndexedProfile): (string | false)[] {
  const caches = cachesIn(profile).filter(hasDescriptor).length;
  const classes = profile.flatMap((entry) => [...entry.classes].filter(isDescriptor)).length;
  return [
    caches > 0 &&
      `${caches} inline caches name a class that their dex file does not, and in format 010 get missing types`,
    classes > 0 && `${classes} classes have no index in a dex file, and format 010 leaves them out`,
  ];
}
