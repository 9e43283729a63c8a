// Builds SSA form from bytecode: blocks, phis and exception edges. translate.ts fills the blocks.
//
// The verifier has typed every register, so each bytecode block simply starts with a phi for each live one. Most
// are redundant, and go at once.
import { isWideType, type ValueType, valueTypeOf } from "../../dex/descriptors.ts";
import { nextPc } from "../../dex/instructions.ts";
import type { Instruction, TryBlock } from "../../dex/model.ts";
import type { RegisterKind } from "../../dex/verifier/verified-code.ts";
import { LinkFailure } from "../../runtime/link-failure.ts";
import type { Method } from "../../runtime/members.ts";
import type { Compilation } from "../compilation.ts";
import type { Environment } from "../graph/environment.ts";
import { type Arena, type Block, Graph, NO_INPUTS, type Node, type NodeType } from "../graph/graph.ts";
import { type Operation, PHI, type Terminator } from "../graph/operations.ts";
import { canThrow } from "../graph/traits.ts";
import { type BytecodeFlow, flowOf } from "./bytecode-flow.ts";
import { Retyper } from "./retyping.ts";

/** Where a callee is built: the call's environment and its arguments. */
export interface InlineSite {
  readonly caller: Environment | undefined;
  readonly args: readonly Node[];
}

/** An extra register. It holds the result of a call, or the exception caught, until a move takes it. */
export const PENDING = -1;

const NO_REGISTERS = new Map<number, Node>();

/** A constant that has no type yet is kept as an int or a long. */
const typeOfKind = (kind: RegisterKind): ValueType =>
  kind === "word" ? "int" : kind === "wide" ? "long" : (kind as ValueType);

/** A block, its live registers, and the value of each. Where control flow meets, the values are its phis. */
interface Junction {
  readonly block: Block;
  readonly registers: readonly number[];
  readonly values: readonly Node[];
}

export class GraphBuilder {
  readonly arena: Arena;
  readonly graph: Graph;
  readonly flow: BytecodeFlow;
  /** The block being filled, or undefined once it has ended. */
  block: Block | undefined;
  instruction: Instruction;
  /** The value of each register, after that of PENDING. Only those of the live registers are up to date. */
  private readonly values: (Node | undefined)[];
  private readonly retyper: Retyper;
  /** By pc. */
  private readonly junctions: (Junction | undefined)[];
  private osrEntries: Map<number, Junction> | undefined = undefined;
  /** The nodes of one instruction share it, unless they keep registers. */
  private environment: Environment | undefined = undefined;
  /**
   * What the current block's handler was made for. It can be used again while the values that it needs are the same.
   */
  private cover: { readonly tryBlock: TryBlock; readonly values: readonly Node[] } | undefined = undefined;

  constructor(
    readonly compilation: Compilation,
    readonly method: Method,
    readonly site: InlineSite | undefined,
  ) {
    this.arena = compilation.arena;
    this.graph = new Graph(this.arena, method);
    this.flow = flowOf(compilation.vm, method);
    if (site) this.flow.hasBeenCallee = true;
    const { registers, codeUnits } = this.flow.verified.code;
    this.values = new Array(registers + 1);
    this.junctions = new Array(codeUnits);
    this.retyper = new Retyper(this.arena);
    this.block = this.graph.entry;
    this.instruction = this.flow.at(0);
    this.receiveArguments();
  }

  build(translate: (builder: GraphBuilder) => void): Graph {
    if (this.compilation.kind === "osr" && !this.site) this.addOsrEntries();
    this.jumpTo(0);
    const { flow } = this;
    for (let index = 0; index < flow.blockStarts.length; index++) {
      let pc = flow.blockStarts[index];
      this.enterBlock(pc);
      while (this.block) {
        this.instruction = flow.at(pc);
        translate(this);
        pc = nextPc(this.instruction);
        if (this.block && flow.startsBlock(pc)) this.jumpTo(pc);
      }
    }
    this.retyper.finish();
    this.graph.tidy();
    return this.graph;
  }

  read(register: number, type?: ValueType): Node {
    const value = this.values[register - PENDING] as Node;
    return type === undefined || value.type === type ? value : this.retyper.as(type, value);
  }

  write(register: number, value: Node): void {
    this.values[register - PENDING] = value;
  }

  add<Op extends Operation>(op: Op, type: NodeType = "void", inputs = NO_INPUTS): Node<Op> {
    const node = this.arena.node(op, type, inputs);
    if (node.traits.throws && canThrow(node)) this.routeExceptions();
    node.keepsState = (node.kind === "invoke" || node.kind === "loop-state") && this.compilation.mayDeoptimize;
    node.environment = node.keepsState ? this.environmentWith(this.liveRegisters()) : this.plainEnvironment();
    return this.current.append(node);
  }

  /** Ends the block with a return or a throw. */
  leave(op: Terminator, inputs = NO_INPUTS): void {
    this.add(op, "void", inputs);
    this.block = undefined;
  }

  /** Ends the block with a branch, and has `fill` end each of its ways. */
  branch(op: Terminator, inputs: Node[], ways: number, fill: (way: number) => void): void {
    const from = this.current;
    this.leave(op, inputs);
    for (let way = 0; way < ways; way++) {
      this.block = this.arena.block();
      from.linkTo(this.block);
      fill(way);
    }
  }

