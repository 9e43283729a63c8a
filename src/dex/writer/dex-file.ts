// Lays out one file: the header, the tables of ids, and then the data that they point into.

import adler32 from "adler-32";
import { parameterTypes, returnType, shortyOf } from "../descriptors.ts";
import type { ClassDef } from "../model.ts";
import { HEADER_SIZE, HeaderAt, LITTLE_ENDIAN_TAG, NO_INDEX } from "../reader/dex-image.ts";
import { ByteWriter } from "./byte-writer.ts";
import { ClassItems } from "./class-items.ts";
import { encodeCallSite } from "./encoded-values.ts";
import { assignIds, type Ids } from "./ids.ts";
import { modifiedUtf8 } from "./mutf8.ts";
import type { ReferenceSet } from "./references.ts";
import { type ItemKind, Sections } from "./sections.ts";

const TABLES_IN_HEADER: readonly ItemKind[] = ["stringId", "typeId", "protoId", "fieldId", "methodId", "classDef"];
/** What only version 040 allows in a name. */
const SPACE = /[ \u00a0\u2000-\u200a\u202f]/;

/** Supertypes must come before their subtypes. */
export function encodeDexFile(classes: readonly ClassDef[], references: ReferenceSet): Uint8Array {
  const ids = assignIds(references);
  const tables = new Sections(HEADER_SIZE);
  const data = new Sections(HEADER_SIZE + sizeOfTables(ids, classes.length));
  const row = (kind: ItemKind, fill: (out: ByteWriter) => ByteWriter): void =>
    void tables.add(kind, fill(new ByteWriter()).bytes);
  const typeList = (types: readonly string[]): number =>
    types.length === 0
      ? 0
      : data.share("typeList", new ByteWriter().u32(types.length).u16(...types.map(ids.type)).bytes);

  const { string, type, proto, field, method, callSite, methodHandle } = ids.lists;
  for (const text of string) row("stringId", (out) => out.u32(data.add("stringData", encodeString(text))));
  for (const descriptor of type) row("typeId", (out) => out.u32(ids.string(descriptor)));
  for (const each of proto)
    row("protoId", (out) =>
      out.u32(ids.string(shortyOf(each)), ids.type(returnType(each)), typeList(parameterTypes(each))),
    );
  for (const { owner, type, name } of field)
    row("fieldId", (out) => out.u16(ids.type(owner), ids.type(type)).u32(ids.string(name)));
  for (const { owner, proto, name } of method)
    row("methodId", (out) => out.u16(ids.type(owner), ids.proto(proto)).u32(ids.string(name)));

  const interfacesAt = classes.map(({ interfaces }) => typeList(interfaces));
  const callSitesAt = callSite.map((site) => data.add("encodedArray", encodeCallSite(site, ids)));
  const items = new ClassItems(classes, ids, data);
  const [valuesAt, annotationsAt, membersAt] = [items.addStaticValues(), items.addAnnotations(), items.addMembers()];
  for (const [index, { descriptor, flags, superclass, sourceFile }] of classes.entries()) {
    row("classDef", (out) =>
      out
        .u32(
          ids.type(descriptor),
          flags,
          superclass === undefined ? NO_INDEX : ids.type(superclass),
          interfacesAt[index],
        )
        .u32(sourceFile === undefined ? NO_INDEX : ids.string(sourceFile))
        .u32(annotationsAt[index], membersAt[index], valuesAt[index]),
    );
  }
  for (const offset of callSitesAt) row("callSiteId", (out) => out.u32(offset));
  for (const { type, member } of methodHandle)
    row("methodHandle", (out) => out.u32(type, "proto" in member ? ids.method(member) : ids.field(member)));

  return sealed(withHeader(versionFor(ids), tables, data));
}

function sizeOfTables({ lists }: Ids, classCount: number): number {
  const { string, type, proto, field, method, callSite, methodHandle } = lists;
  const words =
    string.length + type.length + callSite.length + 2 * (field.length + method.length + methodHandle.length);
  return 4 * (words + 3 * proto.length + 8 * classCount);
}

function versionFor({ lists: { type, field, method } }: Ids): string {
  const names = [...type, ...[...field, ...method].map(({ name }) => name)];
  return names.some((name) => SPACE.test(name)) ? "040" : "039";
}

const encodeString = (text: string): Uint8Array =>
  new ByteWriter().uleb(text.length).append(modifiedUtf8(text)).u8(0).bytes;

function withHeader(version: string, tables: Sections, data: Sections): Buffer {
  const mapAt = data.addMap([{ kind: "header", offset: 0, count: 1 }, ...tables.list]);
  const header = new ByteWriter().append(Buffer.from(`dex\n${version}`.padEnd(HeaderAt.fileSize, "\0")));
  const noLinkData = [0, 0];
  header.u32(data.start + data.bytes.length, HEADER_SIZE, LITTLE_ENDIAN_TAG, ...noLinkData, mapAt);
  for (const kind of TABLES_IN_HEADER) {
    const section = tables.list.find((each) => each.kind === kind);
    header.u32(section?.count ?? 0, section?.offset ?? 0);
  }
  return Buffer.concat([header.u32(data.bytes.length, data.start).bytes, tables.bytes, data.bytes]);
}

/** The signature covers all that follows it, and so does the checksum. */
function sealed(file: Buffer): Buffer {
  process
    .getBuiltinModule("node:crypto")
    .createHash("sha1")
    .update(file.subarray(HeaderAt.fileSize))
    .digest()
    .copy(file, HeaderAt.signature);
  file.writeInt32LE(adler32.buf(file.subarray(HeaderAt.signature)), HeaderAt.checksum);
  return file;
}
