// Emits a compiled graph as JavaScript. Nothing here changes a decision or a cycle: both are fixed by the graph.

import type { CodeTiering, OsrEntry } from "../../runtime/tiering.ts";
import type { Entry } from "../../runtime/values.ts";
import type { Compilation } from "../compilation.ts";
import type { CompiledGraph } from "../compile.ts";
import { costOf } from "../graph/costs.ts";
import type { Block, Graph, Node } from "../graph/graph.ts";
import { FunctionWriter } from "./function-writer.ts";
import { writeNode } from "./node-writers.ts";
import type { GeneratedFunction } from "./source.ts";
import { planSteps, type Step } from "./steps.ts";
import { Structurer } from "./structurer.ts";
import { findLastUses } from "./temporaries.ts";
import { conditionText } from "./write-arithmetic.ts";

export interface Emitted<Callable> extends GeneratedFunction {
  readonly callable: Callable;
}

export interface EmittedOsrEntry extends Emitted<OsrEntry> {
  /** The greatest depth that it may run at. */
  readonly deepest: number;
}

/** Past this depth the interpreter takes the call, so that the stack overflows at the same frame whatever was inlined. */
function deepestGuestFrame({ vm, inlined }: Compilation): number {
  return vm.stack.maxDepth - 1 - inlined.reduce((most, { level }) => Math.max(most, level), 0);
}

const deepestHostFrame = ({ vm, source }: FunctionWriter): number => vm.stack.deepestHostFrame(source.variableCount);

export function emitEntry(compiled: CompiledGraph, tiering: CodeTiering): Emitted<Entry> {
  const { compilation, graph } = compiled;
  const { vm, method } = compilation;
  const writer = new FunctionWriter(compilation, tiering, graph);
  const { source } = writer;
  const used = graph.nodesOf("parameter");
  const words = method.argumentTypes.flatMap((type, index) => {
    const parameter = used.find(({ op }) => op.index === index);
    if (parameter) return source.words(parameter);
    return type === "J" ? [`unused${index}`, `unused${index}h`] : [`unused${index}`];
  });
  const parameters = ["depth", ...words];
  const interpret = vm.engine.interpreterEntry(method);
  source.line(
    `if (depth > ${deepestGuestFrame(compilation)}) return ${source.bind(interpret, "interpret")}(${parameters.join(", ")});`,
  );
  new BodyWriter(writer, graph, graph.entry).write();
  const emitted = source.finish(`${tiering.kind}${vm.uniqueNumber()}`, parameters) as Emitted<Entry>;
  const deepest = deepestHostFrame(writer);
  // A function too large for the host's stack must not even be entered.
  const guarded: Entry = (depth, ...args) => (depth > deepest ? interpret : emitted.callable)(depth, ...args);
  return deepest === Infinity ? emitted : { ...emitted, callable: guarded };
}

/** The pcs at which OSR code can take over a frame. */
export function osrEntryPcs({ graph }: CompiledGraph): readonly number[] {
  const { op } = graph.entry.terminator;
  return op.kind === "osr-entries" ? op.pcs : [];
}

/** Each entry gets a function of its own, so that the host sees plain loops. */
export function emitOsrEntry(compiled: CompiledGraph, tiering: CodeTiering, pc: number): EmittedOsrEntry {
  const writer = new FunctionWriter(compiled.compilation, tiering, compiled.graph);
  new BodyWriter(
    writer,
    compiled.graph,
    compiled.graph.entry.successors[osrEntryPcs(compiled).indexOf(pc) + 1],
  ).write();
  return {
    ...writer.source.finish(`osr${writer.vm.uniqueNumber()}`, ["depth", "base"]),
    deepest: Math.min(deepestGuestFrame(compiled.compilation), deepestHostFrame(writer)),
  } as EmittedOsrEntry;
}

/** A poll that is the last thing before a jump, and so can be written as a part of it. */
const finalPollOf = ({ nodes }: Block): Node | undefined => (nodes.at(-2)?.kind === "poll" ? nodes.at(-2) : undefined);

