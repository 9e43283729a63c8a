// Parses the Java regular expressions that the core serves by itself, which are those that it can match exactly as
// Java does. It leaves to the JDK flags, back references, possessive quantifiers, nested classes, a repeated group
// that can match nothing or has captures inside it, and anything malformed.
import { characterClass } from "./unicode.ts";

export type CodeTest = (code: number) => boolean;
export type PlaceTest = (text: string, at: number) => boolean;

export type Term =
  | { readonly kind: "char"; readonly accepts: CodeTest; readonly literal?: string }
  | { readonly kind: "place"; readonly holds: PlaceTest }
  | { readonly kind: "sequence" | "choice"; readonly terms: readonly Term[] }
  | { readonly kind: "capture"; readonly group: number; readonly body: Term }
  | { readonly kind: "look"; readonly isBehind: boolean; readonly isNegated: boolean; readonly body: Term }
  | ({ readonly kind: "repeat"; readonly body: Term } & Quantifier);

export interface Quantifier {
  readonly least: number;
  readonly most: number;
  readonly isLazy: boolean;
}

export interface Regex {
  readonly term: Term;
  /** The whole match is not counted. */
  readonly groups: number;
  /** Whether Java could match between the halves of a surrogate pair, where the core never looks. */
  readonly splitsPairs: boolean;
  /** Whether it has a word boundary. Beyond ASCII, the JDK's releases disagree on where those are. */
  readonly needsAscii: boolean;
}

export class NeedsJdk extends Error {}

const isLineEnd: CodeTest = (code) =>
  code === 0x0a || code === 0x0d || code === 0x85 || code === 0x2028 || code === 0x2029;
const isWordChar = characterClass("\\w");
const isStart: PlaceTest = (_, at) => at === 0;

function endsLastLine(text: string, at: number): boolean {
  if (at === text.length - 1) return isLineEnd(text.charCodeAt(at)) && !text.endsWith("\r\n");
  return at === text.length || (at === text.length - 2 && text.endsWith("\r\n"));
}

const PLACES: Readonly<Record<string, PlaceTest>> = {
  "^": isStart,
  $: endsLastLine,
  "\\A": isStart,
  "\\Z": endsLastLine,
  "\\z": (text, at) => at === text.length,
  "\\b": (text, at) => isWordChar(text.charCodeAt(at - 1) || 0) !== isWordChar(text.charCodeAt(at) || 0),
};

const CONTROLS: Readonly<Record<string, string>> = { t: "\t", n: "\n", r: "\r", f: "\f", a: "\x07", e: "\x1b" };

/** Each as the inside of a JavaScript character class, which the matcher uses to test one code point at a time. */
const SHORTHANDS: Readonly<Record<string, string>> = {
  d: "\\d",
  D: "\\D",
  w: "\\w",
  W: "\\W",
  s: "\\t-\\r ",
  S: "\\0-\\x08\\x0e-\\x1f!-\\u{10ffff}",
  "p{Lower}": "a-z",
  "p{Upper}": "A-Z",
  "p{Alpha}": "a-zA-Z",
  "p{Digit}": "0-9",
  "p{Alnum}": "a-zA-Z0-9",
  "p{Punct}": "!-/:-@\\[-`{-~",
  "p{Space}": "\\t-\\r ",
  "p{Blank}": "\\t ",
  "p{XDigit}": "0-9a-fA-F",
  "p{ASCII}": "\\0-\\x7f",
};

const CATEGORY = /^[pP]\{(?:L[ultmo]?|M[nce]?|N[dlo]?|P[cdseifo]?|S[mcko]?|Z[slp]?|C[cf])\}$/;

const literal = (char: string): string => `\\u{${char.codePointAt(0)?.toString(16)}}`;
const oneOf = (members: string): Term => ({ kind: "char", accepts: characterClass(members) });

/** The fewest and the most code points that a term takes. */
export function widthOf(term: Term): [least: number, most: number] {
  if (term.kind === "char") return [1, 1];
  if (term.kind === "place" || term.kind === "look") return [0, 0];
  if (term.kind === "capture") return widthOf(term.body);
  if (term.kind === "repeat") {
    const [least, most] = widthOf(term.body);
    return [least * term.least || 0, most * term.most || 0];
  }
  const widths = term.terms.map(widthOf);
  return term.kind === "choice"
    ? widths.reduce((one, other) => [Math.min(one[0], other[0]), Math.max(one[1], other[1])])
    : widths.reduce((one, other) => [one[0] + other[0], one[1] + other[1]], [0, 0]);
}

const canBeEmpty = (term: Term): boolean => widthOf(term)[0] === 0;

/** `\Q...\E` is the same as escaping each character between. */
const unquote = (pattern: string): string =>
  pattern.replace(/\\Q(.*?)(?:\\E|$)|\\./gsu, (match, quoted?: string) =>
    quoted === undefined ? match : quoted.replace(/./gsu, (char) => `\\x{${char.codePointAt(0)?.toString(16)}}`),
  );

class Parser {
  looksBehind = false;
  hasWordBoundary = false;
  groups = 0;
  private at = 0;

  constructor(private readonly pattern: string) {}

