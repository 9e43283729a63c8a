// The instructions that name a class or a member, or that touch an object. Building them links what they name.

import { isWideType, returnType, valueTypeOf } from "../../dex/descriptors.ts";
import { destination } from "../../dex/instructions.ts";
import type { FieldRef, MethodRef } from "../../dex/model.ts";
import type { InvokeKind } from "../../dex/opcodes.ts";
import { hasSetUp } from "../../runtime/initialization.ts";
import { LinkFailure } from "../../runtime/link-failure.ts";
import { callOf, resolveField, resolveMethod, resolveType } from "../../runtime/resolution.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { Node, NodeType } from "../graph/graph.ts";
import { intrinsicOf } from "../intrinsics/intrinsics.ts";
import { type GraphBuilder, PENDING } from "./graph-builder.ts";

const resultType = (descriptor: string): NodeType => (descriptor === "V" ? "void" : valueTypeOf(descriptor));

/**
 * The memory location of an array's elements. All reference arrays share one, since one array can have several types.
 */
const elementKind = (descriptor: string): string => (descriptor.length > 1 ? "L" : descriptor);

export function nonNull(builder: GraphBuilder, register: number): Node {
  return builder.add({ kind: "null-check", source: builder.instruction }, "ref", [builder.read(register, "ref")]);
}

export function translateObjectInstruction(builder: GraphBuilder): void {
  const { instruction } = builder;
  const value = translateToValue(builder);
  if (value) builder.write(destination(instruction) ?? PENDING, value);
}

function translateToValue(builder: GraphBuilder): Node | undefined {
  const { instruction, compilation } = builder;
  const { field } = instruction;
  if (field) return translateFieldAccess(builder, field);
  const call = callOf(instruction);
  if (call) return translateInvoke(builder, call[0], call[1]);
  const { opcode, registers, type, callSite, proto, data } = instruction;
  const { action } = opcode;
  if (type !== undefined) {
    const klass = resolveType(compilation.vm.linker, instruction, builder.method.klass);
    if (klass instanceof LinkFailure) return unresolved(builder, klass, action.kind === "instance-of" ? "I" : type);
    return translateTypeUse(builder, klass);
  }
  if (data) return builder.add({ kind: "fill-array", data }, "void", [nonNull(builder, registers[0])]);
  switch (action.kind) {
    case "const-string": {
      const text = instruction.string ?? "";
      const isInterned = !compilation.context.isForBootImage && !!compilation.vm.heap.findInterned(text);
      return builder.add({ kind: "string", text, isInterned }, "ref");
    }
    case "monitor-enter":
    case "monitor-exit":
      return builder.add({ kind: "monitor", enters: action.kind === "monitor-enter" }, "void", [
        nonNull(builder, registers[0]),
      ]);
    case "array-length":
      return builder.add({ kind: "array-length" }, "int", [nonNull(builder, registers[1])]);
    case "aget":
    case "aput":
      return translateArrayAccess(builder, action.kind === "aget", action.width === "wide");
    case "invoke-polymorphic":
    case "invoke-custom":
      return unresolved(builder, undefined, returnType(callSite?.proto ?? proto ?? ""));
    default:
      return unresolved(builder, undefined, "L;");
  }
}

function unresolved(builder: GraphBuilder, failure: LinkFailure | undefined, result: string): Node {
  return builder.add({ kind: "unresolved", source: builder.instruction, failure }, resultType(result));
}

function ensureInitialized(builder: GraphBuilder, klass: RuntimeClass): void {
  // A static method runs only once its class is initialized, or while a frame below it is initializing it.
  const isImplied = builder.method.isStatic && builder.method.klass === klass;
  if (!isImplied && mayNeedInitializing(builder, klass)) builder.add({ kind: "init-check", klass });
}

/** The boot image's code must be the same in every run, so it does not ask which classes are initialized by now. */
function mayNeedInitializing({ compilation, method }: GraphBuilder, klass: RuntimeClass): boolean {
  if (!compilation.context.isForBootImage) return klass.state !== "initialized";
  return !method.klass.ancestors.includes(klass) && hasSetUp(klass);
}

