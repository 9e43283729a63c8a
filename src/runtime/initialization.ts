// Class initialization, as the Java language specification (12.4.2) has it.

import type { EncodedValue } from "../dex/model.ts";
import { InputError } from "../model/errors.ts";
import type { Field } from "./members.ts";
import type { ClassState, RuntimeClass } from "./runtime-class.ts";
import type { Steps } from "./threads/steps.ts";
import { isGuestException, type Value } from "./values.ts";
import type { Vm } from "./vm.ts";

export function* initializing(vm: Vm, klass: RuntimeClass): Steps {
  const { scheduler } = vm;
  while (klass.state === "initializing" && !klass.isReady) yield* scheduler.wait({ kind: "class", klass });
  if (klass.state === "erroneous") throw vm.exceptions.erroneous(klass);
  if (klass.isReady) return;
  const thread = scheduler.current;
  const finish = (state: ClassState): void => {
    klass.state = state;
    klass.isReady = state === "initialized";
    thread.initializing.pop();
    for (const other of scheduler.live)
      if (other.wait?.kind === "class" && other.wait.klass === klass) scheduler.wake(other);
  };
  klass.state = "initializing";
  klass.isReady = true;
  thread.initializing.push(klass);
  try {
    for (const supertype of supertypesToInitialize(klass)) yield* initializing(vm, supertype);
    // As in ART, these come after the supertypes, since D8 moves the first stores of <clinit> into them.
    setInitialValues(vm, klass);
    yield* runningInitializer(vm, klass);
    finish("initialized");
  } catch (thrown) {
    if (!isGuestException(thrown)) throw thrown;
    klass.initializationError = thrown;
    finish("erroneous");
    const isError = vm.classOf("Ljava/lang/Error;").isAssignableFrom(thrown.klass);
    throw isError ? thrown : vm.exceptions.create("ExceptionInInitializerError", undefined, thrown);
  }
}

function* runningInitializer(vm: Vm, klass: RuntimeClass): Steps {
  const initializer = klass.methods.get("<clinit>()V");
  if (!initializer?.isStatic) return;
  // On a phone the zygote has run a boot class's, before the app's process began.
  if (klass.isInBootImage) vm.clock.withoutCharge(() => vm.invoke(initializer));
  else yield* vm.calling(initializer);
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
