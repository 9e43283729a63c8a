// Bounds on int values, proved on demand from their definitions, their loops and the branches above them.
import type { ControlFlow } from "../../flow/control-flow.ts";
import { MAX_ARRAY_BYTES } from "../../runtime/heap.ts";
import type { Block, Graph, Node } from "../graph/graph.ts";
import { underlying } from "../graph/traits.ts";

const MIN = -(2 ** 31);
const MAX = 2 ** 31 - 1;
/** How many values one proof may look at. Giving up only keeps a check. */
const EFFORT = 200;

/** `low + gap <= high` holds in the block and in all that it dominates. */
interface Fact {
  readonly low: Node;
  readonly high: Node;
  readonly gap: number;
  readonly block: Block;
}

/** Asks for a value's bound in a block, or for its room below a length. */
interface Question {
  readonly value: Node;
  readonly about: "lowest" | "highest" | Node;
  readonly block: Block;
}

/** `base + offset`, if that is how the value is computed. */
function sumOf(value: Node): { base: Node; offset: number } | undefined {
  if (!value.is("binary")) return undefined;
  const { op, inputs } = value;
  const { constant } = inputs[1];
  if (typeof constant !== "number" || (op.operator !== "add" && op.operator !== "sub")) return undefined;
  return { base: underlying(inputs[0]), offset: op.operator === "add" ? constant : -constant };
}

export class Ranges {
  private readonly factsAbout = new Map<Node, Fact[]>();
  /** The questions being answered. If one is asked again meanwhile, that inner asking gets no bound. */
  private readonly open: Question[] = [];
  private effort = 0;

  constructor(
    private readonly graph: Graph,
    private readonly flow: ControlFlow<Block>,
  ) {
    for (const { op, inputs, block } of graph.nodesOf("if")) {
      if (inputs[0].type !== "int" || !block) continue;
      const a = underlying(inputs[0]);
      const b = underlying(inputs[1]);
      if (op.condition === "eq" || op.condition === "ne") {
        const [equal, unequal] = op.condition === "eq" ? block.successors : block.successors.toReversed();
        this.learn({ low: a, high: b, gap: 0, block: equal });
        this.learn({ low: b, high: a, gap: 0, block: equal });
        if (a.is("array-length") && b.constant === 0) this.learn({ low: b, high: a, gap: 1, block: unequal });
        continue;
      }
      const [low, high] = op.condition === "lt" || op.condition === "le" ? [a, b] : [b, a];
      const gap = Number(op.condition === "lt" || op.condition === "gt");
      this.learn({ low, high, gap, block: block.successors[0] });
      this.learn({ low: high, high: low, gap: 1 - gap, block: block.successors[1] });
    }
  }

  /** Whether `0 <= index < length` in the block, for a length that is an array's. */
  isInBounds(index: Node, length: Node, block: Block): boolean {
    const [value, limit] = [underlying(index), underlying(length)];
    return (
      this.proves(() => this.lowest(value, block) >= 0) &&
      (this.proves(() => this.room(value, limit, block) > 0) ||
        this.proves(() => this.highest(value, block) < this.lowest(limit, block)))
    );
  }

  /** Records what a check that stays proves. It is taken to hold in the whole block, so ask only about later nodes. */
  learnInBounds(index: Node, length: Node, block: Block): void {
    this.learn({ low: this.graph.arena.zero("int"), high: underlying(index), gap: 0, block });
    this.learn({ low: underlying(index), high: underlying(length), gap: 1, block });
  }

  private proves(claim: () => boolean): boolean {
    this.effort = EFFORT;
    return claim();
  }

  private ask(question: Question, unknown: number, answer: () => number): number {
    const isSame = ({ value, about, block }: Question): boolean =>
      value === question.value && about === question.about && block === question.block;
    if (this.effort-- <= 0 || this.open.some(isSame)) return unknown;
    this.open.push(question);
    const result = answer();
    this.open.pop();
    return result;
  }

  private learn(fact: Fact): void {
    this.file(fact, fact.low);
    this.file(fact, fact.high);
  }

  private file(fact: Fact, value: Node): void {
    const facts = this.factsAbout.get(value);
    if (facts) facts.push(fact);
    else if (value.constant === undefined) this.factsAbout.set(value, [fact]);
  }

  private facts(value: Node, side: "low" | "high", block: Block): Fact[] {
    return (
      this.factsAbout.get(value)?.filter((fact) => fact[side] === value && this.flow.dominates(fact.block, block)) ?? []
    );
  }

  private lowest(value: Node, block: Block): number {
    if (typeof value.constant === "number") return value.constant;
    return this.ask({ value, about: "lowest", block }, MIN, () => {
      let bound = -Infinity;
      for (const { low, gap } of this.facts(value, "high", block))
        bound = Math.max(bound, this.lowest(low, block) + gap);
      return Math.max(bound, this.ownRange(value, block, "lowest"));
    });
  }

  private highest(value: Node, block: Block): number {
    if (typeof value.constant === "number") return value.constant;
    return this.ask({ value, about: "highest", block }, MAX, () => {
      let bound = Infinity;
      for (const { high, gap } of this.facts(value, "low", block))
        bound = Math.min(bound, this.highest(high, block) - gap);
      return Math.min(bound, this.ownRange(value, block, "highest"));
    });
  }

