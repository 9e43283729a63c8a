// java.io.PrintStream. The two standard streams hand text straight to the machine's output; one that the program
// makes encodes it, and calls whatever the program has overridden.

import { StringDecoder } from "node:string_decoder";
import { andThen, type Eventual, type Steps, stepsOf } from "../../runtime/threads/steps.ts";
import { type GuestObject, isGuestException, type Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { allInSteps, type CoreClasses, type Methods, methodsOf, steppedMethodsOf } from "../declarations.ts";
import { charge, describe, isString, newString, nonNull, virtualSteps } from "../guest.ts";
import type { ByteArray, CharArray } from "../signatures.ts";
import { allSynchronized, synchronizedOn } from "../synchronized.ts";
import { textOfRegion } from "../text/bounds.ts";
import { callCharsetForName, charsetOf, encode, replaceLoneSurrogates } from "../text/encodings.ts";
import { PRIMITIVE_TEXTS } from "../text/primitive-texts.ts";
import { callSubSequence } from "../text/sequences.ts";
import { isHighSurrogate } from "../text/unicode.ts";
import { checkFromIndexSize } from "../util/objects.ts";
import { callClose, callFlush, callWriteByte, callWriteBytes, type FilterStream, writeAll } from "./output-stream.ts";

interface StandardStream {
  readonly name: "stdout" | "stderr";
  /** Holds the bytes of a character that is written in parts. */
  readonly decoder: StringDecoder;
}

interface PrintStream extends FilterStream {
  standard: StandardStream | null;
  flushesLines: boolean;
  /** A name or a Charset. Without one it is UTF-8. */
  charset: Reference;
  hasFailed: boolean;
  /** A high surrogate that was printed last, and waits for its other half. */
  pending: string;
}

const TYPE = "java.io.PrintStream";
const DESCRIPTOR = "Ljava/io/PrintStream;";
const NEWLINE = 0x0a;

export const printing = virtualSteps(TYPE, "void print(String)");

export function newStandardStream(vm: Vm, name: StandardStream["name"]): GuestObject {
  const stream = vm.heap.newObject(vm.classOf(DESCRIPTOR)) as PrintStream;
  stream.standard = { name, decoder: new StringDecoder() };
  return stream;
}

function attempt(vm: Vm, self: PrintStream, action: () => Eventual): Eventual {
  if (!self.isClosed) return self.standard ? action() : notingFailure(vm, self, action);
  self.hasFailed = true;
}

/** A PrintStream throws no IOException: it only notes that there was one. */
function* notingFailure(vm: Vm, self: PrintStream, action: () => Eventual): Steps {
  try {
    yield* stepsOf(action());
  } catch (thrown) {
    if (!isGuestException(thrown) || !vm.classOf("Ljava/io/IOException;").isAssignableFrom(thrown.klass)) throw thrown;
    self.hasFailed = true;
  }
}

/** No other thread runs while a standard stream is written. So if the monitor is free, there is no need to take it. */
const print = (vm: Vm, self: PrintStream, text: string): Eventual =>
  self.standard && !vm.monitors.isHeldByOther(self)
    ? writeText(vm, self, text)
    : synchronizedOn(vm, self, () => writeText(vm, self, text));

function writeText(vm: Vm, self: PrintStream, text: string): Eventual {
  charge(vm, text.length);
  const joined = self.pending + text;
  const end = isHighSurrogate(joined.charCodeAt(joined.length - 1)) ? joined.length - 1 : joined.length;
  const whole = joined.slice(0, end);
  self.pending = joined.slice(end);
  return attempt(vm, self, () => {
    if (whole === "") return;
    if (!self.standard) return writeAll(vm, self, encode(vm, whole, self.charset ?? undefined));
    return vm.output.write(self.standard.name, self.standard.decoder.end() + replaceLoneSurrogates(whole));
  });
}

function writeStandard(vm: Vm, { name, decoder }: StandardStream, bytes: ArrayLike<number>): void {
  charge(vm, bytes.length);
  vm.output.write(name, decoder.write(Buffer.from(bytes)));
}

function* flushingAfter(vm: Vm, self: PrintStream, writing: Steps, endsLine = true): Steps {
  yield* writing;
  if (self.flushesLines && endsLine) yield* callFlush(vm, self.out);
}

const writeByte = (vm: Vm, self: PrintStream, byte: number): Eventual =>
  attempt(vm, self, () =>
    self.standard
      ? writeStandard(vm, self.standard, [byte])
      : flushingAfter(vm, self, callWriteByte(vm, self.out, byte), byte === NEWLINE),
  );

const writeBytes = (vm: Vm, self: PrintStream, bytes: ByteArray | null, offset: number, count: number): Eventual =>
  attempt(vm, self, () => {
    if (!self.standard) return flushingAfter(vm, self, callWriteBytes(vm, self.out, bytes, offset, count));
    const { data, length } = nonNull(vm, bytes);
    checkFromIndexSize(vm, offset, count, length);
    return writeStandard(vm, self.standard, data.subarray(offset, offset + count));
  });

function construct(vm: Vm, self: PrintStream, out: Reference, flushesLines = 0, charset?: Reference): void {
  charsetOf(vm, charset);
  self.charset = charset ?? null;
  self.out = nonNull(vm, out, "Null output stream");
  self.flushesLines = flushesLines !== 0;
}

/** A subclass's `println` goes through its `print`, as in the JDK. */
const printLineThrough = (vm: Vm, self: PrintStream, printer: Steps): Eventual =>
  synchronizedOn(vm, self, () => andThen(printer, () => writeText(vm, self, "\n")));

/** `print` and `println` for a type. An object's `toString` is called before the stream is locked. */
function printers<T extends Reference | number | bigint>(
  type: string,
  spell: (vm: Vm, value: T) => Eventual<string>,
): Methods {
  const callOverride = virtualSteps(TYPE, `void print(${type})`);
  return allInSteps({
    [`void print(${type})`]: (vm: Vm, self: PrintStream, value: T) =>
      andThen(spell(vm, value), (text) => print(vm, self, text)),
    [`void println(${type})`]: (vm: Vm, self: PrintStream, value: T) => {
      const isSubclass = self.klass.descriptor !== DESCRIPTOR;
      if (isSubclass && type !== "Object") return printLineThrough(vm, self, callOverride(vm, self, value));
      return andThen(spell(vm, value), (text) =>
        isSubclass ? printLineThrough(vm, self, printing(vm, self, newString(vm, text))) : print(vm, self, `${text}\n`),
      );
    },
  });
}

function allPrinters(): Methods {
  return Object.assign(
    printers("Object", describe),
    printers("String", describe),
    printers("char[]", (vm, chars: CharArray | null) => textOfRegion(vm, chars)),
    ...Object.entries(PRIMITIVE_TEXTS).map(([type, spell]) => printers(type, (_, value: never) => spell(value))),
  );
}

function appenders(result: "Self" | "Appendable"): Methods {
  const append = (vm: Vm, self: PrintStream, spelling: Eventual<string>): Eventual<PrintStream> =>
    andThen(spelling, (text) => andThen(printing(vm, self, vm.heap.newString(text)), () => self));
  return allInSteps({
    [`${result} append(char)`]: (vm: Vm, self: PrintStream, char: number) =>
      append(vm, self, String.fromCharCode(char)),
    [`${result} append(CharSequence)`]: (vm: Vm, self: PrintStream, sequence: Reference) =>
      append(vm, self, describe(vm, sequence)),
    [`${result} append(CharSequence, int, int)`]: (
      vm: Vm,
      self: PrintStream,
      sequence: Reference,
      start: number,
      end: number,
    ) =>
      andThen(callSubSequence(vm, sequence ?? vm.heap.newString("null"), start, end), (part) =>
        append(vm, self, describe(vm, part)),
      ),
  });
}

const formatting = (registers: string, locale: string): string => `
  .locals 1
  new-instance v0, Ljava/util/Formatter;
  invoke-direct {v0, p0}, Ljava/util/Formatter;-><init>(Ljava/lang/Appendable;)V
  invoke-virtual {v0, ${registers}}, Ljava/util/Formatter;->format(${locale}Ljava/lang/String;[Ljava/lang/Object;)Ljava/util/Formatter;
  return-object p0`;

const streamMethods = () =>
  methodsOf<PrintStream>()({
    "void <init>(java.io.OutputStream)": construct,
    "void <init>(java.io.OutputStream, boolean)": construct,
    "void <init>(java.io.OutputStream, boolean, String)": construct,
    "void <init>(java.io.OutputStream, boolean, java.nio.charset.Charset)": construct,
    "java.nio.charset.Charset charset()": (vm, { charset }) =>
      charset && !isString(charset) ? charset : callCharsetForName(vm, charset ?? vm.heap.intern("UTF-8")),
    "protected void setError()": (_, self) => {
      self.hasFailed = true;
    },
    "protected void clearError()": (_, self) => {
      self.hasFailed = false;
    },
    "void write(byte[])": { inSteps: writeAll },
    "void writeBytes(byte[])": { inSteps: writeAll },
    "boolean checkError()": {
      *inSteps(vm, self) {
        if (!self.isClosed) yield* callFlush(vm, self);
        return self.hasFailed;
      },
    },
  });

const lockingMethods = () =>
  allSynchronized(
    steppedMethodsOf<PrintStream>()({
      "Self format(String, Object[])": formatting("p1, p2", ""),
      "Self format(java.util.Locale, String, Object[])": formatting("p1, p2, p3", "Ljava/util/Locale;"),
      "void println()": (vm, self) => writeText(vm, self, "\n"),
      "void write(int)": writeByte,
      "void write(byte[], int, int)": writeBytes,
      "void flush()": (vm, self) => attempt(vm, self, () => (self.out ? callFlush(vm, self.out) : undefined)),
      *"void close()"(vm, self) {
        if (!self.isClosed && self.out) yield* notingFailure(vm, self, () => callClose(vm, self.out));
        self.isClosed = true;
      },
    }),
  );

export const PRINT_STREAM: CoreClasses = {
  [TYPE]: () => ({
    extends: "java.io.FilterOutputStream",
    implements: ["Appendable", "java.io.Closeable"],
    borrows: /^printf$/,
    hostFields: { standard: null, charset: null, flushesLines: false, hasFailed: false, pending: "" },
    methods: {
      ...streamMethods(),
      ...lockingMethods(),
      ...allPrinters(),
      ...appenders("Self"),
      ...appenders("Appendable"),
    },
  }),
};
