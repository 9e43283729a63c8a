import { FunctionText } from "../../runtime/generated/function-text.ts";
import { highHalf, lowHalf } from "../../runtime/values.ts";
import type { Node } from "../graph/graph.ts";
import { underlying } from "../graph/traits.ts";

/** Up to this many, each value keeps the name that it has in the printed graph. */
export const OWN_VARIABLES = 48;

/** The text of a compiled function, with a variable for each of its graph's values. */
export class Source extends FunctionText {
  private readonly names = new Map<Node, string[]>();
  private readonly released: string[] = [];

  /** The values whose expression is written in place of a variable. */
  constructor(readonly folded: ReadonlySet<Node>) {
    super();
  }

  /** The words of a value: two for a long, else one. */
  words(node: Node): readonly string[] {
    const value = underlying(node);
    const known = this.names.get(value);
    if (known) return known;
    const { constant, type } = value;
    if (typeof constant === "bigint") return [this.number(lowHalf(constant)), this.number(highHalf(constant))];
    if (typeof constant === "number") return [this.number(constant)];
    if (constant !== undefined) return [constant === null ? "null" : this.bind(constant, "object")];
    const name = this.variable(this.nameFor(value));
    const words = type === "long" ? [name, this.variable(`${name}h`)] : [name];
    this.names.set(value, words);
    return words;
  }

  word(node: Node): string {
    return this.words(node)[0];
  }

  wordsOfAll(nodes: readonly Node[]): string[] {
    const all: string[] = [];
    for (let index = 0; index < nodes.length; index++) {
      const words = this.words(nodes[index]);
      all.push(words[0]);
      if (words.length > 1) all.push(words[1]);
    }
    return all;
  }

  /** Says that a value is not needed again, so that its variable can hold another. */
  release(value: Node): void {
    const words = this.names.get(value);
    if (words) this.released.push(words[0]);
    // A side entry writes a part of one block twice, and by then the name may be another's.
    this.names.delete(value);
  }

  /** Sets a node's words, one statement after the other. */
  assign(node: Node, low: string, high?: string): void {
    if (node.type === "void") {
      this.line(`${low};`);
      return;
    }
    if (this.folded.has(node)) {
      this.names.set(node, [`(${low})`]);
      return;
    }
    const words = this.words(node);
    this.line(`${words[0]} = ${low};`);
    if (words.length > 1) this.line(`${words[1]} = ${high};`);
  }

  /** A phi is written before its block is, so it cannot take over a variable that is free only from here on. */
  private nameFor(value: Node): string {
    const reuses = value.kind !== "phi" && this.variables.size > OWN_VARIABLES;
    return (reuses && this.released.pop()) || `v${value.id}`;
  }
}
