// Which instructions probe the look-up cache, and what a miss does (ART's NterpGetMethod and its siblings).
import { OBJECT, STRING } from "../dex/descriptors.ts";
import type { Instruction } from "../dex/model.ts";
import type { Policy } from "../model/policy.ts";
import type { Method } from "../runtime/members.ts";
import type { RuntimeClass } from "../runtime/runtime-class.ts";

export type MissWeights = Pick<Policy, "missWeight" | "uiMissWeight" | "weighsOwnFieldMisses">;

/** In place of a slot, for an instruction that does not probe. */
export const NO_SLOT = -1;

// biome-ignore format: a table
const PROBING = new Set([
  "iget", "iput", "sget", "sput", "invoke", "check-cast", "instance-of", "const-class", "new-array", "new-instance", "const-string",
]);

export const probes = ({ opcode }: Instruction): boolean => PROBING.has(opcode.action.kind);

export const namesOwnField = ({ field }: Instruction, { klass }: Method): boolean =>
  field?.owner === klass.descriptor && klass.fields.has(`${field.name}:${field.type}`);

/** The fast path only allocates. A string needs more, and so does an object that must be registered for finalizing. */
export const isPlainAllocation = (klass: RuntimeClass): boolean => klass.descriptor !== STRING && !isFinalizable(klass);

export const isStringConstructor = ({ owner, name }: Method): boolean => owner === STRING && name === "<init>";

const isFinalizable = ({ ancestors }: RuntimeClass): boolean =>
  ancestors.some(
    ({ descriptor, methods }) =>
      methods.has("finalize()V") && descriptor !== OBJECT && descriptor !== "Ljava/lang/Enum;",
  );
