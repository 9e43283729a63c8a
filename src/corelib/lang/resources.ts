// Resources. Each has a `file:` URL that leads into the program's own tree, whether it came from a folder or an archive.
import { packageOf } from "../../dex/descriptors.ts";
import { type FileOrFolder, isFolder, RESOURCES_FOLDER } from "../../runtime/readables.ts";
import type { Steps } from "../../runtime/threads/steps.ts";
import type { ClassMirror, GuestObject, GuestString, Reference } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { steppedMethodsOf } from "../declarations.ts";
import { direct, newByteArray, newObjectArray, newString, textOf, virtual, virtualSteps } from "../guest.ts";
import { listing, lookUp, namesIn } from "../io/paths.ts";

type Name = GuestString | null;
type Loader = GuestObject & { parent: Reference };

const newUrl = direct("java.net.URL", "void <init>(String, String, String)");
const newBytesInput = direct("java.io.ByteArrayInputStream", "void <init>(byte[])");
const callAsList = direct("java.util.Arrays", "static java.util.List asList(Object[])");
const callEnumeration = direct(
  "java.util.Collections",
  "static java.util.Enumeration enumeration(java.util.Collection)",
);
const callHasMore = virtual<number>("java.util.Enumeration", "boolean hasMoreElements()");
const callNext = virtual<Reference>("java.util.Enumeration", "Object nextElement()");
const callOpenStream = virtualSteps<Reference>("java.net.URL", "java.io.InputStream openStream()");
const callGetResource = virtualSteps<Reference>("ClassLoader", "java.net.URL getResource(String)");
const callFindResource = virtualSteps<Reference>("ClassLoader", "java.net.URL findResource(String)");
const callGetResources = virtualSteps<Reference>("ClassLoader", "java.util.Enumeration getResources(String)");
const callFindResources = virtualSteps<Reference>("ClassLoader", "java.util.Enumeration findResources(String)");

/** Each file of that name, with its path, in the order of the class path. */
function* resourcesNamed(vm: Vm, name: string): Generator<[path: string, file: FileOrFolder]> {
  const { names, climbsOut } = namesIn(name);
  const roots = vm.readables.root.entries().get(RESOURCES_FOLDER);
  if (!roots || !isFolder(roots) || climbsOut || name.startsWith("/")) return;
  const path = [...names, ...(names.length > 0 && name.endsWith("/") ? [""] : [])].join("/");
  for (const [number, root] of roots.entries()) {
    const file = lookUp(vm, path, root);
    if (typeof file !== "number") yield [`/${RESOURCES_FOLDER}/${number}/${path}`, file];
  }
}

function urlOf(vm: Vm, path: string): GuestObject {
  const escaped = encodeURI(path.toWellFormed()).replace(/[#?]/g, encodeURIComponent);
  return newUrl(vm, vm.heap.intern("file"), vm.heap.intern(""), newString(vm, escaped));
}

const enumerationOf = (vm: Vm, all: readonly Reference[]) =>
  callEnumeration(vm, callAsList(vm, newObjectArray(vm, all)));

function firstUrl(vm: Vm, name: string): Reference {
  const [first] = resourcesNamed(vm, name);
  return first ? urlOf(vm, first[0]) : null;
}

const allUrls = (vm: Vm, name: string): GuestObject =>
  enumerationOf(
    vm,
    [...resourcesNamed(vm, name)].map(([path]) => urlOf(vm, path)),
  );

/** Going through the URL would load dozens of classes. A folder reads as its listing. */
function firstStream(vm: Vm, name: string): Reference {
  const [first] = resourcesNamed(vm, name);
  if (!first) return null;
  const [, file] = first;
  const bytes = isFolder(file) ? new TextEncoder().encode([...listing(vm, file), ""].join("\n")) : file.bytes();
  return newBytesInput(vm, newByteArray(vm, bytes));
}

function* getResource(vm: Vm, self: Loader, name: Name): Steps<Reference> {
  textOf(vm, name);
  return (self.parent && (yield* callGetResource(vm, self.parent, name))) ?? (yield* callFindResource(vm, self, name));
}

function* getResources(vm: Vm, self: Loader, name: Name): Steps<Reference> {
  const inherited = self.parent && (yield* callGetResources(vm, self.parent, name));
  const own = yield* callFindResources(vm, self, name);
  if (!inherited) return own;
  const all: Reference[] = [];
  for (const urls of [inherited, own]) while (callHasMore(vm, urls)) all.push(callNext(vm, urls));
  return enumerationOf(vm, all);
}

function* getResourceAsStream(vm: Vm, self: Loader, name: Name): Steps<Reference> {
  const url = yield* callGetResource(vm, self, name);
  return url && (yield* callOpenStream(vm, url));
}

/** A loader asks its parent first. */
export const loaderResourceMethods = () =>
  steppedMethodsOf<Loader>()({
    "java.net.URL getResource(String)": getResource,
    "java.util.Enumeration getResources(String)": getResources,
    "java.io.InputStream getResourceAsStream(String)": getResourceAsStream,
    "protected java.net.URL findResource(String)": () => null,
    "protected java.util.Enumeration findResources(String)": (vm) => enumerationOf(vm, []),
    "static java.net.URL getSystemResource(String)": (vm, name) => firstUrl(vm, textOf(vm, name)),
    "static java.util.Enumeration getSystemResources(String)": (vm, name) => allUrls(vm, textOf(vm, name)),
    "static java.io.InputStream getSystemResourceAsStream(String)": (vm, name) => firstStream(vm, textOf(vm, name)),
  });

export const classPathResourceMethods = () =>
  steppedMethodsOf<Loader>()({
    "protected java.net.URL findResource(String)": (vm, _, name) => firstUrl(vm, textOf(vm, name)),
    "protected java.util.Enumeration findResources(String)": (vm, _, name) => allUrls(vm, textOf(vm, name)),
    "java.io.InputStream getResourceAsStream(String)": (vm, _, name) => firstStream(vm, textOf(vm, name)),
  });

/** A name without a leading slash starts in the class's package. */
function fullName({ reflected }: ClassMirror, name: string): string {
  if (name.startsWith("/")) return name.slice(1);
  const folder = packageOf(reflected.element.descriptor);
  return folder ? `${folder}/${name}` : name;
}

export const classResourceMethods = () =>
  steppedMethodsOf<ClassMirror>()({
    "java.net.URL getResource(String)": (vm, self, name) => firstUrl(vm, fullName(self, textOf(vm, name))),
    "java.io.InputStream getResourceAsStream(String)": (vm, self, name) => {
      const path = fullName(self, textOf(vm, name));
      const table = vm.linker.isProgramsOwn(self.reflected.element) ? undefined : vm.readables.jdkResource?.(path);
      return table ? newBytesInput(vm, newByteArray(vm, table)) : firstStream(vm, path);
    },
  });
