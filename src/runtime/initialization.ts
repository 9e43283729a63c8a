// Class initialization, as the Java language specification (12.4.2) has it for one thread.
import type { EncodedValue } from "../dex/model.ts";
import { InputError } from "../model/errors.ts";
import type { Field } from "./members.ts";
import type { RuntimeClass } from "./runtime-class.ts";
import { isGuestException, type Value } from "./values.ts";
import type { Vm } from "./vm.ts";

export function initialize(vm: Vm, klass: RuntimeClass): void {
  if (klass.state === "erroneous") throw vm.exceptions.erroneous(klass);
  if (klass.state !== "linked") return;
  klass.state = "initializing";
  try {
    for (const supertype of supertypesToInitialize(klass)) initialize(vm, supertype);
    // As in ART, these come after the supertypes, since D8 moves the first stores of <clinit> into them.
    setInitialValues(vm, klass);
    const initializer = klass.methods.get("<clinit>()V");
    const run = (): void => void (initializer?.isStatic && vm.invoke(initializer));
    // On a phone the zygote has run it, before the app's process began.
    if (initializer && klass.isInBootImage) vm.clock.withoutCharge(run);
    else run();
    klass.state = "initialized";
  } catch (thrown) {
    if (!isGuestException(thrown)) throw thrown;
    klass.state = "erroneous";
    klass.initializationError = thrown;
    const isError = vm.classOf("Ljava/lang/Error;").isAssignableFrom(thrown.klass);
    throw isError ? thrown : vm.exceptions.create("ExceptionInInitializerError", undefined, thrown);
  }
}

export const hasOwnSetUp = ({ methods, def }: RuntimeClass): boolean =>
  methods.has("<clinit>()V") || def.fields.some(({ initialValue }) => initialValue);

/** Whether initializing the class does anything, whatever has been initialized so far. */
export const hasSetUp = (klass: RuntimeClass): boolean =>
  hasOwnSetUp(klass) || supertypesToInitialize(klass).some(hasSetUp);

function supertypesToInitialize(klass: RuntimeClass): RuntimeClass[] {
  if (klass.isInterface || !klass.superclass) return [];
  const hasDefaults = ({ methods }: RuntimeClass): boolean =>
    [...methods.values()].some((method) => !method.isStatic && !method.isAbstract);
  return [klass.superclass, ...[...klass.allInterfaces].filter(hasDefaults)];
}

function setInitialValues(vm: Vm, klass: RuntimeClass): void {
  for (const field of klass.fields.values()) {
    const { initialValue } = field.def;
    if (field.isStatic && initialValue) field.write(klass.statics, materialize(vm, field, initialValue));
  }
}

const FIELD_TYPES: Partial<Record<EncodedValue["kind"], RegExp>> = {
  boolean: /^Z$/,
  byte: /^[BSIJ]$/,
  short: /^[SIJ]$/,
  char: /^[CIJ]$/,
  int: /^[IJ]$/,
  long: /^J$/,
  float: /^[FD]$/,
  double: /^D$/,
  string: /^Ljava\/lang\/(String|Object|CharSequence);$/,
  type: /^Ljava\/lang\/(Class|Object);$/,
  null: /^[L[]/,
};

function materialize(vm: Vm, field: Field, encoded: EncodedValue): Value {
  if (!FIELD_TYPES[encoded.kind]?.test(field.type)) {
    const { origin, descriptor } = field.klass.def;
    throw new InputError(
      `${origin}: ${descriptor}->${field.name}:${field.type} cannot start as a ${encoded.kind} value`,
    );
  }
  if (encoded.kind === "null") return null;
  if (encoded.kind === "string") return vm.heap.intern(encoded.value);
  if (encoded.kind === "type") return vm.heap.mirrorOf(vm.classOf(encoded.value));
  const value = encoded.value as number | bigint | boolean;
  return field.type === "J" ? BigInt(value) : Number(value);
}
