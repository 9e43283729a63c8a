// java.io's files, over the program's own tree. The JDK's classes run as they are, down to their natives.
import { type FileOrFolder, isFolder } from "../../runtime/readables.ts";
import { type GuestObject, type GuestString, type Reference, slotsOf, type Value } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { ADVICE } from "../advice.ts";
import type { Methods } from "../declarations.ts";
import { newString, newStringArray, nonNull, textOf } from "../guest.ts";
import { createOpenFiles, ioException, type OpenFile, opened } from "../io/open-files.ts";
import { canonical, ERROR_TEXTS, Errno, listing, lookUp, lookUpToOpen, MODIFIED_SECONDS, sizeOf } from "../io/paths.ts";
import { type ByteArray, descriptorOf } from "../signatures.ts";
import { NOTHING, type Patch, type Patches, setFields } from "./patch.ts";
import { refusal } from "./refusals.ts";

const DESCRIPTOR = "java.io.FileDescriptor";
const Attribute = { exists: 1, regular: 2, folder: 4 } as const;
const Permission = { execute: 1, read: 4 } as const;
const READ_ONLY_MODE = 1;
const LONGEST_NAME = 255n;

function fieldReader<Type extends Value>(owner: string, name: string, type: string) {
  const find = (vm: Vm) => vm.classOf(descriptorOf(owner)).fields.get(`${name}:${descriptorOf(type)}`);
  return (vm: Vm, object: Reference) => vm.local(find)?.read(slotsOf(nonNull(vm, object))) as Type;
}

const numberOf = fieldReader<number>(DESCRIPTOR, "fd", "int");
const pathOf = fieldReader<GuestString>("java.io.File", "path", "String");

export function openFileOf(vm: Vm, descriptor: GuestObject): OpenFile {
  const file = vm.local(createOpenFiles).get(numberOf(vm, descriptor));
  if (!file) throw ioException(vm, "Stream Closed");
  return file;
}

export function closeDescriptor(vm: Vm, descriptor: GuestObject): void {
  vm.local(createOpenFiles).delete(numberOf(vm, descriptor));
  setFields(descriptor.klass, slotsOf(descriptor), { fd: -1 });
}

/** Later releases wrap a native in a method, and add a 0 to its name. */
const withZeros = (table: Methods): Methods =>
  Object.fromEntries(Object.entries(table).flatMap(([name, body]) => [name, `${name}0`].map((key) => [key, body])));

const refusingToWrite = (owner: string, names: string): Methods =>
  Object.fromEntries(names.split(" ").map((name) => [name, refusal(`${owner}.${name}`, ADVICE.files)]));

function fileSystem(): Patch {
  const asking =
    <Answer>(ifMissing: Answer, ask: (file: FileOrFolder, vm: Vm, detail: number) => Answer) =>
    (vm: Vm, _: GuestObject, file: Reference, detail: number): Answer => {
      const { value: path } = pathOf(vm, file);
      const found = path === "" ? Errno.missing : lookUp(vm, path);
      return typeof found === "number" ? ifMissing : ask(found, vm, detail);
    };
  const writing = "setPermission createFileExclusively delete createDirectory rename setLastModifiedTime setReadOnly";
  return {
    diverts: ["getProperties"],
    methods: {
      canonicalize0: (vm: Vm, _: GuestObject, path: GuestString) => newString(vm, canonical(path.value)),
      getBooleanAttributes0: asking(0, (file) => Attribute.exists | Attribute[isFolder(file) ? "folder" : "regular"]),
      checkAccess: asking(
        false,
        (file, _, access) => access === Permission.read || (access === Permission.execute && isFolder(file)),
      ),
      getLastModifiedTime: asking(0n, () => MODIFIED_SECONDS * 1000n),
      getLength: asking(0n, sizeOf),
      list: asking<Reference>(null, (file, vm) =>
        isFolder(file)
          ? newStringArray(
              vm,
              listing(vm, file).map((name) => newString(vm, name)),
            )
          : null,
      ),
      getSpace: () => 0n,
      getNameMax0: () => LONGEST_NAME,
      ...refusingToWrite("java.io.File", writing),
    },
  };
}

