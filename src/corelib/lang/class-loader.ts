// Loading a class by name. There is one class path, so every loader finds the same classes, and none defines any.

import { descriptorOfBinaryName, elementTypeOf } from "../../dex/descriptors.ts";
import { LinkFailure } from "../../runtime/link-failure.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { Eventual } from "../../runtime/threads/steps.ts";
import type { ClassMirror, GuestObject, GuestString, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { JDK_PACKAGES } from "../advice.ts";
import { type CoreClasses, methodsOf } from "../declarations.ts";
import { textOf, virtualSteps } from "../guest.ts";
import { createModule } from "./package.ts";
import { classPathResourceMethods, loaderResourceMethods } from "./resources.ts";

interface ClassLoader extends GuestObject {
  parent: Reference;
}

const BINARY_NAME = /^(?:[^[;/]+|\[{1,255}(?:[ZBCSIJFD]|L[^[;/]+;))$/;

const callLoadClass = virtualSteps<ClassMirror | null>("ClassLoader", "Class loadClass(String, boolean)");
const callFindClass = virtualSteps<ClassMirror | null>("ClassLoader", "Class findClass(String)");

const createSystemLoader = (vm: Vm) => vm.heap.newObject(vm.classOf("Ldalvik/system/PathClassLoader;"));
export const systemLoader = (vm: Vm): GuestObject => vm.local(createSystemLoader);

export const classNotFound = (vm: Vm, name: string): GuestObject =>
  vm.exceptions.create("ClassNotFoundException", name);

/** Libraries ask for a class to learn whether it is there, so its absence stops the run only if a JDK might have it. */
export function findClassNamed(vm: Vm, name: string): RuntimeClass | undefined {
  if (!BINARY_NAME.test(name)) throw classNotFound(vm, `Invalid name: ${name}`);
  const descriptor = descriptorOfBinaryName(name);
  const klass = vm.linker.link(descriptor);
  if (!(klass instanceof LinkFailure)) return klass;
  const element = elementTypeOf(descriptor);
  if (klass.missing?.owner === element && (vm.core.hasJdk || !JDK_PACKAGES.test(element))) return undefined;
  throw vm.exceptions.linkage(klass);
}

function loadClass(vm: Vm, self: ClassLoader, name: GuestString | null): Eventual<ClassMirror | null> {
  const klass = findClassNamed(vm, textOf(vm, name));
  return klass && !klass.component ? vm.heap.mirrorOf(klass) : callFindClass(vm, self, name);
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

export const CLASS_LOADERS: CoreClasses = {
  ClassLoader: () => ({
    modifiers: "abstract",
    hostFields: { parent: null },
    methods: methodsOf<ClassLoader>()({
      ...loaderResourceMethods(),
      "final Module getUnnamedModule()": unnamedModuleOf,
      "protected void <init>()": (vm, self) => {
        self.parent = systemLoader(vm);
      },
      "protected void <init>(Self)": (_, self, parent) => {
        self.parent = parent;
      },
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
