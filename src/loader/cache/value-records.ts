// Constants and annotations as data that JSON can hold.
import type { Annotation, EncodedAnnotation, EncodedValue, FieldRef, MethodRef } from "../../dex/model.ts";

type Member = FieldRef | MethodRef;
type Elements = readonly (readonly [name: string, value: ValueRecord])[];
type AsItIs = Exclude<EncodedValue, { kind: "long" | "array" | "annotation" }>;

export type ValueRecord =
  | AsItIs
  | { readonly kind: "long"; readonly digits: string }
  // JSON has no NaN, no infinity and no -0.
  | { readonly kind: "bits"; readonly of: "float" | "double"; readonly digits: string }
  | { readonly kind: "array"; readonly items: readonly ValueRecord[] }
  | { readonly kind: "annotation"; readonly type: string; readonly elements: Elements };

export type AnnotationRecord = readonly [visibility: Annotation["visibility"], type: string, elements: Elements];

/** A definition also serves as a reference to itself, and has much more in it. */
export function plainReference<T extends Member>(member: T): T;
export function plainReference(member: Member): Member {
  const { owner, name } = member;
  return "proto" in member ? { owner, name, proto: member.proto } : { owner, name, type: member.type };
}

export function recordOfValue(value: EncodedValue): ValueRecord {
  switch (value.kind) {
    case "long":
      return { kind: "long", digits: `${value.value}` };
    case "float":
    case "double":
      return { kind: "bits", of: value.kind, digits: `${new BigInt64Array(Float64Array.of(value.value).buffer)[0]}` };
    case "field":
    case "enum":
      return { kind: value.kind, value: plainReference(value.value) };
    case "method":
      return { kind: "method", value: plainReference(value.value) };
    case "method-handle":
      return { kind: "method-handle", value: { type: value.value.type, member: plainReference(value.value.member) } };
    case "array":
      return { kind: "array", items: value.value.map(recordOfValue) };
    case "annotation":
      return { kind: "annotation", type: value.value.type, elements: recordOfElements(value.value) };
    default:
      return value;
  }
}

export function valueOfRecord(record: ValueRecord): EncodedValue {
  switch (record.kind) {
    case "long":
      return { kind: "long", value: BigInt(record.digits) };
    case "bits":
      return { kind: record.of, value: new Float64Array(BigInt64Array.of(BigInt(record.digits)).buffer)[0] };
    case "array":
      return { kind: "array", value: record.items.map(valueOfRecord) };
    case "annotation":
      return { kind: "annotation", value: { type: record.type, elements: elementsOfRecord(record.elements) } };
    default:
      return record;
  }
}

export const recordOfAnnotations = (annotations: readonly Annotation[]): AnnotationRecord[] =>
  annotations.map((annotation) => [annotation.visibility, annotation.type, recordOfElements(annotation)]);

export const annotationsOfRecord = (records: readonly AnnotationRecord[]): Annotation[] =>
  records.map(([visibility, type, elements]) => ({ visibility, type, elements: elementsOfRecord(elements) }));

const recordOfElements = ({ elements }: EncodedAnnotation): Elements =>
  [...elements].map(([name, value]) => [name, recordOfValue(value)]);

const elementsOfRecord = (elements: Elements): EncodedAnnotation["elements"] =>
  new Map(elements.map(([name, value]) => [name, valueOfRecord(value)]));
