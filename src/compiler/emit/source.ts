import { realFromBits, realToBits } from "../../dex/bits.ts";
import { highHalf, lowHalf } from "../../runtime/values.ts";
import type { Node } from "../graph/graph.ts";
import { underlying } from "../graph/traits.ts";

/** Up to this many, each value keeps the name that it has in the printed graph. */
const OWN_VARIABLES = 48;

const literal = (value: number): string => (value < 0 || Object.is(value, -0) ? `(-${-value})` : `${value}`);

/**
 * The text of one generated function, and the objects that it refers to. Those reach it as parameters of an
 * enclosing function, which the host treats as constants. So no name or string of the guest is ever in the text.
 */
export class Source {
  private readonly lines: string[] = [];
  private readonly variables = new Set<string>();
  private readonly bindings = new Map<unknown, string>();
  private readonly names = new Map<Node, string>();
  private readonly released: string[] = [];
  private indent = "  ";

  line(text: string): void {
    this.lines.push(this.indent + text);
  }

  open(head: string): void {
    this.line(`${head} {`);
    this.indent += "  ";
  }

  /** With `next`, goes on into another block, such as a catch. */
  close(next?: string): void {
    this.indent = this.indent.slice(2);
    if (next) this.open(`} ${next}`);
    else this.line("}");
  }

  variable(name: string): string {
    this.variables.add(name);
    return name;
  }

  /** A name for a host value. `hint` is for people who read the code, and is never the guest's text. */
  bind(value: unknown, hint: string): string {
    const name = this.bindings.get(value) ?? `${hint}${this.bindings.size}`;
    this.bindings.set(value, name);
    return name;
  }

  /** The words of a value: two for a long, else one. */
  words(node: Node): string[] {
    const value = underlying(node);
    const { constant, type } = value;
    if (typeof constant === "bigint") return [literal(lowHalf(constant)), literal(highHalf(constant))];
    if (typeof constant === "number") return [Number.isNaN(constant) ? this.nanText(constant) : literal(constant)];
    if (constant !== undefined) return [constant === null ? "null" : this.bind(constant, "object")];
    const name = this.names.get(value) ?? this.nameFor(value);
    this.names.set(value, name);
    return (type === "long" ? [name, `${name}h`] : [name]).map((half) => this.variable(half));
  }

  /** Says that a value is not needed again, so that its variable can hold another. */
  release(value: Node): void {
    const name = this.names.get(value);
    if (name) this.released.push(name);
    // A side entry writes a part of one block twice, and by then the name may be another's.
    this.names.delete(value);
  }

  get variableCount(): number {
    return this.variables.size;
  }

  word(node: Node): string {
    return this.words(node)[0];
  }

  /** Sets a node's words, one statement after the other. */
  assign(node: Node, ...expressions: string[]): void {
    if (node.type === "void") this.line(`${expressions[0]};`);
    else for (const [index, word] of this.words(node).entries()) this.line(`${word} = ${expressions[index]};`);
  }

  finish(name: string, parameters: readonly string[]): GeneratedFunction {
    const locals = [...this.variables].filter((variable) => !parameters.includes(variable));
    const head = [`function ${name}(${parameters.join(", ")}) {`, `  var ${["cycles = 0", ...locals].join(", ")};`];
    const text = [...head, ...this.lines, "}"].join("\n");
    // The parentheses make the host parse it now, so that a fault shows as a failed compilation.
    const instantiate = new Function(...this.bindings.values(), `"use strict"; return (${text});`);
    return { text, callable: instantiate(...this.bindings.keys()) };
  }

  /** Only the canonical NaN has a literal. Any other is made as the code runs, or the host would fold it to that one. */
  private nanText(value: number): string {
    const bits = realToBits(value, "double");
    return bits === realToBits(Number.NaN, "double") ? "NaN" : `${this.bind(realFromBits, "realFromBits")}(${bits}n)`;
  }

  /** A phi is written before its block is, so it cannot take over a variable that is free only from here on. */
  private nameFor({ id, op }: Node): string {
    const reuses = op.kind !== "phi" && this.variables.size > OWN_VARIABLES;
    return (reuses && this.released.pop()) || `v${id}`;
  }
}

export interface GeneratedFunction {
  readonly text: string;
  readonly callable: unknown;
}
