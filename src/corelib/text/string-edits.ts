// The methods of String that make other strings from it.
import { andThen, type Eventual } from "../../runtime/threads/steps.ts";
import type { GuestString, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { methodsOf } from "../declarations.ts";
import {
  callToString,
  charge,
  newString,
  newStringArray,
  nonNull,
  noteSteps,
  peekStatic,
  textOf,
  virtual,
} from "../guest.ts";
import type { ObjectArray } from "../signatures.ts";
import { badIndex, checkSpan } from "./bounds.ts";
import { copyText } from "./chars.ts";
import { findForward } from "./finding.ts";
import { repeatText } from "./sequences.ts";
import { TextWriter } from "./text-writer.ts";
import { isWhitespace } from "./unicode.ts";

const stringMethods = methodsOf<GuestString>();

const peekDefaultLocale = peekStatic("java.util.Locale", "defaultLocale", "java.util.Locale");
const callGetLanguage = virtual<GuestString>("java.util.Locale", "String getLanguage()");

const isControlOrSpace = (char: number): boolean => char <= 0x20;
const isNothing = (): boolean => false;

/** A method that changes nothing returns the string itself. */
function derive(vm: Vm, original: GuestString, text: string): GuestString {
  if (text !== original.value) return newString(vm, text);
  charge(vm, text.length);
  return original;
}

function substring(vm: Vm, self: GuestString, begin: number, end: number): GuestString {
  const { value } = self;
  checkSpan(vm, begin, end, value.length);
  return end - begin === value.length ? self : newString(vm, copyText(value, begin, end));
}

type CharTest = (char: number) => boolean;

/** Where the text begins and ends without the chars that pass the tests. */
function strippedSpan(vm: Vm, { value }: GuestString, isLeading: CharTest, isTrailing: CharTest) {
  let begin = 0;
  let end = value.length;
  for (; begin < end && isLeading(value.charCodeAt(begin)); begin++) noteSteps(vm);
  for (; begin < end && isTrailing(value.charCodeAt(end - 1)); end--) noteSteps(vm);
  charge(vm, value.length - (end - begin));
  return { begin, end };
}

function strip(vm: Vm, self: GuestString, isLeading: CharTest, isTrailing: CharTest): GuestString {
  const { begin, end } = strippedSpan(vm, self, isLeading, isTrailing);
  return substring(vm, self, begin, end);
}

function replace(vm: Vm, self: GuestString, target: string, replacement: string): GuestString {
  const { value } = self;
  let found = findForward(vm, value, target);
  if (found < 0) return self;
  const writer = new TextWriter(vm);
  let start = 0;
  while (found >= 0) {
    writer.write(value.slice(start, found) + replacement);
    start = found + target.length;
    found = found === value.length ? -1 : findForward(vm, value, target, Math.max(start, found + 1));
  }
  writer.write(value.slice(start));
  return target === replacement ? self : vm.heap.newString(writer.text);
}

/** Only three languages have rules of their own for case. */
function changeCase(vm: Vm, self: GuestString, to: "Lower" | "Upper", locale: Reference): GuestString {
  const language = locale ? callGetLanguage(vm, locale).value : "";
  const hasRules = ["tr", "az", "lt"].includes(language);
  return derive(vm, self, hasRules ? self.value[`toLocale${to}Case`](language) : self.value[`to${to}Case`]());
}

function splitLines(vm: Vm, { value }: GuestString): ObjectArray {
  const lines: GuestString[] = [];
  let start = 0;
  for (const { index, 0: lineEnd } of value.matchAll(/\r\n?|\n/g)) {
    lines.push(newString(vm, copyText(value, start, index)));
    start = index + lineEnd.length;
  }
  if (start < value.length) lines.push(newString(vm, copyText(value, start)));
  return newStringArray(vm, lines);
}

export const toText = (vm: Vm, object: Reference): Eventual<string> =>
  andThen(callToString(vm, object), (string) => textOf(vm, string));

export const derivations = () =>
  stringMethods({
    "String substring(int)": (vm, self, begin) => {
      const { length } = self.value;
      if (begin < 0 || begin > length) throw badIndex(vm, begin, length);
      return substring(vm, self, begin, length);
    },
    "String substring(int, int)": substring,
    "CharSequence subSequence(int, int)": substring,
    "String concat(String)": (vm, self, other) => {
      const tail = textOf(vm, other);
      return tail === "" ? self : newString(vm, self.value + tail);
    },
    "String repeat(int)": (vm, self, count) => derive(vm, self, repeatText(vm, self.value, count)),
    "String replace(char, char)": (vm, self, old, fresh) =>
      replace(vm, self, String.fromCharCode(old), String.fromCharCode(fresh)),
    "String replace(CharSequence, CharSequence)": {
      inSteps: (vm, self, target, replacement) =>
        andThen(toText(vm, target), (old) =>
          andThen(toText(vm, replacement), (fresh) => replace(vm, self, old, fresh)),
        ),
    },
    "String toLowerCase()": (vm, self) => changeCase(vm, self, "Lower", peekDefaultLocale(vm)),
    "String toUpperCase()": (vm, self) => changeCase(vm, self, "Upper", peekDefaultLocale(vm)),
    "String toLowerCase(java.util.Locale)": (vm, self, locale) => changeCase(vm, self, "Lower", nonNull(vm, locale)),
    "String toUpperCase(java.util.Locale)": (vm, self, locale) => changeCase(vm, self, "Upper", nonNull(vm, locale)),
    "boolean isBlank()": (vm, self) => strippedSpan(vm, self, isWhitespace, isNothing).begin === self.value.length,
    "String trim()": (vm, self) => strip(vm, self, isControlOrSpace, isControlOrSpace),
    "String strip()": (vm, self) => strip(vm, self, isWhitespace, isWhitespace),
    "String stripLeading()": (vm, self) => strip(vm, self, isWhitespace, isNothing),
    "String stripTrailing()": (vm, self) => strip(vm, self, isNothing, isWhitespace),
  });

export const lines = () =>
  stringMethods({
    "java.util.stream.Stream lines()": `
      .locals 0
      invoke-direct {p0}, LSelf;->splitLines()[LSelf;
      move-result-object p0
      invoke-static {p0}, Ljava/util/Arrays;->stream([Ljava/lang/Object;)Ljava/util/stream/Stream;
      move-result-object p0
      return-object p0`,
    "private String[] splitLines()": splitLines,
    "private int indexOfNonWhitespace()": (vm, self) => strippedSpan(vm, self, isWhitespace, isNothing).begin,
    "private int lastIndexOfNonWhitespace()": (vm, self) => strippedSpan(vm, self, isNothing, isWhitespace).end,
  });
