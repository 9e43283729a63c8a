// What Field, Method and Constructor share. Each object of theirs stands for a member of the runtime's.
import { packageOf } from "../../dex/descriptors.ts";
import { Access } from "../../dex/model.ts";
import { Field, type Method } from "../../runtime/members.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { GuestObject, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { ABSTRACT, ANY_MEMBER, type CoreClasses, type Methods, methods, methodsOf } from "../declarations.ts";
import { callerOf, illegalArgument, newString, nonNull, objectArrayMaker } from "../guest.ts";
import { outermostClassOf } from "../lang/nesting.ts";
import type { ObjectArray } from "../signatures.ts";
import { annotationMethods } from "./annotations.ts";

export interface MemberObject<Member extends Field | Method = Field | Method> extends GuestObject {
  member: Member;
  isAccessible: boolean;
}

export const REFLECT = "java.lang.reflect";

/** In the order in which Java writes them. */
// biome-ignore format: a list reads better than a column
const MODIFIERS = [
  "public", "protected", "private", "abstract", "static", "final", "transient", "volatile", "synchronized", "native",
  "strictfp", "interface",
] as const;

export const modifiersText = (flags: number): string => MODIFIERS.filter((name) => flags & Access[name]).join(" ");

/** Without the flags that only a dex file has. */
const modifiersOf = ({ def: { flags } }: Field | Method): number =>
  (flags & 0xffff) | (flags & Access["declared-synchronized"] ? Access.synchronized : 0);

/** A method's flags for a bridge and for varargs would read as volatile and transient. */
export const methodModifiersText = (method: Method): string =>
  modifiersText(modifiersOf(method) & ~(Access.bridge | Access.varargs));

export const isDefault = ({ klass, flags }: Method): boolean =>
  klass.isInterface && (flags & (Access.public | Access.abstract | Access.static)) === Access.public;

const newClassArray = objectArrayMaker("Class[]");

export const mirrorsOf = (vm: Vm, types: readonly string[]): ObjectArray =>
  newClassArray(
    vm,
    types.map((type) => vm.heap.mirrorOf(vm.classOf(type))),
  );

export function newMemberObject(vm: Vm, type: string, member: Field | Method): GuestObject {
  vm.runtimeWork.charge(vm.costs.allocate);
  const object = vm.heap.newObject(vm.classOf(`Ljava/lang/reflect/${type};`)) as MemberObject;
  object.member = member;
  return object;
}

function mayAccess(vm: Vm, caller: RuntimeClass, { klass, def: { flags } }: Field | Method): boolean {
  if (flags & Access.private) return outermostClassOf(vm, caller) === outermostClassOf(vm, klass);
  if (packageOf(caller.descriptor) === packageOf(klass.descriptor)) return true;
  if (flags & Access.protected) return klass.isAssignableFrom(caller);
  return (flags & klass.flags & Access.public) !== 0;
}

export function checkAccess(vm: Vm, { member, isAccessible }: Omit<MemberObject, "klass">): void {
  if (isAccessible || member.def.flags & member.klass.flags & Access.public) return;
  const caller = callerOf(vm);
  if (!caller || mayAccess(vm, caller, member)) return;
  const modifiers = member instanceof Field ? modifiersText(member.def.flags) : methodModifiersText(member);
  const target = `a member of class ${member.klass.name} with modifiers "${modifiers}"`;
  throw vm.exceptions.create("IllegalAccessException", `class ${caller.name} cannot access ${target}`);
}

export function checkReceiver(vm: Vm, { klass }: Field | Method, receiver: Reference): GuestObject {
  const object = nonNull(vm, receiver, "null receiver");
  if (klass.isAssignableFrom(object.klass)) return object;
  throw illegalArgument(vm, `Expected receiver of type ${klass.name}, but got ${object.klass.name}`);
}

export const memberMethods = (): Methods =>
  methodsOf<MemberObject>()({
    // By name, since a borrowed static field lives in a second class of that name.
    "Class getDeclaringClass()": (vm, { member }) => vm.heap.mirrorOf(vm.classOf(member.owner)),
    "String getName()": (vm, { member }) => vm.heap.intern(member.name === "<init>" ? member.klass.name : member.name),
    "int getModifiers()": (_, { member }) => modifiersOf(member),
    "boolean isSynthetic()": (_, { member }) => member.def.flags & Access.synthetic,
    "boolean equals(Object)": (_, self, other) => self.member === (other as MemberObject | null)?.member,
  });

const accessibleMethods = () =>
  methodsOf<MemberObject>()({
    "void setAccessible(boolean)": (_, self, flag) => {
      self.isAccessible = flag !== 0;
    },
    "final boolean trySetAccessible()": (_, self) => {
      self.isAccessible = true;
      return true;
    },
    "static void setAccessible(Self[], boolean)": (vm, objects, flag) => {
      for (const object of nonNull(vm, objects).data) (nonNull(vm, object) as MemberObject).isAccessible = flag !== 0;
    },
    "boolean isAccessible()": (_, self) => self.isAccessible,
    "final boolean canAccess(Object)": (vm, { member, isAccessible }) =>
      isAccessible || mayAccess(vm, callerOf(vm) ?? member.klass, member),
  });

function modifierMethods(): Methods {
  const tests = MODIFIERS.map((name) => [
    `static boolean is${name[0].toUpperCase()}${name.slice(1).replace(/fp$/, "")}(int)`,
    (_: Vm, flags: number) => flags & Access[name],
  ]);
  const others = methods({ "static String toString(int)": (vm, flags) => newString(vm, modifiersText(flags)) });
  return { ...Object.fromEntries(tests), ...others };
}

export const MEMBERS: CoreClasses = {
  [`${REFLECT}.Member`]: () => ({
    modifiers: "abstract interface",
    methods: {
      "Class getDeclaringClass()": ABSTRACT,
      "String getName()": ABSTRACT,
      "int getModifiers()": ABSTRACT,
      "boolean isSynthetic()": ABSTRACT,
    },
  }),
  [`${REFLECT}.AnnotatedElement`]: () => ({
    modifiers: "abstract interface",
    methods: Object.fromEntries(Object.keys(annotationMethods()).map((signature) => [signature, ABSTRACT])),
  }),
  [`${REFLECT}.AccessibleObject`]: () => ({
    implements: [`${REFLECT}.AnnotatedElement`],
    hostFields: { member: null, isAccessible: false },
    methods: { ...accessibleMethods(), ...annotationMethods() },
  }),
  [`${REFLECT}.Modifier`]: () => ({ borrows: ANY_MEMBER, methods: modifierMethods() }),
};