function translateTypeUse(builder: GraphBuilder, klass: RuntimeClass): Node {
  const { instruction, arena } = builder;
  const { registers } = instruction;
  switch (instruction.opcode.action.kind) {
    case "const-class":
      return arena.constant("ref", builder.compilation.vm.heap.mirrorOf(klass));
    case "check-cast":
      return builder.add({ kind: "check-cast", klass }, "ref", [builder.read(registers[0], "ref")]);
    case "instance-of":
      return builder.add({ kind: "instance-of", klass }, "int", [builder.read(registers[1], "ref")]);
    case "new-instance":
      ensureInitialized(builder, klass);
      return builder.add({ kind: "new-object", klass }, "ref");
    case "new-array":
      return builder.add({ kind: "new-array", klass }, "ref", [builder.read(registers[1], "int")]);
    default: {
      const array = builder.add({ kind: "new-array", klass }, "ref", [arena.constant("int", registers.length)]);
      for (const [index, register] of registers.entries()) {
        storeElement(builder, klass.descriptor.slice(1), array, arena.constant("int", index), register);
      }
      return array;
    }
  }
}

function translateArrayAccess(builder: GraphBuilder, isLoad: boolean, isWide: boolean): Node {
  const { registers, pc } = builder.instruction;
  const array = nonNull(builder, registers[1]);
  const element = builder.flow.verified.elementTypeAt(pc);
  // The array is null, so the check throws, and the result is a constant of no type.
  if (element === undefined) return builder.arena.zero(isWide ? "long" : "int");
  const length = builder.add({ kind: "array-length" }, "int", [array]);
  const index = builder.add({ kind: "bounds-check" }, "int", [builder.read(registers[2], "int"), length]);
  if (!isLoad) return storeElement(builder, element, array, index, registers[0]);
  return builder.add({ kind: "array-get", element: elementKind(element) }, valueTypeOf(element), [array, index]);
}

function storeElement(builder: GraphBuilder, element: string, array: Node, index: Node, register: number): Node {
  const value = builder.read(register, valueTypeOf(element));
  if (value.type === "ref") builder.add({ kind: "store-check" }, "void", [value, array]);
  return builder.add({ kind: "array-set", element: elementKind(element) }, "void", [array, index, value]);
}

function translateFieldAccess(builder: GraphBuilder, ref: FieldRef): Node {
  const { opcode, registers } = builder.instruction;
  const { kind } = opcode.action;
  const isLoad = kind === "iget" || kind === "sget";
  const field = resolveField(builder.compilation.vm.linker, ref, kind, builder.method);
  if (field instanceof LinkFailure) return unresolved(builder, field, isLoad ? ref.type : "V");
  if (field.isStatic) ensureInitialized(builder, field.klass);
  const object = field.isStatic ? undefined : nonNull(builder, registers[1]);
  const type = valueTypeOf(field.type);
  if (isLoad) return builder.add({ kind: "field-get", field }, type, object && [object]);
  const value = builder.read(registers[0], type);
  return builder.add({ kind: "field-set", field }, "void", object ? [object, value] : [value]);
}

function translateInvoke(builder: GraphBuilder, ref: MethodRef, kind: InvokeKind): Node {
  const { instruction } = builder;
  const method = resolveMethod(builder.compilation.vm.linker, ref, kind, builder.method.klass);
  if (method instanceof LinkFailure) return unresolved(builder, method, returnType(ref.proto));
  if (method.isStatic) ensureInitialized(builder, method.klass);
  const { argumentTypes } = method;
  const args: Node[] = [];
  for (let index = 0, word = 0; index < argumentTypes.length; index++) {
    const type = argumentTypes[index];
    const register = instruction.registers[word];
    const isReceiver = index === 0 && !method.isStatic;
    args.push(isReceiver ? nonNull(builder, register) : builder.read(register, valueTypeOf(type)));
    word += isWideType(type) ? 2 : 1;
  }
  const dispatch = kind === "virtual" || kind === "interface" ? kind : "direct";
  const op = { kind: "invoke", dispatch, method, intrinsic: intrinsicOf(method), source: instruction } as const;
  return builder.add(op, resultType(method.returnType), args);
}
