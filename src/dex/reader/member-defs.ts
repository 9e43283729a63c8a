// The fields and methods of a dex file, whose code and annotations are decoded on first use.
//
// They are classes because an app has tens of thousands, and V8 makes a hash table of each literal that has getters.
import { fieldDescriptor, methodDescriptor } from "../descriptors.ts";
import { blaming } from "../malformed.ts";
import type {
  Annotation,
  Code,
  EncodedValue,
  FieldDef,
  FieldRef,
  MethodDef,
  MethodRef,
  ParameterNotes,
} from "../model.ts";
import type { AnnotationReader } from "./annotations.ts";
import { readCode } from "./code-item.ts";
import { ownGetters } from "./lazy.ts";
import type { Pools } from "./pools.ts";

/** What the members of one class are read from. */
export interface MemberSource {
  readonly pools: Pools;
  readonly annotations: AnnotationReader;
  readonly origin: string;
  readonly annotationsAt: number;
}

function annotationsOf({ annotations, annotationsAt }: MemberSource, group: "fields" | "methods", index: number) {
  return annotations.set(annotations.directory(annotationsAt)[group].get(index) ?? 0);
}

export class DexField implements FieldDef {
  readonly owner: string;
  readonly name: string;
  readonly type: string;
  readonly #source: MemberSource;
  readonly #index: number;

  constructor(
    source: MemberSource,
    index: number,
    { owner, name, type }: FieldRef,
    readonly flags: number,
    readonly initialValue: EncodedValue | undefined,
  ) {
    this.owner = owner;
    this.name = name;
    this.type = type;
    this.#source = source;
    this.#index = index;
    addFieldGetters(this);
  }

  get annotations(): readonly Annotation[] {
    const place = (): string => `${this.#source.origin}: ${fieldDescriptor(this)}`;
    return blaming(place, () => annotationsOf(this.#source, "fields", this.#index));
  }
}

const addFieldGetters = ownGetters(DexField.prototype, ["annotations"]);

export class DexMethod implements MethodDef {
  readonly owner: string;
  readonly name: string;
  readonly proto: string;
  readonly #source: MemberSource;
  readonly #index: number;
  #code: Code | undefined;

  constructor(
    source: MemberSource,
    index: number,
    { owner, name, proto }: MethodRef,
    readonly flags: number,
    /** 0 for a method with no code. */
    readonly codeOffset: number,
  ) {
    this.owner = owner;
    this.name = name;
    this.proto = proto;
    this.#source = source;
    this.#index = index;
    addMethodGetters(this);
  }

  get code(): Code | undefined {
    if (this.codeOffset !== 0) this.#code ??= this.#readCode();
    return this.#code;
  }

  get annotations(): readonly Annotation[] {
    return this.#blaming(() => annotationsOf(this.#source, "methods", this.#index));
  }

  get parameters(): ParameterNotes {
    const { annotations, annotationsAt } = this.#source;
    const sets = () => annotations.sets(annotations.directory(annotationsAt).parameters.get(this.#index) ?? 0);
    return { annotations: this.#blaming(sets) };
  }

  #place(): string {
    return `${this.#source.origin}: ${methodDescriptor(this)}`;
  }

  #blaming<T>(work: () => T): T {
    return blaming(() => this.#place(), work);
  }

  #readCode(): Code {
    const place = (): string => this.#place();
    return blaming(place, () => readCode(this.codeOffset, this.#source.pools, place));
  }
}

// Copying a method does not read its parameters.
const addMethodGetters = ownGetters(DexMethod.prototype, ["annotations", "code"]);
