// The JVM instructions that become calls.
import { argumentTypes, BOXES, CLASS, OBJECT, parameterTypes, returnType } from "../../../dex/descriptors.ts";
import { Malformed } from "../../../dex/malformed.ts";
import type { MethodRef } from "../../../dex/model.ts";
import type { InvokeKind, Opcode } from "../../../dex/opcodes.ts";
import { type DalvikNode, type Operands, wordsOf } from "../graph/dalvik-node.ts";
import { opcodeNamed } from "../graph/opcodes.ts";
import type { Builder } from "./builder.ts";
import type { InstructionOf } from "./translate.ts";

const MOST_ARGUMENT_WORDS = 255;

const INVOKES: Readonly<Record<InvokeKind, Opcode>> = {
  virtual: opcodeNamed("invoke-virtual"),
  super: opcodeNamed("invoke-super"),
  direct: opcodeNamed("invoke-direct"),
  static: opcodeNamed("invoke-static"),
  interface: opcodeNamed("invoke-interface"),
};

export function translateInvoke(builder: Builder, { dispatch, method }: InstructionOf<"invoke">): void {
  const { proto } = method;
  const inputs = builder.stack.popAll(argumentTypes(method, dispatch === "static"));
  const declared = dispatch === "virtual" ? polymorphicDeclaration(method) : undefined;
  if (declared) call(builder, opcodeNamed("invoke-polymorphic"), proto, inputs, { method: declared, proto });
  else call(builder, INVOKES[dispatch], proto, inputs, { method });
}

export function translateDynamicInvoke(builder: Builder, { callSite }: InstructionOf<"invokedynamic">): void {
  const inputs = builder.stack.popAll(parameterTypes(callSite.proto));
  call(builder, opcodeNamed("invoke-custom"), callSite.proto, inputs, { callSite });
}

function call(
  builder: Builder,
  opcode: Opcode,
  proto: string,
  inputs: readonly DalvikNode[],
  operands: Operands,
): void {
  if (wordsOf(inputs) > MOST_ARGUMENT_WORDS)
    throw new Malformed(`a call passes more than ${MOST_ARGUMENT_WORDS} words of arguments`);
  builder.produce(opcode, returnType(proto), inputs, operands);
}

/** VarHandle's access modes, in groups by the type that they are declared to return. */
const ACCESS_MODES =
  /^(?:(set(?:Volatile|Release|Opaque)?)|(compareAndSet|weakCompareAndSet\w*)|get(?:Volatile|Acquire|Opaque|And\w+)?|compareAndExchange\w*)$/;

/** The method as it is declared, if it is one that takes any signature. */
function polymorphicDeclaration({ owner, name }: MethodRef): MethodRef | undefined {
  const declaredAs = (result: string): MethodRef => ({ owner, name, proto: `([${OBJECT})${result}` });
  if (owner === "Ljava/lang/invoke/MethodHandle;")
    return name === "invoke" || name === "invokeExact" ? declaredAs(OBJECT) : undefined;
  const mode = owner === "Ljava/lang/invoke/VarHandle;" ? ACCESS_MODES.exec(name) : null;
  return mode ? declaredAs(mode[1] ? "V" : mode[2] ? "Z" : OBJECT) : undefined;
}

const NEW_INSTANCE = { owner: "Ljava/lang/reflect/Array;", name: "newInstance", proto: `(${CLASS}[I)${OBJECT}` };

/** Dalvik makes one dimension at a time, so several go through reflection. */
export function translateNewArray(builder: Builder, { type, dimensions }: InstructionOf<"new-array">): void {
  if (dimensions < 1 || !type.startsWith("[".repeat(dimensions)))
    throw new Malformed(`it gives ${dimensions} lengths for an array of the type ${type}`);
  const lengths = builder.stack.popAll(Array(dimensions).fill("I"));
  if (dimensions === 1) {
    builder.produce(opcodeNamed("new-array"), type, lengths, { type });
    return;
  }
  const shape = builder.add(opcodeNamed("filled-new-array"), "[I", lengths, { type: "[I" });
  const inputs = [classOf(builder, type.slice(dimensions)), shape];
  const array = builder.add(opcodeNamed("invoke-static"), OBJECT, inputs, { method: NEW_INSTANCE });
  builder.produce(opcodeNamed("check-cast"), type, [array], { type });
}

function classOf(builder: Builder, type: string): DalvikNode {
  if (type.length > 1) return builder.add(opcodeNamed("const-class"), CLASS, [], { type });
  const field = { owner: BOXES[type], name: "TYPE", type: CLASS };
  return builder.add(opcodeNamed("sget-object"), CLASS, [], { field });
}
