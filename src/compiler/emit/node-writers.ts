// The JavaScript for each operation that is not a terminator.
import type { ValueType } from "../../dex/descriptors.ts";
import { canonicalizing } from "../../runtime/generated/arithmetic-text.ts";
import { registerWordsSource, slotOf } from "../../runtime/registers.ts";
import type { Node, NodeOf } from "../graph/graph.ts";
import type { OperationKind, Terminator } from "../graph/operations.ts";
import type { FunctionWriter } from "./function-writer.ts";
import { makesNaN } from "./visible-bits.ts";
import { ARITHMETIC_WRITERS } from "./write-arithmetic.ts";
import { OBJECT_WRITERS } from "./write-objects.ts";
import { TIERING_WRITERS } from "./write-tiering.ts";

type Kind = Exclude<OperationKind, Terminator["kind"]>;

/** `words` are those of all the node's inputs, in order. */
export type NodeWriters = { readonly [K in Kind]: (writer: FunctionWriter, node: NodeOf<K>, words: string[]) => void };

const nothing = (): void => {};

const WRITERS: NodeWriters = {
  ...ARITHMETIC_WRITERS,
  ...OBJECT_WRITERS,
  ...TIERING_WRITERS,
  const: nothing,
  parameter: nothing,
  phi: nothing,
  bound: nothing,
  receiver: nothing,
  "loop-state": nothing,
  catch: ({ source }, node) => source.assign(node, source.variable("thrown")),
  "osr-value": ({ source, vm }, node) => {
    const registers = source.bind(vm.stack.registers, "registers");
    const words = registerWordsSource(registers, `frame + ${slotOf(node.op.register)}`, node.type as ValueType);
    source.assign(node, words[0], words[1]);
  },
};

export function writeNode(writer: FunctionWriter, node: Node): void {
  const write = WRITERS[node.kind as Kind] as (writer: FunctionWriter, node: Node, words: string[]) => void;
  write(writer, node, writer.source.wordsOfAll(node.inputs));
  if (writer.visibleBits.has(node) && makesNaN(node)) writer.source.line(canonicalizing(writer.source.word(node)));
}
