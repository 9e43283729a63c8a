// A dex class as a class file with no code, so that javac can compile against it. A dex keeps generic types, nesting and
// checked exceptions as annotations, and here they become attributes again.
import { OBJECT, parameterTypes, returnType } from "../../dex/descriptors.ts";
import {
  Access,
  type Annotation,
  type ClassDef,
  type EncodedAnnotation,
  type EncodedValue,
  type FieldDef,
  type MethodDef,
  systemValue,
} from "../../dex/model.ts";
import { bytesOf, type Piece, PoolWriter, table, u16, u32 } from "./class-writer.ts";

type Annotated = { readonly annotations: readonly Annotation[] };
type Finder = (descriptor: string) => ClassDef | undefined;

const MAGIC = 0xcafebabe;
const JAVA_17 = 61;
/** javac hides what is synthetic, but a driver must be able to call Kotlin's `f$default` and to name any class. */
const SHOWN_FLAGS = 0xffff & ~Access.synthetic;
// biome-ignore format: a table
const ELEMENT_TAGS: Partial<Record<EncodedValue["kind"], string>> = {
  boolean: "Z", byte: "B", short: "S", char: "C", int: "I", long: "J", float: "F", double: "D",
};

const listIn = (holder: Annotated, name: string): string[] => {
  const list = systemValue(holder, name);
  return list?.kind === "array"
    ? list.value.flatMap((item) => (item.kind === "string" || item.kind === "type" ? item.value : []))
    : [];
};

/** The classes that its declarations name, but for the interfaces that it implements. */
export function typesInSignatures({ superclass = OBJECT, fields, methods }: ClassDef): string[] {
  const ofMethods = methods.flatMap((method) => [
    returnType(method.proto),
    ...parameterTypes(method.proto),
    ...listIn(method, "Throws"),
  ]);
  return [superclass, ...fields.map(({ type }) => type), ...ofMethods].flatMap((type) => /L.*;$/s.exec(type) ?? []);
}

/** `find` gives the other classes of the program, for the nesting of those that this one holds or lies in. */
export function signaturesOf(def: ClassDef, find: Finder): Uint8Array {
  const pool = new PoolWriter();
  const nesting = [def, ...listIn(def, "MemberClasses").flatMap((member) => find(member) ?? [])].flatMap((each) =>
    innerClassRow(pool, each, find),
  );
  const visible = def.annotations.filter(({ visibility }) => visibility === "runtime");
  const body = [
    u16(def.flags & SHOWN_FLAGS),
    pool.classOf(def.descriptor),
    pool.classOf(def.superclass ?? OBJECT),
    table(def.interfaces.map((each) => pool.classOf(each))),
    table(def.fields.map((field) => fieldOf(pool, field))),
    table(def.methods.filter(({ name }) => name !== "<clinit>").map((method) => methodOf(pool, def, method))),
    table([
      ...genericSignature(pool, def),
      pool.attribute("InnerClasses", table(nesting)),
      // Retention and targets decide what javac does with a use of an annotation, and kotlinc reads kotlin.Metadata.
      pool.attribute("RuntimeVisibleAnnotations", table(visible.map((each) => annotationOf(pool, each)))),
    ]),
  ];
  return Uint8Array.from(bytesOf([u32(MAGIC), u32(JAVA_17), pool.whole, body]));
}

function genericSignature(pool: PoolWriter, holder: Annotated): Piece[] {
  const signature = listIn(holder, "Signature").join("");
  return signature ? [pool.attribute("Signature", pool.text(signature))] : [];
}

/** A class that its outer class does not list stays a top-level one, with a `$` in its name, so that Java can still name it. */
function innerClassRow(pool: PoolWriter, def: ClassDef, find: Finder): Piece[] {
  const [outer, name, flags] = [
    systemValue(def, "EnclosingClass"),
    systemValue(def, "InnerClass", "name"),
    systemValue(def, "InnerClass", "accessFlags"),
  ];
  if (outer?.kind !== "type" || name?.kind !== "string" || flags?.kind !== "int") return [];
  if (!listIn(find(outer.value) ?? { annotations: [] }, "MemberClasses").includes(def.descriptor)) return [];
  return [
    [pool.classOf(def.descriptor), pool.classOf(outer.value), pool.text(name.value), u16(flags.value & SHOWN_FLAGS)],
  ];
}

function fieldOf(pool: PoolWriter, field: FieldDef): Piece {
  const { flags, name, type, initialValue } = field;
  // A dex pads its list of initial values with zeros, for fields that the initializer sets. So a zero is no constant.
  const isConstant =
    flags & Access.final &&
    initialValue &&
    "value" in initialValue &&
    (initialValue.kind === "string" ? type === "Ljava/lang/String;" : initialValue.value);
  const constant = isConstant ? pool.constant(initialValue) : undefined;
  const attributes = [
    ...genericSignature(pool, field),
    ...(constant ? [pool.attribute("ConstantValue", constant)] : []),
  ];
  return [u16(flags & SHOWN_FLAGS), pool.text(name), pool.text(type), table(attributes)];
}

function methodOf(pool: PoolWriter, def: ClassDef, method: MethodDef): Piece {
  const { flags, name, proto } = method;
  const defaults = systemValue(def, "AnnotationDefault");
  const fallback = defaults?.kind === "annotation" ? defaults.value.elements.get(name) : undefined;
  const attributes = [
    ...genericSignature(pool, method),
    pool.attribute("Exceptions", table(listIn(method, "Throws").map((type) => pool.classOf(type)))),
    ...(fallback ? [pool.attribute("AnnotationDefault", elementOf(pool, fallback))] : []),
  ];
  // A bridge stays hidden, or a call could match both it and the method that it leads to.
  return [
    u16(flags & (flags & Access.bridge ? 0xffff : SHOWN_FLAGS)),
    pool.text(name),
    pool.text(proto),
    table(attributes),
  ];
}

const annotationOf = (pool: PoolWriter, { type, elements }: EncodedAnnotation): Piece => [
  pool.text(type),
  table([...elements].map(([name, value]) => [pool.text(name), elementOf(pool, value)])),
];

function elementOf(pool: PoolWriter, element: EncodedValue): Piece {
  const tagged = (tag: string, ...content: Piece[]): Piece => [tag.charCodeAt(0), content];
  switch (element.kind) {
    case "string":
      return tagged("s", pool.text(element.value));
    case "type":
      return tagged("c", pool.text(element.value));
    case "enum":
      return tagged("e", pool.text(element.value.type), pool.text(element.value.name));
    case "annotation":
      return tagged("@", annotationOf(pool, element.value));
    case "array":
      return tagged("[", table(element.value.map((item) => elementOf(pool, item))));
    default: {
      const [tag, constant] = [ELEMENT_TAGS[element.kind], pool.constant(element)];
      // Java's annotations hold no null, field or method, so an empty list stands for those.
      return tag && constant ? tagged(tag, constant) : tagged("[", table([]));
    }
  }
}
