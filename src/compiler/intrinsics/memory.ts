// The intrinsics of Unsafe, VarHandle and Reference. An atomic update costs what a monitor does, which makes one.
import type { CostName } from "../../model/cost-model.ts";
import { BARRIER, CALL } from "../graph/traits.ts";
import { alike, type Intrinsic, type IntrinsicTable } from "./intrinsic.ts";

const access = (...costs: CostName[]): Intrinsic => ({ traits: CALL, costs });

const FENCE: Intrinsic = { traits: BARRIER, costs: ["store"], isPlain: true };

/** The two Unsafe classes name their methods differently for references, for exchanges and for memory order. */
function unsafe(
  reference: string,
  exchange: string,
  reads: string[],
  writes: (name: string) => string[],
): IntrinsicTable {
  const table: Record<string, Intrinsic> = {
    ...alike("loadFence storeFence fullFence", FENCE),
    ...alike("getAndAddInt getAndAddLong", access("monitor")),
    "getByte(Ljava/lang/Object;J)B": access("load"),
    "putByte(Ljava/lang/Object;JB)V": access("store"),
  };
  for (const [name, type] of Object.entries({ Int: "I", Long: "J", [reference]: "Ljava/lang/Object;" })) {
    const store = access(name === reference ? "referenceStore" : "store");
    for (const order of ["", "Volatile", ...reads])
      table[`get${name}${order}(Ljava/lang/Object;J)${type}`] = access("load");
    for (const put of [`put${name}`, `put${name}Volatile`, ...writes(name)])
      table[`${put}(Ljava/lang/Object;J${type})V`] = store;
    Object.assign(table, alike(`${exchange}${name} getAndSet${name}`, access("monitor")));
  }
  return table;
}

export const JDK_UNSAFE = unsafe("Reference", "compareAndSet", ["Acquire"], (name) => [`put${name}Release`]);
export const SUN_UNSAFE = unsafe("Object", "compareAndSwap", [], (name) => [`putOrdered${name}`]);

/** Each access checks its object against the handle, and loads the offset from it. */
const throughHandle = (cost: CostName): Intrinsic => access("classCheck", "load", cost);

export const VAR_HANDLE: IntrinsicTable = {
  ...alike("fullFence acquireFence releaseFence loadLoadFence storeStoreFence", FENCE),
  ...alike("get getVolatile getAcquire getOpaque", throughHandle("load")),
  ...alike("set setVolatile setRelease setOpaque", throughHandle("store")),
  ...alike("compareAndSet weakCompareAndSetPlain", throughHandle("monitor")),
  ...Object.fromEntries(
    "weakCompareAndSet compareAndExchange getAndSet getAndAdd getAndBitwiseAnd getAndBitwiseOr getAndBitwiseXor"
      .split(" ")
      .flatMap((name) => ["", "Acquire", "Release"].map((order) => [name + order, throughHandle("monitor")])),
  ),
};

export const REFERENCE: IntrinsicTable = {
  refersTo: access("load", "alu"),
  reachabilityFence: { traits: BARRIER, costs: [] },
};
