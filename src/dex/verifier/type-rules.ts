// What each instruction needs of its registers, and what it leaves in them.
import { CLASS, javaTypeName, OBJECT, STRING, THROWABLE } from "../descriptors.ts";
import { sources } from "../instructions.ts";
import { type Action, type Condition, isShift, type NumericType, type Width } from "../opcodes.ts";
import { checkArrayFill, checkArrayGet, checkArrayPut, checkFieldAccess, needArray } from "./access-rules.ts";
import { checkArguments, checkInvoke, checkMoveResult, checkReturn } from "./call-rules.ts";
import { isUninitialized, isWide, type RegisterType, typeOf, type Uninitialized } from "./register-types.ts";
import type { Step } from "./step.ts";

type Kind = Action["kind"];
type Rules = { readonly [K in Kind]: (step: Step, action: Action & { readonly kind: K }) => void };

const RULES: Rules = {
  nop: () => {},
  goto: () => {},
  move: (step, { width }) => checkMove(step, width),
  "move-result": (step, { width }) => checkMoveResult(step, width),
  "move-exception": (step) => step.produce(caughtType(step)),
  return: (step, { width }) => checkReturn(step, width),
  "return-void": (step) => checkReturn(step, undefined),
  const: (step, { width }) => step.produce(width === "wide" ? "wide" : step.operand("literal") === 0 ? "zero" : "word"),
  "const-string": (step) => step.produce(STRING),
  "const-class": (step) => step.produce(CLASS),
  "const-method-handle": (step) => step.produce("Ljava/lang/invoke/MethodHandle;"),
  "const-method-type": (step) => step.produce("Ljava/lang/invoke/MethodType;"),
  "monitor-enter": (step) => needAnyReference(step, step.registers[0]),
  "monitor-exit": (step) => needAnyReference(step, step.registers[0]),
  "check-cast": (step) => {
    step.need(step.registers[0], OBJECT);
    if (step.held(step.registers[0]) !== "zero") step.produce(typeOf(step.operand("type")));
  },
  "instance-of": (step) => {
    step.need(step.registers[1], OBJECT);
    step.produce("int");
  },
  "array-length": (step) => {
    needArray(step, step.registers[1]);
    step.produce("int");
  },
  "new-instance": (step) => step.produce(allocation(step)),
  "new-array": (step) => {
    step.need(step.registers[1], "int");
    step.produce(typeOf(step.operand("type")));
  },
  "filled-new-array": (step) => {
    for (const register of step.registers) step.needType(register, step.operand("type").slice(1));
  },
  "fill-array-data": checkArrayFill,
  throw: (step) => step.need(step.registers[0], THROWABLE),
  switch: (step) => step.need(step.registers[0], "int"),
  if: (step, { condition }) => checkCondition(step, condition),
  aget: (step, { width }) => checkArrayGet(step, width),
  aput: (step, { width }) => checkArrayPut(step, width),
  iget: checkFieldAccess,
  iput: checkFieldAccess,
  sget: checkFieldAccess,
  sput: checkFieldAccess,
  invoke: (step, { dispatch }) => checkInvoke(step, dispatch, step.operand("method").proto),
  "invoke-polymorphic": (step) => checkInvoke(step, "virtual", step.operand("proto")),
  "invoke-custom": (step) => checkArguments(step, step.operand("callSite").proto, 0),
  compare: (step, { type }) => checkArithmetic(step, type, type, "int"),
  unary: (step, { from, to }) => checkArithmetic(step, from, from, to),
  binary: (step, { operator, type }) => checkArithmetic(step, type, isShift(operator) ? "int" : type, type),
};

/** Leaves the state after the instruction in `step`. */
export function applyTypeRule<K extends Kind>(step: Step, action: Action & { readonly kind: K }): void {
  const kind: K = action.kind;
  RULES[kind](step, action);
}

function checkArithmetic(step: Step, left: NumericType, right: NumericType, result: NumericType): void {
  const operands = sources(step.instruction);
  step.need(operands[0], left);
  if (operands.length > 1) step.need(operands[1], right);
  step.produce(result);
}

function checkMove(step: Step, width: Width): void {
  const source = step.registers[1];
  const type = step.held(source);
  if (width === "wide") {
    if (!isWide(type)) step.refuse(source, "a long or a double");
  } else if (type !== "conflict") {
    // As in ART, a conflict may be copied. The copy is just as unusable.
    if (width === "object") needAnyReference(step, source);
    else if (type !== "float" && !step.holds(source, "int")) step.refuse(source, "an int or a float");
  }
  step.produce(type);
}

/** An object can be copied, compared and locked before it is initialized. */
const holdsAnyReference = (step: Step, register: number): boolean =>
  isUninitialized(step.held(register)) || step.holds(register, OBJECT);

function needAnyReference(step: Step, register: number): void {
  if (!holdsAnyReference(step, register)) step.refuse(register, "a reference");
}

function checkCondition(step: Step, condition: Condition): void {
  const { registers } = step;
  const comparesReferences =
    (condition === "eq" || condition === "ne") &&
    registers.some((register) => step.held(register) !== "zero" && holdsAnyReference(step, register));
  for (const register of registers) {
    if (comparesReferences) needAnyReference(step, register);
    else step.need(register, "int");
  }
}

/**
 * One type serves every object that a new-instance makes, even in a loop. An object of an earlier round cannot pass for
 * the new one: its register did not have this type on entry to the loop, so the join made it unusable.
 */
function allocation(step: Step): Uninitialized {
  const { allocations } = step.context;
  const object = allocations.get(step.instruction.pc) ?? { descriptor: step.operand("type") };
  allocations.set(step.instruction.pc, object);
  return object;
}

function caughtType(step: Step): RegisterType {
  const { targets, subtyping } = step.context;
  return targets.handlersAt(step.instruction.pc).reduce<RegisterType>((caught, { type = THROWABLE }) => {
    if (!subtyping.fits(typeOf(type), THROWABLE)) step.fail(`catches ${javaTypeName(type)}, which is not a Throwable`);
    return subtyping.join(caught, typeOf(type));
  }, "zero");
}
