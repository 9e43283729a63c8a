// The bytecode verifier. The interpreter and the compiler check no types, and trust whatever passes here.
//
// A first pass checks each instruction's operands alone. Then the method runs on types instead of values: each
// instruction's rule checks the state before it and makes the state after it, states are joined where paths meet, and
// whatever changed runs again until nothing does. The rules are ART's, less two that safety does not need: all integer
// types are one, and the nesting of monitors is not checked. Access is checked when a name is resolved.
import { argumentTypes, isWideType, methodDescriptor, OBJECT } from "../descriptors.ts";
import { branchTargets, canThrow, fallsThrough, nextPc } from "../instructions.ts";
import { blaming, Malformed } from "../malformed.ts";
import { Access, type Code, type MethodDef, tryBlockAt } from "../model.ts";
import { elementTypeOf } from "./access-rules.ts";
import { stateOnEdge } from "./narrowing.ts";
import { RegisterState } from "./register-state.ts";
import { kindOf, type RegisterType, typeOf } from "./register-types.ts";
import { type MethodContext, Step } from "./step.ts";
import { checkFrame, checkOperands, Positions, Targets } from "./structure.ts";
import { Subtyping } from "./subtyping.ts";
import { applyTypeRule } from "./type-rules.ts";
import type { ClassHierarchy, VerifiedCode } from "./verified-code.ts";

/** The state before each instruction, by its position; absent where no path leads. */
type States = (RegisterState | undefined)[];

/** How control comes to an instruction. */
type Edge = "entry" | "next" | "branch" | "exception";

/** Throws an InputError that names `origin`, the method and the pc. */
export function verify(method: MethodDef, hierarchy: ClassHierarchy, origin: string): VerifiedCode {
  let verifier: Verifier | undefined;
  const place = (): string =>
    `${origin}: ${methodDescriptor(method)}${verifier?.pc === undefined ? "" : ` at pc ${verifier.pc}`}`;
  return blaming(place, () => {
    const { code } = method;
    if (!code) throw new Malformed("it has no code");
    verifier = new Verifier(method, code, hierarchy);
    return verifier.run();
  });
}

class Verifier {
  /** Where a flaw found now would be. */
  pc: number | undefined;
  private readonly context: MethodContext;
  private readonly positions: Positions;
  private readonly states: States;
  private readonly isPending: boolean[];
  /** No earlier position is pending. Going in order lets most joins see all their inputs before they run. */
  private firstPending = 0;

  constructor(method: MethodDef, code: Code, hierarchy: ClassHierarchy) {
    const isConstructor = method.name === "<init>" && !(method.flags & Access.static) && method.owner !== OBJECT;
    this.positions = new Positions(code);
    this.states = new Array(code.instructions.length).fill(undefined);
    this.isPending = new Array(code.instructions.length).fill(false);
    this.context = {
      method,
      code,
      targets: new Targets(this.positions),
      subtyping: new Subtyping(hierarchy),
      uninitializedThis: isConstructor ? { descriptor: method.owner } : undefined,
      allocations: new Map(),
    };
  }

  run(): VerifiedCode {
    this.checkStructure();
    this.pc = 0;
    this.flow("entry", 0, entryState(this.context));
    while (this.firstPending < this.states.length) {
      const position = this.firstPending++;
      const state = this.states[position];
      if (!state || !this.isPending[position]) continue;
      this.isPending[position] = false;
      this.visit(new Step(this.context, position, state));
    }
    return verifiedCode(this.context.code, this.positions, this.states);
  }

  private checkStructure(): void {
    const { method, code, targets } = this.context;
    checkFrame(method, code);
    targets.addHandlersOf(code);
    for (let position = 0; position < code.instructions.length; position++) {
      const instruction = code.instructions[position];
      this.pc = instruction.pc;
      checkOperands(instruction, code);
      targets.addBranchesOf(instruction);
    }
  }

  private visit(step: Step): void {
    const { instruction, state: before } = step;
    this.pc = instruction.pc;
    applyTypeRule(step, instruction.opcode.action);
    if (fallsThrough(instruction)) {
      const next = nextPc(instruction);
      if (next >= this.context.code.codeUnits) step.fail("runs off the end of the code");
      if (this.positions.of(next) < 0) step.fail("runs into a payload");
      this.flow("next", next, stateOnEdge(step, false));
    }
    const targets = branchTargets(instruction);
    for (let index = 0; index < targets.length; index++) this.flow("branch", targets[index], stateOnEdge(step, true));
    const { code } = this.context;
    const block = code.tries.length > 0 && canThrow(instruction) ? tryBlockAt(code, instruction.pc) : undefined;
    if (block) for (const handler of block.handlers) this.flow("exception", handler.pc, before);
  }

  private flow(edge: Edge, pc: number, state: RegisterState): void {
    const { code, targets, subtyping } = this.context;
    const position = this.positions.of(pc);
    const { name, action } = code.instructions[position].opcode;
    if (action.kind === "move-result" && edge !== "next") {
      throw new Malformed(
        `the ${name} at pc ${pc} may be reached only from an invoke or filled-new-array just before it`,
      );
    }
    if (action.kind === "move-exception" && edge !== "exception") {
      throw new Malformed(`the ${name} at pc ${pc} may be reached only by an exception`);
    }
    const known = this.states[position];
    const joined = known && targets.has(pc) ? known.join(state, subtyping) : state;
    if (joined === known) return;
    this.states[position] = joined;
    this.isPending[position] = true;
    this.firstPending = Math.min(this.firstPending, position);
  }
}

function entryState({ method, code, uninitializedThis }: MethodContext): RegisterState {
  const first = code.registers - code.ins;
  let state = RegisterState.unset(code.registers + 1);
  let register = first;
  for (const type of argumentTypes(method, (method.flags & Access.static) !== 0)) {
    state = state.write(register, typeOf(type));
    register += isWideType(type) ? 2 : 1;
  }
  return uninitializedThis ? state.write(first, uninitializedThis).write(code.registers, uninitializedThis) : state;
}

function verifiedCode(code: Code, positions: Positions, states: States): VerifiedCode {
  const typeAt = (pc: number, register: number): RegisterType => states[positions.of(pc)]?.get(register) ?? "unset";
  return {
    code,
    isReachable: (pc) => states[positions.of(pc)] !== undefined,
    kindAt: (pc, register) => kindOf(typeAt(pc, register)),
    elementTypeAt(pc) {
      const { data, registers } = code.instructions[positions.of(pc)];
      return elementTypeOf(typeAt(pc, registers[data ? 0 : 1]));
    },
  };
}
