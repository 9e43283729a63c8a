// A bytecode constant has no type until it is used. The builder keeps it as the bits of an int or long, and makes
// the float, double or null when a use asks for one. A phi of such constants gets a second phi, its twin, of that type.
import { realFromBits } from "../../dex/bits.ts";
import type { ValueType } from "../../dex/descriptors.ts";
import type { Arena, Node } from "../graph/graph.ts";

export class Retyper {
  private twins: Map<Node, Node> | undefined = undefined;

  constructor(private readonly arena: Arena) {}

  as(type: ValueType, value: Node): Node {
    if (value.type === type) return value;
    const { arena } = this;
    const { constant, block } = value;
    if (type === "ref" || constant === null) return arena.zero(type);
    if (typeof constant === "number" || typeof constant === "bigint")
      return arena.constant(type, realFromBits(constant));
    if (!block || !(value.is("phi") || value.is("osr-value"))) throw new Error(`a ${value.type} is used as a ${type}`);
    this.twins ??= new Map();
    let twin = this.twins.get(value);
    if (!twin) {
      twin = arena.node(value.op, type);
      this.twins.set(value, value.is("phi") ? block.append(twin) : block.insertBefore(value, twin));
    }
    return twin;
  }

  /** Call it when every phi has all its inputs. */
  finish(): void {
    if (!this.twins) return;
    for (const [phi, twin] of this.twins)
      twin.inputs = phi.inputs.map((input) => this.as(twin.type as ValueType, input));
  }
}
