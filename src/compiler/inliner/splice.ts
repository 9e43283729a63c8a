import type { DeoptimizationReason } from "../../model/reasons.ts";
import type { Arena, Block, Graph, Node, NodeType } from "../graph/graph.ts";
import { type Operation, PHI, type ReceiverTest } from "../graph/operations.ts";
import { joinTypes } from "../graph/reference-type.ts";
import type { Call } from "./callee.ts";

/** Puts guards, tests and callees where a call was. End with `inline` or `keepCall`. */
export class Splice {
  private readonly arena: Arena;
  private readonly handler: Block | undefined;
  /** Where the next piece goes. */
  private cursor: Block;
  /** The code after the call. */
  private readonly rest: Block;
  private readonly result: Node;

  constructor(
    graph: Graph,
    private readonly call: Call,
  ) {
    this.arena = graph.arena;
    this.cursor = call.block as Block;
    this.handler = this.cursor.handler;
    this.rest = this.arena.block();
    this.rest.handler = this.handler;
    const { nodes } = this.cursor;
    const after = nodes.splice(nodes.indexOf(call) + 1);
    // That leaves the call as the last node.
    nodes.pop();
    for (let index = 0; index < after.length; index++) after[index].block = this.rest;
    this.rest.nodes = after;
    this.rest.adoptSuccessors(this.cursor);
    this.result = this.arena.node(PHI, call.type);
  }

  /**
   * An interface call tests that its receiver implements the interface. With no guard on the class, that test stays.
   */
  checkInterface(): void {
    const { method, dispatch } = this.call.op;
    if (dispatch === "interface") this.add({ kind: "implements-check", declared: method }, "void");
  }

  guard(reason: DeoptimizationReason, test: ReceiverTest | undefined): void {
    this.add({ kind: "guard", reason, test }, "void").keepsState = true;
  }

  inlineIf(test: ReceiverTest, callee: Graph): void {
    const { arena } = this;
    const operands = [this.add({ kind: "test", test }, "int"), arena.zero("int")];
    const branch = arena.node({ kind: "if", condition: "ne", unordered: 1 }, "void", operands);
    const [passed, failed] = arena.branch(this.cursor, branch, 2);
    this.connect(passed, callee);
    this.cursor = failed;
    failed.handler = this.handler;
  }

  inline(callee: Graph): void {
    this.connect(this.cursor, callee);
    this.finish();
  }

  keepCall(): void {
    const { op, type, inputs } = this.call;
    const copy = this.add(op, type, [...inputs]);
    copy.referenceType = this.call.referenceType;
    this.arrive(this.cursor, copy);
    this.finish();
  }

  private add(op: Operation, type: NodeType, inputs = [this.call.inputs[0]]): Node {
    const node = this.cursor.append(this.arena.node(op, type, inputs));
    node.environment = this.call.environment;
    return node;
  }

  private connect(from: Block, callee: Graph): void {
    this.arena.jump(from, callee.entry);
    for (let rank = 0; rank < callee.blocks.length; rank++) {
      const block = callee.blocks[rank];
      block.handler ??= this.handler;
      if (block.terminator.kind === "return") this.arrive(block, block.nodes.pop()?.inputs[0]);
    }
  }

  private arrive(from: Block, value: Node | undefined): void {
    this.arena.jump(from, this.rest);
    if (value) this.result.addInput(value);
  }

  private finish(): void {
    const { call, result, rest } = this;
    if (call.type === "void") return;
    const { inputs } = result;
    if (inputs.length !== 1) result.referenceType = inputs.map((value) => value.referenceType).reduce(joinTypes);
    call.replaceWith(inputs.length === 1 ? inputs[0] : rest.append(result));
  }
}
