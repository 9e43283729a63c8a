// java.lang.Long. The methods that loops call take a long in halves, and so allocate nothing.
import type { GuestString } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { type CoreClasses, methods } from "../declarations.ts";
import { methodFinder, objectArrayMaker, textOf } from "../guest.ts";
import {
  bitCount,
  compareLongs,
  compareUnsigned,
  highestBit,
  lowestBit,
  reverseBits,
  reverseBytes,
  trailingZeros,
} from "./bits.ts";
import { type Box, boxConstructor, CACHE_SIZE, declareBox, FOLD_HALVES, fromText, LEAST_CACHED } from "./boxes.ts";
import { integerString, parseLong, parseUnsigned, splitRadix } from "./integer-text.ts";

interface LongBox extends Box {
  value$high: number;
}

export const LONG_MIN = -(2n ** 63n);
export const LONG_MAX = 2n ** 63n - 1n;

const LONG_CACHE = "Ljava/lang/Long$LongCache;";

const newLongBoxes = objectArrayMaker("Long[]");
const findValueOf = methodFinder("Long", "static Self valueOf(long)");

/** Returns a long from a native that works in halves. */
export function halves(vm: Vm, low: number, high: number): number {
  vm.stack.resultHigh = high;
  return low;
}

export const minLong = (vm: Vm, low: number, high: number, otherLow: number, otherHigh: number): number =>
  compareLongs(low, high, otherLow, otherHigh) < 0 ? halves(vm, low, high) : halves(vm, otherLow, otherHigh);

export const maxLong = (vm: Vm, low: number, high: number, otherLow: number, otherHigh: number): number =>
  compareLongs(low, high, otherLow, otherHigh) > 0 ? halves(vm, low, high) : halves(vm, otherLow, otherHigh);

export function checkDivisor(vm: Vm, divisor: bigint): bigint {
  if (divisor === 0n) throw vm.exceptions.divideByZero();
  return divisor;
}

function rotateLeft(vm: Vm, low: number, high: number, distance: number): number {
  const lower = distance & 32 ? high : low;
  const upper = distance & 32 ? low : high;
  if ((distance & 31) === 0) return halves(vm, lower, upper);
  const back = 32 - (distance & 31);
  return halves(vm, (lower << distance) | (upper >>> back), (upper << distance) | (lower >>> back));
}

function fillCache(vm: Vm): void {
  const Box = boxConstructor<LongBox>(vm, "Long");
  const boxes = Array.from({ length: CACHE_SIZE }, (_, index) =>
    Object.assign(new Box(), { value: index + LEAST_CACHED, value$high: (index + LEAST_CACHED) >> 31 }),
  );
  vm.classOf(LONG_CACHE).statics.cache = newLongBoxes(vm, boxes);
}

const VALUE_OF = `
  .locals 2
  const-wide/16 v0, ${LEAST_CACHED}
  cmp-long v0, p0, v0
  if-ltz v0, :new
  const-wide/16 v0, ${LEAST_CACHED + CACHE_SIZE}
  cmp-long v0, p0, v0
  if-gez v0, :new
  sget-object v0, ${LONG_CACHE}->cache:[LSelf;
  long-to-int v1, p0
  add-int/lit16 v1, v1, ${-LEAST_CACHED}
  aget-object v0, v0, v1
  return-object v0
  :new
  new-instance v0, LSelf;
  invoke-direct {v0, p0, p1}, LSelf;-><init>(J)V
  return-object v0`;

const unsigned = (value: bigint): bigint => BigInt.asUintN(64, value);

const unsignedString = (vm: Vm, value: bigint, radix?: number): GuestString =>
  integerString(vm, unsigned(value), radix);

const texts = () =>
  methods({
    ...fromText("long", "parseLong", true),
    "static long parseLong(String)": parseLong,
    "static long parseLong(String, int)": parseLong,
    "static long parseUnsignedLong(String)": (vm, string) => parseUnsigned(vm, "long", string),
    "static long parseUnsignedLong(String, int)": (vm, string, radix) => parseUnsigned(vm, "long", string, radix),
    "static Self decode(String)": (vm, string) =>
      vm.invoke(vm.local(findValueOf), parseLong(vm, ...splitRadix(vm, textOf(vm, string)))) as Box,
    "static String toString(long)": integerString,
    "static String toString(long, int)": integerString,
    "static String toUnsignedString(long)": unsignedString,
    "static String toUnsignedString(long, int)": unsignedString,
    "static String toBinaryString(long)": (vm, value) => unsignedString(vm, value, 2),
    "static String toOctalString(long)": (vm, value) => unsignedString(vm, value, 8),
    "static String toHexString(long)": (vm, value) => unsignedString(vm, value, 16),
  });

const arithmetic = () =>
  methods({
    "static Self valueOf(long)": VALUE_OF,
    "static int hashCode(long)": `.locals 4\nmove-wide v0, p0${FOLD_HALVES}`,
    "static int compare(long, long)": {
      inHalves: (_, low, high, otherLow, otherHigh) => compareLongs(low, high, otherLow, otherHigh),
    },
    "static int compareUnsigned(long, long)": {
      inHalves: (_, low, high, otherLow, otherHigh) =>
        compareUnsigned(high, otherHigh) || compareUnsigned(low, otherLow),
    },
    "static int signum(long)": { inHalves: (_, low, high) => compareLongs(low, high, 0, 0) },
    "static long divideUnsigned(long, long)": (vm, value, divisor) =>
      unsigned(value) / unsigned(checkDivisor(vm, divisor)),
    "static long remainderUnsigned(long, long)": (vm, value, divisor) =>
      unsigned(value) % unsigned(checkDivisor(vm, divisor)),
  });

const bits = () =>
  methods({
    "static int bitCount(long)": { inHalves: (_, low, high) => bitCount(low) + bitCount(high) },
    "static int numberOfLeadingZeros(long)": {
      inHalves: (_, low, high) => (high ? Math.clz32(high) : 32 + Math.clz32(low)),
    },
    "static int numberOfTrailingZeros(long)": {
      inHalves: (_, low, high) => (low ? trailingZeros(low) : 32 + trailingZeros(high)),
    },
    "static long highestOneBit(long)": {
      inHalves: (vm, low, high) => halves(vm, high ? 0 : highestBit(low), highestBit(high)),
    },
    "static long lowestOneBit(long)": {
      inHalves: (vm, low, high) => halves(vm, lowestBit(low), low ? 0 : lowestBit(high)),
    },
    "static long reverse(long)": { inHalves: (vm, low, high) => halves(vm, reverseBits(high), reverseBits(low)) },
    "static long reverseBytes(long)": {
      inHalves: (vm, low, high) => halves(vm, reverseBytes(high), reverseBytes(low)),
    },
    "static long rotateLeft(long, int)": { inHalves: rotateLeft },
    "static long rotateRight(long, int)": {
      inHalves: (vm, low, high, distance) => rotateLeft(vm, low, high, 64 - (distance & 63)),
    },
  });

export const LONG: CoreClasses = {
  Long: () =>
    declareBox("long", {
      fields: {
        "static final long MIN_VALUE": { kind: "long", value: LONG_MIN },
        "static final long MAX_VALUE": { kind: "long", value: LONG_MAX },
      },
      methods: { ...texts(), ...arithmetic(), ...bits() },
    }),
  Long$LongCache: () => ({
    modifiers: "final",
    fields: { "static final Long[] cache": undefined },
    methods: methods({ "static void <clinit>()": fillCache }),
  }),
};
