// The syntax of names and type descriptors. Like ART, this allows version 040's spaces in every version.
import { Malformed } from "../malformed.ts";

const NOT_IN_NAME = /[^\w $\-\u00a0-\u200a\u2010-\u2027\u202f-\ud7ff\ue000-\uffef\u{10000}-\u{10ffff}]/u;
/** Nearly every descriptor is like this, and one match is the quickest way to tell. */
const PLAIN_CLASS = /^L[\w$-]+(?:\/[\w$-]+){0,30};$/;
const MAX_DIMENSIONS = 255;
const MAX_QUOTED = 80;

const isSimpleName = (name: string): boolean => name !== "" && !NOT_IN_NAME.test(name);

function isTypeDescriptor(text: string): boolean {
  if (PLAIN_CLASS.test(text)) return true;
  let dimensions = 0;
  while (text[dimensions] === "[") dimensions++;
  if (dimensions > MAX_DIMENSIONS) return false;
  const element = text.slice(dimensions);
  if (element.length === 1) return "ZBCSIJFD".includes(element) || text === "V";
  return element[0] === "L" && element.endsWith(";") && element.slice(1, -1).split("/").every(isSimpleName);
}

export function checkedTypeDescriptor(text: string): string {
  if (isTypeDescriptor(text)) return text;
  throw new Malformed(`${quoted(text)} is not a type descriptor`);
}

export function checkedMemberName(text: string): string {
  if (isSimpleName(text[0] === "<" && text.endsWith(">") ? text.slice(1, -1) : text)) return text;
  throw new Malformed(`${quoted(text)} is not a member name`);
}

/**
 * Whether the error came from one of the two checks above. It goes by the text, since the error is rethrown with a
 * file's name.
 */
export const isAboutSpelling = ({ message }: Error): boolean =>
  /" is not a (?:type descriptor|member name)/.test(message);

/** Keeps a message to one short line, whatever the text holds. */
const quoted = (text: string): string => JSON.stringify(text.slice(0, MAX_QUOTED));
