// The JVM's local variables as SSA values, after Braun et al. A read looks back through the blocks for the last write,
// and makes a phi where paths join. Phis get their inputs last, when all blocks are there, so nothing recurses.
import type { ValueType } from "../../../dex/descriptors.ts";
import { Malformed } from "../../../dex/malformed.ts";
import type { DalvikBlock } from "../graph/dalvik-block.ts";
import type { DalvikGraph } from "../graph/dalvik-graph.ts";
import type { DalvikNode } from "../graph/dalvik-node.ts";
import { leastType } from "../graph/types.ts";
import { checked, descriptorOf } from "./kinds.ts";

export class Locals {
  /** By block id, the values as of that block's last instruction so far. */
  private readonly values: (Map<number, DalvikNode> | undefined)[] = [];
  private readonly incomplete: { readonly phi: DalvikNode; readonly local: number }[] = [];

  constructor(
    private readonly graph: DalvikGraph,
    private readonly joins: ReadonlySet<DalvikBlock>,
  ) {
    let local = 0;
    for (const parameter of graph.parameters) {
      this.write(graph.entry, local, parameter);
      local += parameter.words;
    }
  }

  write(block: DalvikBlock, local: number, value: DalvikNode): void {
    const values = this.values[block.id] ?? new Map();
    this.values[block.id] = values.set(local, value);
  }

  read(from: DalvikBlock, local: number, type: ValueType): DalvikNode {
    const path: DalvikBlock[] = [];
    let value = this.values[from.id]?.get(local);
    for (let block = from; !value; ) {
      path.push(block);
      if (this.joins.has(block)) {
        value = this.graph.newPhi(block, leastType(descriptorOf(type)));
        this.incomplete.push({ phi: value, local });
      } else {
        if (block === this.graph.entry) throw new Malformed(`it reads local ${local} before it is set`);
        block = block.predecessors[0];
        value = this.values[block.id]?.get(local);
      }
    }
    for (const block of path) this.write(block, local, value);
    return checked(value, type, "a local");
  }

  completePhis(): void {
    for (const { phi, local } of this.incomplete)
      for (const predecessor of phi.block.predecessors) phi.addInput(this.read(predecessor, local, phi.valueType));
  }
}
