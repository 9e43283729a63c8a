// What the passes may assume of each operation.
import { SMALL_ARRAY_LENGTH } from "../../runtime/heap.ts";
import type { Field } from "../../runtime/members.ts";
import type { Block, Node } from "./graph.ts";
import type { OperationKind } from "./operations.ts";

export interface Traits {
  readonly throws?: true;
  /** It must stay even if its value is unused. Whatever throws must too. */
  readonly acts?: true;
  /** It may run guest code or order memory, and so may change any field or array. */
  readonly clobbers?: true;
  /** With the same inputs and memory it gives the same result, so an earlier one can stand in for it. */
  readonly repeats?: true;
  /** It repeats, and may be computed earlier than the bytecode says. */
  readonly moves?: true;
  /** It is bookkeeping, and does not count toward the inliner's budget. */
  readonly weightless?: true;
}

export const PURE: Traits = { repeats: true, moves: true };
export const CHECK: Traits = { ...PURE, throws: true };
export const CALL: Traits = { throws: true, clobbers: true };
const EFFECT: Traits = { acts: true };
export const BARRIER: Traits = { acts: true, clobbers: true };
const NOTE: Traits = { weightless: true };
const KEPT_NOTE: Traits = { acts: true, weightless: true };

const TRAITS: Readonly<Record<OperationKind, Traits>> = {
  const: NOTE,
  // The first load of a string interns it, which String.intern can tell.
  string: { repeats: true, acts: true },
  parameter: NOTE,
  "osr-value": NOTE,
  phi: NOTE,
  // The code that threw may have changed anything first.
  catch: BARRIER,
  unary: PURE,
  binary: PURE,
  compare: PURE,
  "instance-of": PURE,
  bound: NOTE,
  receiver: NOTE,
  "null-check": CHECK,
  "zero-check": CHECK,
  "bounds-check": CHECK,
  "check-cast": CHECK,
  "store-check": { ...CHECK, weightless: true },
  "implements-check": { ...CHECK, weightless: true },
  "init-check": { ...CALL, repeats: true },
  "new-object": {},
  "new-array": { throws: true },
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
  throw: { throws: true },
};

const isSmallLength = (length: unknown): boolean => typeof length === "number" && length >>> 0 <= SMALL_ARRAY_LENGTH;

/** A phone has initialized the class already. Here that happens on first use, so the check stays, but counts for nothing. */
export const isBootInitialization = (node: Node): boolean => node.is("init-check") && node.op.klass.isInBootImage;

const BOOT_INITIALIZATION: Traits = { ...TRAITS["init-check"], weightless: true };

export function traitsOf(node: Node): Traits {
  if (node.is("invoke")) return node.op.intrinsic?.traits ?? CALL;
  if (node.is("string") && node.op.isInterned) return PURE;
  if (isBootInitialization(node)) return BOOT_INITIALIZATION;
  if (node.is("new-array") && isSmallLength(node.inputs[0].constant)) return TRAITS["new-object"];
  return (node.is("field-get") || node.is("field-set")) && node.op.field.isVolatile ? BARRIER : TRAITS[node.kind];
}

export const canThrow = (node: Node): boolean => traitsOf(node).throws === true;
export const blockCanThrow = (block: Block): boolean => block.nodes.some(canThrow);

export function isVisible(node: Node): boolean {
  const { acts, throws } = traitsOf(node);
  return acts === true || throws === true;
}

const COMMUTATIVE = new Set(["add", "mul", "and", "or", "xor"]);

export const isCommutative = ({ op }: Node): boolean => op.kind === "binary" && COMMUTATIVE.has(op.operator);
export const isAllocation = (node: Node | undefined): boolean =>
  node?.kind === "new-object" || node?.kind === "new-array";

/** A field, or all arrays of one kind of element. Different locations never overlap. */
export type MemoryLocation = Field | string;

export function locationRead(node: Node): MemoryLocation | undefined {
  if (node.is("field-get")) return node.op.field;
  return node.is("array-get") ? node.op.element : undefined;
}

export function locationWritten(node: Node): MemoryLocation | undefined {
  if (node.is("field-set")) return node.op.field;
  return node.is("array-set") ? node.op.element : undefined;
}

const REFINEMENTS = new Set<OperationKind>([
  "bound",
  "receiver",
  "null-check",
  "zero-check",
  "bounds-check",
  "check-cast",
]);

/** The value behind any checks and notes that only say more about it. */
export function underlying(node: Node): Node {
  return REFINEMENTS.has(node.kind) ? underlying(node.inputs[0]) : node;
}
