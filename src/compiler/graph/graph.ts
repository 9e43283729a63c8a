// The SSA graph that all compiled tiers share.
//
// - Nodes have no use lists. A node that is replaced points to its replacement, and reading `inputs` follows that.
//   So a callee's graph can use its caller's nodes as arguments, and be thrown away without changing the caller.
// - Constants belong to no block.
// - A block that branches is the only predecessor of each of its successors, so every edge has a place for code.
// - A block whose nodes may throw into a try block names its landing pad as `handler`. The pad is a successor of a
//   `try` that comes before the block. So the block does not dominate the pad, which can use none of its values.
//
// Much of the compiler runs before V8 has optimized it. There `for…of`, spreading and destructuring an array cost
// several times what an indexed loop does, so the code that runs for every node or block does without them.
import { realToBits } from "../../dex/bits.ts";
import type { ValueType } from "../../dex/descriptors.ts";
import { ControlFlow } from "../../flow/control-flow.ts";
import { reversePostOrder } from "../../flow/order.ts";
import type { Method } from "../../runtime/members.ts";
import type { Value } from "../../runtime/values.ts";
import type { Environment } from "./environment.ts";
import { GOTO, type Operation, type OperationKind, type OperationOf, type Terminator } from "./operations.ts";
import { exactType, NULL_TYPE, type ReferenceType, UNKNOWN } from "./reference-type.ts";
import { type Traits, traitsOf } from "./traits.ts";

export type NodeType = ValueType | "void";
export type NodeOf<Kind extends OperationKind> = Node<OperationOf<Kind>>;
/** A node, typed so that a `switch` on its `kind` narrows its `op`. Every node can be cast to this. */
export type NodeByKind = { [Kind in OperationKind]: NodeOf<Kind> & { readonly kind: Kind } }[OperationKind];

/**
 * All nodes without inputs share this list, and `addInput` replaces it. It is cut from a list of objects, since V8
 * gives `[]` the hidden class of a list of ints, and code that has seen only the one class is deoptimized by the other.
 */
export const NO_INPUTS = [{}].slice(1) as Node[];

export class Node<Op extends Operation = Operation> {
  block: Block | undefined = undefined;
  /** Where in the bytecode it is, for a node that can throw, call or deoptimize. */
  environment: Environment | undefined = undefined;
  /** Whether a deoptimization may still need the registers of its environment. */
  keepsState = false;
  referenceType: ReferenceType = UNKNOWN;
  isRemoved = false;
  /** The same as `op.kind`. Operations have so many hidden classes that V8 is slow to read it there. */
  kind: OperationKind;
  /** Those of `op`. Ask `canThrow` whether this very node can throw. */
  traits: Traits;
  /** Its value, if it is a constant. */
  readonly constant: Value | undefined = undefined;
  private replacement: Node | undefined = undefined;
  private operands: Node[];

  constructor(
    readonly id: number,
    /** Only `become` changes it. */
    public op: Op,
    readonly type: NodeType,
    inputs: Node[],
  ) {
    this.operands = inputs.length === 0 ? NO_INPUTS : inputs;
    this.kind = op.kind;
    this.traits = traitsOf(this);
    if (this.kind === "const") this.constant = (op as OperationOf<"const">).value;
  }

  /** Itself, or what has replaced it. */
  get current(): Node {
    let node: Node = this;
    while (node.replacement) node = node.replacement;
    if (this.replacement) this.replacement = node;
    return node;
  }

  get inputs(): Node[] {
    const { operands } = this;
    for (let index = 0; index < operands.length; index++)
      if (operands[index].replacement !== undefined) operands[index] = operands[index].current;
    return operands;
  }

  set inputs(inputs: Node[]) {
    // `map` and `filter` can give an array of another hidden class, so the inputs are copied.
    this.operands = NO_INPUTS;
    for (const input of inputs) this.addInput(input);
  }

  addInput(input: Node): void {
    if (this.operands.length === 0) this.operands = [input];
    else this.operands.push(input);
  }

  is<Kind extends OperationKind>(kind: Kind): this is NodeOf<Kind> {
    return this.kind === kind;
  }

  /** Changes its operation in place, so its users stay its own. */
  become(this: Node, op: Operation, inputs = this.operands): void {
    this.op = op;
    this.kind = op.kind;
    this.traits = traitsOf(this);
    this.operands = inputs;
  }

  replaceWith(other: Node): void {
    this.replacement = other;
    this.isRemoved = true;
  }
}

