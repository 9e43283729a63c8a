// The natives of jdk.internal.misc.Unsafe, on which the atomics, locks, concurrent maps and buffers are built. All
// threads share one core, and none loses it inside a native, so every ordering and atomicity comes for free.
import { PRIMITIVE_NAMES } from "../../dex/descriptors.ts";
import { carry } from "../../runtime/arithmetic.ts";
import { storageKind } from "../../runtime/array-storage.ts";
import { ELEMENT_BYTES } from "../../runtime/heap.ts";
import type { GuestObject, Reference, Word } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { ADVICE } from "../advice.ts";
import { type Methods, methods } from "../declarations.ts";
import { nonNull, textOf } from "../guest.ts";
import type { FieldObject } from "../reflect/field.ts";
import { park, unpark } from "../threads/waiting.ts";
import { Accessor, ARRAY_BASE, compareAndSet, offsetOf, onHeap, region } from "./memory.ts";
import { NOTHING, type Patch, type Patches, settingStatics } from "./patch.ts";

const CONSTANTS = "jdk.internal.misc.UnsafeConstants";
const ARRAYS_SUPPORT = "jdk.internal.util.ArraysSupport";

type Access = (object: Reference, offset: number, a: Word, b: Word, c: Word, d: Word) => Word | boolean | undefined;

/** An offset is a long, of which only the low half matters. */
const accessing = (create: (vm: Vm) => Access): Methods[string] => ({
  perVm(vm) {
    const access = create(vm);
    return {
      inHalves: (
        _: Vm,
        _unsafe: Word,
        object: Reference,
        at: number,
        _high: number,
        a: Word,
        b: Word,
        c: Word,
        d: Word,
      ) => access(object, at, a, b, c, d),
    };
  },
});

/** Stores the operand, or its sum with the old value, and returns the old. A long's high halves come second. */
const updating = (kind: string, adds: boolean): Methods[string] =>
  accessing((vm) => {
    const accessor = new Accessor(vm, kind);
    return (object, offset, word, operandHigh) => {
      const old = accessor.read(object, offset);
      const high = (operandHigh as number) | 0;
      if (adds) {
        const sum = ((old as number) + (word as number)) | 0;
        accessor.write(
          object,
          offset,
          sum,
          (vm.stack.resultHigh + high + carry(old as number, word as number, sum)) | 0,
        );
      } else {
        accessor.write(object, offset, word, high);
      }
      return old;
    };
  });

/** `reference` is the class's word for an object. A name that the class lacks is ignored. */
function accessesOf(kind: string, reference: string): Methods {
  const type = PRIMITIVE_NAMES[kind] ?? "Object";
  const name = kind === "L" ? reference : type[0].toUpperCase() + type.slice(1);
  const get = accessing((vm) => Accessor.prototype.read.bind(new Accessor(vm, kind)));
  const put = accessing((vm) => {
    const accessor = new Accessor(vm, kind);
    return (object, offset, word, high) => void accessor.write(object, offset, word, high as number);
  });
  const exchange = accessing((vm) => {
    const [accessor, set] = [new Accessor(vm, kind), compareAndSet(vm, kind)];
    return (object, offset, ...words) => {
      const before = accessor.read(object, offset);
      set(object, offset, ...words);
      return before;
    };
  });
  const plain = ["", "Volatile", "Unaligned", "Acquire", "Release"].flatMap((order) => [
    [`${type} get${name}${order}(Object, long)`, get],
    [`void put${name}${order}(Object, long, ${type})`, put],
  ]);
  return {
    ...Object.fromEntries(plain),
    [`compareAndSet${name}`]: accessing((vm) => compareAndSet(vm, kind)),
    [`compareAndSwap${name}`]: accessing((vm) => compareAndSet(vm, kind)),
    [`compareAndExchange${name}`]: exchange,
    [`putOrdered${name}`]: put,
    ...("IJL".includes(kind) && { [`getAndSet${name}`]: updating(kind, false) }),
    ...("IJ".includes(kind) && { [`getAndAdd${name}`]: updating(kind, true) }),
  };
}

const accesses = (reference: string): Methods =>
  Object.assign({}, ...Object.keys(ELEMENT_BYTES).map((kind) => accessesOf(kind, reference)));

