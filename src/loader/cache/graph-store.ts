// Keeps the boot image's graphs in a pack, for the runs whose class library is just the core and the JDK.
import { JDK_PACKAGES } from "../../corelib/advice.ts";
import type { GraphStore } from "../../jit/cached-graphs/compile-once.ts";
import { once } from "../file-trees.ts";
import type { Program } from "../program.ts";

export function graphStoreOf(program: Program): GraphStore {
  // Such a class may replace one of the JDK's, and then the same method can compile to another graph.
  const hasStubs = once(() => program.hasClassMatching(JDK_PACKAGES));
  return (owner) => (JDK_PACKAGES.test(owner) && !hasStubs() ? program.jdk.graphPack?.recordsOf(owner) : undefined);
}
