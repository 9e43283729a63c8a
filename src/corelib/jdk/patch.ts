// How a class of the JDK is changed to run here.
import { Access, type ClassDef, type Code, type Instruction, type MethodDef } from "../../dex/model.ts";
import type { Native } from "../../runtime/environment.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { Slots } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { buildMethod, type Methods, type Natives } from "../declarations.ts";
import { descriptorOf, memberParser } from "../signatures.ts";

export interface Patch {
  /**
   * Bodies to use in place of the JDK's. A bare name stands for all methods of that name. What the installed release
   * does not have is ignored, so one table serves all releases.
   */
  readonly methods?: Methods;
  /** The body for all its other methods, given each one's name. */
  readonly otherwise?: (name: string) => Native;
  /** Static methods of System and Runtime whose calls go to the stand-in (stand-in.ts). */
  readonly diverts?: readonly string[];
}

/** By name, as `CoreClasses` are. */
export type Patches = Readonly<Record<string, () => Patch>>;

export const NOTHING = (): void => {};

/** An initializer that only sets static fields. */
export const settingStatics = (type: string, values: Slots) => (vm: Vm) => {
  const klass = vm.classOf(descriptorOf(type));
  setFields(klass, klass.statics, values);
};

/** Sets those of the named fields that the installed release has. */
export function setFields({ fields }: RuntimeClass, holder: Slots, values: Slots): void {
  for (const field of fields.values()) if (field.name in values) field.write(holder, values[field.name]);
}

const KEPT_FLAGS = ~(Access.native | Access.synchronized | Access["declared-synchronized"]);
const INITIALIZER = { name: "<clinit>", proto: "()V", flags: Access.static, annotations: [], code: undefined };

/** The new native bodies go into `natives`. */
export function applyPatch(def: ClassDef, patch: Patch, natives: Natives): ClassDef {
  const parse = memberParser(def.descriptor);
  const bodies = new Map(
    Object.entries(patch.methods ?? {}).map(([key, body]) => {
      const member = key.includes("(") ? parse(key) : { name: key, type: "" };
      return [member.name + member.type, body];
    }),
  );
  const gainsInitializer = bodies.has("<clinit>") && !def.methods.some(({ name }) => name === "<clinit>");
  const added = gainsInitializer ? [{ ...INITIALIZER, owner: def.descriptor }] : [];
  const methods = [...def.methods, ...added].map((method) => {
    const { owner, name, proto, flags } = method;
    const body = bodies.get(name + proto) ?? bodies.get(name) ?? patch.otherwise?.(name);
    if (body) return buildMethod(owner, { flags: flags & KEPT_FLAGS, name, type: proto }, body, natives);
    return patch.diverts ? diverting(method, patch.diverts) : method;
  });
  return withMembers(def, def.fields, methods);
}

export function withMembers(def: ClassDef, fields: ClassDef["fields"], methods: ClassDef["methods"]): ClassDef {
  const { descriptor, flags, superclass, interfaces, sourceFile, annotations, origin } = def;
  return { descriptor, flags, superclass, interfaces, sourceFile, annotations, origin, fields, methods };
}

const DIVERTED_CLASSES = ["Ljava/lang/System;", "Ljava/lang/Runtime;"];

function diverting(method: MethodDef, names: readonly string[]): MethodDef {
  const { owner, name, proto, flags, annotations } = method;
  const divert = (instruction: Instruction): Instruction => {
    const { method: called } = instruction;
    const isDiverted = called && DIVERTED_CLASSES.includes(called.owner) && names.includes(called.name);
    return isDiverted ? { ...instruction, method: { ...called, owner: "Ljava/lang/System$StandIn;" } } : instruction;
  };
  let code: Code | undefined;
  return {
    owner,
    name,
    proto,
    flags,
    annotations,
    get code() {
      code ??= method.code && { ...method.code, instructions: method.code.instructions.map(divert) };
      return code;
    },
  };
}
