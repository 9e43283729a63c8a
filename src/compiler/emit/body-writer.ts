// Writes the blocks that one generated function reaches, from the place where it is entered.

import { costOf } from "../graph/costs.ts";
import type { Block, Graph, Node } from "../graph/graph.ts";
import { canThrow } from "../graph/traits.ts";
import { type FlowPoint, planPoints } from "./flow-points.ts";
import type { FunctionWriter } from "./function-writer.ts";
import type { Place } from "./live-values.ts";
import { writeNode } from "./node-writers.ts";
import { OWN_VARIABLES } from "./source.ts";
import { Structurer } from "./structurer.ts";
import { findLastUses } from "./temporaries.ts";
import { conditionText } from "./write-arithmetic.ts";

/** A poll that is the last thing before a jump, and so can be written as a part of it. */
const finalPollOf = ({ nodes }: Block): Node | undefined => (nodes.at(-2)?.kind === "poll" ? nodes.at(-2) : undefined);

function mayUnwind(node: Node): boolean {
  if (node.is("invoke")) return !node.op.intrinsic;
  if (node.is("init-check")) return node.op.klass.state !== "initialized";
  return node.is("monitor") ? node.op.enters : node.kind === "enter" || node.kind === "poll";
}

export class BodyWriter {
  private readonly structurer: Structurer;
  private readonly lastUses: ReadonlyMap<Node, readonly Node[]> | undefined;

  constructor(
    private readonly writer: FunctionWriter,
    graph: Graph,
    entry: Place,
  ) {
    this.lastUses = graph.nodes.length > OWN_VARIABLES ? findLastUses(graph, writer.source.folded) : undefined;
    this.structurer = new Structurer(
      planPoints(entry),
      writer.source,
      writer.ledger,
      (point) => this.writePoint(point),
      ({ task }) => task.kind === "block" && writer.suspendIfUnwinding({ block: task.block }),
    );
  }

  write(): void {
    this.structurer.write();
  }

  private writePoint(point: FlowPoint): FlowPoint | undefined {
    const { writer, structurer } = this;
    const { source, ledger, vm } = writer;
    const { task, handler, successors } = point;
    if (task.kind === "start") return structurer.goTo(point, successors[0]);
    if (task.kind === "dispatch")
      return this.writeSwitch(
        point,
        "way",
        successors.slice(1).map((_, way) => [way]),
      );
    if (task.kind === "choose") {
      source.line(`${source.variable("way")} = ${task.way};`);
      return structurer.goTo(point, successors[0]);
    }
    writer.jumpToHandler = handler && (() => structurer.goTo(point, handler));
    const { block, after } = task;
    // The frame is resumed with what its call returned or threw.
    if (after && canThrow(after)) writer.catching(after, () => source.assign(after, "outcome()", writer.resultHigh));
    const { nodes, terminator } = block;
    const finalPoll = finalPollOf(block);
    for (let index = after ? nodes.indexOf(after) + 1 : 0; index < nodes.length; index++) {
      const node = nodes[index];
      ledger.add(costOf(node, vm.costs));
      if (node !== terminator && node !== finalPoll) {
        writeNode(writer, node);
        if (writer.isSuspendable && mayUnwind(node)) writer.suspendIfUnwinding({ block, after: node });
      }
      this.lastUses?.get(node)?.forEach(source.release, source);
    }
    return this.writeTerminator(point, block);
  }

  private writeTerminator(point: FlowPoint, block: Block): FlowPoint | undefined {
    const { writer, structurer } = this;
    const { source, ledger, vm } = writer;
    const { op, inputs } = block.terminator;
    const words = inputs.length > 0 ? source.words(inputs[0]) : [];
    const value = words[0];
    switch (op.kind) {
      case "if": {
        const [taken, notTaken] = point.successors;
        const condition = conditionText(source, op, inputs);
        const nestsTaken = structurer.weightOf(taken) <= structurer.weightOf(notTaken);
        structurer.writeWay(
          nestsTaken ? `if (${condition})` : `if (!(${condition}))`,
          point,
          nestsTaken ? taken : notTaken,
        );
        return structurer.goTo(point, nestsTaken ? notTaken : taken);
      }
      case "switch":
        return this.writeSwitch(point, value, op.keys);
      case "return":
        ledger.payBeforeLeaving();
        if (words.length > 1) source.line(`${writer.resultHigh} = ${words[1]};`);
        source.line(value ? `return ${value};` : "return;");
        return undefined;
      case "throw":
        ledger.pay();
        if (!op.passesOn) {
          const payForThrow = (): void => vm.runtimeWork.chargeTo(writer.compilation.method, vm.costs.throw);
          source.line(`${source.bind(payForThrow, "payForThrow")}();`);
        }
        writer.throwPaid(value);
        return undefined;
      default:
        this.writePhiMoves(block, block.successors[0]);
        return finalPollOf(block)
          ? structurer.pollAndGoTo(point, point.successors[0], () =>
              writer.suspendIfUnwinding({ block: block.successors[0] }),
            )
          : structurer.goTo(point, point.successors[0]);
    }
  }

  private writeSwitch(point: FlowPoint, value: string, keys: readonly (readonly number[])[]): FlowPoint | undefined {
    this.writer.source.switchOn(value, keys, (labels, way) =>
      this.structurer.writeWay(labels, point, point.successors[way]),
    );
    return this.structurer.goTo(point, point.successors[keys.length]);
  }

  private writePhiMoves(from: Block, to: Block): void {
    const { source } = this.writer;
    if (to.phis.length === 0) return;
    const edge = to.predecessors.indexOf(from);
    const moves = to.phis
      .flatMap((phi) =>
        source.words(phi).map((target, half) => ({ target, value: source.words(phi.inputs[edge])[half] })),
      )
      .filter(({ target, value }) => target !== value);
    // The moves happen at once, so a value that one of them overwrites is saved first.
    const targets = new Set(moves.map(({ target }) => target));
    for (const move of moves.filter(({ value }) => targets.has(value))) {
      const saved = source.variable(`${move.target}next`);
      source.line(`${saved} = ${move.value};`);
      move.value = saved;
    }
    for (const { target, value } of moves) source.line(`${target} = ${value};`);
  }
}
