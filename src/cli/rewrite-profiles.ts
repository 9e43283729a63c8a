// The profiles of `tierlab dex`.
import { countRules } from "../art-profile/counts.ts";
import { mergeProfiles } from "../art-profile/profile.ts";
import { encodeProfile } from "../loader/convert-profiles.ts";
import { readProfileFile } from "../loader/profile-files.ts";
import { ProfiledProgram } from "../loader/profiled-program.ts";
import type { Program } from "../loader/program.ts";
import { InputError } from "../model/errors.ts";
import type { Lines } from "../report/terminal/layout.ts";
import { plain } from "../report/terminal/palette.ts";
import { unmatchedRules } from "../report/terminal/summary/profiles.ts";
import { printable } from "../report/text/names.ts";
import { counted } from "../report/text/numbers.ts";
import { type FormatFlags, formatFor } from "./profile-flags.ts";

export interface RewritingFlags extends FormatFlags {
  readonly profile?: readonly string[];
  readonly profileOut?: readonly string[];
}

export interface ProfileOutput {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly account: Lines;
}

/** Each --profile goes to the --profile-out in its place. If there is only one of those, it gets them all. */
export function rewriteProfiles(
  program: Program,
  { profile = [], profileOut = [], ...flags }: RewritingFlags,
): ProfileOutput[] {
  if (profile.length !== profileOut.length && (profileOut.length !== 1 || profile.length === 0))
    throw new InputError("give a --profile-out for each --profile, or one for them all");
  if (profile.length === 0) return [];
  const code = new ProfiledProgram(program, false);
  const rewritten = code.rewrite(profile.map((path) => code.named(readProfileFile(path))));
  return profileOut.map((path, index) => {
    const format = formatFor(path, flags);
    const parts = profileOut.length === 1 ? rewritten : [rewritten[index]];
    const merged = mergeProfiles(parts.map((part) => part.profile));
    const [added, unmatched] = (["added", "unmatched"] as const).map((key) => [
      ...new Set(parts.flatMap((part) => part[key])),
    ]);
    const dropped = format === "text" ? countRules(merged).caches : 0;
    const account = [
      `Wrote ${counted(Object.keys(merged).length, "rule")} to ${printable(path)}, ${added.length} of them new`,
      ...(dropped > 0 ? [`It leaves out ${counted(dropped, "inline cache")}; --caches writes them.`] : []),

      ...unmatchedRules(plain, unmatched),
    ];
    return { path, bytes: encodeProfile(merged, format, code), account };
  });
}
