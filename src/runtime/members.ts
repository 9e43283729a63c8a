// Linked methods and fields.

import { argumentTypes, methodDescriptor, returnType } from "../dex/descriptors.ts";
import { Access, type FieldDef, type MethodDef } from "../dex/model.ts";
import { ifWellFormed } from "../model/errors.ts";
import type { LinkFailure } from "./link-failure.ts";
import type { RuntimeClass } from "./runtime-class.ts";
import { type Entry, highHalf, joinLong, lowHalf, type Slots, type Value } from "./values.ts";

const NEVER_COMPILE = "Ldalvik/annotation/optimization/NeverCompile;";

export class Method {
  readonly owner: string;
  readonly name: string;
  readonly proto: string;
  readonly flags: number;
  /** Name and proto: what overriding goes by. */
  readonly signature: string;
  readonly isVirtual: boolean;
  /** Whether calls go to the interpreter, which then passes arguments without the calling convention. */
  isInterpreted: boolean;
  /** Whether something outside the engine must see each of its calls, so that it may not be inlined. */
  isIntercepted = false;
  /** Where calls go now. `Dispatch` sets it, on first use. */
  entry: Entry | undefined = undefined;
  private parsedArguments: readonly string[] | undefined = undefined;
  private parsedReturnType: string | undefined = undefined;
  private knownDescriptor: string | undefined = undefined;

  constructor(
    readonly klass: RuntimeClass,
    readonly def: MethodDef,
    /** What calling it throws, if it only stands in for an interface's method that has no usable implementation. */
    readonly failure?: LinkFailure,
  ) {
    this.owner = def.owner;
    this.name = def.name;
    this.proto = def.proto;
    this.flags = def.flags;
    this.signature = this.name + this.proto;
    this.isVirtual = (this.flags & (Access.static | Access.private)) === 0 && this.name !== "<init>";
    this.isInterpreted = this.hasCode;
  }

  get descriptor(): string {
    this.knownDescriptor ??= methodDescriptor(this);
    return this.knownDescriptor;
  }

  get hasCode(): boolean {
    return (this.flags & (Access.abstract | Access.native)) === 0;
  }

  get codeUnits(): number {
    return this.def.code?.codeUnits ?? 0;
  }

  get isStatic(): boolean {
    return (this.flags & Access.static) !== 0;
  }

  get isAbstract(): boolean {
    return (this.flags & Access.abstract) !== 0;
  }

  /** Linking does not stop a class from implementing an interface's method, whatever its flags say. */
  get isFinal(): boolean {
    return (this.flags & Access.final) !== 0 && !this.klass.isInterface;
  }

  get isNeverCompiled(): boolean {
    return ifWellFormed(() => this.def.annotations.some(({ type }) => type === NEVER_COMPILE), false);
  }

  /** Starting with the receiver's, if there is one. */
  get argumentTypes(): readonly string[] {
    this.parsedArguments ??= argumentTypes(this, this.isStatic);
    return this.parsedArguments;
  }

  get returnType(): string {
    this.parsedReturnType ??= returnType(this.proto);
    return this.parsedReturnType;
  }
}

export class Field {
  readonly owner: string;
  readonly name: string;
  readonly type: string;
  readonly isStatic: boolean;
  /** The property that holds a long's high half. */
  readonly highKey: string;

  constructor(
    readonly klass: RuntimeClass,
    readonly def: FieldDef,
    /** The property that holds it. It is safe in generated code, and is never a name that the guest chose. */
    readonly key: string,
  ) {
    this.owner = def.owner;
    this.name = def.name;
    this.type = def.type;
    this.isStatic = (def.flags & Access.static) !== 0;
    this.highKey = `${key}$high`;
  }

  get isVolatile(): boolean {
    return (this.def.flags & Access.volatile) !== 0;
  }

  /** `holder` is the object's slots, or the class's statics. */
  read(holder: Slots): Value {
    return this.type === "J" ? joinLong(holder[this.key] as number, holder[this.highKey] as number) : holder[this.key];
  }

  write(holder: Slots, value: Value): void {
    holder[this.key] = typeof value === "bigint" ? lowHalf(value) : value;
    if (typeof value === "bigint") holder[this.highKey] = highHalf(value);
  }
}
