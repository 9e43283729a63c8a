// The methods of String that take a regular expression. The core matches those that it parses, and the JDK the rest.
import type { GuestObject, GuestString } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { ADVICE } from "../advice.ts";
import { methodsOf } from "../declarations.ts";
import { charge, direct, illegalArgument, newString, newStringArray, nonNull, textOf, virtual } from "../guest.ts";
import type { ObjectArray } from "../signatures.ts";
import { copyText } from "./chars.ts";
import { NeedsJdk, parseRegex } from "./regex.ts";
import { Matcher } from "./regex-matcher.ts";
import { compileRegex, type Pattern } from "./regex-steps.ts";
import { TextWriter } from "./text-writer.ts";

const MOST_CACHED = 256;
/** Keeps the parser from running out of stack. */
const LONGEST_PATTERN = 1000;
const SURROGATE = /[\ud800-\udfff]/;
const NON_ASCII = /\P{ASCII}/u;

const createCache = () => new Map<string, Pattern | undefined>();

const [PATTERN, MATCHER] = ["java.util.regex.Pattern", "java.util.regex.Matcher"];
const callCompile = direct(PATTERN, "static Self compile(String)");
const callSplit = virtual<ObjectArray>(PATTERN, "String[] split(CharSequence, int)");
const callSplitWithDelimiters = virtual<ObjectArray>(PATTERN, "String[] splitWithDelimiters(CharSequence, int)");
const callMatcher = virtual<GuestObject>(PATTERN, `${MATCHER} matcher(CharSequence)`);
const callMatches = virtual<number>(MATCHER, "boolean matches()");
const callReplaceAll = virtual<GuestString>(MATCHER, "String replaceAll(String)");
const callReplaceFirst = virtual<GuestString>(MATCHER, "String replaceFirst(String)");

function compileInJdk(vm: Vm, regex: GuestString | null): GuestObject {
  if (vm.core.hasJdk) return callCompile(vm, regex);
  throw vm.exceptions.unsupported(`the regular expression ${JSON.stringify(regex?.value)}`, ADVICE.noJdk);
}

function compile(regex: string): Pattern | undefined {
  if (regex.length > LONGEST_PATTERN) return undefined;
  try {
    return compileRegex(parseRegex(regex));
  } catch (error) {
    if (error instanceof NeedsJdk) return undefined;
    throw error;
  }
}

const createAnswers = (): Map<RegExp, WeakMap<GuestString, boolean>> =>
  new Map([NON_ASCII, SURROGATE].map((chars) => [chars, new WeakMap()]));
const SHORT_TEXT = 1000;

/** A match may look at only the start of a long text, so that text is not scanned again for each. */
function contains(vm: Vm, text: GuestString, chars: RegExp): boolean {
  const answers = text.value.length > SHORT_TEXT ? vm.local(createAnswers).get(chars) : undefined;
  const known = answers?.get(text);
  if (known !== undefined) return known;
  vm.clock.noteHostWork(text.value.length);
  const answer = chars.test(text.value);
  answers?.set(text, answer);
  return answer;
}

function matcherOf(vm: Vm, text: GuestString, string: GuestString | null): Matcher | undefined {
  const regex = textOf(vm, string);
  const cache = vm.local(createCache);
  if (cache.size >= MOST_CACHED) cache.clear();
  if (!cache.has(regex)) cache.set(regex, compile(regex));
  charge(vm, regex.length);
  const pattern = cache.get(regex);
  return !pattern || (pattern.needsAscii && contains(vm, text, NON_ASCII))
    ? undefined
    : new Matcher(vm, pattern, text.value);
}

function finderOf(vm: Vm, text: GuestString, regex: GuestString | null): Matcher | undefined {
  const matcher = matcherOf(vm, text, regex);
  return matcher?.pattern.splitsPairs && contains(vm, text, SURROGATE) ? undefined : matcher;
}

function split(vm: Vm, self: GuestString, regex: GuestString | null, limit = 0) {
  const { value } = self;
  const finder = finderOf(vm, self, regex);
  if (!finder) return callSplit(vm, compileInJdk(vm, regex), self, limit);
  const pieces: GuestString[] = [];
  let start = 0;
  while (pieces.length !== limit - 1 && finder.find()) {
    if (finder.end === 0) continue;
    pieces.push(newString(vm, copyText(value, start, finder.start)));
    start = finder.end;
  }
  if (start === 0) return newStringArray(vm, [self]);
  pieces.push(newString(vm, copyText(value, start)));
  while (limit === 0 && pieces.at(-1)?.value === "") pieces.pop();
  return newStringArray(vm, pieces);
}

/** A reference takes as many digits as still name a group; the rest are text. */
function groupText(vm: Vm, match: Matcher, digits: string): string {
  const { groups } = match.pattern;
  if (Number(digits[0]) > groups) throw vm.exceptions.create("IndexOutOfBoundsException", `No group ${digits[0]}`);
  let [group, used] = [0, 0];
  while (used < digits.length && 10 * group + Number(digits[used]) <= groups)
    group = 10 * group + Number(digits[used++]);
  return match.group(group) + digits.slice(used);
}

function expand(vm: Vm, match: Matcher, replacement: string, writer: TextWriter): void {
  const special = /\\(.?)|\$(\d*)/gs;
  let start = 0;
  for (let found = special.exec(replacement); found; found = special.exec(replacement)) {
    const [, escaped, digits] = found;
    if (escaped === "") throw illegalArgument(vm, "character to be escaped is missing");
    if (digits === "") {
      const isLast = special.lastIndex === replacement.length;
      throw illegalArgument(vm, `Illegal group reference${isLast ? ": group index is missing" : ""}`);
    }
    writer.write(replacement.slice(start, found.index) + (escaped ?? groupText(vm, match, digits)));
    start = special.lastIndex;
  }
  writer.write(replacement.slice(start));
}

function replace(
  vm: Vm,
  self: GuestString,
  regex: GuestString | null,
  replacement: GuestString | null,
  isFirstOnly: boolean,
): GuestString {
  const { value } = self;
  const namesGroup = replacement?.value.includes("${");
  const finder = namesGroup ? undefined : finderOf(vm, self, regex);
  if (!finder) {
    const matcher = callMatcher(vm, compileInJdk(vm, regex), self);
    return (isFirstOnly ? callReplaceFirst : callReplaceAll)(vm, matcher, replacement);
  }
  if (!finder.find()) return self;
  const writer = new TextWriter(vm);
  let start = 0;
  do {
    writer.write(value.slice(start, finder.start));
    expand(vm, finder, textOf(vm, replacement), writer);
    start = finder.end;
  } while (!isFirstOnly && finder.find());
  writer.write(value.slice(start));
  return vm.heap.newString(writer.text);
}

export const patternMethods = () =>
  methodsOf<GuestString>()({
    "String[] split(String)": split,
    "String[] split(String, int)": split,
    "String[] splitWithDelimiters(String, int)": (vm, self, regex, limit) =>
      callSplitWithDelimiters(vm, compileInJdk(vm, regex), self, limit),
    "boolean matches(String)": (vm, self, regex) =>
      matcherOf(vm, self, regex)?.matchesWhole() ?? callMatches(vm, callMatcher(vm, compileInJdk(vm, regex), self)),
    "String replaceAll(String, String)": (vm, self, regex, replacement) => replace(vm, self, regex, replacement, false),
    "String replaceFirst(String, String)": (vm, self, regex, replacement) =>
      replace(vm, self, regex, nonNull(vm, replacement, "replacement"), true),
  });