const bulk = () =>
  methods({
    "void setMemory0(Object, long, long, byte)": (vm, _, array, offset, size, byte) => {
      region(vm, array, offset, size).fill(byte);
    },
    "void copyMemory0(Object, long, Object, long, long)": (vm, _, source, from, target, to, size) =>
      region(vm, target, to, size).set(region(vm, source, from, size)),
    "void copySwapMemory0(Object, long, Object, long, long, long)": (vm, _, source, from, target, to, size, unit) => {
      const bytes = region(vm, target, to, size);
      bytes.set(region(vm, source, from, size));
      for (let at = 0; at < bytes.length; at += Number(unit)) bytes.subarray(at, at + Number(unit)).reverse();
    },
  });

const offsetOfReflected = (vm: Vm, _: GuestObject, { member }: FieldObject): bigint => offsetOf(vm, member);

const layout = (): Methods => ({
  objectFieldOffset0: offsetOfReflected,
  staticFieldOffset0: offsetOfReflected,
  staticFieldBase0: (vm: Vm, _: GuestObject, { member }: FieldObject) => vm.heap.mirrorOf(member.klass),
  arrayBaseOffset0: () => ARRAY_BASE,
  ...methods({
    "long objectFieldOffset1(Class, String)": (vm, _, type, name) => {
      const field = [...nonNull(vm, type).reflected.fields.values()].find((own) => own.name === textOf(vm, name));
      if (!field) throw vm.exceptions.unsupported(`field ${type?.reflected.name}.${name?.value}`, ADVICE.notInCore);
      return offsetOf(vm, field);
    },
    "int arrayIndexScale0(Class)": (vm, _, type) => ELEMENT_BYTES[storageKind(nonNull(vm, type).reflected)],
  }),
});

const FENCES = { loadFence: NOTHING, storeFence: NOTHING, fullFence: NOTHING };

const control = (): Methods => ({
  ...FENCES,
  allocateMemory0: (vm: Vm) => onHeap(vm, null),
  ...methods({
    "void ensureClassInitialized0(Class)": (vm, _, type) => vm.initialize(nonNull(vm, type).reflected),
    "boolean shouldBeInitialized0(Class)": (vm, _, type) => nonNull(vm, type).reflected.state !== "initialized",
    "Object allocateInstance(Class)": (vm, _, type) => {
      const { reflected } = nonNull(vm, type);
      if (!reflected.isInstantiable) throw vm.exceptions.create("InstantiationException", reflected.name);
      vm.initialize(reflected);
      return vm.heap.newObject(reflected);
    },
    "void throwException(Throwable)": (vm, _, throwable) => {
      throw nonNull(vm, throwable);
    },
    "void park(boolean, long)": { inSteps: (vm, _, isDeadline, time) => park(vm, time, isDeadline !== 0) },
    "void unpark(Object)": (vm, _, thread) => unpark(vm, thread),
  }),
});

/** Every growing list calls this class, so it is spared the setting up of Unsafe. */
function arraysSupport(): Patch {
  const scales = Object.entries(PRIMITIVE_NAMES).map(([kind, name]) => [
    `LOG2_ARRAY_${name.toUpperCase()}_INDEX_SCALE`,
    Math.log2(ELEMENT_BYTES[kind]),
  ]);
  return {
    methods: {
      "<clinit>": settingStatics(ARRAYS_SUPPORT, Object.fromEntries(scales)),
      ...methods({
        "static int vectorizedMismatch(Object, long, Object, long, int, int)": (vm, a, aAt, b, bAt, length, shift) => {
          const size = BigInt(length) << BigInt(shift);
          const other = region(vm, b, bAt, size);
          const differing = region(vm, a, aAt, size).findIndex((byte, index) => byte !== other[index]);
          return differing >> shift;
        },
      }),
    },
  };
}

export const UNSAFE: Patches = {
  "jdk.internal.misc.Unsafe": () => ({
    methods: Object.assign(layout(), bulk(), control(), accesses("Reference")),
  }),
  "sun.misc.Unsafe": () => ({ methods: { ...accesses("Object"), ...FENCES } }),
  [CONSTANTS]: () => ({
    methods: { "<clinit>": settingStatics(CONSTANTS, { ADDRESS_SIZE0: 8, PAGE_SIZE: 4096, UNALIGNED_ACCESS: 1 }) },
  }),
  [ARRAYS_SUPPORT]: arraysSupport,
};
