// Kotlin numbers the lines that it copies out of inline functions past the end of the file. A class's SMAP (JSR 45) says
// where each came from, in its stratum `Kotlin`, and which line of this file made the call, in `KotlinDebug`.
import { type ClassDef, systemValue } from "./model.ts";

interface Range {
  /** The first line of the class's own numbering, and the one after the last. */
  readonly from: number;
  readonly to: number;
  readonly file: number;
  readonly line: number;
}

/** `line#file,count:from,step`, of which only `line` and `from` are always there. */
const RANGE = /^(\d+)(?:#(\d+))?(?:,(\d+))?:(\d+)(?:,(\d+))?$/gm;

function rangesIn(smap: string, stratum: string): Range[] {
  const section = smap.split(/^\*S /m).find((text) => text.startsWith(`${stratum}\n`)) ?? "";
  let file = 1;
  return [...section.matchAll(RANGE)].map(([, line, named, count = 1, from, step = 1]) => {
    file = Number(named ?? file);
    return { from: Number(from), to: Number(from) + Number(count) * Number(step), file, line: Number(line) };
  });
}

/** Gives the line in the class's own file. Inlined code gets that of the call, or none if the SMAP does not tell. */
export function ownLines(def: ClassDef): (line: number) => number | undefined {
  const annotated = systemValue(def, "SourceDebugExtension");
  const smap = def.sourceMap ?? (annotated?.kind === "string" ? annotated.value : "");
  const [origins, calls] = ["Kotlin", "KotlinDebug"].map((stratum) => rangesIn(smap, stratum));
  return (line) => {
    const holds = ({ from, to }: Range): boolean => line >= from && line < to;
    const origin = origins.find(holds);
    const isOwn = !origin || (origin.file === 1 && origin.line === origin.from);
    return isOwn ? line : calls.find(holds)?.line;
  };
}
