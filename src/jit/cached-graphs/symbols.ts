// Names for what a graph refers to and JSON cannot hold. A later run looks them up in its own virtual machine.
import type { Intrinsic } from "../../compiler/intrinsics/intrinsic.ts";
import { hiddenLoadOf, intrinsicOf } from "../../compiler/intrinsics/intrinsics.ts";
import type { Instruction } from "../../dex/model.ts";
import { LinkFailure } from "../../runtime/link-failure.ts";
import { Field, Method } from "../../runtime/members.ts";
import { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { ClassMirror } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";

/** `owner` is the index of an earlier symbol. */
export type SymbolRecord =
  | readonly [kind: "class" | "long" | "real", text: string]
  | readonly [kind: "method" | "field", owner: number, key: string]
  | readonly [kind: "late statics", owner: number, fieldName: string, fieldType: string]
  | readonly [kind: "mirror" | "intrinsic", owner: number]
  | readonly [kind: "instruction", owner: number, index: number]
  | readonly [kind: "failure", failure: LinkFailure];

/** The graph holds something that has no name. It is then compiled in every run. */
export class Unrecordable extends Error {}

export class SymbolWriter {
  readonly records: SymbolRecord[] = [];
  private readonly values: unknown[] = [];
  private readonly indices = new Map<unknown, number>();

  constructor(private readonly vm: Vm) {}

  indexOf(value: unknown): number {
    // A Map would take -0 for 0, and one NaN for another.
    if (typeof value === "number") return this.records.push(["real", `${bitsOf(value)}`]) - 1;
    return this.indices.get(value) ?? this.add(value, this.nameOf(value));
  }

  indexOfIntrinsic(intrinsic: Intrinsic, method: Method): number {
    return this.add(intrinsic, ["intrinsic", this.indexOf(method)]);
  }

  indexOfInstruction(instruction: Instruction, method: Method): number {
    const index = method.def.code?.instructions.indexOf(instruction) ?? -1;
    return this.indices.get(instruction) ?? this.add(instruction, ["instruction", this.indexOf(method), index]);
  }

  /** Checks that the name leads back to the very same thing. */
  private add(value: unknown, record: SymbolRecord): number {
    if (record[0] !== "failure" && valueOfSymbol(this.vm, record, this.values) !== value) throw new Unrecordable();
    const index = this.records.push(record) - 1;
    this.values[index] = value;
    this.indices.set(value, index);
    return index;
  }

  private nameOf(value: unknown): SymbolRecord {
    if (value instanceof RuntimeClass) return this.nameOfClass(value);
    if (value instanceof Method) return ["method", this.indexOf(value.klass), value.signature];
    if (value instanceof Field) return ["field", this.indexOf(value.klass), `${value.name}:${value.type}`];
    if (value instanceof LinkFailure) return ["failure", value];
    if (typeof value === "bigint") return ["long", `${value}`];
    const reflected = (value as Partial<ClassMirror>).reflected;
    if (!reflected) throw new Unrecordable();
    return ["mirror", this.indexOf(reflected)];
  }

  /** The statics that a core class borrows lie in a second class of its name, which is found through one of them. */
  private nameOfClass(klass: RuntimeClass): SymbolRecord {
    const { linker } = this.vm;
    const linked = linker.findLinked(klass.descriptor);
    if (linked === klass) return ["class", klass.descriptor];
    const field = linked && klass.def.fields.find(({ name, type }) => linker.linkLateField(linked, name, type));
    if (!field) throw new Unrecordable();
    return ["late statics", this.indexOf(linked), field.name, field.type];
  }
}

export function valuesOfSymbols(vm: Vm, records: readonly SymbolRecord[]): unknown[] {
  const values: unknown[] = [];
  for (let index = 0; index < records.length; index++) values.push(valueOfSymbol(vm, records[index], values));
  return values;
}

function valueOfSymbol({ linker, heap }: Vm, record: SymbolRecord, earlier: readonly unknown[]): unknown {
  switch (record[0]) {
    case "class":
      return linker.link(record[1]);
    case "method":
      return (earlier[record[1]] as RuntimeClass).methods.get(record[2]);
    case "field":
      return (earlier[record[1]] as RuntimeClass).fields.get(record[2]);
    case "instruction":
      return (earlier[record[1]] as Method).def.code?.instructions[record[2]];
    case "intrinsic":
      return hiddenLoadOf(earlier[record[1]] as Method) ?? intrinsicOf(earlier[record[1]] as Method);
    case "mirror":
      return heap.mirrorOf(earlier[record[1]] as RuntimeClass);
    case "late statics":
      return linker.linkLateField(earlier[record[1]] as RuntimeClass, record[2], record[3])?.klass;
    case "failure":
      return new LinkFailure(record[1].error, record[1].message, record[1].missing);
    case "long":
      return BigInt(record[1]);
    case "real":
      return new Float64Array(BigInt64Array.of(BigInt(record[1])).buffer)[0];
  }
}

const bitsOf = (real: number): bigint => new BigInt64Array(Float64Array.of(real).buffer)[0];
