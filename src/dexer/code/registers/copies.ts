// The moves that the instruction formats call for. Those that the allocator can place well are never emitted.
import { LAYOUTS } from "../../../dex/codec/layouts.ts";
import type { DalvikGraph } from "../graph/dalvik-graph.ts";
import { type DalvikNode, wordsOf } from "../graph/dalvik-node.ts";
import { MOST_LISTED, opcodeNamed } from "../graph/opcodes.ts";
import { listsArguments } from "./literals.ts";

export const takesRange = (node: DalvikNode): boolean => listsArguments(node) && wordsOf(node.inputs) > MOST_LISTED;

/** A range needs its arguments side by side, so it gets copies of them, unless they are a run of the parameters. */
export function copyRangeArguments(graph: DalvikGraph): void {
  for (const node of graph.nodesWhere(takesRange)) {
    const first = graph.parameters.indexOf(node.inputs[0]);
    if (first >= 0 && node.inputs.every((input, index) => input === graph.parameters[first + index])) continue;
    for (const [index, input] of node.inputs.entries()) node.setInput(index, copy(graph, input, node));
  }
}

/**
 * In a large frame the parameters have high numbers, which most instructions cannot encode. A parameter that several
 * such instructions use is copied to a low register on entry.
 */
export function copyBusyParameters(graph: DalvikGraph): void {
  const start = graph.entry.first;
  for (const parameter of graph.parameters) {
    const users = parameter.users.filter(needsLowRegisters);
    if (users.length < 2) continue;
    const low = copy(graph, parameter, start);
    for (const user of users) user.setInput(user.inputs.indexOf(parameter), low);
  }
}

/** Whether its format has only four bits for each register. A call with one argument can be a range instead. */
export function needsLowRegisters(node: DalvikNode): boolean {
  if (listsArguments(node)) return node.inputs.length > 1 && !takesRange(node);
  return node.kind !== "move" && LAYOUTS[node.opcode.format].registers[0]?.bits === 4;
}

const copy = (graph: DalvikGraph, value: DalvikNode, place: DalvikNode): DalvikNode =>
  graph.insert(place, opcodeNamed("move"), value.type, [value]);
