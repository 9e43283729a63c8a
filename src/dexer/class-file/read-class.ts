// Reads a class file, from Java 1.0 to 25.
//
// A run loads hundreds of library classes and executes a few methods of each, so opening a file only finds where its
// parts are. Members, code and annotations are getters that decode on first use. Nothing in the file is trusted: every
// read is bounded, and each getter turns the damage that it finds into an InputError that names the place.
import { OBJECT } from "../../dex/descriptors.ts";
import { blaming, Malformed } from "../../dex/malformed.ts";
import { Access } from "../../dex/model.ts";
import { lazily } from "../../dex/reader/lazy.ts";
import { readClassAnnotations } from "./annotations.ts";
import { Attributes } from "./attributes.ts";
import { CallSites } from "./call-sites.ts";
import { ConstantPool, type Renaming } from "./constant-pool.ts";
import { ClassCursor } from "./cursor.ts";
import { checkDistinct, readField, readMemberRows, StoredMethod } from "./members.ts";
import type { JvmClass } from "./model.ts";

const MAGIC = 0xcafebabe;
const NEWEST_JAVA = 25;
/** A major version, less this, is the Java release that brought it. */
const VERSION_OFFSET = 44;
const CLASS_FLAGS = 0x7611;
const MODULE_FLAG = 0x8000;

/** An attribute's length lies just before its content. */
function textOfAttribute(cursor: ClassCursor): string {
  cursor.offset -= 4;
  return new TextDecoder().decode(cursor.take(cursor.u32()));
}

const unchanged: Renaming = (descriptor) => descriptor;

function readHeader(bytes: Uint8Array, renamed: Renaming) {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const cursor = new ClassCursor(buffer, 0, "the class");
  if (bytes.length < 4 || cursor.u32() !== MAGIC) throw new Malformed("not a class file");
  const release = (cursor.u32() & 0xffff) - VERSION_OFFSET;
  if (release > NEWEST_JAVA) {
    throw new Malformed(
      `compiled for Java ${release}, but the newest that tierlab reads is ${NEWEST_JAVA}; ` +
        `compile it with --release ${NEWEST_JAVA}`,
    );
  }
  const pool = new ConstantPool(buffer, cursor, renamed);
  const flagsAt = bytes.length - cursor.remaining;
  return { cursor, pool, flagsAt, flags: cursor.u16(), descriptor: pool.classType(cursor.u16()) };
}

export const descriptorOfClassFile = (bytes: Uint8Array, origin: string): string =>
  blaming(
    () => origin,
    () => readHeader(bytes, unchanged).descriptor,
  );

/** A copy in which the class is public. */
export function madePublic(bytes: Uint8Array): Uint8Array {
  const copy = new Uint8Array(bytes);
  copy[readHeader(bytes, unchanged).flagsAt + 1] |= Access.public;
  return copy;
}

/** The result keeps reading from `bytes`, so they must not change. */
export const readClass = (bytes: Uint8Array, origin: string, renamed = unchanged): JvmClass =>
  blaming(
    () => origin,
    () => openClass(bytes, origin, renamed),
  );

function openClass(bytes: Uint8Array, origin: string, renamed: Renaming): JvmClass {
  const { cursor, pool, flags, descriptor } = readHeader(bytes, renamed);
  const superIndex = cursor.u16();
  if (superIndex === 0 && descriptor !== OBJECT) {
    throw new Malformed(flags & MODULE_FLAG ? "it describes a module, not a class" : "the class has no superclass");
  }
  const interfaces = cursor.table(() => pool.classType(cursor.u16()));
  const fieldRows = readMemberRows(cursor, pool);
  const methodRows = readMemberRows(cursor, pool);
  const attributes = new Attributes(pool, cursor);
  const [sourceFile, nestHost] = [attributes.find("SourceFile"), attributes.find("NestHost")];
  const sourceMap = attributes.find("SourceDebugExtension");
  const context = { owner: descriptor, origin, pool, callSites: new CallSites(pool, attributes) };

  const later = <T>(read: () => T): (() => T) => lazily(() => origin, read);
  const fields = later(() =>
    checkDistinct(
      fieldRows.map((row) => readField(row, context)),
      ({ name, type }) => `${name}:${type}`,
    ),
  );
  const methods = later(() =>
    checkDistinct(
      methodRows.map((row) => new StoredMethod(row, context)),
      ({ name, proto }) => name + proto,
    ),
  );
  const annotations = later(() => readClassAnnotations(descriptor, attributes, methods(), pool));
  const nestMembers = later(() => attributes.classes("NestMembers"));
  const callSites = later(() => context.callSites.all());
  return {
    descriptor,
    // Old compilers did not mark interfaces as abstract.
    flags: (flags & CLASS_FLAGS) | (flags & Access.interface ? Access.abstract : 0),
    superclass: superIndex === 0 ? undefined : pool.classType(superIndex),
    interfaces,
    sourceFile: sourceFile && pool.text(sourceFile.u16()),
    ...(sourceMap && { sourceMap: textOfAttribute(sourceMap) }),
    nestHost: nestHost ? pool.classType(nestHost.u16()) : descriptor,
    origin,
    get fields() {
      return fields();
    },
    get methods() {
      return methods();
    },
    get annotations() {
      return annotations();
    },
    get nestMembers() {
      return nestMembers();
    },
    get callSites() {
      return callSites();
    },
  };
}
