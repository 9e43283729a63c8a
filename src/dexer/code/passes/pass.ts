import { OBJECT, STRING_BUILDER } from "../../../dex/descriptors.ts";
import { Access, type FieldDef, type FieldRef } from "../../../dex/model.ts";
import type { DalvikGraph } from "../graph/dalvik-graph.ts";

/** Like D8, a pass knows the class of its method, and no other. */
export interface Owner {
  readonly descriptor: string;
  readonly fields: readonly FieldDef[];
}

/** Returns whether it may have changed the edges, or left a phi or a handler needless. */
export type Pass = (graph: DalvikGraph, owner: Owner) => boolean;

/** Making one of these runs none of the program's code. */
export const HARMLESS_CLASSES: ReadonlySet<string> = new Set([OBJECT, STRING_BUILDER]);

/** The field, if the class declares it and it is not volatile. Using any other can have effects that are not known. */
export function plainField(owner: Owner, field: FieldRef | undefined): FieldDef | undefined {
  if (field?.owner !== owner.descriptor) return undefined;
  const found = owner.fields.find(({ name, type }) => name === field.name && type === field.type);
  return found && !(found.flags & Access.volatile) ? found : undefined;
}
