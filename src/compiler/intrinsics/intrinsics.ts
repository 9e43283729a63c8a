// The library's methods that the compiler implements itself (ART's intrinsics_list.h, as arm64 implements it).
import { OBJECT, STRING } from "../../dex/descriptors.ts";
import type { Method } from "../../runtime/members.ts";
import { CALL, CHECK, PINNED, PURE } from "../graph/traits.ts";
import { alike, complete, type Intrinsic, type IntrinsicTable, plain, routine } from "./intrinsic.ts";
import { JDK_UNSAFE, REFERENCE, SUN_UNSAFE, VAR_HANDLE } from "./memory.ts";
import { BYTE, CHARACTER, DOUBLE, FLOAT, INTEGER, LONG, MATH, SHORT } from "./numbers.ts";

const STRINGS: IntrinsicTable = {
  length: plain(["load"], (string) => `${string}.value.length`),
  isEmpty: plain(["load"], (string) => `${string}.value.length === 0 ? 1 : 0`),
  charAt: {
    ...plain(["load", "boundsCheck", "load"], (string, index) => `${string}.value.charCodeAt(${index})`),
    traits: CHECK,
    precondition: (string, index) => `${index} >>> 0 < ${string}.value.length`,
  },
  equals: { traits: PURE, costs: ["branch", "classGuard", "load", "load", "branch"] },
  [`compareTo(${STRING})I`]: { traits: CHECK, costs: ["branch", "load", "load", "alu", "branch"] },
  ...alike("indexOf(I)I indexOf(II)I", routine(PURE)),
};

const THREAD: IntrinsicTable = {
  currentThread: { traits: PINNED, costs: ["load"], neverNull: true },
  interrupted: { traits: CALL, costs: ["load", "branch"] },
};

const mapOf = (table: IntrinsicTable): ReadonlyMap<string, Intrinsic> =>
  new Map(Object.entries(table).map(([name, intrinsic]) => [name, complete(intrinsic)]));

const byOwner = (tables: Record<string, IntrinsicTable>): ReadonlyMap<string, ReadonlyMap<string, Intrinsic>> =>
  new Map(Object.entries(tables).map(([owner, table]) => [owner, mapOf(table)]));

const IMPLEMENTED = byOwner({
  [STRING]: STRINGS,
  "Ljava/lang/Math;": MATH,
  "Ljava/lang/Integer;": INTEGER,
  "Ljava/lang/Long;": LONG,
  "Ljava/lang/Short;": SHORT,
  "Ljava/lang/Byte;": BYTE,
  "Ljava/lang/Character;": CHARACTER,
  "Ljava/lang/Float;": FLOAT,
  "Ljava/lang/Double;": DOUBLE,
  "Ljava/lang/System;": { arraycopy: routine(CALL) },
  "Ljava/lang/Thread;": THREAD,
  "Ljava/lang/ref/Reference;": REFERENCE,
  "Ljava/lang/invoke/VarHandle;": VAR_HANDLE,
  "Ljdk/internal/misc/Unsafe;": JDK_UNSAFE,
  "Lsun/misc/Unsafe;": SUN_UNSAFE,
});

/** Never inlined, and with no inline cache. */
export function intrinsicOf({ owner, name, signature, hasCode }: Method): Intrinsic | undefined {
  // Every intrinsic is a native here. A method with bytecode belongs to a program's own class of the same name.
  const table = hasCode ? undefined : IMPLEMENTED.get(owner);
  return table && (table.get(signature) ?? table.get(name));
}

const BUILDER = "Ljava/lang/StringBuilder;";
const BUFFER = "Ljava/lang/StringBuffer;";
const APPENDED = [OBJECT, STRING, "Ljava/lang/CharSequence;", "[C", ..."ZCIJFD"];

const UNIMPLEMENTED = new Set([
  "Ljava/lang/Integer;->remainderUnsigned(II)I",
  "Ljava/lang/Long;->remainderUnsigned(JJ)J",
  `${STRING}->indexOf(${STRING})I`,
  `${STRING}->indexOf(${STRING}I)I`,
  ...APPENDED.map((type) => `${BUILDER}->append(${type})${BUILDER}`),
  `${BUFFER}->append(${STRING})${BUFFER}`,
  ...[BUILDER, BUFFER].flatMap((owner) => [`${owner}->length()I`, `${owner}->toString()${STRING}`]),
]);

/** In ART's list, but arm64 has no code for it. So it is called or inlined like any method. */
export const isUnimplementedIntrinsic = (method: Method): boolean => UNIMPLEMENTED.has(method.descriptor);

export const CLASS_LOAD = complete({ ...plain(["load"]), neverNull: true });

/** What they read can change, so none may stand in for another. */
const STATE_LOAD = complete({ traits: PINNED, costs: ["load"], isPlain: true });

const CHAR_LOAD = complete({ ...STATE_LOAD, costs: ["load", "load", "boundsCheck", "load"] });

const HIDDEN_LOADS: ReadonlyMap<string, ReadonlyMap<string, Intrinsic>> = new Map([
  [OBJECT, new Map(Object.entries({ getClass: CLASS_LOAD, lockWordOf: STATE_LOAD }))],
  ["Ljava/lang/AbstractStringBuilder;", new Map([["storedChar", CHAR_LOAD]])],
]);

/** A phone has a field where the core library has a native that reads JavaScript state. It is inlined as that load. */
export function hiddenLoadOf({ owner, name }: Method): Intrinsic | undefined {
  return HIDDEN_LOADS.get(owner)?.get(name);
}
