// Builds the graph by stepping through JVM code with nodes on the stack in place of values, one block at a time and
// breadth first. This file makes the blocks and their edges; translate.ts says what each instruction adds to them.
import { argumentTypes, THROWABLE } from "../../../dex/descriptors.ts";
import { canThrow } from "../../../dex/instructions.ts";
import { Malformed } from "../../../dex/malformed.ts";
import { Access } from "../../../dex/model.ts";
import type { Opcode } from "../../../dex/opcodes.ts";
import type { JvmCode, JvmMethod, Label } from "../../class-file/model.ts";
import type { DalvikBlock } from "../graph/dalvik-block.ts";
import { DalvikGraph } from "../graph/dalvik-graph.ts";
import type { DalvikNode, Operands } from "../graph/dalvik-node.ts";
import { GOTO, opcodeNamed } from "../graph/opcodes.ts";
import { tidy } from "../graph/tidy.ts";
import { inferTypes, leastType } from "../graph/types.ts";
import { BlockMap } from "./block-map.ts";
import { checked } from "./kinds.ts";
import { Locals } from "./locals.ts";
import { OperandStack } from "./operand-stack.ts";
import { withExplicitLock } from "./synchronized.ts";
import { translate } from "./translate.ts";

/** A block to fill, with the place of its first instruction and the stack there. */
interface Start {
  readonly block: DalvikBlock;
  readonly place: number;
  readonly stack: readonly DalvikNode[];
}

export function buildGraph(method: JvmMethod, code: JvmCode): DalvikGraph {
  const graph = new Builder(method, method.flags & Access.synchronized ? withExplicitLock(method, code) : code).run();
  tidy(graph);
  inferTypes(graph);
  return graph;
}

export class Builder {
  readonly graph: DalvikGraph;
  readonly locals: Locals;
  block: DalvikBlock;
  stack = new OperandStack([]);
  private place = 0;
  private isClosed = false;
  private hasThrown = false;
  private readonly blockMap: BlockMap;
  private readonly joins = new Set<DalvikBlock>();
  private readonly starts = new Map<number, Start>();
  /** Work waits here so that blocks are made in D8's order, which decides which of two equal ones is kept. */
  private readonly queue: (() => void)[] = [];

  constructor(
    readonly method: JvmMethod,
    private readonly code: JvmCode,
  ) {
    const isStatic = (method.flags & Access.static) !== 0;
    this.graph = new DalvikGraph(argumentTypes(method, isStatic), isStatic);
    this.block = this.graph.entry;
    this.locals = new Locals(this.graph, this.joins);
    this.blockMap = new BlockMap(code);
  }

  run(): DalvikGraph {
    this.fill({ block: this.graph.entry, place: 0, stack: [] });
    for (const work of this.queue) work();
    this.locals.completePhis();
    return this.graph;
  }

  add(opcode: Opcode, type: string, inputs: readonly DalvikNode[], operands?: Operands): DalvikNode {
    const node = this.graph.insert(this.block.exit, opcode, type, inputs, operands);
    this.hasThrown ||= canThrow(node);
    return node;
  }

  /** Adds a node, and pushes its result if it has one. */
  produce(opcode: Opcode, type: string, inputs: readonly DalvikNode[], operands?: Operands): void {
    const node = this.add(opcode, type, inputs, operands);
    if (type !== "V") this.stack.push(node);
  }

  constant(type: string, literal: number | bigint): DalvikNode {
    return this.graph.insertConstant(this.block.exit, type, literal);
  }

  /** Ends the block. */
  close(opcode: Opcode, inputs: readonly DalvikNode[], operands?: Operands): void {
    this.block.exit.become(opcode, inputs, operands);
    this.hasThrown ||= canThrow(this.block.exit);
    this.isClosed = true;
  }

  jump(label: Label): void {
    this.close(GOTO, []);
    this.link(this.block, this.blockMap.placeOf(label), this.stack.values);
  }

  /** Adds an edge from the block's if or switch. */
  branch(label: Label): void {
    const place = this.blockMap.placeOf(label);
    if (this.blockMap.isJoin(place)) this.block.link(this.detour(place, () => this.stack.values));
    else this.link(this.block, place, this.stack.values);
  }

  /** Starts a block of its own for the next instruction, which is the last successor of this one. */
  fallThrough(): void {
    const start = { block: this.graph.newBlock(), place: this.place + 1, stack: this.stack.values };
    this.block.link(start.block);
    this.queue.push(() => this.fill(start));
  }

  private fill(start: Start): void {
    this.block = start.block;
    this.stack = new OperandStack([...start.stack]);
    this.isClosed = false;
    for (this.place = start.place; !this.isClosed; this.place++) {
      const instruction = this.code.instructions[this.place];
      if (!instruction) throw new Malformed("it runs off the end of its code");
      if (instruction.op === "label" && this.startsAnother()) this.jump(instruction.label);
      else {
        this.block.exit.line = this.blockMap.lines[this.place];
        this.hasThrown = false;
        translate(this, instruction);
        if (this.hasThrown) this.addHandlers();
      }
    }
  }

  private startsAnother(): boolean {
    return this.blockMap.startsBlock(this.place) && this.starts.get(this.place)?.block !== this.block;
  }

  private addHandlers(): void {
    const handlers = this.blockMap.handlersAt(this.place);
    if (handlers.length === 0) return;
    this.block.handlers = handlers.map(({ type, target }) => {
      const caught = (pad: DalvikBlock) => [
        this.graph.insert(pad.exit, opcodeNamed("move-exception"), type ?? THROWABLE, []),
      ];
      const pad = this.detour(target, caught);
      pad.predecessors.push(this.block);
      return { type, pad };
    });
    if (!this.isClosed) this.fallThrough();
    this.isClosed = true;
  }

  /** A new, empty block that jumps to the instruction at `place`. */
  private detour(place: number, stackIn: (block: DalvikBlock) => readonly DalvikNode[]): DalvikBlock {
    const block = this.graph.newBlock();
    const stack = stackIn(block);
    this.queue.push(() => this.link(block, place, stack));
    return block;
  }

  private link(from: DalvikBlock, place: number, stack: readonly DalvikNode[]): void {
    const start = this.starts.get(place) ?? this.startAt(place, stack);
    from.link(start.block);
    if (!this.joins.has(start.block)) return;
    if (stack.length !== start.stack.length) throw new Malformed("its paths meet with stacks of different heights");
    for (const [index, phi] of start.stack.entries()) phi.addInput(checked(stack[index], phi.valueType, "the stack"));
  }

  private startAt(place: number, incoming: readonly DalvikNode[]): Start {
    const block = this.graph.newBlock();
    const isJoin = this.blockMap.isJoin(place);
    if (isJoin) this.joins.add(block);
    const stack = isJoin ? incoming.map((value) => this.graph.newPhi(block, leastType(value.type))) : incoming;
    const start = { block, place, stack };
    this.starts.set(place, start);
    this.queue.push(() => this.fill(start));
    return start;
  }
}