  jumpTo(pc: number): void {
    const { block, registers, values } = this.junctions[pc] ?? this.addJunction(pc);
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      if (value.kind === "phi") value.addInput(this.read(registers[index], value.type as ValueType));
    }
    this.arena.jump(this.current, block);
    this.block = undefined;
  }

  private get current(): Block {
    return this.block as Block;
  }

  private environmentWith(registers: ReadonlyMap<number, Node>): Environment {
    return { method: this.method, pc: this.instruction.pc, parent: this.site?.caller, registers };
  }

  private plainEnvironment(): Environment {
    if (this.environment?.pc !== this.instruction.pc) this.environment = this.environmentWith(NO_REGISTERS);
    return this.environment;
  }

  private liveRegisters(): Map<number, Node> {
    const live = this.flow.liveBefore(this.instruction.pc);
    const registers = new Map<number, Node>();
    for (let index = 0; index < live.length; index++) registers.set(live[index], this.read(live[index]));
    return registers;
  }

  private receiveArguments(): void {
    const { registers, ins } = this.flow.verified.code;
    const { argumentTypes } = this.method;
    for (let index = 0, register = registers - ins; index < argumentTypes.length; index++) {
      const declared = argumentTypes[index];
      const value = this.site?.args[index] ?? this.add({ kind: "parameter", index, declared }, valueTypeOf(declared));
      this.write(register, value);
      register += isWideType(declared) ? 2 : 1;
    }
  }

  /** Gives each register that is live at `pc` a new phi or OSR value in the block. A known zero needs no node. */
  private junctionOf(block: Block, pc: number, source: "phi" | "osr-value"): Junction {
    const { flow, arena } = this;
    const live = flow.liveBefore(pc);
    const registers = flow.at(pc).opcode.action.kind === "move-exception" ? live.concat(PENDING) : live;
    const values: Node[] = [];
    for (let index = 0; index < registers.length; index++) {
      const register = registers[index];
      const kind = register === PENDING ? "ref" : flow.verified.kindAt(pc, register);
      if (kind === "zero") values.push(arena.zero("int"));
      else if (source === "phi") values.push(block.append(arena.node(PHI, typeOfKind(kind))));
      else values.push(this.add({ kind: "osr-value", register }, typeOfKind(kind)));
    }
    return { block, registers, values };
  }

  private addJunction(pc: number): Junction {
    const junction = this.junctionOf(this.arena.block(), pc, "phi");
    this.junctions[pc] = junction;
    return junction;
  }

  private resume({ block, registers, values }: Junction): void {
    this.block = block;
    for (let index = 0; index < values.length; index++) this.write(registers[index], values[index]);
  }

  private enterBlock(pc: number): void {
    this.resume(this.junctions[pc] ?? this.addJunction(pc));
    this.instruction = this.flow.at(pc);
    const osrEntry = this.osrEntries?.get(pc);
    if (osrEntry || this.flow.startsLoop(pc)) {
      // The edges so far have met in what becomes the loop's preheader. Back edges meet in a block of their own.
      const header = this.addJunction(pc);
      this.jumpTo(pc);
      if (osrEntry) {
        this.resume(osrEntry);
        this.jumpTo(pc);
      }
      this.resume(header);
      if (this.compilation.mayDeoptimize && !header.registers.includes(PENDING)) this.add({ kind: "loop-state" });
    }
  }

  /**
   * Gives the target of each backward branch an edge from an interpreted frame. Every live register then has a phi
   * there, so no pass can make the code below rely on a value that such a frame does not hold.
   */
  private addOsrEntries(): void {
    const pcs = this.flow.backwardTargets;
    const entries = new Map<number, Junction>();
    this.branch({ kind: "osr-entries", pcs }, NO_INPUTS, pcs.length + 1, (way) => {
      if (way > 0) entries.set(pcs[way - 1], this.junctionOf(this.current, pcs[way - 1], "osr-value"));
    });
    this.osrEntries = entries;
    this.block = this.graph.entry.successors[0];
  }

  /** Makes sure that the current block's handler is the right one for the current instruction. */
  private routeExceptions(): void {
    const tryBlock = this.flow.tryBlockAt(this.instruction.pc);
    if (tryBlock) {
      this.coverWith(tryBlock);
    } else if (this.current.handler) {
      const uncovered = this.arena.block();
      this.arena.jump(this.current, uncovered);
      this.block = uncovered;
    }
  }

  private coverWith(tryBlock: TryBlock): void {
    const values: Node[] = [];
    for (const { pc } of tryBlock.handlers) for (const live of this.flow.liveBefore(pc)) values.push(this.read(live));
    const { cover } = this;
    const isCovered = cover?.tryBlock === tryBlock && values.every((value, index) => value === cover.values[index]);
    if (this.current.handler && isCovered) return;
    const [covered, pad] = this.arena.branch(this.current, this.arena.node({ kind: "try" }), 2);
    const pending = this.read(PENDING);
    this.block = pad;
    this.dispatchException(tryBlock);
    covered.handler = pad;
    this.block = covered;
    this.write(PENDING, pending);
    this.cover = { tryBlock, values };
  }

  private dispatchException({ handlers }: TryBlock): void {
    const exception = this.add({ kind: "catch" }, "ref");
    this.write(PENDING, exception);
    for (const { type, pc } of handlers) {
      if (type === undefined) {
        this.jumpTo(pc);
        return;
      }
      const klass = this.compilation.vm.linker.link(type);
      const zero = this.arena.zero("int");
      const matches =
        klass instanceof LinkFailure ? zero : this.add({ kind: "instance-of", klass }, "int", [exception]);
      this.branch({ kind: "if", condition: "ne", unordered: 1 }, [matches, zero], 2, (way) => {
        if (way === 1) return;
        if (!(klass instanceof LinkFailure)) this.add({ kind: "bound", klass, nonNull: true }, "ref", [exception]);
        this.jumpTo(pc);
      });
    }
    const passOn = this.current.append(this.arena.node({ kind: "throw", passesOn: true }, "void", [exception]));
    passOn.environment = exception.environment;
  }
}
