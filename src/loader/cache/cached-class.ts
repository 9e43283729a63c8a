// A dexed class that answers from its records. Only for what they lack does it turn to the fresh class, which reads
// the class file and dexes it. Each lazy part of a class is a record of its own, so damage shows just when it would
// without a cache.
import {
  Access,
  type Annotation,
  type ClassDef,
  type Code,
  type EncodedValue,
  type FieldDef,
  type MethodDef,
  type ParameterNotes,
  type Verdict,
  type VerdictStore,
} from "../../dex/model.ts";
import { ifWellFormed } from "../../model/errors.ts";
import { codeOfRecord, recordOfCode } from "./code-records.ts";
import type { Records } from "./packs.ts";
import {
  type AnnotationRecord,
  annotationsOfRecord,
  recordOfAnnotations,
  recordOfValue,
  type ValueRecord,
  valueOfRecord,
} from "./value-records.ts";

/** What a class is known by before its members are listed. */
export type Header = Pick<ClassDef, "flags" | "superclass" | "interfaces" | "sourceFile" | "sourceMap">;

type FieldRecord = readonly [name: string, type: string, flags: number, initialValue: ValueRecord | null];
type MethodRecord = readonly [name: string, proto: string, flags: number, jvmCodeBytes: number | null | "damaged"];

interface ParametersRecord {
  readonly annotations: readonly AnnotationRecord[][];
  readonly names?: readonly AnnotationRecord[];
}

export class CachedClass implements ClassDef {
  readonly flags: number;
  readonly superclass: string | undefined;
  readonly interfaces: readonly string[];
  readonly sourceFile: string | undefined;
  readonly sourceMap: string | undefined;
  private listedFields: readonly FieldDef[] | undefined = undefined;
  private listedMethods: readonly MethodDef[] | undefined = undefined;
  private decoded: readonly Annotation[] | undefined = undefined;

  constructor(
    readonly descriptor: string,
    readonly origin: string,
    header: Header,
    readonly records: Records,
    readonly fresh: () => ClassDef,
  ) {
    this.flags = header.flags;
    this.superclass = header.superclass;
    this.interfaces = header.interfaces;
    this.sourceFile = header.sourceFile;
    this.sourceMap = header.sourceMap;
  }

  get annotations(): readonly Annotation[] {
    this.decoded ??= this.annotationsOf("class", this.fresh);
    return this.decoded;
  }

  get fields(): readonly FieldDef[] {
    this.listedFields ??= this.records
      .remember("fields", () => this.fresh().fields.map(recordOfField))
      .map((record, index) => new CachedField(this, index, record));
    return this.listedFields;
  }

  get methods(): readonly MethodDef[] {
    this.listedMethods ??= this.records
      .remember("methods", () => this.fresh().methods.map(recordOfMethod))
      .map((record, index) => new CachedMethod(this, index, record));
    return this.listedMethods;
  }

  annotationsOf(name: string, fresh: () => Pick<ClassDef, "annotations">): Annotation[] {
    return annotationsOfRecord(this.records.remember(`@${name}`, () => recordOfAnnotations(fresh().annotations)));
  }
}

function recordOfField({ name, type, flags, initialValue }: FieldDef): FieldRecord {
  return [name, type, flags, initialValue ? recordOfValue(initialValue) : null];
}

function recordOfMethod(method: MethodDef): MethodRecord {
  const bytes = ifWellFormed<MethodRecord[3]>(() => method.jvmCodeBytes ?? null, "damaged");
  return [method.name, method.proto, method.flags, bytes];
}

class CachedField implements FieldDef {
  readonly owner: string;
  readonly name: string;
  readonly type: string;
  readonly flags: number;
  readonly initialValue: EncodedValue | undefined;
  private decoded: readonly Annotation[] | undefined = undefined;

  constructor(
    private readonly klass: CachedClass,
    private readonly index: number,
    record: FieldRecord,
  ) {
    this.owner = klass.descriptor;
    this.name = record[0];
    this.type = record[1];
    this.flags = record[2];
    this.initialValue = record[3] ? valueOfRecord(record[3]) : undefined;
  }

  get annotations(): readonly Annotation[] {
    const { klass, index } = this;
    this.decoded ??= klass.annotationsOf(`field ${index}`, () => klass.fresh().fields[index]);
    return this.decoded;
  }
}

class CachedMethod implements MethodDef {
  readonly owner: string;
  readonly name: string;
  readonly proto: string;
  readonly flags: number;
  private readonly codeBytes: MethodRecord[3];
  private decoded: readonly Annotation[] | undefined = undefined;
  private dexed: Code | undefined = undefined;

  constructor(
    private readonly klass: CachedClass,
    private readonly index: number,
    record: MethodRecord,
  ) {
    this.owner = klass.descriptor;
    this.name = record[0];
    this.proto = record[1];
    this.flags = record[2];
    this.codeBytes = record[3];
  }

  get annotations(): readonly Annotation[] {
    this.decoded ??= this.klass.annotationsOf(`method ${this.index}`, () => this.fresh);
    return this.decoded;
  }

  get parameters(): ParameterNotes | undefined {
    const record = this.klass.records.remember(`parameters ${this.index}`, (): ParametersRecord | null => {
      const { parameters } = this.fresh;
      if (!parameters) return null;
      const { annotations, names } = parameters;
      return { annotations: annotations.map(recordOfAnnotations), names: names && recordOfAnnotations(names) };
    });
    if (!record) return undefined;
    const { annotations, names } = record;
    return { annotations: annotations.map(annotationsOfRecord), names: names && annotationsOfRecord(names) };
  }

  get jvmCodeBytes(): number | undefined {
    return this.codeBytes === "damaged" ? this.fresh.jvmCodeBytes : (this.codeBytes ?? undefined);
  }

  get code(): Code | undefined {
    if (this.flags & (Access.abstract | Access.native)) return undefined;
    this.dexed ??= this.readCode();
    return this.dexed;
  }

  get verdicts(): VerdictStore {
    const { records } = this.klass;
    const key = `verdict ${this.index}`;
    return { read: () => records.get<Verdict>(key), write: (verdict) => records.set(key, verdict) };
  }

  private get fresh(): MethodDef {
    return this.klass.fresh().methods[this.index];
  }

  /** A first run uses the record too, so that it gets the very objects that later runs get. */
  private readCode(): Code | undefined {
    const record = this.klass.records.remember(`code ${this.index}`, () => {
      const { code } = this.fresh;
      return code ? recordOfCode(code) : null;
    });
    return record ? codeOfRecord(record) : this.fresh.code;
  }
}
