// The JDK's back door into java.lang. Only what is declared here exists, so the rest stops the run by name.
import type { GuestObject, GuestString } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { type CoreClasses, type Methods, methods } from "../declarations.ts";
import { charge, newString, nonNull, textOf, textOrNull } from "../guest.ts";
import { enumConstantsOf } from "../lang/enum.ts";
import type { ByteArray, CharArray } from "../signatures.ts";
import { decode, encode } from "../text/encodings.ts";
import { TextWriter } from "../text/text-writer.ts";
import { currentThread, type GuestThread } from "../threads/guest-thread.ts";
import { start } from "../threads/life-cycle.ts";

const ACCESS = "jdk.internal.access.JavaLangAccess";

type Units = ByteArray | CharArray | null;

export const newLangAccess = (vm: Vm): GuestObject => vm.heap.newObject(vm.classOf("Ljava/lang/System$Access;"));

function countAscii(vm: Vm, units: Units, start: number, limit: number): number {
  const { data } = nonNull(vm, units);
  let count = 0;
  while (count < limit && data[start + count] >>> 7 === 0) count++;
  charge(vm, count);
  return count;
}

function copy(vm: Vm, source: Units, from: number, target: Units, to: number, count: number): number {
  const [{ data: read }, { data: written }] = [nonNull(vm, source), nonNull(vm, target)];
  charge(vm, count);
  for (let index = 0; index < count; index++) written[to + index] = read[from + index] & 0xff;
  return count;
}

const copyAscii = (vm: Vm, _: GuestObject, source: Units, from: number, target: Units, to: number, limit: number) =>
  copy(vm, source, from, target, to, countAscii(vm, source, from, limit));

const texts = () =>
  methods({
    "int countPositives(byte[], int, int)": (vm, _, bytes, start, limit) => countAscii(vm, bytes, start, limit),
    "int decodeASCII(byte[], int, char[], int, int)": copyAscii,
    "int encodeASCII(char[], int, byte[], int, int)": copyAscii,
    "void inflateBytesToChars(byte[], int, char[], int, int)": (vm, _, ...ends) => void copy(vm, ...ends),
    "String newStringNoRepl(byte[], java.nio.charset.Charset)": (vm, _, bytes, charset) =>
      newString(vm, decode(vm, bytes, 0, undefined, charset)),
    "String newStringUTF8NoRepl(byte[], int, int)": (vm, _, bytes, start, count) =>
      newString(vm, decode(vm, bytes, start, count)),
    "byte[] getBytesUTF8NoRepl(String)": (vm, _, string) => encode(vm, textOf(vm, string)),
    "byte[] getBytesNoRepl(String, java.nio.charset.Charset)": (vm, _, string, charset) =>
      encode(vm, textOf(vm, string), charset),
  });

/** JDK 25 calls them `uncheckedDecodeASCII` and so on. */
const unchecked = (table: Methods): Methods =>
  Object.fromEntries(
    Object.entries(table).map(([signature, body]) => [
      signature.replace(/ (\w)/, (_, first) => ` unchecked${first.toUpperCase()}`),
      body,
    ]),
  );

function uuidText(low: bigint, high: bigint): string {
  const digits = [high, low].map((half) => BigInt.asUintN(64, half).toString(16).padStart(16, "0"));
  return digits.join("").replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

const others = () =>
  methods({
    "Enum[] getEnumConstantsShared(Class)": {
      inSteps: (vm, _, type) => enumConstantsOf(vm, nonNull(vm, type).reflected),
    },
    "String join(String, String, String, String[], int)": (vm, _, prefix, suffix, delimiter, elements, count) => {
      const { data } = nonNull(vm, elements);
      const writer = new TextWriter(vm);
      writer.write(textOf(vm, prefix));
      for (let index = 0; index < count; index++) {
        writer.write((index > 0 ? textOf(vm, delimiter) : "") + textOrNull(data[index] as GuestString | null));
      }
      writer.write(textOf(vm, suffix));
      return vm.heap.newString(writer.text);
    },
    "int countNonZeroAscii(String)": (vm, _, string) => textOf(vm, string).search(/[\0\x80-\uffff]|$/),
    "String fastUUID(long, long)": (vm, _, low, high) => newString(vm, uuidText(low, high)),
    "Thread currentCarrierThread()": currentThread,
    // The container is ignored, since it matters only for virtual threads.
    "void start(Thread, jdk.internal.vm.ThreadContainer)": (vm, _, thread) =>
      start(vm, nonNull(vm, thread) as GuestThread),
  });

export const LANG_ACCESS: CoreClasses = {
  [ACCESS]: () => ({ modifiers: "abstract interface", methods: { ...texts(), ...unchecked(texts()), ...others() } }),
  System$Access: () => ({ modifiers: "final", implements: [ACCESS] }),
};
