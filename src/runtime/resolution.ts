// What the names in an instruction mean. Each function may link classes, and none initializes one or throws.
import { javaFieldName, javaMethodName, OBJECT } from "../dex/descriptors.ts";
import type { FieldRef, Instruction, MethodRef } from "../dex/model.ts";
import type { Action, InvokeKind } from "../dex/opcodes.ts";
import { checkClassAccess, checkFinalStore, checkMemberAccess } from "./access.ts";
import { incompatible, LinkFailure } from "./link-failure.ts";
import type { Linker } from "./linker.ts";
import type { Field, Method } from "./members.ts";
import { mostSpecificDeclarations } from "./overriding.ts";
import type { RuntimeClass } from "./runtime-class.ts";

const VAR_HANDLE = "Ljava/lang/invoke/VarHandle;";

/** The type that an instruction names. */
export function resolveType(
  linker: Linker,
  { opcode, type = "" }: Instruction,
  caller: RuntimeClass,
): RuntimeClass | LinkFailure {
  const klass = linker.link(type);
  if (klass instanceof LinkFailure) return klass;
  if (opcode.action.kind === "new-instance" && !klass.isInstantiable)
    return new LinkFailure("InstantiationError", klass.name);
  return checkClassAccess(linker, caller, klass) ?? klass;
}

/** `kind` is that of the instruction which names the field. */
export function resolveField(linker: Linker, ref: FieldRef, kind: Action["kind"], caller: Method): Field | LinkFailure {
  const isStatic = kind === "sget" || kind === "sput";
  const klass = linker.link(ref.owner);
  if (klass instanceof LinkFailure) return klass;
  const field = findField(klass, `${ref.name}:${ref.type}`) ?? linker.linkLateField(klass, ref.name, ref.type);
  const wanted = isStatic ? "static" : "instance";
  if (!field) {
    const message = `No ${wanted} field ${ref.name} of type ${ref.type} in class ${ref.owner} or its superclasses`;
    const missing = { owner: ref.owner, member: ref.name, name: `field ${javaFieldName(ref)}` };
    return new LinkFailure("NoSuchFieldError", message, missing);
  }
  if (field.isStatic !== isStatic) return incompatible(`Expected '${javaFieldName(ref)}' to be a ${wanted} field`);
  const denial = checkMemberAccess(linker, caller.klass, klass, field);
  return denial ?? (kind === "iput" || kind === "sput" ? checkFinalStore(linker, caller, field) : undefined) ?? field;
}

function findField(klass: RuntimeClass, key: string): Field | undefined {
  const inInterfaces = (): Field | undefined =>
    klass.interfaces
      .flatMap((direct) => [direct, ...[...direct.allInterfaces].reverse()])
      .find(({ fields }) => fields.has(key))
      ?.fields.get(key);
  return klass.fields.get(key) ?? inInterfaces() ?? (klass.superclass && findField(klass.superclass, key));
}

/**
 * What an invoke names, if it can run. A call on a VarHandle is a direct one, of a native that the core makes for
 * the types at that call.
 */
export function callOf({ opcode: { action }, method, proto }: Instruction): [MethodRef, InvokeKind] | undefined {
  if (method && action.kind === "invoke") return [method, action.dispatch];
  return proto && method?.owner === VAR_HANDLE ? [{ ...method, proto }, "direct"] : undefined;
}

/** For a virtual or interface call, the declaration to dispatch on. For the others, the method that runs. */
export function resolveMethod(
  linker: Linker,
  ref: MethodRef,
  dispatch: InvokeKind,
  caller: RuntimeClass,
): Method | LinkFailure {
  const klass = linker.link(ref.owner);
  if (klass instanceof LinkFailure) return klass;
  if (dispatch === (klass.isInterface ? "virtual" : "interface")) {
    const [found, expected] = klass.isInterface ? ["interface", "class"] : ["class", "interface"];
    return incompatible(`Found ${found} ${klass.name}, but ${expected} was expected`);
  }
  const signature = ref.name + ref.proto;
  linker.journal?.signatures.add(signature);
  const method =
    ref.name === "<init>"
      ? findConstructor(linker, klass, signature)
      : (findMethod(klass, signature) ?? linker.linkLateMethod(klass, signature));
  if (!method) {
    const message = `No ${dispatch} method ${ref.name}${ref.proto} in class ${ref.owner} or its super classes`;
    const missing = {
      owner: nearestCoreClass(linker, klass, ref),
      member: ref.name,
      name: `method ${javaMethodName(ref)}`,
    };
    return new LinkFailure("NoSuchMethodError", message, missing);
  }
  // A VarHandle's access modes are public. Their natives are private only so that calls reach them directly.
  const isAccessMode = klass.descriptor === VAR_HANDLE && dispatch === "direct";
  const denial = isAccessMode ? undefined : checkMemberAccess(linker, caller, klass, method);
  if (denial) return denial;
  const declared = method.isStatic ? "static" : method.isVirtual ? "virtual" : "direct";
  if (declared !== (dispatch === "interface" || dispatch === "super" ? "virtual" : dispatch)) {
    const expectation = `was expected to be of type ${dispatch} but instead was found to be of type ${declared}`;
    return incompatible(`The method '${javaMethodName(ref)}' ${expectation}`);
  }
  return dispatch === "super" ? selectSuper(method, klass, caller) : method;
}

export function findMethod(klass: RuntimeClass, signature: string): Method | undefined {
  if (signature.startsWith("<")) return klass.methods.get(signature);
  for (let holder: RuntimeClass | undefined = klass; holder; holder = holder.superclass) {
    const method = holder.methods.get(signature);
    if (method) return method;
  }
  const candidates = mostSpecificDeclarations(klass, signature);
  return candidates.find((method) => !method.isAbstract) ?? candidates[0];
}

/** ART lets a class inherit constructors. Only the program's do so here, or a gap in the core would go unnoticed. */
function findConstructor(linker: Linker, klass: RuntimeClass, signature: string): Method | undefined {
  const { superclass, methods } = klass;
  if (methods.has(signature) || !superclass || !linker.isProgramsOwn(klass)) return methods.get(signature);
  return findConstructor(linker, superclass, signature);
}

function selectSuper(method: Method, named: RuntimeClass, caller: RuntimeClass): Method | LinkFailure {
  const start = named.isInterface ? named : caller.superclass;
  // A call that names the caller's own class means the method that it overrides.
  const declared = named === caller && start ? findMethod(start, method.signature) : method;
  const target = named.isAssignableFrom(caller) && declared && start?.targets.get(declared);
  return (
    target || new LinkFailure("NoSuchMethodError", `No super method ${method.signature} in class ${named.descriptor}`)
  );
}

/** If a subclass of Throwable or Thread lacks a method, the built-in superclass is probably what lacks it. */
function nearestCoreClass(linker: Linker, klass: RuntimeClass, ref: MethodRef): string {
  const core = klass.ancestors.findLast(({ descriptor }) => linker.isCore(descriptor));
  return core && core.descriptor !== OBJECT && ref.name !== "<init>" ? core.descriptor : ref.owner;
}
