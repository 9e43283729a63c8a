// The dex model: what the reader and the assembler produce, and what the runtime executes.
// References are symbolic, so no index pool travels with the code, but every pc is the real one.
import type { Opcode } from "./opcodes.ts";

export const Access = {
  public: 0x1,
  private: 0x2,
  protected: 0x4,
  static: 0x8,
  final: 0x10,
  synchronized: 0x20,
  volatile: 0x40,
  bridge: 0x40,
  transient: 0x80,
  varargs: 0x80,
  native: 0x100,
  interface: 0x200,
  abstract: 0x400,
  strictfp: 0x800,
  synthetic: 0x1000,
  annotation: 0x2000,
  enum: 0x4000,
  constructor: 0x10000,
  "declared-synchronized": 0x20000,
} as const;

/** A method with any of these flags is direct, and a dex file lists it before the virtual ones. */
export const DIRECT_FLAGS = Access.static | Access.private | Access.constructor;

export interface FieldRef {
  readonly owner: string;
  readonly name: string;
  readonly type: string;
}

export interface MethodRef {
  readonly owner: string;
  readonly name: string;
  /** Parameter and return types, such as `(ILjava/lang/String;)V`. */
  readonly proto: string;
}

/** The format's method_handle_type. Those before `static` take a field, and the rest a method. */
export const HandleType = {
  staticPut: 0,
  staticGet: 1,
  instancePut: 2,
  instanceGet: 3,
  static: 4,
  virtual: 5,
  constructor: 6,
  direct: 7,
  interface: 8,
} as const;

export interface MethodHandle {
  /** A `HandleType`. */
  readonly type: number;
  readonly member: FieldRef | MethodRef;
}

export interface CallSite {
  readonly bootstrap: MethodHandle;
  readonly name: string;
  readonly proto: string;
  readonly arguments: readonly EncodedValue[];
}

export type EncodedValue =
  | { readonly kind: "byte" | "short" | "char" | "int" | "float" | "double"; readonly value: number }
  | { readonly kind: "long"; readonly value: bigint }
  | { readonly kind: "boolean"; readonly value: boolean }
  | { readonly kind: "string" | "type" | "proto"; readonly value: string }
  | { readonly kind: "field" | "enum"; readonly value: FieldRef }
  | { readonly kind: "method"; readonly value: MethodRef }
  | { readonly kind: "method-handle"; readonly value: MethodHandle }
  | { readonly kind: "array"; readonly value: readonly EncodedValue[] }
  | { readonly kind: "annotation"; readonly value: EncodedAnnotation }
  | { readonly kind: "null" };

export interface EncodedAnnotation {
  readonly type: string;
  readonly elements: ReadonlyMap<string, EncodedValue>;
}

/** In the order of their codes. */
export const VISIBILITIES = ["build", "runtime", "system"] as const;

export interface Annotation extends EncodedAnnotation {
  readonly visibility: (typeof VISIBILITIES)[number];
}

/** The table of a packed-switch or sparse-switch. */
export interface SwitchPayload {
  readonly pc: number;
  readonly keys: readonly number[];
  /** Absolute pcs, one for each key. */
  readonly targets: readonly number[];
}

/** The data of a fill-array-data. */
export interface ArrayPayload {
  readonly pc: number;
  readonly elementWidth: number;
  /** Little-endian elements. */
  readonly bytes: Uint8Array;
}

/** One instruction. Its opcode's format and reference kind say which of the optional operands it has. */
export interface Instruction {
  readonly pc: number;
  readonly opcode: Opcode;
  /** In smali's order. A wide operand is named once, except in argument lists, which name every word. */
  readonly registers: readonly number[];
  /** The value itself (high16 forms are already shifted): a bigint for const-wide, else a signed 32-bit number. */
  readonly literal?: number | bigint;
  /** The absolute pc of a goto's or if's target. */
  readonly target?: number;
  readonly string?: string;
  readonly type?: string;
  readonly field?: FieldRef;
  readonly method?: MethodRef;
  readonly proto?: string;
  readonly methodHandle?: MethodHandle;
  readonly callSite?: CallSite;
  readonly cases?: SwitchPayload;
  readonly data?: ArrayPayload;
}