export class Block {
  phis: Node[] = [];
  /** The terminator comes last. */
  nodes: Node[] = [];
  predecessors: Block[] = [];
  successors: Block[] = [];
  handler: Block | undefined = undefined;
  /** Its place among its graph's blocks. */
  rank = 0;

  constructor(readonly id: number) {}

  get terminator(): Node<Terminator> {
    return this.nodes[this.nodes.length - 1] as Node<Terminator>;
  }

  append<N extends Node>(node: N): N {
    node.block = this;
    (node.kind === "phi" ? this.phis : this.nodes).push(node);
    return node;
  }

  insertBefore<N extends Node>(next: Node, node: N): N {
    node.block = this;
    this.nodes.splice(this.nodes.indexOf(next), 0, node);
    return node;
  }

  /** The caller adds an input to each of the successor's phis. */
  linkTo(successor: Block): void {
    this.successors.push(successor);
    successor.predecessors.push(this);
  }

  /** Takes over the edges that leave another block. */
  adoptSuccessors(other: Block): void {
    const { successors } = other;
    this.successors = successors;
    other.successors = [];
    for (let way = 0; way < successors.length; way++) {
      const { predecessors } = successors[way];
      predecessors[predecessors.indexOf(other)] = this;
    }
  }
}

/** A Map treats -0 as 0, and all NaNs as one key, so those are keyed by their bits. */
const keyOf = (value: Value): Value =>
  Object.is(value, -0) || Number.isNaN(value) ? realToBits(value as number, "double") : value;

/** Makes the nodes and blocks of one compilation, whose graphs share numbers and constants. */
export class Arena {
  nodeCount = 0;
  private blockCount = 0;
  private readonly constants = new Map<NodeType, Map<Value, Node>>();

  node<Op extends Operation>(op: Op, type: NodeType = "void", inputs = NO_INPUTS): Node<Op> {
    return new Node(this.nodeCount++, op, type, inputs);
  }

  block(): Block {
    return new Block(this.blockCount++);
  }

  constant(type: ValueType, value: Value): Node {
    let ofType = this.constants.get(type);
    if (!ofType) {
      ofType = new Map<Value, Node>();
      this.constants.set(type, ofType);
    }
    const key = keyOf(value);
    let node = ofType.get(key);
    if (!node) {
      node = this.node({ kind: "const", value }, type);
      if (typeof value === "object") node.referenceType = value === null ? NULL_TYPE : exactType(value.klass);
      ofType.set(key, node);
    }
    return node;
  }

  zero(type: ValueType): Node {
    return this.constant(type, type === "ref" ? null : type === "long" ? 0n : 0);
  }

  /** Ends a block with a jump. */
  jump(from: Block, to: Block): void {
    from.append(this.node(GOTO));
    from.linkTo(to);
  }

  /** Ends a block with a branch, and returns a new block for each of its ways. */
  branch(from: Block, terminator: Node<Terminator>, ways: number): Block[] {
    from.append(terminator);
    for (let way = 0; way < ways; way++) from.linkTo(this.block());
    return from.successors.slice();
  }
}

const successorsOf = (block: Block): Block[] => block.successors;

/** Changes the list in place. */
function dropRemovedFrom(nodes: Node[]): void {
  let kept = 0;
  for (let index = 0; index < nodes.length; index++) if (!nodes[index].isRemoved) nodes[kept++] = nodes[index];
  while (nodes.length > kept) nodes.pop();
}

export class Graph {
  readonly entry: Block;
  /** In reverse post-order, as of the last `tidy`. */
  blocks: readonly Block[];
  /**
   * For each block at the last `tidy`, the number of its successors and then their ids. Most passes change no edge,
   * and then `blocks` and `flow` still hold.
   */
  private edges: number[] | undefined = undefined;
  private flow: ControlFlow<Block> | undefined = undefined;

  constructor(
    readonly arena: Arena,
    readonly method: Method,
  ) {
    this.entry = arena.block();
    this.blocks = [this.entry];
  }

  /** Every node but the phis, in order. */
  get nodes(): Node[] {
    return this.nodesWhere(() => true);
  }

  get phis(): Node[] {
    const { blocks } = this;
    const all: Node[] = [];
    for (let rank = 0; rank < blocks.length; rank++) {
      const { phis } = blocks[rank];
      for (let index = 0; index < phis.length; index++) all.push(phis[index]);
    }
    return all;
  }

