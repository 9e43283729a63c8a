// The SSA graph that all compiled tiers share.
//
// - Nodes have no use lists. A pass replaces a node by leaving a forwarding address, and `Graph.tidy` follows them.
//   So a callee's graph can use its caller's nodes as arguments, and be thrown away without a trace.
// - Constants belong to no block.
// - A block that branches is the only predecessor of each of its successors, so every edge has a place for code.
// - A block whose nodes may throw into a try block names its landing pad as `handler`. The pad hangs off a `try`
//   that comes before the block, so nothing computed under a `try` seems available to its handler.
import { realToBits } from "../../dex/bits.ts";
import type { ValueType } from "../../dex/descriptors.ts";
import { ControlFlow } from "../../flow/control-flow.ts";
import { reversePostOrder } from "../../flow/order.ts";
import type { Method } from "../../runtime/members.ts";
import type { Value } from "../../runtime/values.ts";
import type { Environment } from "./environment.ts";
import type { Operation, OperationKind, OperationOf, Terminator } from "./operations.ts";
import { exactType, NULL_TYPE, type ReferenceType, UNKNOWN } from "./reference-type.ts";

export type NodeType = ValueType | "void";
export type NodeOf<Kind extends OperationKind> = Node<OperationOf<Kind>>;

export class Node<Op extends Operation = Operation> {
  block: Block | undefined = undefined;
  /** Where in the bytecode it is, for a node that can throw, call or deoptimize. */
  environment: Environment | undefined = undefined;
  /** Whether a deoptimization may still need the registers of its environment. */
  keepsState = false;
  referenceType: ReferenceType = UNKNOWN;
  isRemoved = false;
  /** That of `op`. Operations come in so many shapes that the host is slow to read it there. */
  kind: OperationKind;
  private replacement: Node | undefined = undefined;

  constructor(
    readonly id: number,
    private operation: Op,
    readonly type: NodeType,
    private operands: Node[],
  ) {
    this.kind = operation.kind;
  }

  get op(): Op {
    return this.operation;
  }

  set op(op: Op) {
    this.operation = op;
    this.kind = op.kind;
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
    for (let index = 0; index < operands.length; index++) operands[index] = operands[index].current;
    return operands;
  }

  set inputs(inputs: Node[]) {
    this.operands = inputs;
  }

  /** Its value, if it is a constant. */
  get constant(): Value | undefined {
    return this.is("const") ? this.op.value : undefined;
  }

  is<Kind extends OperationKind>(kind: Kind): this is NodeOf<Kind> {
    return this.kind === kind;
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
    (node.is("phi") ? this.phis : this.nodes).push(node);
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
    this.successors = other.successors;
    other.successors = [];
    for (const { predecessors } of this.successors) predecessors[predecessors.indexOf(other)] = this;
  }
}

/** A Map takes -0 for 0, and one NaN for another, so those go by their bits. */
const keyOf = (value: Value): Value =>
  Object.is(value, -0) || Number.isNaN(value) ? realToBits(value as number, "double") : value;

/** Makes the nodes and blocks of one compilation, whose graphs share numbers and constants. */
export class Arena {
  nodeCount = 0;
  private blockCount = 0;
  private readonly constants = new Map<NodeType, Map<Value, Node>>();

  node<Op extends Operation>(op: Op, type: NodeType = "void", inputs: Node[] = []): Node<Op> {
    return new Node(this.nodeCount++, op, type, inputs);
  }

  block(): Block {
    return new Block(this.blockCount++);
  }

  constant(type: ValueType, value: Value): Node {
    const ofType = this.constants.get(type) ?? new Map<Value, Node>();
    this.constants.set(type, ofType);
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
    from.append(this.node({ kind: "goto" }));
    from.linkTo(to);
  }

  /** Ends a block with a branch, and returns a new block for each of its ways. */
  branch(from: Block, terminator: Node<Terminator>, ways: number): Block[] {
    from.append(terminator);
    for (let way = 0; way < ways; way++) from.linkTo(this.block());
    return [...from.successors];
  }
}

const isRemoved = (node: Node): boolean => node.isRemoved;
const isKept = (node: Node): boolean => !node.isRemoved;
const successorsOf = (block: Block): Block[] => block.successors;
const areSame = (a: readonly Block[], b: readonly Block[]): boolean =>
  a.length === b.length && a.every((block, index) => block === b[index]);

export class Graph {
  readonly entry: Block;
  /** In reverse post-order, as of the last `tidy`. */
  blocks: readonly Block[];
  /** Each block's successors at the last `tidy`. Most passes change no edge, and then the order and the flow hold. */
  private edges: readonly (readonly Block[])[] | undefined = undefined;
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
    // The host's flatMap is several times slower, and the passes ask for this all the time.
    const all: Node[] = [];
    for (const { nodes } of this.blocks) for (const node of nodes) all.push(node);
    return all;
  }

  get phis(): Node[] {
    const all: Node[] = [];
    for (const { phis } of this.blocks) for (const phi of phis) all.push(phi);
    return all;
  }

  nodesOf<Kind extends OperationKind>(kind: Kind): NodeOf<Kind>[] {
    return this.nodes.filter((node) => node.is(kind));
  }

  /** For a tidy graph. */
  get hasCycles(): boolean {
    return this.blocks.some(({ rank, successors }) => successors.some((successor) => successor.rank <= rank));
  }

  analyze(): ControlFlow<Block> {
    if (!this.hasSameEdges()) return new ControlFlow(this.entry, successorsOf);
    this.flow ??= new ControlFlow(this.entry, successorsOf);
    return this.flow;
  }

  /** Drops removed nodes, unreachable blocks and the edges that lost their source, and puts the blocks in order. */
  tidy(): void {
    if (!this.hasSameEdges()) this.reorder();
    for (const block of this.blocks) {
      if (block.phis.some(isRemoved)) block.phis = block.phis.filter(isKept);
      if (block.nodes.some(isRemoved)) block.nodes = block.nodes.filter(isKept);
    }
  }

  private hasSameEdges(): boolean {
    const { edges } = this;
    return edges !== undefined && this.blocks.every(({ successors }, rank) => areSame(successors, edges[rank]));
  }

  private reorder(): void {
    const blocks = reversePostOrder(this.entry, successorsOf);
    for (let rank = 0; rank < blocks.length; rank++) blocks[rank].rank = rank;
    this.blocks = blocks;
    this.edges = blocks.map(({ successors }) => successors.slice());
    this.flow = undefined;
    for (const block of blocks) {
      const leadsHere = (source: Block): boolean => blocks[source.rank] === source && source.successors.includes(block);
      if (block.predecessors.every(leadsHere)) continue;
      const arrives = block.predecessors.map(leadsHere);
      block.predecessors = block.predecessors.filter((_, index) => arrives[index]);
      for (const phi of block.phis) phi.inputs = phi.inputs.filter((_, index) => arrives[index]);
    }
  }
}
