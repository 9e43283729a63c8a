// A desugared class in the dex model. Its members are listed, and each method is dexed, only when they are first read.
import { Access, type Annotation, type ClassDef, type Code, type MethodDef } from "../dex/model.ts";
import type { JvmMethod } from "./class-file/model.ts";
import { dexCode } from "./code/dex-code.ts";
import { hoistStaticValues, type Members } from "./code/static-values.ts";

export function toClassDef(header: Omit<ClassDef, "methods">, listMethods: () => readonly JvmMethod[]): ClassDef {
  const { descriptor, flags, superclass, interfaces, sourceFile, sourceMap, origin } = header;
  let members: Members | undefined;
  let methods: MethodDef[] | undefined;
  const listMembers = (): Members => {
    members ??= hoistStaticValues({ fields: header.fields, methods: listMethods() });
    return members;
  };
  return {
    descriptor,
    flags,
    superclass,
    interfaces,
    sourceFile,
    ...(sourceMap && { sourceMap }),
    origin,
    get annotations() {
      return header.annotations;
    },
    get fields() {
      return listMembers().fields;
    },
    get methods() {
      methods ??= listMembers().methods.map((method) => new DexedMethod(method, header));
      return methods;
    },
  };
}

/**
 * This is a class because a run lists thousands of methods, and V8 is slow to make object literals that have getters.
 */
class DexedMethod implements MethodDef {
  readonly owner: string;
  readonly name: string;
  readonly proto: string;
  readonly flags: number;
  private decoded: readonly Annotation[] | undefined;
  private dexed: Code | undefined;

  constructor(
    private readonly method: JvmMethod,
    private readonly owning: Pick<ClassDef, "origin" | "fields">,
  ) {
    this.owner = method.owner;
    this.name = method.name;
    this.proto = method.proto;
    this.flags = dexFlagsOf(method);
  }

  get annotations(): readonly Annotation[] {
    this.decoded ??= this.method.annotations;
    return this.decoded;
  }

  get parameters(): MethodDef["parameters"] {
    return this.method.parameters;
  }

  get jvmCodeBytes(): number | undefined {
    return this.method.codeBytes;
  }

  get code(): Code | undefined {
    const { owner, name, proto, flags } = this.method;
    if (flags & (Access.abstract | Access.native)) return undefined;
    this.dexed ??= dexCode(
      { owner, name, proto, flags, annotations: [], code: this.method.code },
      { origin: this.owning.origin, fields: this.owning.fields },
    );
    return this.dexed;
  }
}

/** Dalvik code locks by its own instructions, so only a native method keeps the flag that makes the runtime lock. */
function dexFlagsOf({ name, flags }: JvmMethod): number {
  if (name[0] === "<") return flags | Access.constructor;
  if ((flags & (Access.synchronized | Access.native)) !== Access.synchronized) return flags;
  return (flags & ~Access.synchronized) | Access["declared-synchronized"];
}
