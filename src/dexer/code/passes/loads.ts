// Reuses what was loaded from or stored to an array, or a field of the method's own class. An instruction that could
// run other code, or synchronize with it, makes the pass forget all values but those of final fields.
import { Access, type FieldDef } from "../../../dex/model.ts";
import type { DalvikBlock } from "../graph/dalvik-block.ts";
import type { DalvikGraph } from "../graph/dalvik-graph.ts";
import type { DalvikNode } from "../graph/dalvik-node.ts";
import { isStorable } from "../graph/types.ts";
import { HARMLESS_CLASSES, type Owner, plainField } from "./pass.ts";

interface Place {
  /** A field, or the width of an array's elements. Places with different ones cannot be the same. */
  readonly family: FieldDef | string;
  readonly object: DalvikNode | undefined;
  readonly index: DalvikNode | undefined;
}

interface Fact extends Place {
  readonly value: DalvikNode;
  readonly survivesCalls: boolean;
}

/** Bounds the work for each node. The oldest facts give way. */
const MOST_FACTS = 50;

// biome-ignore format: a set reads better than a column
const RUNS_CODE = new Set([
  "invoke", "invoke-polymorphic", "invoke-custom", "monitor-enter", "iget", "iput", "sget", "sput", "const-method-handle",
]);

export function reuseLoads(graph: DalvikGraph, owner: Owner): boolean {
  const factsAfter = new Array<readonly Fact[] | undefined>(graph.blockCount);
  let hasChanged = false;
  for (const block of graph.blocks) {
    let facts = factsBefore(block, factsAfter);
    for (let node: DalvikNode | undefined = block.first; node; node = node.next) {
      const place = placeOf(node, owner);
      if (!place) facts = facts.length > 0 ? afterOther(facts, node, owner) : facts;
      else if (node.type === "V") facts = afterStore(facts, place, node.inputs[0]);
      else {
        facts = afterLoad(facts, place, node);
        hasChanged ||= node.isRemoved;
      }
    }
    factsAfter[block.id] = facts;
  }
  return hasChanged;
}

/** Nothing is known at the head of a loop, nor in a handler. */
function factsBefore(block: DalvikBlock, factsAfter: readonly (readonly Fact[] | undefined)[]): readonly Fact[] {
  const [first = [], ...others] = block.predecessors.map((source) =>
    source.throwsTo(block) ? [] : (factsAfter[source.id] ?? []),
  );
  if (others.length === 0) return first;
  return first.filter((fact) =>
    others.every((facts) => facts.some((other) => other.value === fact.value && isSamePlace(fact, other))),
  );
}

function placeOf({ opcode: { action }, inputs, operands, type }: DalvikNode, owner: Owner): Place | undefined {
  const family = action.kind === "aget" || action.kind === "aput" ? action.width : plainField(owner, operands.field);
  const first = type === "V" ? 1 : 0;
  return family && { family, object: inputs[first], index: inputs[first + 1] };
}

/** D8 forgets nothing at a new-instance, but the class's initializer could write to whatever is not final. */
function afterOther(facts: readonly Fact[], { kind, type }: DalvikNode, owner: Owner): readonly Fact[] {
  if (RUNS_CODE.has(kind)) return facts.filter((fact) => fact.survivesCalls);
  const mayInitialize = kind === "new-instance" && type !== owner.descriptor && !HARMLESS_CLASSES.has(type);
  return mayInitialize ? facts.filter(isFinal) : facts;
}

const isFinal = ({ family }: Place): boolean => typeof family !== "string" && (family.flags & Access.final) !== 0;

function afterLoad(facts: readonly Fact[], place: Place, load: DalvikNode): readonly Fact[] {
  const known = facts.find((fact) => isSamePlace(fact, place));
  if (!known) return adding(facts, place, load, !place.object);
  const isField = typeof place.family !== "string";
  if ((isField && load.valueType === "ref") || isStorable(known.value, load.type)) load.replaceWith(known.value);
  return facts;
}

function afterStore(facts: readonly Fact[], place: Place, value: DalvikNode): readonly Fact[] {
  const differ = (a: DalvikNode | undefined, b: DalvikNode | undefined): boolean =>
    a?.literal !== undefined && b?.literal !== undefined && a.literal !== b.literal;
  const kept = facts.filter(({ family, index }) => family !== place.family || differ(index, place.index));
  return adding(kept, place, value, true);
}

function adding(facts: readonly Fact[], place: Place, value: DalvikNode, isSettled: boolean): Fact[] {
  const { family, object, index } = place;
  const survivesCalls = isSettled && isFinal(place);
  return [...facts.slice(1 - MOST_FACTS), { family, object, index, value, survivesCalls }];
}

function isSamePlace(a: Place, b: Place): boolean {
  if (a.family !== b.family || a.object !== b.object) return false;
  return a.index === b.index || (a.index?.literal !== undefined && a.index.literal === b.index?.literal);
}
