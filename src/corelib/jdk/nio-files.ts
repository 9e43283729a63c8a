// java.nio.file over the program's own tree: the JDK's system calls, and a channel that needs no native memory.
import { type FileOrFolder, isFolder } from "../../runtime/readables.ts";
import { type GuestObject, type GuestString, type Reference, slotsOf, type Value } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { ADVICE } from "../advice.ts";
import { direct, illegalArgument, methodFinder, newByteArray, virtual } from "../guest.ts";
import { createOpenFiles, type OpenFile, opened } from "../io/open-files.ts";
import {
  canonical,
  ERROR_TEXTS,
  Errno,
  identityOf,
  listing,
  lookUp,
  lookUpToOpen,
  MODIFIED_SECONDS,
  sizeOf,
} from "../io/paths.ts";
import { descriptorOf } from "../signatures.ts";
import { closeDescriptor, openFileOf } from "./files.ts";
import { NOTHING, type Patch, type Patches, setFields } from "./patch.ts";
import { refusal } from "./refusals.ts";

const PATH = "sun.nio.fs.UnixPath";
const ATTRIBUTES = "sun.nio.fs.UnixFileAttributes";
const CHANNEL = "sun.nio.ch.FileChannelImpl";
const BUFFER = "java.nio.ByteBuffer";
const Mode = { folder: 0o040555, file: 0o100444 } as const;
const Wish = { execute: 1, write: 2 } as const;
const WRITING_FLAGS = 3;

const callToString = virtual<GuestString>("Object", "String toString()");
const newUnixException = direct("sun.nio.fs.UnixException", "void <init>(int)");
const newClosedException = direct("java.nio.channels.ClosedChannelException", "void <init>()");
const newNonWritable = direct("java.nio.channels.NonWritableChannelException", "void <init>()");
const findChannelConstructor = methodFinder("java.nio.channels.FileChannel", "void <init>()");
const callIsOpen = virtual<number>("java.nio.channels.FileChannel", "boolean isOpen()");
const callClose = virtual("java.io.Closeable", "void close()");
const callRemaining = virtual<number>(BUFFER, "int remaining()");
const callPut = virtual<GuestObject>(BUFFER, "Self put(byte[])");

const bytesOf = (vm: Vm, text: string): GuestObject => newByteArray(vm, new TextEncoder().encode(text));
const find = (vm: Vm, path: Reference): FileOrFolder | number => lookUp(vm, callToString(vm, path).value);
const modeOf = (file: FileOrFolder): number => (isFolder(file) ? Mode.folder : Mode.file);

function failing(vm: Vm, errno: number): void {
  if (errno !== 0) throw newUnixException(vm, errno);
}

function existing(vm: Vm, path: Reference): FileOrFolder {
  const found = find(vm, path);
  if (typeof found === "number") throw newUnixException(vm, found);
  return found;
}

const createInodes = () => new Map<FileOrFolder | string, bigint>();

function stat(vm: Vm, path: Reference, attributes: GuestObject): number {
  const file = find(vm, path);
  if (typeof file === "number") return file;
  const inodes = vm.local(createInodes);
  const identity = identityOf(file);
  if (!inodes.has(identity)) inodes.set(identity, BigInt(inodes.size + 1));
  const times = ["a", "m", "c", "birth"].map((kind) => [`st_${kind}time_sec`, MODIFIED_SECONDS]);
  const values = { st_mode: modeOf(file), st_ino: inodes.get(identity), st_nlink: 1, st_size: sizeOf(file) };
  setFields(attributes.klass, slotsOf(attributes), { ...values, ...Object.fromEntries(times) });
  return 0;
}

function access(vm: Vm, path: Reference, wishes: number): number {
  const file = find(vm, path);
  if (typeof file === "number") return file;
  return wishes & Wish.write || (wishes & Wish.execute && !isFolder(file)) ? Errno.denied : 0;
}

/** The names that each open folder has yet to give. */
const createListings = (): string[][] => [];

