// Locales, charsets and time zones.
//
// The defaults are those of a phone in the US that is set to UTC, whatever the host's are. The JDK keeps locale data
// and charsets in classes, and finds them as services, which a table stands in for.
import { atOnce } from "../../runtime/threads/steps.ts";
import { type ClassMirror, type GuestObject, type Reference, slotsOf } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { ADVICE } from "../advice.ts";
import { callIterator, describe, direct, newObjectArray, nonNull, peekStatic, virtual } from "../guest.ts";
import { descriptorOf } from "../signatures.ts";
import { NOTHING, type Patch, type Patches, setFields } from "./patch.ts";
import { refusal } from "./refusals.ts";

const SYMBOLS = "java.text.DecimalFormatSymbols";
const RESOURCES = "sun.util.resources";

/** By service. Each release has some of these. */
const PROVIDERS: Readonly<Record<string, readonly string[]>> = {
  "java.nio.charset.spi.CharsetProvider": ["sun.nio.cs.ext.ExtendedCharsets"],
  "sun.util.locale.provider.LocaleDataMetaInfo": [
    `${RESOURCES}.cldr.provider.CLDRLocaleDataMetaInfo`,
    `${RESOURCES}.provider.NonBaseLocaleDataMetaInfo`,
  ],
  [`${RESOURCES}.LocaleData$CommonResourceBundleProvider`]: [`${RESOURCES}.provider.LocaleDataProvider`],
  [`${RESOURCES}.LocaleData$SupplementaryResourceBundleProvider`]: [
    `${RESOURCES}.provider.SupplementaryLocaleDataProvider`,
  ],
  // Kotlin's coroutines look for extra handlers before they hand an uncaught exception to the thread's.
  "kotlinx.coroutines.CoroutineExceptionHandler": [],
};

const callListOf = direct("java.util.List", "static Self of(Object[])");
const callEmptyIterator = direct("java.util.Collections", "static java.util.Iterator emptyIterator()");
const newSymbols = direct(SYMBOLS, "void <init>(java.util.Locale)");
const peekDefaultZone = peekStatic("java.util.TimeZone", "defaultTimeZone", "java.util.TimeZone");
const callToZoneId = virtual<GuestObject>("java.util.TimeZone", "java.time.ZoneId toZoneId()");
const callZoneOf = direct("java.time.ZoneId", "static Self of(String)");

const createProviderLists = () => new WeakMap<GuestObject, GuestObject>();

function loadInstalled(vm: Vm, { reflected: { name } }: ClassMirror): GuestObject {
  if (!(name in PROVIDERS)) throw vm.exceptions.unsupported(`the service ${name}`, ADVICE.resources);
  const providers = PROVIDERS[name]
    .filter((provider) => vm.linker.lookUp(descriptorOf(provider)))
    .map((provider) => direct(provider, "void <init>()")(vm));
  const loader = vm.heap.newObject(vm.classOf("Ljava/util/ServiceLoader;"));
  vm.local(createProviderLists).set(loader, callListOf(vm, newObjectArray(vm, providers)));
  return loader;
}

const serviceLoader = (): Patch => ({
  methods: {
    "<clinit>": NOTHING,
    loadInstalled,
    iterator: (vm: Vm, self: GuestObject) =>
      vm.runPinned(callIterator(vm, vm.local(createProviderLists).get(self) ?? null)),
    "static Self load(Class, ClassLoader)": (vm: Vm, service: ClassMirror | null) =>
      loadInstalled(vm, nonNull(vm, service)),
  },
  otherwise: (name) => refusal(`java.util.ServiceLoader.${name}`, ADVICE.resources),
});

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
  "java.util.ServiceLoader": serviceLoader,
  "java.time.ZoneId": () => ({ methods: { systemDefault: systemZone } }),
};
