// Reads profiles as text. R8, profgen and profman each accept a part of this syntax, and this accepts all three.
import { Malformed } from "../dex/malformed.ts";
import { checkedMemberName, checkedTypeDescriptor } from "../dex/reader/names.ts";
import { InputError } from "../model/errors.ts";
import { type Cache, type Profile, profileOf, type RuleEntry } from "./profile.ts";
import { FLAG_LETTERS, type Targets } from "./rules.ts";
import { hasWildcard } from "./wildcards.ts";

const TYPE = /\[*(?:L[^;()]*;|[ZBCSIJFDV])/y;
/** What a part with wildcards may be made of. */
const PATTERN = /^[^\p{C}(),.:{}]+$/u;

/** @throws InputError with the file, line and column of the first malformed rule. */
export function parseProfile(text: string, fileName = "the profile"): Profile {
  const lines = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  return profileOf(
    lines.flatMap((line, index) => {
      const reader = new RuleReader(line.replace(/#.*/s, "").trimEnd());
      try {
        return reader.isAtEnd ? [] : [reader.rule()];
      } catch (error) {
        if (!(error instanceof Malformed)) throw error;
        throw new InputError(`${fileName}:${index + 1}:${reader.start + 1}: ${error.message}`);
      }
    }),
  );
}

class RuleReader {
  /** Where the part that is being read starts. */
  start = 0;
  private at = 0;

  constructor(private readonly line: string) {
    this.take(/\s*/y);
  }

  get isAtEnd(): boolean {
    return this.at === this.line.length;
  }

  rule(): RuleEntry {
    const lineStart = this.at;
    const flags = [...this.take(/[HSP]*/y)].reduce((all, letter) => all | (1 << FLAG_LETTERS.indexOf(letter)), 0);
    const descriptorStart = this.at;
    const owner = this.take(/(?:L|\[|\*)(?:(?!->)[^;])*;?/y);
    if (!owner) throw new Malformed(`expected H, S, P or a class such as La/B;, not ${this.nextText()}`);
    this.check(owner, checkedTypeDescriptor);
    const isMethod = this.take(/->/y) !== "";
    if (isMethod) this.signature();
    const descriptor = this.line.slice(descriptorStart, this.at);
    const caches = isMethod && this.take(/\+/y) ? this.caches() : [];
    this.start = this.at;
    if (!this.isAtEnd) throw new Malformed(`expected the end of the rule, not ${this.nextText()}`);
    this.start = lineStart;
    if (isMethod && flags === 0) throw new Malformed("a method's rule starts with one or more of the flags H, S and P");
    if (!isMethod && flags !== 0) throw new Malformed("a class's rule has no flags; for its methods, add ->**(**)**");
    return [descriptor, { flags, caches }];
  }

  private signature(): void {
    const name = this.take(/[^(+]*/y);
    // This is profman's way to name a class and all its methods.
    if (name === "*" && this.isAtEnd) return;
    this.check(name, checkedMemberName);
    this.expect("(");
    if (!this.takePattern(/[^)+]*/y))
      while (!this.isAtEnd && this.line[this.at] !== ")") this.type("a parameter's type");
    this.expect(")");
    if (!this.takePattern(/[^+]*/y)) this.type("a return type", true);
  }

  private caches(): Cache[] {
    if (this.line[this.at] !== "]") return [{ targets: this.targets() }];
    const caches: Cache[] = [];
    while (this.take(/]/y)) caches.push({ receiver: this.type("the call's class"), targets: this.targets() });
    return caches;
  }

  private targets(): Targets<string> {
    if (this.take(/megamorphic_types/y)) return "megamorphic";
    if (this.take(/missing_types/y)) return "missing";
    const classes = [this.type("a class, megamorphic_types or missing_types")];
    while (this.take(/,/y)) classes.push(this.type("a class"));
    return classes;
  }

  private type(expected: string, mayBeVoid = false): string {
    const type = this.take(TYPE);
    if (!type || (type === "V" && !mayBeVoid)) throw new Malformed(`expected ${expected}, not ${this.nextText()}`);
    return checkedTypeDescriptor(type);
  }

  private takePattern(extent: RegExp): boolean {
    const part = this.take(extent);
    if (hasWildcard(part)) this.check(part, String);
    else this.at = this.start;
    return hasWildcard(part);
  }

  private check(part: string, checkExact: (text: string) => string): void {
    if (!hasWildcard(part)) checkExact(part);
    else if (!PATTERN.test(part)) throw new Malformed(`${JSON.stringify(part)} is not a pattern of descriptors`);
  }

  private expect(character: string): void {
    this.start = this.at;
    if (this.line[this.at++] !== character) throw new Malformed(`expected "${character}", not ${this.nextText()}`);
  }

  private take(pattern: RegExp): string {
    this.start = this.at;
    pattern.lastIndex = this.at;
    const text = pattern.exec(this.line)?.[0] ?? "";
    this.at += text.length;
    return text;
  }

  private nextText(): string {
    return this.start < this.line.length
      ? JSON.stringify(this.line.slice(this.start, this.start + 20))
      : "the end of the line";
  }
}