function systemCalls(): Patch {
  const statOrFail = (vm: Vm, path: Reference, attributes: GuestObject) => failing(vm, stat(vm, path, attributes));
  return {
    methods: {
      "<clinit>": NOTHING,
      getcwd: (vm: Vm) => bytesOf(vm, "/"),
      strerror: (vm: Vm, errno: number) => bytesOf(vm, ERROR_TEXTS[errno]),
      [`static void stat(${PATH}, ${ATTRIBUTES})`]: statOrFail,
      [`static int stat(${PATH})`]: (vm: Vm, path: Reference) => {
        const file = find(vm, path);
        return typeof file === "number" ? 0 : modeOf(file);
      },
      stat2: stat,
      lstat: statOrFail,
      exists: (vm: Vm, path: Reference) => access(vm, path, 0) === 0,
      [`static int access(${PATH}, int)`]: access,
      [`static void access(${PATH}, int)`]: (vm: Vm, path: Reference, wishes: number) =>
        failing(vm, access(vm, path, wishes)),
      realpath: (vm: Vm, path: Reference) => existing(vm, path) && bytesOf(vm, canonical(callToString(vm, path).value)),
      readlink: (vm: Vm, path: Reference) => failing(vm, access(vm, path, 0) || Errno.invalid),
      open: (vm: Vm, path: Reference, flags: number) => {
        if (flags & WRITING_FLAGS) refusal("opening a file for writing", ADVICE.files)(vm);
        const found = lookUpToOpen(vm, callToString(vm, path).value);
        if (typeof found === "number") throw newUnixException(vm, found);
        return vm.local(createOpenFiles).add(opened(vm, found));
      },
      close: (vm: Vm, descriptor: number) => void vm.local(createOpenFiles).delete(descriptor),
      opendir: (vm: Vm, path: Reference) => {
        const folder = existing(vm, path);
        if (!isFolder(folder)) throw newUnixException(vm, Errno.notFolder);
        return BigInt(vm.local(createListings).push(listing(vm, folder).reverse()) - 1);
      },
      readdir: (vm: Vm, handle: bigint) => {
        const name = vm.local(createListings)[Number(handle)].pop();
        return name === undefined ? null : bytesOf(vm, name);
      },
      closedir: NOTHING,
    },
    otherwise: (name) => (name.endsWith("Supported") ? () => false : refusal(`the system call ${name}`, ADVICE.files)),
  };
}

const createChannels = () => new WeakMap<GuestObject, { descriptor: GuestObject; stream: Reference }>();

/** Releases differ in the arguments between the descriptor and the stream that it belongs to. */
function openChannel(vm: Vm, descriptor: GuestObject, ...rest: Value[]): GuestObject {
  const channel = vm.heap.newObject(vm.classOf(descriptorOf(CHANNEL)));
  vm.invoke(vm.local(findChannelConstructor), channel);
  vm.local(createChannels).set(channel, { descriptor, stream: rest.at(-1) as Reference });
  return channel;
}

function fileOf(vm: Vm, channel: GuestObject): OpenFile {
  const parts = vm.local(createChannels).get(channel);
  if (!parts || !callIsOpen(vm, channel)) throw newClosedException(vm);
  return openFileOf(vm, parts.descriptor);
}

function readInto(vm: Vm, file: OpenFile, buffer: Reference): number {
  const room = callRemaining(vm, buffer);
  if (room === 0) return 0;
  const bytes = file.read(room);
  callPut(vm, buffer, newByteArray(vm, bytes));
  return bytes.length || -1;
}

function moveTo(vm: Vm, file: OpenFile, position: bigint): void {
  if (position < 0n) throw illegalArgument(vm, "Negative position");
  file.position = Number(position);
}

function channel(): Patch {
  const notWritable = (vm: Vm): never => {
    throw newNonWritable(vm);
  };
  return {
    methods: {
      "<clinit>": NOTHING,
      open: openChannel,
      setUninterruptible: NOTHING,
      isOther: () => false,
      available: (vm: Vm, self: GuestObject) => fileOf(vm, self).available(),
      size: (vm: Vm, self: GuestObject) => BigInt(fileOf(vm, self).size()),
      "long position()": (vm: Vm, self: GuestObject) => BigInt(fileOf(vm, self).position),
      position: (vm: Vm, self: GuestObject, position: bigint) => {
        moveTo(vm, fileOf(vm, self), position);
        return self;
      },
      [`int read(${BUFFER})`]: (vm: Vm, self: GuestObject, buffer: Reference) => readInto(vm, fileOf(vm, self), buffer),
      [`int read(${BUFFER}, long)`]: (vm: Vm, self: GuestObject, buffer: Reference, position: bigint) => {
        const file = fileOf(vm, self);
        const before = file.position;
        moveTo(vm, file, position);
        try {
          return readInto(vm, file, buffer);
        } finally {
          file.position = before;
        }
      },
      implCloseChannel: (vm: Vm, self: GuestObject) => {
        const parts = vm.local(createChannels).get(self);
        if (parts?.stream) callClose(vm, parts.stream);
        else if (parts) closeDescriptor(vm, parts.descriptor);
      },
      write: notWritable,
      truncate: notWritable,
    },
    otherwise: (name) => refusal(`java.nio.channels.FileChannel.${name}`, "Read the file into a ByteBuffer."),
  };
}

export const NIO_FILES: Patches = {
  "sun.nio.fs.UnixNativeDispatcher": systemCalls,
  "sun.nio.fs.UnixCopyFile": () => ({ methods: { "<clinit>": refusal("copying or moving a file", ADVICE.files) } }),
  "sun.nio.fs.MacOSXNativeDispatcher": () => ({ methods: { normalizepath: (_: Vm, path: Reference) => path } }),
  [CHANNEL]: channel,
  // It would map the file into memory to share its lines out.
  "java.nio.file.FileChannelLinesSpliterator": () => ({ methods: { trySplit: () => null } }),
};
