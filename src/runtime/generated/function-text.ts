import { realFromBits, realToBits } from "../../dex/bits.ts";

const SHORT_SWITCH = 16;

/** V8 has a jump table only for keys that lie close together, and tries any others one by one. */
const isLongAndSparse = (keys: readonly number[]): boolean =>
  keys.length > SHORT_SWITCH &&
  keys.reduce((a, b) => Math.max(a, b)) - keys.reduce((a, b) => Math.min(a, b)) > 2 * keys.length;

/** Lays a function's text out for people. V8 gets it without the spaces, which would be half of it. */
export function indented(text: string): string {
  let level = 0;
  return text.replace(/^.+/gm, (line) => {
    if (line.startsWith("}")) level--;
    const spaces = "  ".repeat(level);
    if (line.endsWith("{")) level++;
    return spaces + line;
  });
}

export interface GeneratedFunction {
  readonly text: string;
  readonly callable: unknown;
}

/**
 * The text of one generated function, and the objects that it refers to. Those reach it as parameters of an
 * enclosing function, which V8 treats as constants. So no name or string of the guest is ever in the text.
 */
export class FunctionText {
  protected readonly lines: string[] = [];
  protected readonly variables = new Set<string>();
  private readonly bindings = new Map<unknown, string>();

  line(text: string): void {
    this.lines.push(text);
  }

  open(head: string): void {
    this.line(`${head} {`);
  }

  /** With `next`, goes on into another block, such as a catch. */
  close(next?: string): void {
    if (next) this.open(`} ${next}`);
    else this.line("}");
  }

  /** `keys` has the keys of each way. `writeWay` gets that way's `case` labels. */
  switchOn(value: string, keys: readonly (readonly number[])[], writeWay: (labels: string, way: number) => void): void {
    // V8 aborts the process on a jump table that ends at the greatest int, so that key must not be a literal.
    const caseOf = (key: number): string => `case ${key === 0x7fffffff ? this.bind(key, "maxInt") : key}:`;
    const isSparse = isLongAndSparse(keys.flat());
    const ways = isSparse && new Map(keys.flatMap((labels, way) => labels.map((key) => [key, way])));
    this.open(`switch (${ways ? `${this.bind(ways, "ways")}.get(${value}) ?? -1` : value})`);
    for (const [way, labels] of keys.entries()) writeWay(ways ? caseOf(way) : labels.map(caseOf).join(" "), way);
    this.close();
  }

  variable(name: string): string {
    this.variables.add(name);
    return name;
  }

  get variableCount(): number {
    return this.variables.size;
  }

  /** A name by which the text can use that value. `hint` is for people who read the code, and is never the guest's text. */
  bind(value: unknown, hint: string): string {
    let name = this.bindings.get(value);
    if (name === undefined) {
      name = `${hint}${this.bindings.size}`;
      this.bindings.set(value, name);
    }
    return name;
  }

  /** Only the canonical NaN has a literal. Any other is made as the code runs, or V8 would fold it to that one. */
  number(value: number): string {
    if (!Number.isNaN(value)) return value < 0 || Object.is(value, -0) ? `(-${-value})` : `${value}`;
    const bits = realToBits(value, "double");
    return bits === realToBits(Number.NaN, "double") ? "NaN" : `${this.bind(realFromBits, "realFromBits")}(${bits}n)`;
  }

  /** `firstLocal` may have an initial value. */
  finish(name: string, parameters: readonly string[], firstLocal: string): GeneratedFunction {
    const locals = [...this.variables].filter((variable) => !parameters.includes(variable));
    const head = `function ${name}(${parameters.join(", ")}) {\nvar ${[firstLocal, ...locals].join(", ")};`;
    const text = `${head}\n${this.lines.join("\n")}\n}`;
    // The parentheses make V8 compile it now, so that a fault shows here and not at its first call.
    const instantiate = new Function([...this.bindings.values()].join(), `"use strict"; return (${text});`);
    return { text, callable: instantiate(...this.bindings.keys()) };
  }
}
