import { fieldDescriptor, methodDescriptor } from "../../dex/descriptors.ts";
import { blaming, Malformed } from "../../dex/malformed.ts";
import { Access, type Annotation, type CallSite, type FieldDef } from "../../dex/model.ts";
import { lazily } from "../../dex/reader/lazy.ts";
import { readAnnotations, readParameterNotes } from "./annotations.ts";
import { Attributes } from "./attributes.ts";
import type { ConstantPool } from "./constant-pool.ts";
import type { ClassCursor } from "./cursor.ts";
import type { DecodingContext } from "./decode.ts";
import type { DeclaredMethod, JvmCode } from "./model.ts";
import { Op } from "./opcodes.ts";
import { readBytecode, readCode } from "./read-code.ts";

const FIELD_FLAGS = 0x50df;
const METHOD_FLAGS = 0x1dff;

interface MemberContext extends DecodingContext {
  readonly origin: string;
}

/** A field or method, with its name and type as indices of the pool. */
interface MemberRow {
  readonly flags: number;
  readonly name: number;
  readonly type: number;
  readonly attributes: Attributes;
}

export const readMemberRows = (cursor: ClassCursor, pool: ConstantPool): MemberRow[] =>
  cursor.table(() => ({
    flags: cursor.u16(),
    name: cursor.u16(),
    type: cursor.u16(),
    attributes: new Attributes(pool, cursor),
  }));

export function readField(row: MemberRow, { owner, origin, pool }: MemberContext): FieldDef {
  const name = pool.name(row.name);
  const type = pool.descriptor(row.type);
  const flags = row.flags & FIELD_FLAGS;
  if (row.attributes.count === 0) return { owner, name, type, flags, initialValue: undefined, annotations: [] };
  const constant = flags & Access.static ? row.attributes.find("ConstantValue") : undefined;
  const annotations = lazily(
    () => `${origin}: ${fieldDescriptor({ owner, name, type })}`,
    () => readAnnotations(row.attributes, pool),
  );
  return {
    owner,
    name,
    type,
    flags,
    initialValue: constant && pool.constantOf(type, constant.u16()),
    get annotations() {
      return annotations();
    },
  };
}

export class StoredMethod implements DeclaredMethod {
  readonly owner: string;
  readonly name: string;
  readonly proto: string;
  readonly flags: number;
  readonly attributes: Attributes;
  private decoded: JvmCode | undefined;

  constructor(
    row: MemberRow,
    private readonly context: MemberContext,
  ) {
    this.owner = context.owner;
    this.name = context.pool.name(row.name);
    this.proto = context.pool.proto(row.type);
    // The JVM ignores the flags of an old class initializer.
    this.flags = this.name === "<clinit>" ? Access.static : row.flags & METHOD_FLAGS;
    this.attributes = row.attributes;
  }

  get annotations(): readonly Annotation[] {
    return this.blamed(() => readAnnotations(this.attributes, this.context.pool));
  }

  get parameters(): DeclaredMethod["parameters"] {
    return this.blamed(() => readParameterNotes(this.attributes, this.context.pool));
  }

  get code(): JvmCode | undefined {
    if (this.hasCode) this.decoded ??= this.blamed(() => readCode(this.codeAttribute(), this.context));
    return this.decoded;
  }

  get codeBytes(): number {
    return this.hasCode ? this.blamed(() => readBytecode(this.codeAttribute()).length) : 0;
  }

  get callSites(): CallSite[] {
    const mayHaveAny = this.hasCode && this.blamed(() => readBytecode(this.codeAttribute()).includes(Op.invokedynamic));
    const instructions = (mayHaveAny && this.code?.instructions) || [];
    return instructions.filter((at) => at.op === "invokedynamic").map((at) => at.callSite);
  }

  private get hasCode(): boolean {
    return (this.flags & (Access.abstract | Access.native)) === 0;
  }

  private codeAttribute(): ClassCursor {
    const attribute = this.attributes.find("Code");
    if (!attribute) throw new Malformed("the method has no code");
    return attribute;
  }

  private blamed<T>(read: () => T): T {
    return blaming(() => `${this.context.origin}: ${methodDescriptor(this)}`, read);
  }
}

export function checkDistinct<T>(members: readonly T[], descriptorOf: (member: T) => string): readonly T[] {
  const seen = new Set<string>();
  for (const member of members) {
    const descriptor = descriptorOf(member);
    if (seen.has(descriptor)) throw new Malformed(`${descriptor} is declared twice`);
    seen.add(descriptor);
  }
  return members;
}
