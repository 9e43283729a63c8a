import type { Path } from "../../model/decisions.ts";
import type { Location } from "../../runtime/sites.ts";
import type { Node } from "./graph.ts";

/** A place in the bytecode, inside the calls that were inlined around it. */
export interface Environment extends Location {
  /** The call that this method was inlined at. */
  readonly parent: Environment | undefined;
  /** The live registers, where a deoptimization could resume. Read a value through `Node.current`. */
  readonly registers: ReadonlyMap<number, Node>;
}

/** Outermost first. */
export function levelsOf(environment: Environment | undefined): Environment[] {
  const levels: Environment[] = [];
  for (let level = environment; level; level = level.parent) levels.push(level);
  return levels.reverse();
}

export function pathOf(environment: Environment | undefined): Path {
  const path: number[] = [];
  for (let level = environment; level; level = level.parent) path.push(level.pc);
  return path.reverse();
}

/** The values that a deoptimization at the node would need. */
export function stateOf(node: Node): readonly Node[] {
  if (!node.keepsState) return [];
  const state: Node[] = [];
  for (const { registers } of levelsOf(node.environment))
    for (const value of registers.values()) state.push(value.current);
  return state;
}
