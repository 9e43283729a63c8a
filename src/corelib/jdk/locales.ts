// Locales, charsets and time zones.
//
// The defaults are those of a phone in the US that is set to UTC, whatever the host's are. The JDK keeps locale data
// and charsets in classes, and finds them as services (services.ts).
import { atOnce } from "../../runtime/threads/steps.ts";
import { type GuestObject, type Reference, slotsOf } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { describe, direct, peekStatic, virtual } from "../guest.ts";
import { descriptorOf } from "../signatures.ts";
import { type Patches, setFields } from "./patch.ts";

const SYMBOLS = "java.text.DecimalFormatSymbols";

const callEmptyIterator = direct("java.util.Collections", "static java.util.Iterator emptyIterator()");
const newSymbols = direct(SYMBOLS, "void <init>(java.util.Locale)");
const peekDefaultZone = peekStatic("java.util.TimeZone", "defaultTimeZone", "java.util.TimeZone");
const callToZoneId = virtual<GuestObject>("java.util.TimeZone", "java.time.ZoneId toZoneId()");
const callZoneOf = direct("java.time.ZoneId", "static Self of(String)");

// biome-ignore format: a table reads better than a column
const ENGLISH_CHARS = {
  zeroDigit: "0", groupingSeparator: ",", decimalSeparator: ".", monetaryGroupingSeparator: ",", monetarySeparator: ".",
  percent: "%", perMill: "‰", digit: "#", patternSeparator: ";", minusSign: "-", exponential: "E",
};
// biome-ignore format: a table reads better than a column
const ENGLISH_TEXTS = {
  percentText: "%", perMillText: "‰", minusSignText: "-", exponentialSeparator: "E", infinity: "∞", NaN: "NaN",
};

/** Every `%d` asks for these, and finding them among the locale data takes a hundred classes. */
function numberSymbols(vm: Vm, locale: Reference): GuestObject {
  if (!["", "en", "en_US"].includes(atOnce(vm, describe(vm, locale)))) return newSymbols(vm, locale);
  const symbols = vm.heap.newObject(vm.classOf(descriptorOf(SYMBOLS)));
  const chars = Object.entries(ENGLISH_CHARS).map(([name, char]) => [name, char.charCodeAt(0)]);
  const texts = Object.entries(ENGLISH_TEXTS).map(([name, text]) => [name, vm.heap.intern(text)]);
  setFields(symbols.klass, slotsOf(symbols), { ...Object.fromEntries([...chars, ...texts]), locale });
  return symbols;
}

/** Going through TimeZone would load the whole table of zones. */
function systemZone(vm: Vm): GuestObject {
  const zone = peekDefaultZone(vm);
  return zone ? callToZoneId(vm, zone) : callZoneOf(vm, vm.heap.intern("UTC"));
}

const constant = (field: string): string => `.locals 1\nsget-object v0, ${field}\nreturn-object v0`;

export const LOCALES: Patches = {
  "java.util.Locale": () => ({ methods: { initDefault: constant("LSelf;->US:LSelf;") } }),
  "java.nio.charset.Charset": () => ({
    methods: { lookupViaProviders: () => null, providers: (vm: Vm) => callEmptyIterator(vm) },
  }),
  [SYMBOLS]: () => ({ methods: { "static Self getInstance(java.util.Locale)": numberSymbols } }),
  "java.time.ZoneId": () => ({ methods: { systemDefault: systemZone } }),
};