export interface CatchHandler {
  /** Absent for a catch-all, which comes last. */
  readonly type?: string;
  readonly pc: number;
}

/** Covers the pcs from `start` up to, and not including, `end`. */
export interface TryBlock {
  readonly start: number;
  readonly end: number;
  readonly handlers: readonly CatchHandler[];
}

export interface LineEntry {
  readonly pc: number;
  readonly line: number;
}

export const MOST_REGISTERS = 0xffff;

export interface Code {
  readonly registers: number;
  /** Words of arguments, `this` included. They arrive in the last registers. */
  readonly ins: number;
  /** The size that inlining limits and keys use: payloads and their padding count. */
  readonly codeUnits: number;
  /** Ascending by pc. Payloads hang on the instructions that use them, and are not listed. */
  readonly instructions: readonly Instruction[];
  /** Ascending, and disjoint. */
  readonly tries: readonly TryBlock[];
  /** Ascending by pc. */
  readonly lines: readonly LineEntry[];
}

export interface FieldDef extends FieldRef {
  readonly flags: number;
  readonly annotations: readonly Annotation[];
  /** A static field's value before `<clinit>` runs. */
  readonly initialValue?: EncodedValue;
}

/** What only reflection reads of a method's parameters. It is never written to a dex file. */
export interface ParameterNotes {
  /** A list for each parameter that the source declares. */
  readonly annotations: readonly (readonly Annotation[])[];
  /** A class file's names for them, in the annotation that a dex file has among the method's own. */
  readonly names?: readonly Annotation[];
}

export interface MethodDef extends MethodRef {
  readonly flags: number;
  readonly annotations: readonly Annotation[];
  readonly parameters?: ParameterNotes;
  /** Absent for abstract and native methods. It may be decoded on first use, so read it only when needed. */
  readonly code: Code | undefined;
  /** For a method that was read from a dex file: where its code item lies in that file. */
  readonly codeOffset?: number;
  /** For a method of a class file: the bytes of its JVM code, which are known without dexing it. */
  readonly jvmCodeBytes?: number;
  /** For a method that is cached between runs: where the verifier can keep its verdict. */
  readonly verdicts?: VerdictStore;
}

/** What the verifier was told about a class. */
export type Fact = readonly [descriptor: string, answer: string];

/** What the verifier found in a method that passed, as data that JSON can hold. */
export interface Verdict {
  /** In the order in which the verifier asked. */
  readonly facts: readonly Fact[];
  /** Rows of digits, each with the kind of every register. */
  readonly kinds: string;
  /** For each pc, where its row starts. It is negative unless a reachable instruction starts there. */
  readonly rowAt: readonly number[];
  /** By pc. */
  readonly elementTypes: Readonly<Record<number, string | undefined>>;
}

export interface VerdictStore {
  read(): Verdict | undefined;
  write(verdict: Verdict): void;
}

export interface ClassDef {
  readonly descriptor: string;
  readonly flags: number;
  /** Absent only for java.lang.Object. */
  readonly superclass: string | undefined;
  readonly interfaces: readonly string[];
  readonly sourceFile: string | undefined;
  /** A class file's SourceDebugExtension. A dex keeps it as an annotation. */
  readonly sourceMap?: string;
  readonly annotations: readonly Annotation[];
  readonly fields: readonly FieldDef[];
  readonly methods: readonly MethodDef[];
  /** The file that it came from, for messages. */
  readonly origin: string;
}

export function lineAt(code: Code, pc: number): number | undefined {
  return code.lines.findLast((entry) => entry.pc <= pc)?.line;
}

export function tryBlockAt(code: Code, pc: number): TryBlock | undefined {
  return code.tries.find((block) => block.start <= pc && pc < block.end);
}

export const areSameHandlers = (a: readonly CatchHandler[], b: readonly CatchHandler[]): boolean =>
  a.length === b.length && a.every(({ type, pc }, index) => type === b[index].type && pc === b[index].pc);

/** An element of one of the annotations in which a dex keeps what a class file has attributes for. */
export function systemValue(
  def: Pick<ClassDef, "annotations">,
  annotation: string,
  element = "value",
): EncodedValue | undefined {
  return def.annotations.find(({ type }) => type === `Ldalvik/annotation/${annotation};`)?.elements.get(element);
}