  whole(): Term {
    const term = this.alternatives();
    return this.at < this.pattern.length ? this.refuse() : term;
  }

  private alternatives(): Term {
    const terms = [this.sequence()];
    while (this.take(/\|/y)) terms.push(this.sequence());
    return terms.length === 1 ? terms[0] : { kind: "choice", terms };
  }

  private sequence(): Term {
    const terms: Term[] = [];
    while (!this.take(/(?=[|)]|$)/y)) terms.push(this.assertion() ?? this.quantified());
    return terms.length === 1 ? terms[0] : { kind: "sequence", terms };
  }

  private assertion(): Term | undefined {
    const [mark] = this.take(/[$^]|\\[AZz]|\\b(?!\{)|\(\?<?[=!]/y) ?? [];
    if (mark === undefined) return undefined;
    this.looksBehind ||= mark.includes("<");
    this.hasWordBoundary ||= mark === "\\b";
    return mark in PLACES ? { kind: "place", holds: PLACES[mark] } : this.lookAround(mark);
  }

  /** Java keeps captures from a look-around that failed, and looks behind only a bounded way. */
  private lookAround(opening: string): Term {
    const [groups, isBehind] = [this.groups, opening.includes("<")];
    const body = this.groupBody();
    if (this.groups > groups || (isBehind && widthOf(body)[1] === Infinity)) this.refuse();
    return { kind: "look", isBehind, isNegated: opening.endsWith("!"), body };
  }

  private groupBody(): Term {
    const body = this.alternatives();
    return this.take(/\)/y) ? body : this.refuse();
  }

  private atom(): Term {
    if (this.take(/\(\?:/y)) return this.groupBody();
    if (this.take(/\(/y)) return { kind: "capture", group: ++this.groups, body: this.groupBody() };
    if (this.take(/\./y)) return { kind: "char", accepts: (code) => !isLineEnd(code) };
    if (this.take(/\[/y)) return oneOf(this.classMembers());
    const members = this.shorthand();
    if (members) return oneOf(members);
    const char = this.character(/[^\\?*+{]/uy);
    const sought = char.codePointAt(0);
    return { kind: "char", accepts: (code) => code === sought, literal: char };
  }

  private quantified(): Term {
    const before = this.groups;
    const body = this.atom();
    const [quantifier, from, to = from, lazy] = this.take(/(?:[?*+]|\{(\d{1,9})(?:,(\d{0,9}))?\})(\?)?/y) ?? [];
    if (quantifier === undefined) return body;
    const least = Number(from ?? quantifier[0] === "+");
    const most = quantifier[0] === "?" ? 1 : Number(to || Infinity);
    const innerGroups = this.groups - before - (body.kind === "capture" ? 1 : 0);
    if (canBeEmpty(body) || (quantifier[0] !== "?" && innerGroups > 0) || most < least) this.refuse();
    return { kind: "repeat", body, least, most, isLazy: lazy !== undefined };
  }

  private classMembers(): string {
    let members = this.take(/\^/y) ? "^" : "";
    do {
      members += this.shorthand() ?? this.range();
    } while (!this.take(/\]/y));
    return members;
  }

  private range(): string {
    const member = /(?!&&)[^\\[]/uy;
    const first = this.character(member);
    if (!this.take(/-(?!\])/y)) return literal(first);
    const last = this.character(member);
    return (first.codePointAt(0) ?? 0) > (last.codePointAt(0) ?? 0)
      ? this.refuse()
      : `${literal(first)}-${literal(last)}`;
  }

  private shorthand(): string | undefined {
    const [, name] = this.take(/\\([dDwWsS]|[pP]\{\w+\})/y) ?? [];
    if (name === undefined) return undefined;
    return SHORTHANDS[name] ?? (CATEGORY.test(name) ? `\\${name}` : this.refuse());
  }

  /** One character: an escaped one, or one that `plain` allows. */
  private character(plain: RegExp): string {
    const [, ...digits] =
      this.take(/\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|x\{((?:10|[\da-fA-F])?[\da-fA-F]{1,4})\})/y) ?? [];
    const [, escaped] = digits.length > 0 ? [] : (this.take(/\\([tnrfae]|[^\da-zA-Z])/uy) ?? []);
    const char =
      digits.length > 0
        ? String.fromCodePoint(Number.parseInt(digits.join(""), 16))
        : (CONTROLS[escaped] ?? escaped ?? this.take(plain)?.[0]);
    return char?.isWellFormed() ? char : this.refuse();
  }

  private take(token: RegExp): RegExpExecArray | null {
    token.lastIndex = this.at;
    const match = token.exec(this.pattern);
    if (match) this.at = token.lastIndex;
    return match;
  }

  private refuse(): never {
    throw new NeedsJdk();
  }
}

/** @throws NeedsJdk */
export function parseRegex(pattern: string): Regex {
  const parser = new Parser(unquote(pattern));
  const term = parser.whole();
  const { groups, looksBehind, hasWordBoundary } = parser;
  return {
    term,
    groups,
    splitsPairs: pattern !== "" && (canBeEmpty(term) || looksBehind),
    needsAscii: hasWordBoundary,
  };
}
