import { canThrow } from "../../../dex/instructions.ts";
import { DalvikNode, NO_OPERANDS } from "./dalvik-node.ts";
import { GOTO } from "./opcodes.ts";

export interface Handler {
  /** Absent for a catch-all. */
  readonly type: string | undefined;
  /** A block that only this edge leads to. */
  readonly pad: DalvikBlock;
}

export class DalvikBlock {
  phis: DalvikNode[] = [];
  first: DalvikNode;
  /** The last node: a goto, if, switch, return or throw. */
  readonly exit: DalvikNode;
  /** In the order of the phis' inputs. */
  predecessors: DalvikBlock[] = [];
  /** An if's target and then its fall-through; a switch's default and then its cases. */
  successors: DalvikBlock[] = [];
  handlers: readonly Handler[] = [];

  constructor(
    readonly id: number,
    exitId: number,
  ) {
    this.exit = new DalvikNode(exitId, this, GOTO, "V", NO_OPERANDS, 0);
    this.first = this.exit;
  }

  get allSuccessors(): readonly DalvikBlock[] {
    return this.handlers.length === 0 ? this.successors : [...this.handlers.map(({ pad }) => pad), ...this.successors];
  }

  /** Whether it holds nothing but phis and a goto. */
  get isEmpty(): boolean {
    return this.first.opcode === GOTO;
  }

  /** The block that always runs next, if no other leads there. */
  get continuation(): DalvikBlock | undefined {
    const { successors } = this;
    return successors.length === 1 && successors[0].predecessors.length === 1 ? successors[0] : undefined;
  }

  get firstThrower(): DalvikNode | undefined {
    let node: DalvikNode | undefined = this.first;
    while (node && !canThrow(node)) node = node.next;
    return node;
  }

  get lastThrower(): DalvikNode | undefined {
    let node: DalvikNode | undefined = this.exit;
    while (node && !canThrow(node)) node = node.previous;
    return node;
  }

  /** Whether its edge to the block is one that an exception takes. */
  throwsTo(block: DalvikBlock): boolean {
    return this.handlers.length > 0 && !this.successors.includes(block);
  }

  link(successor: DalvikBlock): void {
    this.successors.push(successor);
    successor.predecessors.push(this);
  }

  /** Removes the edges to its successors. */
  unlink(): void {
    for (const successor of this.successors) successor.removePredecessor(this);
    this.successors = [];
  }

  /** Ends the block with a goto, in place of the way that it ended. */
  jumpTo(target: DalvikBlock): void {
    this.unlink();
    this.exit.become(GOTO, []);
    this.link(target);
  }

  removePredecessor(predecessor: DalvikBlock): void {
    const index = this.predecessors.indexOf(predecessor);
    this.predecessors.splice(index, 1);
    for (const phi of this.phis) phi.removeInput(index);
  }

  /** Points its edge to `old` at another block. The two blocks' predecessors are the caller's to change. */
  retarget(old: DalvikBlock, target: DalvikBlock): void {
    const index = this.successors.indexOf(old);
    if (index >= 0) this.successors[index] = target;
    else this.handlers = this.handlers.map(({ type, pad }) => ({ type, pad: pad === old ? target : pad }));
  }

  /** The values that its phis get along the edge from a predecessor. */
  inputsFrom(predecessor: DalvikBlock): DalvikNode[] {
    const index = this.predecessors.indexOf(predecessor);
    return this.phis.map((phi) => phi.inputs[index]);
  }
}
