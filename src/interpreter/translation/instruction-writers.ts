// The JavaScript for each kind of instruction. Only the usual outcome is written: for any other, such as a failed check, the
// frame leaves for the loop before the instruction has changed anything.
import { type ValueType, valueTypeOf } from "../../dex/descriptors.ts";
import { canThrow } from "../../dex/instructions.ts";
import type { FieldRef, Instruction, SwitchPayload } from "../../dex/model.ts";
import type { Action } from "../../dex/opcodes.ts";
import { canonicalizing, RELATIONS } from "../../runtime/generated/arithmetic-text.ts";
import { GeneratedCall } from "../../runtime/generated/generated-call.ts";
import { elementWords, fieldWords, storeElement, storeField } from "../../runtime/generated/object-text.ts";
import { resolveField, resolveType } from "../../runtime/resolution.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import { canStore } from "../../runtime/values.ts";
import type { LinkedInvoke } from "../linked-invoke.ts";
import type { MethodWriter } from "./method-writer.ts";

type Kind = Action["kind"];
type ActionOf<K extends Kind> = Action & { readonly kind: K };
type InstructionWriter<K extends Kind> = (writer: MethodWriter, instruction: Instruction, action: ActionOf<K>) => void;

const namedType = ({ vm, routine }: MethodWriter, instruction: Instruction): RuntimeClass =>
  vm.resolved(resolveType(vm.linker, instruction, routine.method.klass));

function requireReady(writer: MethodWriter, klass: RuntimeClass): void {
  if (klass.state !== "initialized") writer.leaveIf(`!${writer.text.bind(klass, "class")}.isReady`);
}

/** Ends an instruction whose result goes to its first register. */
function give(writer: MethodWriter, { registers }: Instruction, type: ValueType, values: readonly string[]): void {
  writer.commit();
  writer.text.assign(registers[0], type, values);
  writer.noteOverwritten(registers[0]);
}

function giveObject(writer: MethodWriter, instruction: Instruction, value: string): void {
  give(writer, instruction, "ref", [value]);
  writer.noteObject(instruction.registers[0]);
}

/** The result may overwrite an operand that its high half still needs, so the low half waits in `t`. */
function giveOverOperand(writer: MethodWriter, instruction: Instruction, type: ValueType, values: string[]): void {
  if (type === "long") {
    writer.text.line(`t = ${values[0]};`);
    writer.text.line(`${writer.text.words(instruction.registers[0], type)[1]} = ${values[1]};`);
    give(writer, instruction, "int", ["t"]);
  } else {
    give(writer, instruction, type, values);
  }
}

const writeBinary: InstructionWriter<"binary"> = (writer, instruction, { operator, type }) => {
  const { text, arithmetic } = writer;
  const { registers, literal } = instruction;
  const isShift = operator === "shl" || operator === "shr" || operator === "ushr";
  const left = text.words(registers[registers.length - (literal === undefined ? 2 : 1)], type);
  const right =
    literal === undefined
      ? text.words(registers[registers.length - 1], isShift ? "int" : type)
      : [text.number(Number(literal))];
  if (canThrow(instruction) && !literal) writer.leaveIf(`(${right.join(" | ")}) === 0`);
  if (operator === "rsub") give(writer, instruction, type, [arithmetic.binary("sub", type, right[0], left[0])]);
  else if (type === "long")
    giveOverOperand(writer, instruction, type, arithmetic.longBinary(operator, left, right, "t"));
  else give(writer, instruction, type, [arithmetic.binary(operator, type, left[0], right[0])]);
  if (type === "float" || type === "double") text.line(canonicalizing(text.words(registers[0], type)[0]));
};

const writeFieldAccess: InstructionWriter<"iget" | "iput" | "sget" | "sput"> = (writer, instruction, { kind }) => {
  const { vm, text, routine } = writer;
  const { registers } = instruction;
  const field = vm.resolved(resolveField(vm.linker, instruction.field as FieldRef, kind, routine.method));
  const type = valueTypeOf(field.type);
  if (field.isStatic) requireReady(writer, field.klass);
  const holder = field.isStatic ? "" : writer.object(registers[1]);
  if (kind === "iget" || kind === "sget") {
    give(writer, instruction, type, fieldWords(text, field, holder));
  } else {
    writer.commit();
    storeField(text, field, holder, text.words(registers[0], type));
  }
};

