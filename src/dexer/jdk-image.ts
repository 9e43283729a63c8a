// Reads class files out of a JDK's `lib/modules`, the image that every JDK since 9 has, even one without jmods.
//
// The image is over 100 MB and a run needs a few hundred classes, so only single entries are read. After the header
// come a perfect hash table of names (two arrays of ints), each resource's attributes, the strings that those refer
// to, and the resources. The file is open only during a look-up, so nobody has to close it.
import { closeSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { packageOf } from "../dex/descriptors.ts";
import { InputError } from "../model/errors.ts";
import type { ClassFileSource } from "./dexed-classes.ts";
import { OLDEST_JDK } from "./jdk.ts";

const MAGIC = 0xcafedada;
const MAJOR_VERSION = 1;
const HEADER_BYTES = 28;
const HASH_MULTIPLIER = 0x01000193;
/** Eight attributes of at most nine bytes. */
const LONGEST_LOCATION = 72;
/** Enough for the name of any class, package or module of a JDK. */
const LONGEST_STRING = 256;
const ADVICE = `set JAVA_HOME to a full JDK ${OLDEST_JDK} or later`;

const Attribute = { module: 1, parent: 2, base: 3, extension: 4, offset: 5, compressedSize: 6, size: 7 } as const;

export const imageOf = (home: string): string => join(home, "lib", "modules");

export const originInImage = (home: string, descriptor: string): string =>
  `${imageOf(home)}: ${descriptor.slice(1, -1)}.class`;

/** Nothing is opened until a class is asked for. */
export const openJdkImage = (home: string): ClassFileSource => ({
  read: (descriptor) =>
    withImage(home, (image) => {
      const bytes = image.classFile(descriptor);
      return bytes && { bytes, origin: originInImage(home, descriptor) };
    }),
});

/** A file that is no class, such as `/java.base/java/util/currency.data`. */
export const readJdkResource = (home: string, name: string): Uint8Array | undefined =>
  withImage(home, (image) => image.resource(name));

/** `folder` is a package's, such as `java/net`. Absent if the JDK has no class there. */
export const moduleWithPackage = (home: string, folder: string): string | undefined =>
  withImage(home, (image) => image.modulesWith(folder).at(0));

function withImage<T>(home: string, read: (image: Image) => T): T {
  const path = imageOf(home);
  const file = open(path);
  try {
    return read(new Image(file, path));
  } finally {
    closeSync(file);
  }
}

function open(path: string): number {
  try {
    return openSync(path, "r");
  } catch {
    throw new InputError(`${path}: cannot be read; ${ADVICE}`);
  }
}

const hash = (name: Uint8Array, seed: number): number =>
  name.reduce((sum, byte) => Math.imul(sum, HASH_MULTIPLIER) ^ byte, seed) & 0x7fffffff;

class Image {
  private readonly tableLength: number;
  private readonly locationsAt: number;
  private readonly stringsAt: number;
  private readonly resourcesAt: number;

  constructor(
    private readonly file: number,
    private readonly path: string,
  ) {
    const header = this.bytesAt(0, HEADER_BYTES);
    if (header.readUInt32LE(0) !== MAGIC || header.readUInt16LE(6) !== MAJOR_VERSION) {
      this.fail("is not a JDK image of a kind that tierlab reads");
    }
    this.tableLength = header.readUInt32LE(16);
    this.locationsAt = HEADER_BYTES + 8 * this.tableLength;
    this.stringsAt = this.locationsAt + header.readUInt32LE(20);
    this.resourcesAt = this.stringsAt + header.readUInt32LE(24);
  }

  classFile(descriptor: string): Uint8Array | undefined {
    const inModule = (module: string) => this.resource(`/${module}/${descriptor.slice(1, -1)}.class`);
    return inModule("java.base") ?? this.modulesWith(packageOf(descriptor)).map(inModule).find(Boolean);
  }

  /** A package's entry has two ints for each module: whether the package is empty there, and the module's name. */
  modulesWith(packageName: string): string[] {
    const pairs = this.resource(`/packages/${packageName.replaceAll("/", ".")}`);
    if (!pairs) return [];
    const rows = Array.from({ length: pairs.length >> 3 }, (_, index) => 8 * index);
    return rows.filter((at) => pairs.readUInt32LE(at) === 0).map((at) => this.stringAt(pairs.readUInt32LE(at + 4)));
  }

  resource(name: string): Buffer | undefined {
    const location = this.locationFor(Buffer.from(name));
    // The table has a place for every name, so the one found there must be compared.
    if (!location || this.nameOf(location) !== name) return undefined;
    if (location[Attribute.compressedSize] > 0) this.fail("is compressed, as jlink --compress leaves it");
    return this.bytesAt(this.resourcesAt + location[Attribute.offset], location[Attribute.size]);
  }

  /** The first array holds a slot of the second, complemented, or else a seed for a hash that gives the slot. */
  private locationFor(name: Uint8Array): number[] | undefined {
    const { tableLength } = this;
    const intAt = (index: number): number => this.bytesAt(HEADER_BYTES + 4 * index, 4).readInt32LE();
    const redirect = tableLength && intAt(hash(name, HASH_MULTIPLIER) % tableLength);
    if (redirect === 0) return undefined;
    const slot = redirect < 0 ? ~redirect : hash(name, redirect) % tableLength;
    return readAttributes(this.bytesAt(this.locationsAt + (intAt(tableLength + slot) >>> 0), LONGEST_LOCATION));
  }

  private nameOf(location: readonly number[]): string {
    const [module, parent, base, extension] = location
      .slice(Attribute.module, Attribute.extension + 1)
      .map((offset) => this.stringAt(offset));
    return `${module && `/${module}/`}${parent && `${parent}/`}${base}${extension && `.${extension}`}`;
  }

  private stringAt(offset: number): string {
    const bytes = this.bytesAt(this.stringsAt + offset, LONGEST_STRING);
    return bytes.toString("utf8", 0, bytes.indexOf(0));
  }

  private bytesAt(position: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafe(length);
    if (readSync(this.file, bytes, 0, length, position) < length) this.fail("is cut short");
    return bytes;
  }

  private fail(fault: string): never {
    throw new InputError(`${this.path}: ${fault}; ${ADVICE}`);
  }
}

/** Each attribute is a byte for its kind and length, then its value, big-endian. Kind 0 ends the list. */
function readAttributes(bytes: Buffer): number[] {
  const attributes = new Array<number>(Attribute.size + 1).fill(0);
  for (let at = 0; bytes[at] >> 3 !== 0; ) {
    const end = at + 2 + (bytes[at] & 7);
    attributes[bytes[at] >> 3] = bytes.subarray(at + 1, end).reduce((value, byte) => value * 256 + byte, 0);
    at = end;
  }
  return attributes;
}
