// Annotations, and the attributes that a dex file keeps as annotations of visibility "system".
import { Malformed } from "../../dex/malformed.ts";
import type { Annotation, EncodedAnnotation, EncodedValue, ParameterNotes } from "../../dex/model.ts";
import type { Attributes } from "./attributes.ts";
import type { ConstantPool } from "./constant-pool.ts";
import type { ClassCursor } from "./cursor.ts";

const MAX_DEPTH = 100;

function system(name: string, elements: Readonly<Record<string, EncodedValue>>): Annotation {
  return { visibility: "system", type: `Ldalvik/annotation/${name};`, elements: new Map(Object.entries(elements)) };
}

function systemList(name: string, kind: "type" | "string", items: readonly string[]): Annotation[] {
  if (items.length === 0) return [];
  return [system(name, { value: { kind: "array", value: items.map((value) => ({ kind, value })) } })];
}

/** What classes, fields and methods have alike. */
export function readAnnotations(attributes: Attributes, pool: ConstantPool): Annotation[] {
  const declared = (attribute: string, visibility: Annotation["visibility"]): Annotation[] => {
    const cursor = attributes.find(attribute);
    return cursor?.table(() => ({ visibility, ...readAnnotation(cursor, pool, 0) })) ?? [];
  };
  const signature = attributes.find("Signature");
  return [
    ...declared("RuntimeVisibleAnnotations", "runtime"),
    ...declared("RuntimeInvisibleAnnotations", "build"),
    ...systemList(
      "Signature",
      "string",
      signature ? signaturePieces(pool.text(signature.u16())).map(pool.renamed) : [],
    ),
    ...systemList("Throws", "type", attributes.classes("Exceptions")),
  ];
}

export function readParameterNotes(attributes: Attributes, pool: ConstantPool): ParameterNotes {
  const listed = <Row>(attribute: string, read: (cursor: ClassCursor) => Row): Row[] => {
    const cursor = attributes.find(attribute);
    return cursor ? Array.from({ length: cursor.u8() }, () => read(cursor)) : [];
  };
  const annotations = listed("RuntimeVisibleParameterAnnotations", (cursor) =>
    cursor.table((): Annotation => ({ visibility: "runtime", ...readAnnotation(cursor, pool, 0) })),
  );
  const rows = listed("MethodParameters", (cursor) => ({ name: cursor.u16(), flags: cursor.u16() }));
  const names = rows.map(
    ({ name }): EncodedValue => (name ? { kind: "string", value: pool.text(name) } : { kind: "null" }),
  );
  const flags = rows.map(({ flags }): EncodedValue => ({ kind: "int", value: flags }));
  return {
    annotations,
    names: [
      system("MethodParameters", {
        names: { kind: "array", value: names },
        accessFlags: { kind: "array", value: flags },
      }),
    ],
  };
}

/** A dex file splits a generic signature around its class names, so that it can share them. */
const signaturePieces = (signature: string): string[] => signature.match(/L[^;<]*[;<]?|[^L]+/g) ?? [];

export function readClassAnnotations(
  descriptor: string,
  attributes: Attributes,
  methods: readonly { readonly name: string; readonly attributes: Attributes }[],
  pool: ConstantPool,
): Annotation[] {
  const defaults = new Map<string, EncodedValue>();
  for (const method of methods) {
    const cursor = method.attributes.find("AnnotationDefault");
    if (cursor) defaults.set(method.name, readElement(cursor, pool, 0));
  }
  const value: EncodedValue = { kind: "annotation", value: { type: descriptor, elements: defaults } };
  return [
    ...readAnnotations(attributes, pool),
    ...readNesting(descriptor, attributes, pool),
    ...systemList("PermittedSubclasses", "type", attributes.classes("PermittedSubclasses")),
    ...(defaults.size > 0 ? [system("AnnotationDefault", { value })] : []),
  ];
}

function readNesting(descriptor: string, attributes: Attributes, pool: ConstantPool): Annotation[] {
  const cursor = attributes.find("InnerClasses");
  const rows =
    cursor?.table(() => {
      const [inner, outer, name, flags] = [cursor.u16(), cursor.u16(), cursor.u16(), cursor.u16()];
      return { inner: pool.classType(inner), outer: outer === 0 ? undefined : pool.classType(outer), name, flags };
    }) ?? [];
  const members = rows.filter(({ outer, name }) => outer === descriptor && name !== 0).map(({ inner }) => inner);
  const annotations = systemList("MemberClasses", "type", members);
  const own = rows.find(({ inner }) => inner === descriptor);
  const enclosing = own && (readEnclosingMethod(attributes, pool) ?? (own.outer && enclosingClass(own.outer)));
  if (!enclosing) return annotations;
  const name: EncodedValue = own.name === 0 ? { kind: "null" } : { kind: "string", value: pool.text(own.name) };
  return [enclosing, system("InnerClass", { accessFlags: { kind: "int", value: own.flags }, name }), ...annotations];
}

const enclosingClass = (value: string): Annotation => system("EnclosingClass", { value: { kind: "type", value } });

function readEnclosingMethod(attributes: Attributes, pool: ConstantPool): Annotation | undefined {
  const cursor = attributes.find("EnclosingMethod");
  if (!cursor) return undefined;
  const [owner, method] = [pool.classType(cursor.u16()), cursor.u16()];
  if (method === 0) return enclosingClass(owner);
  const { name, type } = pool.nameAndType(method);
  const value = { owner, name: pool.name(name), proto: pool.proto(type) };
  return system("EnclosingMethod", { value: { kind: "method", value } });
}

function readAnnotation(cursor: ClassCursor, pool: ConstantPool, depth: number): EncodedAnnotation {
  const type = pool.descriptor(cursor.u16());
  return { type, elements: new Map(cursor.table(() => [pool.name(cursor.u16()), readElement(cursor, pool, depth)])) };
}

function readElement(cursor: ClassCursor, pool: ConstantPool, depth: number): EncodedValue {
  if (depth > MAX_DEPTH) throw new Malformed(`an annotation nests more than ${MAX_DEPTH} deep`);
  const code = cursor.u8();
  const tag = String.fromCharCode(code);
  switch (tag) {
    case "s":
      return { kind: "string", value: pool.text(cursor.u16()) };
    case "c": {
      const index = cursor.u16();
      return { kind: "type", value: pool.text(index) === "V" ? "V" : pool.descriptor(index) };
    }
    case "e": {
      const type = pool.descriptor(cursor.u16());
      return { kind: "enum", value: { owner: type, name: pool.name(cursor.u16()), type } };
    }
    case "@":
      return { kind: "annotation", value: readAnnotation(cursor, pool, depth + 1) };
    case "[":
      return { kind: "array", value: cursor.table(() => readElement(cursor, pool, depth + 1)) };
    default:
      if ("ZBCSIJFD".includes(tag)) return pool.constantOf(tag, cursor.u16());
      throw new Malformed(`an annotation has a value with the unknown tag ${code}`);
  }
}