const writeArrayAccess: InstructionWriter<"aget" | "aput"> = (writer, instruction, { kind, width }) => {
  const { text } = writer;
  const { registers, pc } = instruction;
  // With no element type the array is null, and the frame leaves at once.
  const element = writer.verified.elementTypeAt(pc) ?? (width === "object" ? "L;" : width === "wide" ? "J" : "I");
  const type = valueTypeOf(element);
  const array = writer.object(registers[1]);
  const index = text.int(registers[2]);
  writer.leaveIf(`${index} < 0 || ${index} >= ${array}.length`);
  if (kind === "aget") {
    giveOverOperand(writer, instruction, type, elementWords(element, array, index));
    return;
  }
  const value = text.words(registers[0], type);
  if (type === "ref") writer.leaveIf(`!${text.bind(canStore, "canStore")}(${array}, ${value[0]})`);
  writer.commit();
  storeElement(text, element, array, index, value);
};

function writeCall(writer: MethodWriter, { registers }: Instruction): void {
  const { vm, text, routine, index } = writer;
  const site = routine.links[index] as LinkedInvoke;
  const { declared, types, slots } = site;
  const receiver = site.hasReceiver && writer.object(registers[0]);
  if (!receiver) requireReady(writer, declared.klass);
  const words = [text.bind(new GeneratedCall(vm, declared, !site.isDynamic, routine.sites[index], 1), "site")];
  if (site.isDynamic) words.push(`${receiver}.klass`);
  for (let at = 0; at < types.length; at++) words.push(...text.words(slots[at] / 2, types[at]));
  text.line(`t = ${writer.paying(site.isDynamic ? "callVirtual" : "call", words)};`);
  writer.leaveDuringIf(`${text.bind(vm.stack, "stack")}.isUnwinding`);
}

const writeMoveResult: InstructionWriter<"move-result"> = (writer, instruction) => {
  const { routine, index, arithmetic } = writer;
  const { opcode } = routine.code.instructions[index - 1];
  const type =
    opcode.action.kind === "filled-new-array" ? "ref" : (routine.links[index - 1] as LinkedInvoke).resultType;
  give(writer, instruction, type, type === "long" ? ["t", arithmetic.resultHigh] : ["t"]);
};

const writeFilledArray: InstructionWriter<"filled-new-array"> = (writer, instruction) => {
  const { text } = writer;
  const klass = namedType(writer, instruction);
  const component = klass.component as RuntimeClass;
  const values = instruction.registers.map((each) => (component.isPrimitive ? text.int(each) : text.ref(each)));
  if (!component.isPrimitive && !klass.holdsAnything)
    for (const value of values) writer.leaveIf(`${value} !== null && !${fits(writer, value, component)}`);
  text.line(`t = ${writer.paying("newArray", [text.bind(klass, "class"), `${values.length}`])};`);
  for (const [at, value] of values.entries()) text.line(`t.cells[${at}] = ${value};`);
};

const writeSwitch: InstructionWriter<"switch"> = (writer, instruction) => {
  const { text } = writer;
  const { keys, targets } = instruction.cases as SwitchPayload;
  const keysByTarget = new Map(targets.map((pc): [number, number[]] => [pc, []]));
  for (const [arm, key] of keys.entries()) keysByTarget.get(targets[arm])?.push(key);
  const pcs = [...keysByTarget.keys()];
  writer.commit();
  text.switchOn(text.int(instruction.registers[0]), [...keysByTarget.values()], (labels, way) =>
    text.line(`${labels} ${writer.jumpTo(pcs[way])}`),
  );
};

const writeIf: InstructionWriter<"if"> = (writer, { registers, pc, target = 0 }, { condition }) => {
  const { text, verified } = writer;
  const comparesObjects = registers.some((register) => verified.kindAt(pc, register) === "ref");
  const operands = registers.map((register) => (comparesObjects ? text.ref(register) : text.int(register)));
  const right = operands[1] ?? (comparesObjects ? "null" : "0");
  writer.commit();
  text.line(`if (${operands[0]} ${RELATIONS[condition]} ${right}) { ${writer.jumpTo(target)} }`);
  if (right === "null" && condition === "eq") writer.noteObject(registers[0]);
};

function writeReturn(writer: MethodWriter, { registers }: Instruction): void {
  const { text, routine, arithmetic } = writer;
  const words = registers.length > 0 ? text.words(registers[0], valueTypeOf(routine.method.returnType)) : [""];
  writer.commit();
  writer.pay();
  if (words.length > 1) text.line(`${arithmetic.resultHigh} = ${words[1]};`);
  text.line(`return ${words[0]};`);
}

