// The JavaScript for each operation that is not a terminator.
import type { ValueType } from "../../dex/descriptors.ts";
import { registerWordsSource, slotOf } from "../../runtime/registers.ts";
import type { Node, NodeOf } from "../graph/graph.ts";
import type { OperationKind, Terminator } from "../graph/operations.ts";
import type { FunctionWriter } from "./function-writer.ts";
import { makesNaN } from "./visible-bits.ts";
import { binaryWords, compareWord, unaryWords } from "./write-arithmetic.ts";
import { OBJECT_WRITERS } from "./write-objects.ts";
import { TIERING_WRITERS } from "./write-tiering.ts";

type Kind = Exclude<OperationKind, Terminator["kind"]>;

/** `words` are those of all the node's inputs, in order. */
export type NodeWriters = { readonly [K in Kind]: (writer: FunctionWriter, node: NodeOf<K>, words: string[]) => void };

const nothing = (): void => {};

const WRITERS: NodeWriters = {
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
    source.assign(
      node,
      ...registerWordsSource(registers, `frame + ${slotOf(node.op.register)}`, node.type as ValueType),
    );
  },
  unary: (writer, node) => writer.source.assign(node, ...unaryWords(writer, node)),
  binary: (writer, node) => writer.source.assign(node, ...binaryWords(writer, node)),
  compare: ({ source }, node) => source.assign(node, compareWord(source, node)),
};

export function writeNode(writer: FunctionWriter, node: Node): void {
  const write = WRITERS[node.kind as Kind] as (writer: FunctionWriter, node: Node, words: string[]) => void;
  write(
    writer,
    node,
    node.inputs.flatMap((input) => writer.source.words(input)),
  );
  if (makesNaN(node) && writer.visibleBits.has(node)) {
    const result = writer.source.word(node);
    // The host parses 0 / 0 as its canonical NaN. The name NaN is a global, and would make it box the result.
    writer.source.line(`if (${result} !== ${result}) ${result} = 0 / 0;`);
  }
}
