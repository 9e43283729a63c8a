// Between the host's strings and arrays of chars.

/** Past this many chars, a native copy repays the cost of calling it. */
const LONG_TEXT = 256;

/** V8 copies a shorter slice. A longer one points into its parent, and keeps all of that alive. */
const SHORTEST_SHARED_SLICE = 13;

/** The contents of a string or a builder, as they are stored. */
export type Chars = string | Uint16Array;

export const codeAt = (chars: Chars, index: number): number =>
  typeof chars === "string" ? chars.charCodeAt(index) : chars[index];

/** A copy that keeps no larger string alive. Joining and then slicing makes V8 copy the characters. */
export const detach = (text: string): string => (text.length < SHORTEST_SHARED_SLICE ? text : ` ${text}`.slice(1));

/** A slice for the program to keep. */
export const copyText = (text: string, start: number, end = text.length): string =>
  end - start === text.length ? text : detach(text.slice(start, end));

const bytesOf = (chars: Uint16Array, start: number, count: number): Buffer =>
  Buffer.from(chars.buffer, chars.byteOffset + 2 * start, 2 * count);

export function textOfChars(chars: Uint16Array, start = 0, end = chars.length): string {
  if (end - start > LONG_TEXT) return bytesOf(chars, start, end - start).toString("utf16le");
  const codes = new Array<number>(end - start);
  for (let index = start; index < end; index++) codes[index - start] = chars[index];
  return String.fromCharCode(...codes);
}

export function writeChars(text: string, chars: Uint16Array, at: number): void {
  if (text.length > LONG_TEXT) bytesOf(chars, at, text.length).write(text, "utf16le");
  else for (let index = 0; index < text.length; index++) chars[at + index] = text.charCodeAt(index);
}
