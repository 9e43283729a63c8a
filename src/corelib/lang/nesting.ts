// Where a class was declared. A dex file says so in system annotations, and not in the class's name.

import type { ClassDef } from "../../dex/model.ts";
import { systemValue } from "../../dex/model.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { Vm } from "../../runtime/vm.ts";
import { checkNesting } from "../guest.ts";

/** Desugaring puts it in place of java.lang.Record. */
export const RECORD_TAG = "Lcom/android/tools/r8/RecordTag;";

type Nesting = "top-level" | "member" | "local" | "anonymous";

export function systemTypes(def: Pick<ClassDef, "annotations">, annotation: string): string[] {
  const list = systemValue(def, annotation, "value");
  return list?.kind === "array" ? list.value.flatMap((entry) => (entry.kind === "type" ? entry.value : [])) : [];
}

export function nestingOf(klass: RuntimeClass): Nesting {
  const name = systemValue(klass.def, "InnerClass", "name");
  if (!name) return "top-level";
  if (name.kind === "null") return "anonymous";
  return systemValue(klass.def, "EnclosingClass", "value") ? "member" : "local";
}

export function enclosingClassOf(vm: Vm, klass: RuntimeClass): RuntimeClass | undefined {
  const outer = systemValue(klass.def, "EnclosingClass", "value") ?? systemValue(klass.def, "EnclosingMethod", "value");
  if (outer?.kind === "type") return vm.classOf(outer.value);
  return outer?.kind === "method" ? vm.classOf(outer.value.owner) : undefined;
}

export function outermostClassOf(vm: Vm, klass: RuntimeClass, nesting = 0): RuntimeClass {
  checkNesting(vm, nesting);
  const outer = enclosingClassOf(vm, klass);
  return outer ? outermostClassOf(vm, outer, nesting + 1) : klass;
}

export const isRecord = ({ superclass }: RuntimeClass): boolean =>
  superclass?.descriptor === "Ljava/lang/Record;" || superclass?.descriptor === RECORD_TAG;

/** Libraries know a record by the name of its superclass, so desugaring must not show there. */
export const reflectedNameOf = ({ descriptor, name }: RuntimeClass): string =>
  descriptor === RECORD_TAG ? "java.lang.Record" : name;

export function simpleNameOf(klass: RuntimeClass): string {
  if (klass.component) return `${simpleNameOf(klass.component)}[]`;
  const name = systemValue(klass.def, "InnerClass", "name");
  if (name) return name.kind === "string" ? name.value : "";
  return reflectedNameOf(klass).replace(/^.*\./s, "");
}

export function canonicalNameOf(vm: Vm, klass: RuntimeClass, nesting = 0): string | undefined {
  checkNesting(vm, nesting);
  if (klass.component) return canonicalNameOf(vm, klass.component, nesting + 1)?.concat("[]");
  if (nestingOf(klass) === "top-level") return klass.name;
  const outer = nestingOf(klass) === "member" ? enclosingClassOf(vm, klass) : undefined;
  return outer && canonicalNameOf(vm, outer, nesting + 1)?.concat(".", simpleNameOf(klass));
}

/** As the source wrote them: a class's own flags cannot say private or static. */
export function declaredFlagsOf(klass: RuntimeClass): number {
  const flags = systemValue(klass.def, "InnerClass", "accessFlags");
  return flags?.kind === "int" ? flags.value : klass.flags;
}
