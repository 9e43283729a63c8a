// An intrinsic is a library method whose traits and costs the compiler has in a table. Here are the common forms.
import type { CostName } from "../../model/cost-model.ts";
import { PURE, type Traits } from "../graph/traits.ts";

export interface Intrinsic {
  readonly traits: Traits;
  /** All that it costs, but for the data that it touches. */
  readonly costs: readonly CostName[];
  /** ART makes plain instructions of it. Any other stays a call in the graph, and so needs an environment. */
  readonly isPlain?: true;
  readonly neverNull?: true;
  /** Any NaN that it gives is the canonical one. The emitter sees to that, so `expression` need not. */
  readonly isArithmetic?: true;
  /** Its result as JavaScript, given its argument words. Without this, the method's native computes it. */
  readonly expression?: (...words: string[]) => string;
  /** When the expression applies. Otherwise the method is called, and throws. */
  readonly precondition?: (...words: string[]) => string;
}

/** By name and proto, or by name alone for all its overloads. */
export type IntrinsicTable = Readonly<Record<string, Intrinsic>>;

/** Gives it every property, in one order, so that V8 sees one hidden class for all intrinsics. */
export function complete(intrinsic: Intrinsic): Intrinsic {
  const { traits, costs, isPlain, neverNull, isArithmetic, expression, precondition } = intrinsic;
  return { traits, costs, isPlain, neverNull, isArithmetic, expression, precondition };
}

export const pure = (costs: readonly CostName[], expression?: Intrinsic["expression"]): Intrinsic => ({
  traits: PURE,
  costs,
  expression,
});

export const plain = (costs: readonly CostName[], expression?: Intrinsic["expression"]): Intrinsic => ({
  ...pure(costs, expression),
  isPlain: true,
});

/** One that goes to a routine of the runtime or of libm, or that is as long as one. */
export const routine = (traits: Traits): Intrinsic => ({ traits, costs: ["directCall", "coreCall"] });

export const alike = (names: string, intrinsic: Intrinsic): IntrinsicTable =>
  Object.fromEntries(names.split(" ").map((name) => [name, intrinsic]));
