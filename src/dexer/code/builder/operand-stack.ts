import { type ValueType, valueTypeOf } from "../../../dex/descriptors.ts";
import { Malformed } from "../../../dex/malformed.ts";
import type { StackShuffle } from "../../class-file/model.ts";
import type { DalvikNode } from "../graph/dalvik-node.ts";
import { checked } from "./kinds.ts";

/** The words that a shuffle takes from the top, and the words under them that it goes past. */
const SHUFFLES: Readonly<Record<StackShuffle, readonly [top: number, under: number]>> = {
  pop: [1, 0],
  pop2: [2, 0],
  dup: [1, 0],
  dup_x1: [1, 1],
  dup_x2: [1, 2],
  dup2: [2, 0],
  dup2_x1: [2, 1],
  dup2_x2: [2, 2],
  swap: [1, 1],
};

/** The JVM's stack, as the nodes that made its values. A long or a double is one entry. */
export class OperandStack {
  constructor(readonly values: DalvikNode[]) {}

  push(value: DalvikNode): void {
    this.values.push(value);
  }

  pop(type: ValueType): DalvikNode {
    return checked(this.popAny(), type, "the stack");
  }

  /** The values of these descriptors, of which the last is on top. */
  popAll(types: readonly string[]): DalvikNode[] {
    const values = new Array<DalvikNode>(types.length);
    for (let index = types.length - 1; index >= 0; index--) values[index] = this.pop(valueTypeOf(types[index]));
    return values;
  }

  shuffle(how: StackShuffle): void {
    const top = this.popWords(SHUFFLES[how][0]);
    if (how === "pop" || how === "pop2") return;
    const under = this.popWords(SHUFFLES[how][1]);
    this.values.push(...top, ...under);
    if (how !== "swap") this.values.push(...top);
  }

  private popWords(count: number): DalvikNode[] {
    const values: DalvikNode[] = [];
    let left = count;
    for (; left > 0; left -= values[0].words) values.unshift(this.popAny());
    if (left < 0) throw new Malformed("it takes half of a long or a double from the stack");
    return values;
  }

  private popAny(): DalvikNode {
    const value = this.values.pop();
    if (!value) throw new Malformed("it takes a value from an empty stack");
    return value;
  }
}