  /** One end of the range that a value has by its definition. */
  private ownRange(value: Node, block: Block, end: "lowest" | "highest"): number {
    const pick = (lowest: number, highest: number): number => (end === "lowest" ? lowest : highest);
    const { op, inputs } = value;
    const sum = sumOf(value);
    if (sum)
      return this.cannotWrap(sum.base, sum.offset, block) ? this[end](sum.base, block) + sum.offset : pick(MIN, MAX);
    if (op.kind === "array-length") return pick(0, MAX_ARRAY_BYTES);
    if (op.kind === "phi") {
      const ends = this.startsOf(value, pick(1, -1)).map(([start, source]) => this[end](start, source));
      return end === "lowest" ? Math.min(...ends) : Math.max(...ends);
    }
    if (op.kind !== "binary") return pick(MIN, MAX);
    const left = underlying(inputs[0]);
    const right = underlying(inputs[1]);
    const constant = typeof right.constant === "number" ? right.constant : -1;
    if (op.operator === "and" && constant >= 0) return pick(0, constant);
    if (op.operator === "ushr" && constant > 0 && constant < 32) return pick(0, -1 >>> constant);
    if (op.operator === "rem" && this.lowest(left, block) >= 0) return pick(0, constant > 0 ? constant - 1 : MAX);
    if (this.shrinks(value, block)) return end === "lowest" ? 0 : this.highest(left, block);
    return op.operator === "sub" && end === "lowest" ? this.lowestDifference(left, right, block) : pick(MIN, MAX);
  }

  /** Whether the value is a part, such as half, of a left operand that is not negative. */
  private shrinks({ op, inputs: [left, right] }: Node, block: Block): boolean {
    if (op.kind !== "binary") return false;
    const divides =
      op.operator === "div" ? Number(right.constant) > 0 : op.operator === "shr" || op.operator === "ushr";
    return divides && this.lowest(underlying(left), block) >= 0;
  }

  /** For an index that counts from an array's end, as `length - 1 - i` does. */
  private lowestDifference(left: Node, right: Node, block: Block): number {
    const { base, offset } = sumOf(left) ?? { base: left, offset: 0 };
    if (!base.is("array-length") || offset > 0 || this.lowest(right, block) < 0) return MIN;
    return Math.max(MIN, this.room(right, base, block) + offset);
  }

  private cannotWrap(base: Node, offset: number, block: Block): boolean {
    return offset > 0 ? this.highest(base, block) + offset <= MAX : this.lowest(base, block) + offset >= MIN;
  }

  /** A phi's inputs, with where each comes from, less those that only step it in the given direction. */
  private startsOf(phi: Node, direction: number): [Node, Block][] {
    const sources = (phi.block as Block).predecessors;
    return phi.inputs.flatMap((input, edge): [Node, Block][] => {
      const value = underlying(input);
      const sum = sumOf(value);
      const steps = sum?.base === phi && sum.offset * direction > 0 && this.isFenced(phi, sum.offset, sources[edge]);
      return steps || value === phi ? [] : [[value, sources[edge]]];
    });
  }

  /** Like `cannotWrap`, but by the branches alone, so that a loop's counter is not proved from itself. */
  private isFenced(phi: Node, offset: number, block: Block): boolean {
    if (offset > 0)
      return this.facts(phi, "low", block).some(
        ({ high, gap }) => gap >= offset || this.cannotWrap(high, offset - gap, block),
      );
    return this.facts(phi, "high", block).some(
      ({ low, gap }) => gap >= -offset || this.cannotWrap(low, offset + gap, block),
    );
  }

  /** The least that `length - value` can be. */
  private room(value: Node, length: Node, block: Block): number {
    if (value === length) return 0;
    // A length is never negative, so `new int[n + 1]` has not wrapped.
    const sum = sumOf(length);
    if (sum?.base === value) return sum.offset;
    return this.ask({ value, about: length, block }, -Infinity, () => {
      let room = -Infinity;
      for (const { high, gap } of this.facts(value, "low", block))
        room = Math.max(room, this.room(high, length, block) + gap);
      return Math.max(room, this.ownRoom(value, length, block));
    });
  }

  private ownRoom(value: Node, length: Node, block: Block): number {
    const sum = sumOf(value);
    if (sum) {
      const room = this.room(sum.base, length, block) - sum.offset;
      // A sum that stays within the length cannot have wrapped upward, and a length is never negative.
      const isExact = sum.offset > 0 ? room >= 0 : sum.base === length || this.cannotWrap(sum.base, sum.offset, block);
      return isExact ? room : -Infinity;
    }
    const { op, inputs, block: home } = value;
    if (op.kind === "binary") {
      const left = underlying(inputs[0]);
      const right = underlying(inputs[1]);
      if (op.operator === "rem" && right === length) return 1;
      const takesAway = op.operator === "sub" && this.lowest(left, block) >= -1 && this.lowest(right, block) >= 0;
      return takesAway || this.shrinks(value, block) ? this.room(left, length, block) : -Infinity;
    }
    // The length must be one value for all of the phi's trips.
    const lengthIsOlder = home && length.block !== home && (!length.block || this.flow.dominates(length.block, home));
    if (op.kind !== "phi" || !lengthIsOlder) return -Infinity;
    return Math.min(...this.startsOf(value, -1).map(([start, source]) => this.room(start, length, source)));
  }
}
