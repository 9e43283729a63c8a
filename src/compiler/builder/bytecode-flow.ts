// The control flow of a method's bytecode: its blocks, loop headers and live registers.
import { branchTargets, canThrow, destination, fallsThrough, nextPc, sources } from "../../dex/instructions.ts";
import { type Code, type Instruction, type TryBlock, tryBlockAt } from "../../dex/model.ts";
import type { VerifiedCode } from "../../dex/verifier/verified-code.ts";
import { solveLiveness } from "../../flow/liveness.ts";
import { reversePostOrder } from "../../flow/order.ts";
import type { Method } from "../../runtime/members.ts";
import type { Vm } from "../../runtime/vm.ts";

/** An instruction, and the pcs that can follow it. */
interface Point {
  readonly instruction: Instruction;
  readonly targets: readonly number[];
  /** The targets, then the next instruction if control can fall through. */
  readonly successors: readonly number[];
  /** The try block that would catch what the instruction throws. */
  readonly tryBlock: TryBlock | undefined;
  readonly handlers: readonly number[];
  /** The handlers, then the successors. */
  readonly edges: readonly number[];
  isSeen: boolean;
  /** Its index in reverse post-order, or -1 until that is known. */
  rank: number;
  startsBlock: boolean;
  /** Whether it is the target of an edge that closes a cycle. */
  startsLoop: boolean;
}

const NO_PCS: readonly number[] = [];

export class BytecodeFlow {
  /** The pcs where blocks start, in reverse post-order. */
  readonly blockStarts: readonly number[];
  /**
   * Where the interpreter may offer a frame to OSR code. A loop that is entered at its end has its header elsewhere.
   */
  readonly backwardTargets: number[] = [];
  readonly liveBefore: (pc: number) => readonly number[];
  hasBeenCallee = false;
  /** By pc. */
  private readonly points: Point[];

  constructor(readonly verified: VerifiedCode) {
    const { code } = verified;
    const { instructions } = code;
    const points = new Array<Point>(code.codeUnits);
    this.points = points;
    for (let index = 0; index < instructions.length; index++)
      points[instructions[index].pc] = pointOf(instructions[index], code);
    const isNew = (pc: number): boolean => {
      const { isSeen } = points[pc];
      points[pc].isSeen = true;
      return !isSeen;
    };
    const order = reversePostOrder<number>(0, (pc) => points[pc].edges, isNew);
    points[0].startsBlock = true;
    for (let rank = 0; rank < order.length; rank++) this.markTargetsOf(order[rank], rank);
    this.blockStarts = order.filter((pc) => points[pc].startsBlock);
    this.liveBefore = solveLiveness(order, {
      successors: (pc) => points[pc].successors,
      handlers: (pc) => points[pc].handlers,
      uses: (pc) => usesOf(points[pc].instruction, verified),
      definition: (pc) => destination(points[pc].instruction),
    });
  }

  at(pc: number): Instruction {
    return this.points[pc].instruction;
  }

  startsBlock(pc: number): boolean {
    return this.points[pc].startsBlock;
  }

  startsLoop(pc: number): boolean {
    return this.points[pc].startsLoop;
  }

  /** The try block that would catch what the instruction at `pc` throws. */
  tryBlockAt(pc: number): TryBlock | undefined {
    return this.points[pc].tryBlock;
  }

  /** Called in reverse post-order, so a target that has its rank already closes a cycle. */
  private markTargetsOf(pc: number, rank: number): void {
    const { points, backwardTargets } = this;
    const { instruction, targets, handlers, edges } = points[pc];
    points[pc].rank = rank;
    const branches = targets.length > 0 || instruction.cases !== undefined;
    for (let index = 0; index < edges.length; index++) {
      const target = points[edges[index]];
      if (branches || index < handlers.length) target.startsBlock = true;
      if (target.rank >= 0) target.startsLoop = true;
    }
    for (let index = 0; index < targets.length; index++)
      if (targets[index] <= pc && !backwardTargets.includes(targets[index])) backwardTargets.push(targets[index]);
  }
}

function pointOf(instruction: Instruction, code: Code): Point {
  const targets = branchTargets(instruction);
  let successors = targets;
  if (fallsThrough(instruction))
    successors = targets.length > 0 ? targets.concat(nextPc(instruction)) : [nextPc(instruction)];
  const tryBlock = code.tries.length > 0 && canThrow(instruction) ? tryBlockAt(code, instruction.pc) : undefined;
  const handlers = tryBlock ? tryBlock.handlers.map(({ pc }) => pc) : NO_PCS;
  const edges = tryBlock ? handlers.concat(successors) : successors;
  // biome-ignore format: one line for each property would hide the function
  return {
    instruction, targets, successors, tryBlock, handlers, edges,
    isSeen: false, rank: -1, startsBlock: false, startsLoop: false,
  };
}

/**
 * Leaves out the registers that hold no value. An argument list names the second register of a pair, and a move may
 * copy a register on which the paths disagree.
 */
function usesOf(instruction: Instruction, verified: VerifiedCode): readonly number[] {
  const registers = sources(instruction);
  const { pc, opcode, method, callSite } = instruction;
  if (!method && !callSite && opcode.action.kind !== "move") return registers;
  for (let index = 0; index < registers.length; index++) {
    if (verified.kindAt(pc, registers[index]) === "unusable")
      return registers.filter((register) => verified.kindAt(pc, register) !== "unusable");
  }
  return registers;
}

const flowsByMethod = (): Map<Method, BytecodeFlow> => new Map();

/** A method is built for each tier and for each call that inlines it, so its flow is kept. */
export function flowOf(vm: Vm, method: Method): BytecodeFlow {
  const flows = vm.local(flowsByMethod);
  const known = flows.get(method);
  if (known) return known;
  const flow = new BytecodeFlow(vm.verifiedCode(method));
  flows.set(method, flow);
  return flow;
}

/** Frees what is kept of a method that will not be compiled again. One that has been a callee may well be so again. */
export function forgetUnlessInlined(vm: Vm, method: Method): void {
  const flows = vm.local(flowsByMethod);
  if (flows.get(method)?.hasBeenCallee) return;
  flows.delete(method);
  vm.forgetVerifiedCode(method);
}
