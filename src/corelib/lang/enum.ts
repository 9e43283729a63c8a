import { Access } from "../../dex/model.ts";
import { initializing } from "../../runtime/initialization.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import { andThen, atOnce, type Eventual, type Steps } from "../../runtime/threads/steps.ts";
import type { GuestObject, GuestString } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { COMPARABLE_BRIDGE, EMPTY_BODY, forwarding, SAME_OBJECT } from "../bytecode.ts";
import { type CoreClasses, methodsOf } from "../declarations.ts";
import { charge, illegalArgument, nonNull } from "../guest.ts";
import type { ObjectArray } from "../signatures.ts";
import { canonicalNameOf } from "./nesting.ts";

interface EnumConstant extends GuestObject {
  name: GuestString | null;
  ordinal: number;
}

const ENUM_DESCRIPTOR = "Ljava/lang/Enum;";

const GET_NAME = `
  .locals 1
  iget-object v0, p0, LSelf;->name:Ljava/lang/String;
  return-object v0`;

export const isEnum = ({ flags, superclass }: RuntimeClass): boolean =>
  (flags & Access.enum) !== 0 && superclass?.descriptor === ENUM_DESCRIPTOR;

const createConstantsCache = () => new Map<RuntimeClass, ObjectArray | null>();

/** The array is shared, so it is not for the program to keep. */
export const enumConstantsOf = (vm: Vm, klass: RuntimeClass): Eventual<ObjectArray | null> =>
  vm.local(createConstantsCache).get(klass) ?? callValues(vm, klass);

function* callValues(vm: Vm, klass: RuntimeClass): Steps<ObjectArray | null> {
  const values = klass.methods.get(`values()[${klass.descriptor}`);
  if (!isEnum(klass) || !values?.isStatic) return null;
  yield* initializing(vm, klass);
  const constants = (yield* vm.calling(values)) as ObjectArray | null;
  vm.local(createConstantsCache).set(klass, constants);
  return constants;
}

/** A constant with a body of its own is an instance of a subclass. */
function declaringClassOf({ klass }: EnumConstant): RuntimeClass {
  const { superclass } = klass;
  return superclass && superclass.descriptor !== ENUM_DESCRIPTOR ? superclass : klass;
}

export const constantNamed = (vm: Vm, klass: RuntimeClass, name: string): EnumConstant =>
  atOnce(vm, findConstant(vm, klass, name));

const findConstant = (vm: Vm, klass: RuntimeClass, name: string): Eventual<EnumConstant> =>
  andThen(enumConstantsOf(vm, klass), (all) => pickConstant(vm, klass, all, name));

function pickConstant(vm: Vm, klass: RuntimeClass, all: ObjectArray | null, name: string): EnumConstant {
  const constants = all?.data as (EnumConstant | null)[] | undefined;
  if (!constants) throw illegalArgument(vm, `${klass.name} is not an enum class`);
  charge(vm, constants.length);
  const constant = constants.find((candidate) => candidate?.name?.value === name);
  if (!constant) throw illegalArgument(vm, `No enum constant ${canonicalNameOf(vm, klass) ?? null}.${name}`);
  return constant;
}

export const ENUM: CoreClasses = {
  Enum: () => ({
    modifiers: "abstract",
    implements: ["java.lang.constant.Constable", "Comparable", "java.io.Serializable"],
    fields: { "private final String name": undefined, "private final int ordinal": undefined },
    methods: methodsOf<EnumConstant>()({
      "protected void <init>(String, int)": `
        .locals 0
        invoke-direct {p0}, Ljava/lang/Object;-><init>()V
        iput-object p1, p0, LSelf;->name:Ljava/lang/String;
        iput p2, p0, LSelf;->ordinal:I
        return-void`,
      "final String name()": GET_NAME,
      "String toString()": GET_NAME,
      "final int ordinal()": `
        .locals 1
        iget v0, p0, LSelf;->ordinal:I
        return v0`,
      "final boolean equals(Object)": SAME_OBJECT,
      "final int hashCode()": forwarding("super", "p0", "Ljava/lang/Object;->hashCode()I"),
      "final int compareTo(Self)": (vm, self, argument) => {
        const other = nonNull(vm, argument);
        if (self.klass !== other.klass && declaringClassOf(self) !== declaringClassOf(other)) {
          throw vm.exceptions.create("ClassCastException");
        }
        return self.ordinal - other.ordinal;
      },
      ...COMPARABLE_BRIDGE,
      "final Class getDeclaringClass()": (vm, self) => vm.heap.mirrorOf(declaringClassOf(self)),
      "protected final Object clone()": (vm) => {
        throw vm.exceptions.create("CloneNotSupportedException");
      },
      "protected final void finalize()": EMPTY_BODY,
      "static Self valueOf(Class, String)": {
        inSteps: (vm, type, name) =>
          findConstant(vm, nonNull(vm, type).reflected, nonNull(vm, name, "Name is null").value),
      },
    }),
  }),
};
