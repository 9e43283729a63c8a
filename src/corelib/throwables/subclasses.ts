// The standard subclasses of Throwable. They differ only in their superclass and their constructors.
import { andThen, type Eventual } from "../../runtime/threads/steps.ts";
import type { ClassMirror, GuestString, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { allInSteps, type CoreClass, type CoreClasses, type Methods, steppedMethodsOf } from "../declarations.ts";
import { describe, newString, nonNull, textOrNull } from "../guest.ts";
import { PRIMITIVE_TEXTS } from "../text/primitive-texts.ts";
import type { Throwable } from "./state.ts";
import {
  ALL_CONSTRUCTORS,
  CAUSE_CONSTRUCTORS,
  construct,
  constructFromCause,
  MESSAGE_CONSTRUCTORS,
  throwableMethods,
} from "./throwable.ts";

function subclassOf(superclass: string, methods = MESSAGE_CONSTRUCTORS): () => CoreClass {
  return () => ({ extends: superclass, methods });
}

const WITH_MESSAGE_AND_CAUSE = throwableMethods({
  ...MESSAGE_CONSTRUCTORS,
  "void <init>(String, Throwable)": construct,
});

/** For the classes that had a cause before Throwable did, and never take one later. */
const WITH_FIXED_CAUSE = throwableMethods({
  "void <init>()": (vm, self) => construct(vm, self, null, null),
  "void <init>(String)": (vm, self, message) => construct(vm, self, message, null),
  "Throwable getException()": (_, self) => self.cause,
});

function withIndex(subject: string, ...types: string[]): Methods {
  const fromIndex = (vm: Vm, self: Throwable, index: number | bigint): Eventual =>
    construct(vm, self, newString(vm, `${subject} out of range: ${index}`));
  return allInSteps({
    ...MESSAGE_CONSTRUCTORS,
    ...Object.fromEntries(types.map((type) => [`void <init>(${type})`, fromIndex])),
  });
}

function assertionConstructors(): Methods {
  const fromPrimitives = Object.entries(PRIMITIVE_TEXTS).map(([type, spell]) => [
    `void <init>(${type})`,
    (vm: Vm, self: Throwable, value: never) => construct(vm, self, newString(vm, spell(value))),
  ]);
  return allInSteps({
    ...Object.fromEntries(fromPrimitives),
    "void <init>()": construct,
    "void <init>(String, Throwable)": construct,
    "void <init>(Object)": (vm: Vm, self: Throwable, detail: Reference) => {
      const isCause = detail && vm.classOf("Ljava/lang/Throwable;").isAssignableFrom(detail.klass);
      return andThen(describe(vm, detail), (text) =>
        construct(vm, self, newString(vm, text), isCause ? detail : undefined),
      );
    },
  });
}

interface Absence extends Throwable {
  name: GuestString | null;
  type: ClassMirror | null;
}

const declareAbsence = (methods: Methods): CoreClass => ({
  extends: "RuntimeException",
  hostFields: { name: null, type: null },
  methods,
});

const ABSENCES: CoreClasses = {
  TypeNotPresentException: () =>
    declareAbsence(
      steppedMethodsOf<Absence>()({
        "void <init>(String, Throwable)": (vm, self, name, cause) => {
          self.name = name;
          return construct(vm, self, newString(vm, `Type ${textOrNull(name)} not present`), cause);
        },
        "String typeName()": (_, self) => self.name,
      }),
    ),
  EnumConstantNotPresentException: () =>
    declareAbsence(
      steppedMethodsOf<Absence>()({
        "void <init>(Class, String)": (vm, self, type, name) => {
          self.type = type;
          self.name = name;
          return construct(vm, self, newString(vm, `${nonNull(vm, type).reflected.name}.${textOrNull(name)}`));
        },
        "Class enumType()": (_, self) => self.type,
        "String constantName()": (_, self) => self.name,
      }),
    ),
};

const ERRORS: CoreClasses = {
  Error: subclassOf("Throwable", ALL_CONSTRUCTORS),
  AssertionError: () => ({ extends: "Error", methods: assertionConstructors() }),
  ThreadDeath: subclassOf("Error", throwableMethods({ "void <init>()": construct })),

  LinkageError: subclassOf("Error", WITH_MESSAGE_AND_CAUSE),
  BootstrapMethodError: subclassOf("LinkageError", CAUSE_CONSTRUCTORS),
  ClassCircularityError: subclassOf("LinkageError"),
  ClassFormatError: subclassOf("LinkageError"),
  UnsupportedClassVersionError: subclassOf("ClassFormatError"),
  ExceptionInInitializerError: subclassOf(
    "LinkageError",
    throwableMethods({
      ...WITH_FIXED_CAUSE,
      "void <init>(Throwable)": (vm, self, cause) => construct(vm, self, null, cause),
    }),
  ),
  NoClassDefFoundError: subclassOf("LinkageError"),
  UnsatisfiedLinkError: subclassOf("LinkageError"),
  VerifyError: subclassOf("LinkageError"),

  IncompatibleClassChangeError: subclassOf("LinkageError"),
  AbstractMethodError: subclassOf("IncompatibleClassChangeError"),
  IllegalAccessError: subclassOf("IncompatibleClassChangeError"),
  InstantiationError: subclassOf("IncompatibleClassChangeError"),
  NoSuchFieldError: subclassOf("IncompatibleClassChangeError"),
  NoSuchMethodError: subclassOf("IncompatibleClassChangeError"),

  VirtualMachineError: () => ({ modifiers: "abstract", extends: "Error", methods: CAUSE_CONSTRUCTORS }),
  InternalError: subclassOf("VirtualMachineError", CAUSE_CONSTRUCTORS),
  OutOfMemoryError: subclassOf("VirtualMachineError"),
  StackOverflowError: subclassOf("VirtualMachineError"),
  UnknownError: subclassOf("VirtualMachineError"),
};

const CHECKED_EXCEPTIONS: CoreClasses = {
  Exception: subclassOf("Throwable", ALL_CONSTRUCTORS),
  CloneNotSupportedException: subclassOf("Exception"),
  InterruptedException: subclassOf("Exception"),

  ReflectiveOperationException: subclassOf("Exception", CAUSE_CONSTRUCTORS),
  ClassNotFoundException: subclassOf("ReflectiveOperationException", {
    ...WITH_MESSAGE_AND_CAUSE,
    ...WITH_FIXED_CAUSE,
  }),
  IllegalAccessException: subclassOf("ReflectiveOperationException"),
  InstantiationException: subclassOf("ReflectiveOperationException"),
  NoSuchFieldException: subclassOf("ReflectiveOperationException"),
  NoSuchMethodException: subclassOf("ReflectiveOperationException"),
  "java.lang.reflect.InvocationTargetException": subclassOf(
    "ReflectiveOperationException",
    throwableMethods({
      "protected void <init>()": (vm, self) => construct(vm, self, null, null),
      "void <init>(Throwable)": (vm, self, target) => construct(vm, self, null, target),
      "void <init>(Throwable, String)": (vm, self, target, message) => construct(vm, self, message, target),
      "Throwable getTargetException()": (_, self) => self.cause,
    }),
  ),

  "java.io.IOException": subclassOf("Exception", CAUSE_CONSTRUCTORS),
  "java.io.EOFException": subclassOf("java.io.IOException"),
  "java.io.FileNotFoundException": subclassOf("java.io.IOException"),
  "java.io.UnsupportedEncodingException": subclassOf("java.io.IOException"),
};

const UNCHECKED_EXCEPTIONS: CoreClasses = {
  RuntimeException: subclassOf("Exception", ALL_CONSTRUCTORS),
  ArithmeticException: subclassOf("RuntimeException"),
  ArrayStoreException: subclassOf("RuntimeException"),
  ClassCastException: subclassOf("RuntimeException"),
  IllegalCallerException: subclassOf("RuntimeException", CAUSE_CONSTRUCTORS),
  IllegalMonitorStateException: subclassOf("RuntimeException"),
  IllegalStateException: subclassOf("RuntimeException", CAUSE_CONSTRUCTORS),
  LayerInstantiationException: subclassOf("RuntimeException", CAUSE_CONSTRUCTORS),
  WrongThreadException: () => ({ modifiers: "final", extends: "RuntimeException", methods: CAUSE_CONSTRUCTORS }),
  MatchException: () => ({
    modifiers: "final",
    extends: "RuntimeException",
    methods: throwableMethods({ "void <init>(String, Throwable)": construct }),
  }),
  "java.lang.invoke.WrongMethodTypeException": subclassOf("RuntimeException"),
  NegativeArraySizeException: subclassOf("RuntimeException"),
  NullPointerException: subclassOf("RuntimeException"),
  SecurityException: subclassOf("RuntimeException", CAUSE_CONSTRUCTORS),
  UnsupportedOperationException: subclassOf("RuntimeException", CAUSE_CONSTRUCTORS),

  IllegalArgumentException: subclassOf("RuntimeException", CAUSE_CONSTRUCTORS),
  IllegalThreadStateException: subclassOf("IllegalArgumentException"),
  NumberFormatException: subclassOf("IllegalArgumentException"),

  IndexOutOfBoundsException: subclassOf("RuntimeException", withIndex("Index", "int", "long")),
  ArrayIndexOutOfBoundsException: subclassOf("IndexOutOfBoundsException", withIndex("Array index", "int")),
  StringIndexOutOfBoundsException: subclassOf("IndexOutOfBoundsException", withIndex("String index", "int")),

  "java.io.UncheckedIOException": subclassOf(
    "RuntimeException",
    throwableMethods({
      "void <init>(String, java.io.IOException)": (vm, self, message, cause) =>
        construct(vm, self, message, nonNull(vm, cause)),
      "void <init>(java.io.IOException)": (vm, self, cause) => constructFromCause(vm, self, nonNull(vm, cause)),
      "java.io.IOException getCause()": (_, self) => self.cause,
    }),
  ),
  "java.util.ConcurrentModificationException": subclassOf("RuntimeException", CAUSE_CONSTRUCTORS),
  "java.util.EmptyStackException": subclassOf("RuntimeException", throwableMethods({ "void <init>()": construct })),
  "java.util.NoSuchElementException": subclassOf("RuntimeException", CAUSE_CONSTRUCTORS),
};

export const THROWABLE_SUBCLASSES: CoreClasses = {
  ...ERRORS,
  ...CHECKED_EXCEPTIONS,
  ...UNCHECKED_EXCEPTIONS,
  ...ABSENCES,
};
