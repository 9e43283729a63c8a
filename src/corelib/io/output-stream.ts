// The superclasses of PrintStream, with which a program can also capture its own output.
import type { Steps } from "../../runtime/threads/steps.ts";
import type { GuestObject, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { EMPTY_CONSTRUCTOR } from "../bytecode.ts";
import { ABSTRACT, type CoreClasses, steppedMethodsOf } from "../declarations.ts";
import { nonNull, virtualSteps } from "../guest.ts";
import type { ByteArray } from "../signatures.ts";
import { checkFromIndexSize } from "../util/objects.ts";

export interface FilterStream extends GuestObject {
  out: Reference;
  isClosed: boolean;
}

const OUTPUT_STREAM = "java.io.OutputStream";

export const callWriteByte = virtualSteps(OUTPUT_STREAM, "void write(int)");
export const callWriteBytes = virtualSteps(OUTPUT_STREAM, "void write(byte[], int, int)");
export const callFlush = virtualSteps(OUTPUT_STREAM, "void flush()");
export const callClose = virtualSteps(OUTPUT_STREAM, "void close()");

export function writeAll(vm: Vm, stream: GuestObject, bytes: ByteArray | null): Steps {
  return callWriteBytes(vm, stream, bytes, 0, nonNull(vm, bytes).length);
}

function* writeEach(vm: Vm, stream: GuestObject, bytes: ByteArray | null, offset: number, count: number): Steps {
  const { data, length } = nonNull(vm, bytes);
  checkFromIndexSize(vm, offset, count, length);
  for (let index = offset; index < offset + count; index++) yield* callWriteByte(vm, stream, data[index]);
}

export const OUTPUT_STREAMS: CoreClasses = {
  [OUTPUT_STREAM]: () => ({
    modifiers: "abstract",
    implements: ["java.io.Closeable", "java.io.Flushable"],
    borrows: /^nullOutputStream$/,
    methods: steppedMethodsOf<GuestObject>()({
      "void <init>()": EMPTY_CONSTRUCTOR,
      "void write(int)": ABSTRACT,
      "void write(byte[])": writeAll,
      "void write(byte[], int, int)": writeEach,
      "void flush()": () => {},
      "void close()": () => {},
    }),
  }),
  "java.io.FilterOutputStream": () => ({
    extends: OUTPUT_STREAM,
    hostFields: { isClosed: false },
    fields: { "protected java.io.OutputStream out": undefined },
    methods: steppedMethodsOf<FilterStream>()({
      "void <init>(java.io.OutputStream)": (_, self, out) => {
        self.out = out;
      },
      "void write(int)": (vm, self, byte) => callWriteByte(vm, self.out, byte),
      "void write(byte[])": writeAll,
      "void write(byte[], int, int)": writeEach,
      "void flush()": (vm, self) => callFlush(vm, self.out),
      *"void close()"(vm, self) {
        if (self.isClosed) return;
        self.isClosed = true;
        try {
          yield* callFlush(vm, self);
        } finally {
          yield* callClose(vm, self.out);
        }
      },
    }),
  }),
};
