// A method on its way from JVM bytecode to Dalvik, in SSA form. The JIT has a graph of its own, in compiler/graph/.
// Every pass of the dexer keeps two rules:
// - The successors of an if or a switch, and the pads of handlers, have one predecessor and no phis. So the moves of a
//   phi always have a place, at the end of a block that ends in a goto.
// - A block with handlers ends with the instructions that can throw to them, and its pads use nothing that those make.
import type { Opcode } from "../../../dex/opcodes.ts";
import { ControlFlow } from "../../../flow/control-flow.ts";
import { DalvikBlock } from "./dalvik-block.ts";
import { DalvikNode, NO_OPERANDS } from "./dalvik-node.ts";
import { CONST, CONST_WIDE, NOP } from "./opcodes.ts";
import { constantType } from "./types.ts";

export class DalvikGraph {
  /** Ids count up from zero, so that tables by node or block can be arrays. */
  nodeCount = 0;
  blockCount = 0;
  /** It has no predecessors and no handlers. */
  readonly entry = this.newBlock();
  /** In reverse post-order, as of the last `tidy`. */
  blocks: readonly DalvikBlock[] = [this.entry];
  readonly parameters: readonly DalvikNode[];
  readonly receiver: DalvikNode | undefined;
  private analyzed: { readonly blocks: readonly DalvikBlock[]; readonly flow: ControlFlow<DalvikBlock> } | undefined;

  constructor(argumentTypes: readonly string[], isStatic: boolean) {
    this.parameters = argumentTypes.map(
      (type) => new DalvikNode(this.nodeCount++, this.entry, NOP, type, NO_OPERANDS, 0),
    );
    this.receiver = isStatic ? undefined : this.parameters[0];
  }

  newBlock(): DalvikBlock {
    return new DalvikBlock(this.blockCount++, this.nodeCount++);
  }

  newPhi(block: DalvikBlock, type: string): DalvikNode {
    const phi = new DalvikNode(this.nodeCount++, block, NOP, type, NO_OPERANDS, 0);
    phi.isPhi = true;
    block.phis.push(phi);
    return phi;
  }

  /** Adds a node just before `place`, on its line. */
  insert(
    place: DalvikNode,
    opcode: Opcode,
    type: string,
    inputs: readonly DalvikNode[],
    operands = NO_OPERANDS,
  ): DalvikNode {
    const node = new DalvikNode(this.nodeCount++, place.block, opcode, type, operands, place.line);
    for (const input of inputs) node.addInput(input);
    node.moveBefore(place);
    return node;
  }

  insertConstant(place: DalvikNode, type: string, literal: number | bigint): DalvikNode {
    const opcode = typeof literal === "bigint" ? CONST_WIDE : CONST;
    return this.insert(place, opcode, constantType(type, literal), [], { literal });
  }

  /** Links two blocks through a new one, as an edge that leaves a branch needs. */
  linkThroughBlock(from: DalvikBlock, to: DalvikBlock): void {
    const between = this.newBlock();
    from.link(between);
    between.link(to);
  }

  /** Visits all but the phis. `visit` may remove its node, or add nodes before it. */
  forEachNode(visit: (node: DalvikNode) => void): void {
    for (const block of this.blocks)
      for (let node: DalvikNode | undefined = block.first; node; node = node.next) visit(node);
  }

  nodesWhere(holds: (node: DalvikNode) => boolean): DalvikNode[] {
    const nodes: DalvikNode[] = [];
    for (const block of this.blocks)
      for (let node: DalvikNode | undefined = block.first; node; node = node.next) if (holds(node)) nodes.push(node);
    return nodes;
  }

  /** The dominators, as of the last `tidy`. */
  get flow(): ControlFlow<DalvikBlock> {
    if (this.analyzed?.blocks !== this.blocks)
      this.analyzed = { blocks: this.blocks, flow: new ControlFlow(this.entry, (block) => block.allSuccessors) };
    return this.analyzed.flow;
  }
}
