// The natives of Inflater and Deflater. What the JDK takes for the address of a zlib stream is a key of a table.
import { type GuestObject, slotsOf } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { methods } from "../declarations.ts";
import { charge, direct, newString, nonNull } from "../guest.ts";
import { bytesOf } from "../reflect/array-bytes.ts";
import type { ByteArray } from "../signatures.ts";
import { Deflation } from "../zip/deflation.ts";
import { DamagedData, Inflation } from "../zip/inflation.ts";
import { NOTHING, type Patch, type Patches, setFields } from "./patch.ts";

const ZIP = "java.util.zip";

const newFormatException = direct(`${ZIP}.DataFormatException`, "void <init>(String)");

const part = (vm: Vm, array: ByteArray | null, start: number, count: number): Uint8Array =>
  bytesOf(nonNull(vm, array).data).subarray(start, start + count);

/** How the JDK's natives return four things in a long. */
const outcome = (read: number, written: number, isFinished: boolean, needsDictionary = false): bigint =>
  BigInt.asIntN(
    64,
    BigInt(read) | (BigInt(written) << 31n) | (BigInt(isFinished) << 62n) | (BigInt(needsDictionary) << 63n),
  );

/** `renew` makes a stream like the one given, at its start. */
function streamTable<Stream extends Inflation | Deflation>(renew: (old: Stream) => Stream) {
  const create = () => ({ streams: new Map<bigint, Stream>(), last: 0n });
  const at = (vm: Vm, key: bigint): Stream => nonNull(vm, vm.local(create).streams.get(key) ?? null);
  const add = (vm: Vm, stream: Stream): bigint => {
    const table = vm.local(create);
    table.streams.set(++table.last, stream);
    return table.last;
  };
  const shared = methods({
    "static void setDictionary(long, byte[], int, int)": (vm, key, array, start, count) => {
      charge(vm, count);
      if (!at(vm, key).setDictionary(part(vm, array, start, count)))
        throw vm.exceptions.create("IllegalArgumentException");
    },
    "static int getAdler(long)": (vm, key) => at(vm, key).checksum,
    "static void reset(long)": (vm, key) => void vm.local(create).streams.set(key, renew(at(vm, key))),
    "static void end(long)": (vm, key) => void vm.local(create).streams.delete(key),
  });
  return { at, add, shared: { "<clinit>": NOTHING, ...shared } };
}

const inflations = streamTable<Inflation>(({ isBare }) => new Inflation(isBare));
const deflations = streamTable<Deflation>(({ level, isBare }) => new Deflation(level, isBare));

function inflate(vm: Vm, inflater: GuestObject, stream: Inflation, input: Uint8Array, output: Uint8Array): bigint {
  try {
    stream.advance(input, output);
  } catch (error) {
    if (!(error instanceof DamagedData)) throw error;
    setFields(vm.classOf("Ljava/util/zip/Inflater;"), slotsOf(inflater), {
      inputConsumed: stream.read,
      outputConsumed: stream.written,
    });
    throw newFormatException(vm, newString(vm, error.message));
  }
  const { read, written, state } = stream;
  charge(vm, read + written);
  return outcome(read, written, state === "finished", state === "needs dictionary");
}

const inflater = (): Patch => ({
  methods: {
    ...inflations.shared,
    ...methods({
      "static long init(boolean)": (vm, isBare) => inflations.add(vm, new Inflation(isBare !== 0)),
      "long inflateBytesBytes(long, byte[], int, int, byte[], int, int)": (
        vm,
        self,
        key,
        input,
        from,
        count,
        output,
        to,
        room,
      ) => inflate(vm, self, inflations.at(vm, key), part(vm, input, from, count), part(vm, output, to, room)),
    }),
  },
});

const deflater = (): Patch => ({
  methods: {
    ...deflations.shared,
    ...methods({
      "static long init(int, int, boolean)": (vm, level, _strategy, isBare) => {
        if (level < -1 || level > 9) throw vm.exceptions.create("IllegalArgumentException");
        return deflations.add(vm, new Deflation(level, isBare !== 0));
      },
      // The lowest bit of `settings` says that they have changed, and the level lies above the strategy's two.
      "long deflateBytesBytes(long, byte[], int, int, byte[], int, int, int, int)": (
        vm,
        _,
        key,
        input,
        from,
        count,
        output,
        to,
        room,
        flush,
        settings,
      ) => {
        const stream = deflations.at(vm, key);
        charge(vm, count);
        if (settings & 1) stream.setLevel(settings >> 3);
        const read = stream.write(part(vm, input, from, count), flush);
        const written = stream.read(part(vm, output, to, room));
        charge(vm, written);
        return outcome(read, written, stream.isFinished);
      },
    }),
  },
});

/** The JDK's would start a Cleaner's thread, for a collection that never comes. */
const streamReference = (): Patch => ({
  methods: {
    "<init>": `
      .locals 0
      invoke-direct {p0}, Ljava/lang/Object;-><init>()V
      iput-wide p2, p0, LSelf;->address:J
      return-void`,
    clean: ".locals 0\ninvoke-virtual {p0}, LSelf;->run()V\nreturn-void",
  },
});

export const COMPRESSION: Patches = {
  [`${ZIP}.Inflater`]: inflater,
  [`${ZIP}.Deflater`]: deflater,
  [`${ZIP}.Inflater$InflaterZStreamRef`]: streamReference,
  [`${ZIP}.Deflater$DeflaterZStreamRef`]: streamReference,
  "java.util.jar.JarFile": () => ({ diverts: ["version"] }),
  [`${ZIP}.ZipUtils`]: () => ({ methods: { loadLibrary: NOTHING } }),
};