const SHORT_SWITCH = 16;

/** V8 has a jump table only for keys that lie close together, and tries any others one by one. */
const isLongAndSparse = (keys: readonly number[]): boolean =>
  keys.length > SHORT_SWITCH &&
  keys.reduce((a, b) => Math.max(a, b)) - keys.reduce((a, b) => Math.min(a, b)) > 2 * keys.length;

class BodyWriter {
  private readonly structurer: Structurer;
  private readonly lastUses: ReadonlyMap<Node, readonly Node[]>;

  constructor(
    private readonly writer: FunctionWriter,
    graph: Graph,
    entry: Block,
  ) {
    this.lastUses = findLastUses(graph);
    this.structurer = new Structurer(planSteps(entry), writer.source, writer.ledger, (step) => this.writeStep(step));
  }

  write(): void {
    this.structurer.write();
  }

  private writeStep(step: Step): Step | undefined {
    const { writer, structurer } = this;
    const { source, ledger, vm } = writer;
    const { task, handler, successors } = step;
    if (task.kind === "dispatch")
      return this.writeSwitch(
        step,
        "way",
        successors.slice(1).map((_, way) => [way]),
      );
    if (task.kind === "choose") {
      source.line(`${source.variable("way")} = ${task.way};`);
      return structurer.goTo(step, successors[0]);
    }
    writer.jumpToHandler = handler && (() => structurer.goTo(step, handler));
    for (const node of task.block.nodes) {
      ledger.add(costOf(node, vm.costs));
      if (node !== task.block.terminator && node !== finalPollOf(task.block)) writeNode(writer, node);
      for (const value of this.lastUses.get(node) ?? []) source.release(value);
    }
    return this.writeTerminator(step, task.block);
  }

  private writeTerminator(step: Step, block: Block): Step | undefined {
    const { writer, structurer } = this;
    const { source, ledger, vm } = writer;
    const { op, inputs } = block.terminator;
    const [value, high] = inputs.length > 0 ? source.words(inputs[0]) : [];
    switch (op.kind) {
      case "if": {
        const [taken, notTaken] = step.successors;
        const condition = conditionText(source, op, inputs);
        const nestsTaken = structurer.weightOf(taken) <= structurer.weightOf(notTaken);
        structurer.writeWay(
          nestsTaken ? `if (${condition})` : `if (!(${condition}))`,
          step,
          nestsTaken ? taken : notTaken,
        );
        return structurer.goTo(step, nestsTaken ? notTaken : taken);
      }
      case "switch":
        return this.writeSwitch(step, value, op.keys);
      case "return":
        ledger.pay();
        if (high) source.line(`${writer.resultHigh} = ${high};`);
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
          ? structurer.pollAndGoTo(step, step.successors[0])
          : structurer.goTo(step, step.successors[0]);
    }
  }

  private writeSwitch(step: Step, value: string, keys: readonly (readonly number[])[]): Step | undefined {
    const { source } = this.writer;
    // V8 aborts the process on a jump table that ends at the greatest int, so that key must not be a literal.
    const caseOf = (key: number): string => `case ${key === 0x7fffffff ? source.bind(key, "maxInt") : key}:`;
    const isSparse = isLongAndSparse(keys.flat());
    const ways = isSparse && new Map(keys.flatMap((labels, way) => labels.map((key) => [key, way])));
    source.open(`switch (${ways ? `${source.bind(ways, "ways")}.get(${value}) ?? -1` : value})`);
    for (const [way, labels] of (ways ? keys.map((_, index) => [index]) : keys).entries()) {
      this.structurer.writeWay(labels.map(caseOf).join(" "), step, step.successors[way]);
    }
    source.close();
    return this.structurer.goTo(step, step.successors[keys.length]);
  }

  private writePhiMoves(from: Block, to: Block): void {
    const { source } = this.writer;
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
