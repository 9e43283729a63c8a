// Ifs: those that are decided or make no difference go, and the rest take the form and the direction that D8 gives them.
import { type Condition, NEGATED } from "../../../dex/opcodes.ts";
import type { DalvikBlock } from "../graph/dalvik-block.ts";
import type { DalvikGraph } from "../graph/dalvik-graph.ts";
import type { DalvikNode } from "../graph/dalvik-node.ts";
import { GOTO, ifOpcode, opcodeNamed } from "../graph/opcodes.ts";
import { isNeverNull } from "../graph/types.ts";
import { holds } from "./evaluate.ts";
import { literalsOf } from "./folding.ts";
import { leadAlike } from "./paths.ts";

const MIRRORED: Readonly<Record<Condition, Condition>> = { eq: "eq", ne: "ne", lt: "gt", ge: "le", gt: "lt", le: "ge" };

export function conditionOf({ opcode: { action } }: DalvikNode): Condition | undefined {
  return action.kind === "if" ? action.condition : undefined;
}

export function simplifyBranches(graph: DalvikGraph): boolean {
  let hasChanged = false;
  for (const block of graph.blocks) {
    const condition = conditionOf(block.exit);
    if (!condition) continue;
    hasChanged = normalize(block, condition) || hasChanged;
    hasChanged = useBooleanAsNumber(graph, block) || hasChanged;
    const [taken, next] = block.successors;
    const outcome = outcomeOf(graph, block.exit) ?? (leadAlike(taken, next) ? false : undefined);
    if (outcome === undefined) continue;
    block.jumpTo(outcome ? taken : next);
    hasChanged = true;
  }
  return hasChanged;
}

/** Compares with zero without a register for it, and lets the path that does not throw be the one that falls through. */
function normalize({ exit, successors }: DalvikBlock, original: Condition): boolean {
  let [condition, { inputs }] = [original, exit];
  if (inputs[1]?.literal === 0) inputs = [inputs[0]];
  else if (inputs.length === 2 && inputs[0].literal === 0) [condition, inputs] = [MIRRORED[condition], [inputs[1]]];
  const flips = alwaysThrows(successors[1]) && !alwaysThrows(successors[0]);
  if (flips) successors.reverse();
  else if (inputs === exit.inputs) return false;
  exit.become(ifOpcode(flips ? NEGATED[condition] : condition, inputs.length), inputs);
  return true;
}

/** A path that long is an endless loop, or as good as one. */
const LONGEST_PATH = 100;

function alwaysThrows(start: DalvikBlock): boolean {
  let block = start;
  for (let length = 0; length < LONGEST_PATH && block.exit.opcode === GOTO; length++) block = block.successors[0];
  return block.exit.kind === "throw";
}

/** Whether the branch is taken, if that is known. */
function outcomeOf(graph: DalvikGraph, exit: DalvikNode): boolean | undefined {
  const condition = conditionOf(exit);
  if (!condition) return undefined;
  const [left, right] = exit.inputs;
  const literals = literalsOf(exit.inputs);
  if (literals) return holds(condition, literals[0], literals[1] ?? 0);
  if (left === right) return holds(condition, 0, 0);
  return !right && isNeverNull(graph, left) ? holds(condition, 1, 0) : undefined;
}

/** `b ? 1 : 0` is `b`, and `b ? 0 : 1` is `b ^ 1`. */
function useBooleanAsNumber(graph: DalvikGraph, { exit, successors }: DalvikBlock): boolean {
  const [tested] = exit.inputs;
  const condition = conditionOf(exit);
  if (exit.inputs.length > 1 || tested.type !== "Z" || (condition !== "eq" && condition !== "ne")) return false;
  const [ifFalse, ifTrue] = condition === "eq" ? successors : successors.toReversed();
  const [join] = ifFalse.successors;
  if (!successors.every((arm) => onlyLoadsBoolean(arm) && arm.successors[0] === join)) return false;
  if (join.predecessors.length !== 2) return false;
  const { phis } = join;
  const [falses, trues] = [join.inputsFrom(ifFalse), join.inputsFrom(ifTrue)];
  for (const [index, phi] of phis.entries()) {
    const [whenFalse, whenTrue] = [falses[index], trues[index]];
    if (phi.type !== "Z") continue;
    if (whenFalse.literal === 0 && whenTrue.literal === 1) phi.replaceWith(tested);
    else if (whenFalse.literal === 1 && whenTrue.literal === 0) phi.replaceWith(negation(graph, tested, join.first));
  }
  return join.phis !== phis;
}

const onlyLoadsBoolean = ({ first, exit }: DalvikBlock): boolean =>
  exit.opcode === GOTO && (first === exit || (first.next === exit && first.kind === "const" && first.type === "Z"));

const negation = (graph: DalvikGraph, value: DalvikNode, place: DalvikNode): DalvikNode =>
  graph.insert(place, opcodeNamed("xor-int"), "Z", [value, graph.insertConstant(place, "I", 1)]);
