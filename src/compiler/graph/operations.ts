// What a node of the graph does. The comment beside each operation names its inputs.
//
// A check returns the value that it checked, and its users take that result, so none can move above the check.
import type { ArrayPayload, Instruction } from "../../dex/model.ts";
import type { BinaryOperator, Condition, UnaryOperator } from "../../dex/opcodes.ts";
import type { DeoptimizationReason } from "../../model/reasons.ts";
import type { BranchCache } from "../../profiling/branch-cache.ts";
import type { InlineCache } from "../../profiling/inline-cache.ts";
import type { LinkFailure } from "../../runtime/link-failure.ts";
import type { Field, Method } from "../../runtime/members.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { Value } from "../../runtime/values.ts";
import type { Intrinsic } from "../intrinsics/intrinsic.ts";
import type { ReferenceType } from "./reference-type.ts";

/** Compares two inputs of one type. `unordered` is what a comparison with NaN counts as: less or greater. */
export interface Comparison {
  readonly condition: Condition;
  readonly unordered: -1 | 1;
}

/** A speculation about a receiver: its class, or what a call on it reaches. */
export type ReceiverTest =
  | { readonly by: "class"; readonly klass: RuntimeClass }
  | { readonly by: "target"; readonly declared: Method; readonly target: Method };

export interface InvokeOperation {
  readonly kind: "invoke";
  readonly dispatch: "direct" | "virtual" | "interface";
  /** The declaration to dispatch on, or the method that a direct call runs. */
  readonly method: Method;
  readonly intrinsic: Intrinsic | undefined;
  readonly source: Instruction;
}

/** One of Graal's sampled counter updates, or the free tally that keeps the true count beside it. */
export interface ProfileOperation {
  readonly kind: "profile" | "tally";
  readonly counter: "invocations" | "backEdges";
  readonly method: Method;
  readonly pc: number;
  readonly step: number;
  readonly probabilityLog: number;
  /** Negative for a node that never notifies. */
  readonly notifyLog: number;
  /** For a backward `if`: when the edge is taken. */
  readonly when: Comparison | undefined;
}

export type Operation =
  | { readonly kind: "const"; readonly value: Value }
  | { readonly kind: "string"; readonly text: string; readonly isInterned: boolean }
  | { readonly kind: "parameter"; readonly index: number; readonly declared: string }
  | { readonly kind: "osr-value"; readonly register: number }
  | { readonly kind: "phi" } // one for each predecessor
  | { readonly kind: "catch" }
  | { readonly kind: "unary"; readonly operator: UnaryOperator } // operand
  | { readonly kind: "binary"; readonly operator: Exclude<BinaryOperator, "rsub"> } // left, right
  | { readonly kind: "compare"; readonly unordered: -1 | 1 } // left, right
  | { readonly kind: "instance-of"; readonly klass: RuntimeClass } // object
  // What control flow has shown of an object.
  | {
      readonly kind: "bound";
      readonly klass: RuntimeClass | undefined;
      readonly nonNull: boolean;
      readonly exact?: true;
    } // object
  // `this` inside a speculatively inlined callee. The type holds while the callee is being optimized.
  | { readonly kind: "receiver"; readonly assumed: ReferenceType | undefined } // object
  | { readonly kind: "null-check"; readonly source: Instruction } // object
  | { readonly kind: "zero-check" } // divisor
  | { readonly kind: "bounds-check" } // index, length
  | { readonly kind: "check-cast"; readonly klass: RuntimeClass } // object
  | { readonly kind: "store-check" } // value, array
  | { readonly kind: "implements-check"; readonly declared: Method } // object
  | { readonly kind: "init-check"; readonly klass: RuntimeClass }
  | { readonly kind: "new-object"; readonly klass: RuntimeClass }
  | { readonly kind: "new-array"; readonly klass: RuntimeClass } // length
  | { readonly kind: "array-length" } // array
  | { readonly kind: "array-get"; readonly element: string } // array, index
  | { readonly kind: "array-set"; readonly element: string } // array, index, value
  | { readonly kind: "fill-array"; readonly data: ArrayPayload } // array
  | { readonly kind: "field-get"; readonly field: Field } // object, unless static
  | { readonly kind: "field-set"; readonly field: Field } // object, unless static; value
  | { readonly kind: "monitor"; readonly enters: boolean } // object
  | InvokeOperation // the arguments
  // Throws the linkage error when it runs, or stops the run if there is none: the instruction is unsupported.
  | { readonly kind: "unresolved"; readonly source: Instruction; readonly failure: LinkFailure | undefined }
  | { readonly kind: "test"; readonly test: ReceiverTest } // receiver
  // Deoptimizes unless the test holds. With none, it tests that the class hierarchy's assumptions still hold.
  | { readonly kind: "guard"; readonly reason: DeoptimizationReason; readonly test: ReceiverTest | undefined } // receiver
  // Keeps the state at a loop's header, for a guard that is hoisted there.
  | { readonly kind: "loop-state" }
  | { readonly kind: "enter" | "poll" | "count-hotness" }
  | { readonly kind: "record-receiver"; readonly cache: InlineCache<RuntimeClass> } // receiver
  | { readonly kind: "record-branch"; readonly cache: BranchCache; readonly taken: boolean }
  | ProfileOperation // the two operands of `when`, if any; then the random value, once it is assigned
  | { readonly kind: "random-seed" }
  | Terminator;

export type Terminator =
  | { readonly kind: "goto" }
  // Successors: taken, not taken.
  | ({ readonly kind: "if"; readonly counts?: { taken: number; notTaken: number } } & Comparison) // left, right
  // Successors: one for each list of keys, then the default.
  | { readonly kind: "switch"; readonly keys: readonly (readonly number[])[] } // value
  // Successors: the covered code, then the landing pad that is its `Block.handler`.
  | { readonly kind: "try" }
  // Successors: the method's own start, then one for each pc.
  | { readonly kind: "osr-entries"; readonly pcs: readonly number[] }
  | { readonly kind: "return" } // value, unless void
  // `passesOn` is for an exception that no handler of the try block matched.
  | { readonly kind: "throw"; readonly passesOn: boolean }; // exception

/** Every phi and every jump can share one operation. */
export const PHI = { kind: "phi" } as const;
export const GOTO = { kind: "goto" } as const;

export type OperationKind = Operation["kind"];
export type OperationOf<Kind extends OperationKind> = Operation & { readonly kind: Kind };