  /** In order, and never a phi. */
  nodesWhere(isWanted: (node: Node) => boolean): Node[] {
    const { blocks } = this;
    const found: Node[] = [];
    for (let rank = 0; rank < blocks.length; rank++) {
      const { nodes } = blocks[rank];
      for (let index = 0; index < nodes.length; index++) if (isWanted(nodes[index])) found.push(nodes[index]);
    }
    return found;
  }

  nodesOf<Kind extends OperationKind>(kind: Kind): NodeOf<Kind>[] {
    const { blocks } = this;
    const found: Node[] = [];
    for (let rank = 0; rank < blocks.length; rank++) {
      const { nodes } = blocks[rank];
      for (let index = 0; index < nodes.length; index++) if (nodes[index].kind === kind) found.push(nodes[index]);
    }
    return found as NodeOf<Kind>[];
  }

  /** Whether any node but a phi passes the test. */
  has(test: (node: Node) => boolean): boolean {
    const { blocks } = this;
    for (let rank = 0; rank < blocks.length; rank++) {
      const { nodes } = blocks[rank];
      for (let index = 0; index < nodes.length; index++) if (test(nodes[index])) return true;
    }
    return false;
  }

  /** Offers each node but the phis to `improve`, in order. If that returns a node, it takes the other's place. */
  rewrite(improve: (node: Node, arena: Arena) => Node | undefined): void {
    const { blocks, arena } = this;
    for (let rank = 0; rank < blocks.length; rank++) {
      const { nodes } = blocks[rank];
      let changed = false;
      for (let index = 0; index < nodes.length; index++) {
        const better = improve(nodes[index], arena);
        if (better === undefined) continue;
        nodes[index].replaceWith(better);
        changed = true;
      }
      if (changed) dropRemovedFrom(nodes);
    }
  }

  /** For a tidy graph. */
  get hasCycles(): boolean {
    const { blocks } = this;
    for (let rank = 0; rank < blocks.length; rank++) {
      const { successors } = blocks[rank];
      for (let way = 0; way < successors.length; way++) if (successors[way].rank <= rank) return true;
    }
    return false;
  }

  analyze(): ControlFlow<Block> {
    if (!this.hasSameEdges()) return new ControlFlow(this.entry, successorsOf);
    this.flow ??= new ControlFlow(this.entry, successorsOf, this.blocks);
    return this.flow;
  }

  /** Drops removed nodes, unreachable blocks and the edges that lost their source, and puts the blocks in order. */
  tidy(): void {
    if (!this.hasSameEdges()) this.reorder();
    this.dropRemoved();
  }

  /** All the tidying that a pass needs if it has changed no edge. */
  dropRemoved(): void {
    const { blocks } = this;
    for (let rank = 0; rank < blocks.length; rank++) {
      const { phis, nodes } = blocks[rank];
      if (phis.length > 0) dropRemovedFrom(phis);
      dropRemovedFrom(nodes);
    }
  }

  private hasSameEdges(): boolean {
    const { edges, blocks } = this;
    if (!edges) return false;
    let at = 0;
    for (let rank = 0; rank < blocks.length; rank++) {
      const { successors } = blocks[rank];
      if (edges[at++] !== successors.length) return false;
      for (let way = 0; way < successors.length; way++) if (edges[at++] !== successors[way].id) return false;
    }
    return true;
  }

  private reorder(): void {
    // During the walk, a block's rank is its index among those seen.
    const seen: Block[] = [];
    const blocks = reversePostOrder(this.entry, successorsOf, (block) => {
      if (block.rank < seen.length && seen[block.rank] === block) return false;
      block.rank = seen.push(block) - 1;
      return true;
    });
    const edges: number[] = [];
    for (let rank = 0; rank < blocks.length; rank++) {
      const { successors } = blocks[rank];
      blocks[rank].rank = rank;
      edges.push(successors.length);
      for (let way = 0; way < successors.length; way++) edges.push(successors[way].id);
    }
    this.blocks = blocks;
    this.edges = edges;
    this.flow = undefined;
    for (let rank = 1; rank < blocks.length; rank++)
      if (blocks[rank].predecessors.length > 1) this.dropLostEdgesInto(blocks[rank]);
  }

  private dropLostEdgesInto(block: Block): void {
    const { blocks } = this;
    const { predecessors, phis } = block;
    for (let edge = predecessors.length - 1; edge >= 0; edge--) {
      const source = predecessors[edge];
      if (source.rank < blocks.length && blocks[source.rank] === source && source.successors.includes(block)) continue;
      predecessors.splice(edge, 1);
      for (const phi of phis) phi.inputs.splice(edge, 1);
    }
  }
}
