// Allocation, and the objects that exist once: interned strings, class mirrors and identity hashes.

import { BYTE_SIZES, CLASS, OBJECT, STRING } from "../dex/descriptors.ts";
import { type ArrayShape, createArrayShape, type NewStorage, storageKind, storageMaker } from "./array-storage.ts";
import { createConstructor } from "./object-layout.ts";
import type { RuntimeClass } from "./runtime-class.ts";
import type { ClassMirror, GuestArray, GuestObject, GuestString } from "./values.ts";
import type { Vm } from "./vm.ts";

/** The largest heap that a phone gives an app. */
export const MAX_ARRAY_BYTES = 512 * 2 ** 20;
/** Past this length V8 stores an array as a hash table. */
const MAX_REFERENCE_ARRAY_LENGTH = 2 ** 25;
export const ELEMENT_BYTES: Readonly<Record<string, number>> = { ...BYTE_SIZES, L: 4 };
/** The cost of an allocation covers clearing this many elements. */
export const SMALL_ARRAY_LENGTH = 64;
const BYTES_CLEARED_AT_ONCE = 16;

export class Heap {
  private readonly interned = new Map<string, GuestString>();
  private readonly identityHashes = new WeakMap<GuestObject, number>();

  private arrayConstructor: ArrayShape | undefined;
  private stringConstructor: (new () => GuestObject) | undefined;

  constructor(private readonly vm: Vm) {}

  constructorOf(klass: RuntimeClass): new () => GuestObject {
    const { core, dispatch } = this.vm;
    klass.construct ??= createConstructor(
      klass,
      (type) => core.hostFields(type),
      dispatch.prototypeOf(klass),
      this.vm.uniqueNumber(),
    );
    return klass.construct;
  }

  /** Runs no constructor, and does not initialize the class. */
  newObject(klass: RuntimeClass): GuestObject {
    return new (klass.construct ?? this.constructorOf(klass))();
  }

  get arrayShape(): ArrayShape {
    this.arrayConstructor ??= createArrayShape(this.vm.dispatch.prototypeOf(this.vm.classOf(OBJECT)));
    return this.arrayConstructor;
  }

  storageOf(klass: RuntimeClass): NewStorage {
    klass.newStorage ??= storageMaker(storageKind(klass));
    return klass.newStorage;
  }

  newArray<Storage extends GuestArray["data"]>(klass: RuntimeClass, length: number): GuestArray<Storage> {
    if (length >>> 0 > SMALL_ARRAY_LENGTH) this.admitLargeArray(klass, length);
    return new this.arrayShape(klass, length, this.storageOf(klass)(length)) as GuestArray<Storage>;
  }

  newString(value: string): GuestString {
    this.stringConstructor ??= this.constructorOf(this.vm.classOf(STRING));
    const string = new this.stringConstructor() as GuestString;
    string.value = value;
    return string;
  }

  /** The one string with this text that constants refer to. If there is none yet, it is `candidate` or a new one. */
  intern(value: string, candidate?: GuestString): GuestString {
    const string = this.interned.get(value) ?? candidate ?? this.newString(value);
    this.interned.set(value, string);
    return string;
  }

  findInterned(value: string): GuestString | undefined {
    return this.interned.get(value);
  }

  mirrorOf(klass: RuntimeClass): ClassMirror {
    if (!klass.mirror) {
      klass.mirror = this.newObject(this.vm.classOf(CLASS)) as ClassMirror;
      klass.mirror.reflected = klass;
    }
    return klass.mirror;
  }

  findIdentityHash(object: GuestObject): number | undefined {
    return this.identityHashes.get(object);
  }

  /** Each thread gives hashes from a fixed sequence, in order of first request, so that no tier changes them. */
  identityHash(object: GuestObject): number {
    let hash = this.identityHashes.get(object);
    if (hash === undefined) {
      hash = this.vm.scheduler.current.nextIdentityHash();
      this.identityHashes.set(object, hash);
    }
    return hash;
  }

  private admitLargeArray(klass: RuntimeClass, length: number): void {
    const { exceptions, runtimeWork, costs } = this.vm;
    if (length < 0) throw exceptions.create("NegativeArraySizeException", `${length}`);
    const kind = storageKind(klass);
    const bytes = length * ELEMENT_BYTES[kind];
    if (bytes > MAX_ARRAY_BYTES || (kind === "L" && length > MAX_REFERENCE_ARRAY_LENGTH)) {
      throw exceptions.create("OutOfMemoryError", `Failed to allocate a ${bytes} byte allocation`);
    }
    runtimeWork.charge(costs.coreElement * Math.floor(bytes / BYTES_CLEARED_AT_ONCE));
  }
}
