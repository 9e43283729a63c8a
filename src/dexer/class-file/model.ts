// A class file with its constant pool resolved. Desugaring rewrites it, and the dexer turns it into the dex model.
// Names are descriptors, as everywhere else, and branches go to labels, so that code is easy to splice.

import type { ValueType } from "../../dex/descriptors.ts";
import type {
  Annotation,
  CallSite,
  ClassDef,
  EncodedValue,
  FieldRef,
  MethodRef,
  ParameterNotes,
} from "../../dex/model.ts";
import type { BinaryOperator, Condition, NumericType, UnaryOperator } from "../../dex/opcodes.ts";

/** Any number that is unique in its method. The reader uses the bytecode offset. */
export type Label = number;

export type StackShuffle = "pop" | "pop2" | "dup" | "dup_x1" | "dup_x2" | "dup2" | "dup2_x1" | "dup2_x2" | "swap";

export type JvmInstruction =
  | { readonly op: "label"; readonly label: Label }
  // The source line of what follows.
  | { readonly op: "line"; readonly line: number }
  // An int, long, float, double, string, type or null; or a proto or method handle, which cannot run.
  | { readonly op: "const"; readonly value: EncodedValue }
  | { readonly op: "load" | "store"; readonly type: ValueType; readonly local: number }
  | { readonly op: "increment"; readonly local: number; readonly by: number }
  | { readonly op: "shuffle"; readonly how: StackShuffle }
  // `element` is I, J, F, D, C, S, L for references, or B for bytes and booleans alike.
  | { readonly op: "array-load" | "array-store"; readonly element: string }
  | { readonly op: "unary"; readonly operator: UnaryOperator; readonly from: NumericType; readonly to: NumericType }
  | { readonly op: "binary"; readonly operator: Exclude<BinaryOperator, "rsub">; readonly type: NumericType }
  | { readonly op: "compare"; readonly type: NumericType; readonly unordered: -1 | 1 }
  // With one operand, it is compared with zero or null.
  | {
      readonly op: "if";
      readonly condition: Condition;
      readonly type: "int" | "ref";
      readonly operands: 1 | 2;
      readonly target: Label;
    }
  | { readonly op: "goto"; readonly target: Label }
  // The keys ascend.
  | {
      readonly op: "switch";
      readonly keys: readonly number[];
      readonly targets: readonly Label[];
      readonly fallback: Label;
    }
  | { readonly op: "return"; readonly type: ValueType | "void" }
  | { readonly op: "getfield" | "putfield" | "getstatic" | "putstatic"; readonly field: FieldRef }
  // Dalvik's kinds: invokespecial is `direct` or `super`, and a call of a private method is `direct` once desugared.
  | {
      readonly op: "invoke";
      readonly dispatch: "virtual" | "super" | "direct" | "static" | "interface";
      readonly method: MethodRef;
    }
  | { readonly op: "invokedynamic"; readonly callSite: CallSite }
  | { readonly op: "new" | "checkcast" | "instanceof"; readonly type: string }
  // `type` is the array's own. It takes one length for each of its `dimensions`.
  | { readonly op: "new-array"; readonly type: string; readonly dimensions: number }
  | { readonly op: "arraylength" | "throw" | "monitorenter" | "monitorexit" };

/** Of several that cover one instruction, the first that matches wins. */
export interface JvmHandler {
  readonly start: Label;
  readonly end: Label;
  readonly target: Label;
  /** Absent for a catch-all. */
  readonly type: string | undefined;
}

export interface JvmCode {
  readonly instructions: readonly JvmInstruction[];
  readonly handlers: readonly JvmHandler[];
}

export interface JvmMethod extends MethodRef {
  /** As in the class file, so `synchronized` is not yet explicit monitor code. */
  readonly flags: number;
  readonly annotations: readonly Annotation[];
  readonly parameters?: ParameterNotes;
  /** Absent for abstract and native methods. It may be decoded on first use. */
  readonly code: JvmCode | undefined;
  /** Absent if the dexer has made the code up. */
  readonly codeBytes?: number;
}

export interface DeclaredMethod extends JvmMethod {
  /**
   * The call sites that its code uses, in order. Finding them decodes the code only if it may have an invokedynamic.
   */
  readonly callSites: readonly CallSite[];
}

export interface JvmClass extends Omit<ClassDef, "methods"> {
  readonly methods: readonly DeclaredMethod[];
  /** The top of the nest, whose classes may use each other's private members. It may be this class. */
  readonly nestHost: string;
  /** Only a nest host lists any. */
  readonly nestMembers: readonly string[];
  /** What the code's invokedynamic instructions can refer to, known without decoding any. */
  readonly callSites: readonly CallSite[];
}