const writeMonitor: InstructionWriter<"monitor-enter" | "monitor-exit"> = (writer, { registers }, { kind }) => {
  const { text, vm } = writer;
  const object = writer.object(registers[0]);
  text.line(`${writer.paying("payAt")};`);
  writer.leaveDuringIf(
    `!${text.bind(vm.monitors, "monitors")}.${kind === "monitor-enter" ? "tryLock" : "unlock"}(${object})`,
  );
};

const writeConstantObject = (writer: MethodWriter, instruction: Instruction): void =>
  giveObject(writer, instruction, writer.text.bind(writer.routine.links[writer.index], "object"));

const fits = ({ text }: MethodWriter, object: string, klass: RuntimeClass): string =>
  `${text.bind(klass, "class")}.isAssignableFrom(${object}.klass)`;

/** The kinds that are missing, such as `move-exception`, are always left to the loop. */
export const INSTRUCTION_WRITERS: { readonly [K in Kind]?: InstructionWriter<K> } = {
  nop: (writer) => writer.commit(),
  move: (writer, { registers, pc }) => {
    const kind = writer.verified.kindAt(pc, registers[1]);
    writer.commit();
    if (kind === "zero") writer.text.assignConstant(registers[0], 0);
    else writer.text.assign(registers[0], kind, writer.text.words(registers[1], kind));
    writer.noteOverwritten(registers[0]);
  },
  const: (writer, { registers, literal = 0 }) => {
    writer.commit();
    writer.text.assignConstant(registers[0], literal);
    writer.noteOverwritten(registers[0]);
  },
  "const-string": writeConstantObject,
  "const-class": writeConstantObject,
  "move-result": writeMoveResult,

  binary: writeBinary,
  unary: (writer, instruction, { operator, from, to }) => {
    const operand = writer.text.words(instruction.registers[1], from);
    giveOverOperand(writer, instruction, to, writer.arithmetic.unary(operator, from, to, operand, true));
  },
  compare: (writer, instruction, { type, unordered }) => {
    const words = instruction.registers.slice(1).flatMap((register) => writer.text.words(register, type));
    give(writer, instruction, "int", [writer.arithmetic.comparison(type, words, unordered)]);
  },

  iget: writeFieldAccess,
  iput: writeFieldAccess,
  sget: writeFieldAccess,
  sput: writeFieldAccess,
  aget: writeArrayAccess,
  aput: writeArrayAccess,
  "array-length": (writer, instruction) =>
    give(writer, instruction, "int", [`${writer.object(instruction.registers[1])}.length`]),
  "check-cast": (writer, instruction) => {
    const object = writer.text.ref(instruction.registers[0]);
    writer.leaveIf(`${object} !== null && !${fits(writer, object, namedType(writer, instruction))}`);
    writer.commit();
  },
  "instance-of": (writer, instruction) => {
    const object = writer.text.ref(instruction.registers[1]);
    const test = `${object} !== null && ${fits(writer, object, namedType(writer, instruction))} ? 1 : 0`;
    give(writer, instruction, "int", [test]);
  },
  "new-instance": (writer, instruction) => {
    const klass = namedType(writer, instruction);
    requireReady(writer, klass);
    giveObject(writer, instruction, `new ${writer.text.bind(writer.vm.heap.constructorOf(klass), "Guest")}()`);
  },
  "new-array": (writer, instruction) => {
    const { text } = writer;
    const [result, length] = instruction.registers;
    const operands = [text.bind(namedType(writer, instruction), "class"), text.int(length)];
    text.assign(result, "ref", [writer.paying("newArray", operands)]);
    writer.noteObject(result);
  },
  "filled-new-array": writeFilledArray,
  "fill-array-data": (writer, { registers, data }) => {
    const operands = [writer.object(registers[0]), writer.text.bind(data, "data")];
    writer.text.line(`${writer.paying("fillArray", operands)};`);
  },
  "monitor-enter": writeMonitor,
  "monitor-exit": writeMonitor,

  invoke: writeCall,
  "invoke-polymorphic": writeCall,
  goto: (writer, { target = 0 }) => {
    writer.commit();
    writer.text.line(writer.jumpTo(target));
  },
  if: writeIf,
  switch: writeSwitch,
  throw: (writer, { registers }) => {
    const exception = writer.object(registers[0]);
    writer.text.line(`${writer.paying("payForThrow")}; throw ${exception};`);
  },
  return: writeReturn,
  "return-void": writeReturn,
};