/** For FileInputStream and RandomAccessFile, which name their natives alike. */
function reader(owner: string, more: (fileOf: (vm: Vm, self: GuestObject) => OpenFile) => Methods): Patch {
  const descriptorIn = fieldReader<GuestObject>(owner, "fd", DESCRIPTOR);
  const fileOf = (vm: Vm, self: GuestObject) => openFileOf(vm, descriptorIn(vm, self));
  const open0 = (vm: Vm, self: GuestObject, name: GuestString | null, mode = READ_ONLY_MODE): void => {
    if (mode !== READ_ONLY_MODE) refusal(`${owner} for writing`, ADVICE.files)(vm);
    const path = textOf(vm, name);
    const found = path === "" ? Errno.missing : lookUpToOpen(vm, path);
    if (typeof found === "number" || isFolder(found)) {
      const reason = ERROR_TEXTS[typeof found === "number" ? found : Errno.isFolder];
      throw vm.exceptions.create("Ljava/io/FileNotFoundException;", `${path} (${reason})`);
    }
    const descriptor = descriptorIn(vm, self);
    setFields(descriptor.klass, slotsOf(descriptor), { fd: vm.local(createOpenFiles).add(opened(vm, found)) });
  };
  const readBytes = (vm: Vm, self: GuestObject, array: ByteArray | null, start: number, count: number): number => {
    const { data, length } = nonNull(vm, array);
    if (start < 0 || count < 0 || count > length - start) throw vm.exceptions.create("IndexOutOfBoundsException");
    if (count === 0) return 0;
    const bytes = fileOf(vm, self).read(count);
    data.set(bytes, start);
    return bytes.length || -1;
  };
  const position = (vm: Vm, self: GuestObject) => BigInt(fileOf(vm, self).position);
  return {
    methods: {
      open0,
      read0: (vm: Vm, self: GuestObject) => fileOf(vm, self).read(1)[0] ?? -1,
      position0: position,
      getFilePointer: position,
      ...withZeros({ readBytes, length: (vm: Vm, self: GuestObject) => BigInt(fileOf(vm, self).size()) }),
      ...more(fileOf),
    },
  };
}

function seek(vm: Vm, file: OpenFile, position: number): void {
  if (position < 0) throw ioException(vm, ERROR_TEXTS[Errno.invalid]);
  file.position = position;
}

const badDescriptor = (vm: Vm): never => {
  throw ioException(vm, "Bad file descriptor");
};

export const FILES: Patches = {
  "java.io.UnixFileSystem": fileSystem,
  "java.io.File$TempDirectory": () => ({ methods: { "<clinit>": refusal("a temporary file", ADVICE.files) } }),
  // Its thread would close files that are collected, and none is.
  "java.io.FileCleanable": () => ({ methods: { "<clinit>": NOTHING, register: NOTHING, unregister: NOTHING } }),
  [DESCRIPTOR]: () => ({ methods: { getHandle: () => -1n, getAppend: () => false, close0: closeDescriptor } }),
  "java.io.FileInputStream": () =>
    reader("java.io.FileInputStream", (fileOf) => ({
      available0: (vm: Vm, self: GuestObject) => fileOf(vm, self).available(),
      isRegularFile0: (vm: Vm, self: GuestObject) => fileOf(vm, self).size() > 0,
      skip0: (vm: Vm, self: GuestObject, count: bigint) => {
        const file = fileOf(vm, self);
        if (file.size() === 0) return BigInt(count > 0n ? file.read(Number(count)).length : 0);
        seek(vm, file, file.position + Number(count));
        return count;
      },
    })),
  "java.io.RandomAccessFile": () =>
    reader("java.io.RandomAccessFile", (fileOf) => ({
      seek0: (vm: Vm, self: GuestObject, position: bigint) => seek(vm, fileOf(vm, self), Number(position)),
      ...withZeros({ write: badDescriptor, writeBytes: badDescriptor, setLength: badDescriptor }),
    })),
};
