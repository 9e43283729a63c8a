// Loading a class by name. As on Android, the program's loader has the boot loader for its parent. No other defines a class.

import { descriptorOfBinaryName, elementTypeOf } from "../../dex/descriptors.ts";
import { LinkFailure } from "../../runtime/link-failure.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { Steps } from "../../runtime/threads/steps.ts";
import {
  type ClassMirror,
  type GuestObject,
  type GuestString,
  isGuestException,
  type Reference,
} from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { isPlatformClass, JDK_PACKAGES } from "../advice.ts";
import { type CoreClasses, methodsOf } from "../declarations.ts";
import { textOf, virtualSteps } from "../guest.ts";
import { allPackages, createModule, packageNamed } from "./package.ts";
import { classPathResourceMethods, loaderResourceMethods } from "./resources.ts";

interface ClassLoader extends GuestObject {
  parent: Reference;
  name: GuestString | null;
}

const BINARY_NAME = /^(?:[^[;/]+|\[{1,255}(?:[ZBCSIJFD]|L[^[;/]+;))$/;

/**
 * Libraries look for these to learn what they may use. Using one would stop the run, so `forName` does not find them.
 */
const HIDDEN = /^java\.(?:lang\.(?:management\.|ProcessHandle|StackWalker|invoke\.Method(?:Handle|Type)$)|net\.http\.)/;

const callLoad = virtualSteps<ClassMirror | null>("ClassLoader", "Class loadClass(String)");
const callLoadClass = virtualSteps<ClassMirror | null>("ClassLoader", "Class loadClass(String, boolean)");
const callFindClass = virtualSteps<ClassMirror | null>("ClassLoader", "Class findClass(String)");

const createBootLoader = (vm: Vm) => vm.heap.newObject(vm.classOf("Ljava/lang/BootClassLoader;")) as ClassLoader;
const createSystemLoader = (vm: Vm) =>
  Object.assign(vm.heap.newObject(vm.classOf("Ldalvik/system/PathClassLoader;")), {
    parent: vm.local(createBootLoader),
  });
export const systemLoader = (vm: Vm): GuestObject => vm.local(createSystemLoader);

export function loaderOf(vm: Vm, { element }: RuntimeClass): Reference {
  const isProxy = element.superclass?.descriptor === "Ljava/lang/reflect/Proxy;";
  return isProxy || vm.linker.isProgramsOwn(element) ? systemLoader(vm) : null;
}

export const classNotFound = (vm: Vm, name: string): GuestObject =>
  vm.exceptions.create("ClassNotFoundException", name);

/** Libraries ask for a class to learn whether it is there, so its absence stops the run only if a JDK might have it. */
export function findClassNamed(vm: Vm, name: string): RuntimeClass | undefined {
  if (!BINARY_NAME.test(name)) throw classNotFound(vm, `Invalid name: ${name}`);
  const descriptor = descriptorOfBinaryName(name);
  if (HIDDEN.test(name) && !vm.linker.isOnClassPath(descriptor)) return undefined;
  const klass = vm.linker.link(descriptor);
  if (!(klass instanceof LinkFailure)) return klass;
  const element = elementTypeOf(descriptor);
  if (klass.missing?.owner === element && (vm.core.hasJdk || !JDK_PACKAGES.test(element))) return undefined;
  throw vm.exceptions.linkage(klass);
}

/** A user's stub of a JDK or Android class counts as a boot class too. */
function findBootClass(vm: Vm, name: string): RuntimeClass | undefined {
  const klass = findClassNamed(vm, name);
  return klass && (isPlatformClass(klass.element.descriptor) || !loaderOf(vm, klass)) ? klass : undefined;
}

const createModules = () => new Map<GuestObject, GuestObject>();

/** ResourceBundle remembers a loader by its module. */
function unnamedModuleOf(vm: Vm, loader: GuestObject): GuestObject {
  const modules = vm.local(createModules);
  const module = modules.get(loader) ?? (loader === systemLoader(vm) ? vm.local(createModule) : createModule(vm));
  modules.set(loader, module);
  return module;
}

export const loaderOfModule = (vm: Vm, module: Reference): GuestObject =>
  [...vm.local(createModules)].find(([, each]) => each === module)?.[0] ?? systemLoader(vm);

/** Null is the boot loader. No loader is asked for an array. */
export function* findClassThrough(
  vm: Vm,
  loader: Reference,
  name: GuestString | null,
): Steps<RuntimeClass | undefined> {
  const text = textOf(vm, name);
  if (loader === null) return findBootClass(vm, text);
  if (loader === systemLoader(vm) || text[0] === "[") return findClassNamed(vm, text);
  return (yield* callLoad(vm, loader, name))?.reflected;
}

function* askParent(vm: Vm, self: ClassLoader, name: GuestString | null): Steps<RuntimeClass | undefined> {
  if (self === systemLoader(vm)) return findClassNamed(vm, textOf(vm, name));
  if (!self.parent) return findBootClass(vm, textOf(vm, name));
  try {
    return (yield* callLoadClass(vm, self.parent, name, 0))?.reflected;
  } catch (thrown) {
    if (isGuestException(thrown) && vm.classOf("Ljava/lang/ClassNotFoundException;").isAssignableFrom(thrown.klass))
      return undefined;
    throw thrown;
  }
}

function* loadClass(vm: Vm, self: ClassLoader, name: GuestString | null): Steps<ClassMirror | null> {
  const klass = yield* askParent(vm, self, name);
  return klass && !klass.component ? vm.heap.mirrorOf(klass) : yield* callFindClass(vm, self, name);
}

/** As on Android, which runs no class file. */
function defineClass(vm: Vm): never {
  throw vm.exceptions.create("UnsupportedOperationException", "can't load this type of class file");
}

const probes = () =>
  methodsOf<ClassLoader>()({
    "protected void <init>(String, Self)": (_, self, name, parent) => void Object.assign(self, { name, parent }),
    "String getName()": (_, { name }) => name,
    "static Self getPlatformClassLoader()": (vm) => vm.local(createBootLoader),
    "protected static boolean registerAsParallelCapable()": () => true,
    "protected Object getClassLoadingLock(String)": (_, self) => self,
    "protected final Class findLoadedClass(String)": () => null,
    "protected final Class findSystemClass(String)": { inSteps: (vm, _, name) => callLoad(vm, systemLoader(vm), name) },
    "protected final void resolveClass(Class)": () => {},
    "protected final Class defineClass(byte[], int, int)": defineClass,
    "protected final Class defineClass(String, byte[], int, int)": defineClass,
    "protected final Class defineClass(String, byte[], int, int, java.security.ProtectionDomain)": defineClass,
    "protected Package getPackage(String)": (vm, _, name) => packageNamed(vm, name),
    "final Package getDefinedPackage(String)": (vm, self, name) =>
      self === systemLoader(vm) ? packageNamed(vm, name) : null,
    "protected Package[] getPackages()": allPackages,
    // Assertions are always off.
    "void setDefaultAssertionStatus(boolean)": () => {},
    "void setPackageAssertionStatus(String, boolean)": () => {},
    "void setClassAssertionStatus(String, boolean)": () => {},
    "void clearAssertionStatus()": () => {},
  });

export const CLASS_LOADERS: CoreClasses = {
  BootClassLoader: () => ({ modifiers: "final", extends: "ClassLoader" }),
  ClassLoader: () => ({
    modifiers: "abstract",
    hostFields: { parent: null, name: null },
    methods: methodsOf<ClassLoader>()({
      ...loaderResourceMethods(),
      "final Module getUnnamedModule()": unnamedModuleOf,
      "protected void <init>()": (vm, self) => {
        self.parent = systemLoader(vm);
      },
      "protected void <init>(Self)": (_, self, parent) => {
        self.parent = parent;
      },
      ...probes(),
      "static Self getSystemClassLoader()": (vm) => systemLoader(vm) as ClassLoader,
      "final Self getParent()": (_, self) => self.parent as ClassLoader | null,
      "Class loadClass(String)": { inSteps: (vm, self, name) => callLoadClass(vm, self, name, 0) },
      "protected Class loadClass(String, boolean)": { inSteps: loadClass },
      "protected Class findClass(String)": (vm, _, name) => {
        throw classNotFound(vm, textOf(vm, name));
      },
    }),
  }),
  "dalvik.system.PathClassLoader": () => ({ extends: "ClassLoader", methods: classPathResourceMethods() }),
};
