// What the passes may assume of each operation.
import { SMALL_ARRAY_LENGTH } from "../../runtime/heap.ts";
import type { Field } from "../../runtime/members.ts";
import type { Block, Node, NodeByKind } from "./graph.ts";
import type { OperationKind } from "./operations.ts";

export interface Traits {
  readonly throws: boolean;
  /** It must stay even if its value is unused. Whatever throws must too. */
  readonly acts: boolean;
  /** It may run guest code or order memory, and so may change any field or array. */
  readonly clobbers: boolean;
  /** With the same inputs and memory it gives the same result, so an earlier one can stand in for it. */
  readonly repeats: boolean;
  /** It repeats, and may be computed earlier than the bytecode says. */
  readonly moves: boolean;
  /** It is bookkeeping, and does not count toward the inliner's budget. */
  readonly weightless: boolean;
  /** Its value is its first input, of which it has only learnt more. */
  readonly refines: boolean;
}

/** Each set of traits has every property, so that V8 sees one hidden class for them all. */
function traits(...names: (keyof Traits)[]): Traits {
  const has = (name: keyof Traits): boolean => names.includes(name);
  return {
    throws: has("throws"),
    acts: has("acts"),
    clobbers: has("clobbers"),
    repeats: has("repeats"),
    moves: has("moves"),
    weightless: has("weightless"),
    refines: has("refines"),
  };
}

/** It goes if its value is unused, but it never moves, and no other node can stand in for it. */
export const PINNED = traits();
export const PURE = traits("repeats", "moves");
export const CHECK = traits("repeats", "moves", "throws");
const REFINING_CHECK = traits("repeats", "moves", "throws", "refines");
const WEIGHTLESS_CHECK = traits("repeats", "moves", "throws", "weightless");
export const CALL = traits("throws", "clobbers");
const EFFECT = traits("acts");
export const BARRIER = traits("acts", "clobbers");
const NOTE = traits("weightless");
const REFINING_NOTE = traits("weightless", "refines");
const KEPT_NOTE = traits("acts", "weightless");

const TRAITS: Readonly<Record<OperationKind, Traits>> = {
  const: NOTE,
  // The first load of a string interns it, and a program can observe that through String.intern.
  string: traits("repeats", "acts"),
  parameter: NOTE,
  "osr-value": NOTE,
  phi: NOTE,
  // The code that threw may have changed any field or array before it did.
  catch: BARRIER,
  unary: PURE,
  binary: PURE,
  compare: PURE,
  "instance-of": PURE,
  bound: REFINING_NOTE,
  receiver: REFINING_NOTE,
  "null-check": REFINING_CHECK,
  "zero-check": REFINING_CHECK,
  "bounds-check": REFINING_CHECK,
  "check-cast": REFINING_CHECK,
  "store-check": WEIGHTLESS_CHECK,
  "implements-check": WEIGHTLESS_CHECK,
  "init-check": traits("throws", "clobbers", "repeats"),
  "new-object": PINNED,
  "new-array": traits("throws"),
  "array-length": PURE,
  "array-get": PURE,
  "array-set": EFFECT,
  "fill-array": CALL,
  "field-get": PURE,
  "field-set": EFFECT,
  monitor: CALL,
  invoke: CALL,
  unresolved: CALL,
  test: PURE,
  guard: EFFECT,
  "loop-state": KEPT_NOTE,
  enter: KEPT_NOTE,
  poll: KEPT_NOTE,
  "count-hotness": KEPT_NOTE,
  "record-receiver": KEPT_NOTE,
  "record-branch": KEPT_NOTE,
  profile: KEPT_NOTE,
  tally: KEPT_NOTE,
  "random-seed": NOTE,
  goto: KEPT_NOTE,
  if: EFFECT,
  switch: EFFECT,
  try: KEPT_NOTE,
  "osr-entries": KEPT_NOTE,
  return: EFFECT,
  throw: traits("throws"),
};

/**
 * A phone has initialized the class already. Here that happens on first use, so the check stays, but counts for
 * nothing.
 */
const BOOT_INITIALIZATION = traits("throws", "clobbers", "repeats", "weightless");

export const isBootInitialization = (node: Node): boolean => node.traits === BOOT_INITIALIZATION;

/** Works out what a node keeps as its `traits`. */
export function traitsOf(given: Node): Traits {
  const node = given as NodeByKind;
  switch (node.kind) {
    case "invoke":
      return node.op.intrinsic?.traits ?? CALL;
    case "field-get":
    case "field-set":
      return node.op.field.isVolatile ? BARRIER : TRAITS[node.kind];
    case "string":
      return node.op.isInterned ? PURE : TRAITS.string;
    case "init-check":
      return node.op.klass.isInBootImage ? BOOT_INITIALIZATION : TRAITS["init-check"];
    default:
      return TRAITS[node.kind];
  }
}

const isSmallLength = (length: unknown): boolean => typeof length === "number" && length >>> 0 <= SMALL_ARRAY_LENGTH;

/** A small array is always allocated. Its length may become a constant in any pass, so that is no trait. */
export const canThrow = (node: Node): boolean =>
  node.traits.throws && !(node.kind === "new-array" && isSmallLength(node.inputs[0].constant));

export const blockCanThrow = (block: Block): boolean => block.nodes.some(canThrow);
export const isVisible = (node: Node): boolean => node.traits.acts || (node.traits.throws && canThrow(node));

const COMMUTATIVE = new Set(["add", "mul", "and", "or", "xor"]);

export const isCommutative = (node: Node): boolean => node.is("binary") && COMMUTATIVE.has(node.op.operator);
export const isAllocation = (node: Node | undefined): boolean =>
  node?.kind === "new-object" || node?.kind === "new-array";

/** A field, or all arrays of one kind of element. Different locations never overlap. */
export type MemoryLocation = Field | string;

export const isLoad = ({ kind }: Node): boolean => kind === "field-get" || kind === "array-get";
export const isStore = ({ kind }: Node): boolean => kind === "field-set" || kind === "array-set";

/** What a load reads or a store writes. */
export function locationOf(given: Node): MemoryLocation | undefined {
  const node = given as NodeByKind;
  if (node.kind === "field-get" || node.kind === "field-set") return node.op.field;
  return node.kind === "array-get" || node.kind === "array-set" ? node.op.element : undefined;
}

/** The value behind any checks and notes that only say more about it. */
export function underlying(node: Node): Node {
  return node.traits.refines ? underlying(node.inputs[0]) : node;
}
