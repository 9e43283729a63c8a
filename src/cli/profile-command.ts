import type { Command } from "commander";
import { checksumText } from "../art-profile/indexed-profile.ts";
import { InputError } from "../model/errors.ts";
import { page, wrap } from "../report/terminal/layout.ts";
import { warnings } from "../report/terminal/summary/notices.ts";
import { countsText, unmatchedRules } from "../report/terminal/summary/profiles.ts";
import { printable } from "../report/text/names.ts";
import { writeOutput } from "./output-files.ts";
import { cachesOption, checkProfileFormat, type FormatFlags, formatFor, profileFormatOption } from "./profile-flags.ts";
import { classPathOption, collect, type LibraryFlags, libraryOption } from "./run-flags.ts";
import { paintFor, write } from "./streams.ts";

interface ProfileFlags extends LibraryFlags, FormatFlags {
  readonly output?: string;
  readonly for?: readonly string[];
}

const EPILOGUE = `
A file is text, binary (010 or 015), or an APK, .aar or .dm that holds a profile.
Between text and binary only the program can translate. An APK is its own.
baseline.prof is written in format 010, as an APK needs, and any other .prof in 015.

Examples:
  tierlab profile first.txt second.txt -o merged.txt
  tierlab profile baseline-prof.txt --for app.apk -o baseline.prof
  tierlab profile app.apk -o baseline-prof.txt`;

export function addProfileCommand(tierlab: Command): void {
  tierlab
    .command("profile")
    .description("merge and convert ART profiles, and check them against a program")
    .argument("<file...>", "profiles")
    .option("-o, --output <out>", "a .txt or .prof file (default: only count the rules)")
    .option("--for <input>", "the program, to expand wildcards and resolve indexes; once for each input", collect)
    .addOption(libraryOption())
    .addOption(classPathOption())
    .addOption(cachesOption())
    .addOption(profileFormatOption())
    .addHelpText("after", EPILOGUE)
    .action(convertAndReport);
}

async function convertAndReport(
  files: string[],
  { output, for: program, library, ...flags }: ProfileFlags,
): Promise<void> {
  if (flags.caches && output === undefined) throw new InputError("--caches needs --output");
  checkProfileFormat(flags, [output], "--output");
  const format = output === undefined ? undefined : formatFor(output, flags);
  // The other commands start sooner without the loader.
  const { convertProfiles } = await import("../loader/convert-profiles.ts");
  const conversion = convertProfiles(files, { format, program, libraries: library });
  if (output !== undefined) writeOutput(output, conversion.bytes);
  const paint = paintFor(process.stdout);
  const counts = conversion.counts.flatMap(({ key, checksum, ...counted }) =>
    wrap(`${checksum === undefined ? "" : `${printable(key)} (${checksumText(checksum)}): `}${countsText(counted)}.`),
  );
  const written = output === undefined ? [] : [`Wrote ${printable(output)}`];
  write(process.stdout, page([[...written, ...counts], unmatchedRules(paint, conversion.unmatched)]));
  if (output !== undefined) write(process.stderr, page([warnings(conversion, paintFor(process.stderr))]));
}
