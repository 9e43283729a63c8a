// What D8 knows of the class library.
import { BOXES, methodDescriptor, OBJECT, PRIMITIVE_NAMES, STRING } from "../../../dex/descriptors.ts";
import type { DalvikGraph } from "../graph/dalvik-graph.ts";
import type { DalvikNode } from "../graph/dalvik-node.ts";
import { opcodeNamed } from "../graph/opcodes.ts";
import { isBoxing, isNeverNull } from "../graph/types.ts";
import { isAppend } from "./string-builders.ts";

/** Gives the value that the call can be replaced with. */
type Rule = (graph: DalvikGraph, call: DalvikNode) => DalvikNode | undefined;

const sameIfNeverNull: Rule = (graph, { inputs: [value] }) => (isNeverNull(graph, value) ? value : undefined);

const sameIfString: Rule = (graph, call) => (call.inputs[0].type === STRING ? sameIfNeverNull(graph, call) : undefined);

const onConstantString =
  (compute: (text: string) => number): Rule =>
  (graph, call) => {
    const { string } = call.inputs[0].operands;
    return string === undefined ? undefined : graph.insertConstant(call, "I", compute(string));
  };

const BOOLEAN = BOXES.Z;

const boxedConstant: Rule = (graph, call) => {
  const { literal } = call.inputs[0];
  if (literal === undefined) return undefined;
  const field = { owner: BOOLEAN, name: literal === 0 ? "FALSE" : "TRUE", type: BOOLEAN };
  return graph.insert(call, opcodeNamed("sget-object"), BOOLEAN, [], { field });
};

const unboxed: Rule = (_graph, { inputs: [box], type }) =>
  isBoxing(box) && box.type === BOXES[type] ? box.inputs[0] : undefined;

const RULES: ReadonlyMap<string, Rule> = new Map([
  [`Ljava/util/Objects;->requireNonNull(${OBJECT})${OBJECT}`, sameIfNeverNull],
  [`${STRING}->valueOf(${OBJECT})${STRING}`, sameIfString],
  [`${STRING}->toString()${STRING}`, sameIfString],
  [`${STRING}->length()I`, onConstantString((text) => text.length)],
  [`${STRING}->isEmpty()Z`, onConstantString((text) => Number(text === ""))],
  [`${BOOLEAN}->valueOf(Z)${BOOLEAN}`, boxedConstant],
  ...Object.keys(BOXES).map((type) => [`${BOXES[type]}->${PRIMITIVE_NAMES[type]}Value()${type}`, unboxed] as const),
]);

export function useKnownCalls(graph: DalvikGraph): boolean {
  let hasChanged = false;
  graph.forEachNode((node) => {
    const { method } = node.operands;
    if (isAppend(node)) {
      hasChanged ||= node.users.some((user) => user.isPhi);
      node.replaceUses(node.inputs[0]);
    } else if (method && node.inputs.length === 1) {
      const value = RULES.get(methodDescriptor(method))?.(graph, node);
      if (value) node.replaceWith(value);
      hasChanged ||= value !== undefined;
    }
  });
  return hasChanged;
}
