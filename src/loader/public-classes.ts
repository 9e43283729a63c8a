// `java hi2.java` runs a file whose public class has another name. javac refuses that, and has no flag to allow it.
import { textOf } from "./input-files.ts";

const COMMENT = /\/\*.*?\*\/|\/\/[^\r\n]*/;
const LITERAL = /"""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/;
const WORD_OR_MARK = /[\w$\x80-\xff]+|[(){};]/;
const TOKEN = new RegExp([COMMENT, LITERAL, WORD_OR_MARK].map(({ source }) => source).join("|"), "gs");
const DECLARATIONS = ["class", "interface", "enum", "record"];

/** Blanks the `public` of each top-level class not named `stem`, and names those. Lines and columns stay. */
export function withoutMisplacedPublic(source: Uint8Array, stem: string): { bytes: Uint8Array; names: string[] } {
  const bytes = Buffer.from(source);
  const names: string[] = [];
  let [depth, previous] = [0, ""];
  let publicAt: number | undefined;
  // In Latin-1, the index of a character is that of its byte.
  for (const { 0: token, index } of bytes.toString("latin1").matchAll(TOKEN)) {
    if (token === "(" || token === "{") depth++;
    else if (token === ")" || token === "}") depth--;
    if (depth > 0 || token.startsWith("/")) continue;
    if (token === "public") publicAt = index;
    else if (token === "}" || token === ";") publicAt = undefined;
    else if (publicAt !== undefined && DECLARATIONS.includes(previous)) {
      const name = textOf(bytes.subarray(index, index + token.length));
      if (name.normalize() !== stem.normalize()) {
        bytes.fill(" ", publicAt, publicAt + "public".length);
        names.push(name);
      }
      publicAt = undefined;
    }
    previous = token;
  }
  return { bytes, names };
}
