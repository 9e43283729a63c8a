// Package and Module, which have little but a name.
import { packageOf } from "../../dex/descriptors.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { GuestObject, GuestString } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { type CoreClasses, type Methods, methodsOf } from "../declarations.ts";
import { newString, objectArrayMaker, textOf } from "../guest.ts";
import { annotationMethods } from "../reflect/annotations.ts";

interface Package extends GuestObject {
  name: string;
}

/** Android has no modules. The JDK's code asks for them, and gets this one, which holds everything. */
export const createModule = (vm: Vm): GuestObject => vm.heap.newObject(vm.classOf("Ljava/lang/Module;"));

const createPackages = () => new Map<string, Package>();
const newPackageArray = objectArrayMaker("Package[]");

const packageNameOf = ({ descriptor }: RuntimeClass): string => packageOf(descriptor).replaceAll("/", ".");

export function packageObjectOf(vm: Vm, klass: RuntimeClass): Package | null {
  if (klass.descriptor[0] !== "L") return null;
  const name = packageNameOf(klass);
  const packages = vm.local(createPackages);
  const known = packages.get(name);
  if (known) return known;
  const annotations = vm.linker.lookUp(klass.descriptor.replace(/[^/]*;$/, "package-info;"))?.annotations ?? [];
  const object = Object.assign(vm.heap.newObject(vm.classOf("Ljava/lang/Package;")), { name, annotations });
  packages.set(name, object);
  return object;
}

/**
 * The program's initialized classes. The linked ones would not do, since compiling links classes, so they vary by tier.
 */
const classesInUse = (vm: Vm): RuntimeClass[] =>
  vm.linker.linked.filter((klass) => klass.state !== "linked" && vm.linker.isProgramsOwn(klass));

export function packageNamed(vm: Vm, name: GuestString | null): Package | null {
  const wanted = textOf(vm, name);
  const member =
    wanted === "java.lang"
      ? vm.classOf("Ljava/lang/Object;")
      : classesInUse(vm).find((klass) => packageNameOf(klass) === wanted);
  return member ? packageObjectOf(vm, member) : (vm.local(createPackages).get(wanted) ?? null);
}

export function allPackages(vm: Vm) {
  for (const klass of classesInUse(vm)) packageObjectOf(vm, klass);
  return newPackageArray(
    vm,
    [...vm.local(createPackages).values()].sort((a, b) => (a.name < b.name ? -1 : 1)),
  );
}

/** An app has no jar's manifest to tell these. */
const MANIFEST: Methods = Object.fromEntries(
  ["Specification", "Implementation"].flatMap((part) =>
    ["Title", "Version", "Vendor"].map((detail) => [`String get${part}${detail}()`, () => null]),
  ),
);

/** As an unnamed module answers. */
const OPEN_TO_ALL: Methods = {
  "boolean isNamed()": () => false,
  "String getName()": () => null,
  "java.lang.module.ModuleDescriptor getDescriptor()": () => null,
  "ModuleLayer getLayer()": () => null,
  ...Object.fromEntries(
    [
      "canRead(Self)",
      "canUse(Class)",
      "isExported(String)",
      "isExported(String, Self)",
      "isOpen(String)",
      "isOpen(String, Self)",
    ].map((test) => [`boolean ${test}`, () => true]),
  ),
  ...Object.fromEntries(
    ["addReads(Self)", "addUses(Class)", "addExports(String, Self)", "addOpens(String, Self)"].map((change) => [
      `Self ${change}`,
      (_: Vm, self: GuestObject) => self,
    ]),
  ),
};

export const PACKAGE_AND_MODULE: CoreClasses = {
  Package: () => ({
    implements: ["java.lang.reflect.AnnotatedElement"],
    hostFields: { name: "", annotations: null },
    methods: {
      ...MANIFEST,
      ...annotationMethods(),
      ...methodsOf<Package>()({
        "static Self getPackage(String)": packageNamed,
        "static Self[] getPackages()": allPackages,
        "String getName()": (vm, { name }) => vm.heap.intern(name),
        "boolean isSealed()": () => false,
        "String toString()": (vm, { name }) => newString(vm, `package ${name}`),
      }),
    },
  }),
  Module: () => ({
    modifiers: "final",
    borrows: /^getResourceAsStream$/,
    methods: {
      ...OPEN_TO_ALL,
      "ClassLoader getClassLoader()": `
        .locals 0
        invoke-static {}, Ljava/lang/ClassLoader;->getSystemClassLoader()Ljava/lang/ClassLoader;
        move-result-object p0
        return-object p0`,
    },
  }),
};
