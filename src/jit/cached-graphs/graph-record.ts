// A finished graph as data that JSON can hold. Its parts refer to each other by their index, and to nothing by NONE.
import type { NodeType } from "../../compiler/graph/graph.ts";
import { NULL_TYPE, UNKNOWN } from "../../compiler/graph/reference-type.ts";
import type { CallDecision } from "../../model/decisions.ts";
import type { SymbolRecord } from "./symbols.ts";

export const NONE = -1;

/** These are told apart by identity, so they have the first indices, and are not listed. */
export const FIXED_TYPES = [UNKNOWN, NULL_TYPE];

/** An operation with the type of its node. `symbols` has the properties that `plain` cannot hold. */
export type OperationRecord = readonly [
  type: NodeType,
  plain: Record<string, unknown>,
  symbols?: Readonly<Record<string, number>>,
];

export interface GraphRecord {
  readonly symbols: readonly SymbolRecord[];
  readonly operations: readonly OperationRecord[];
  readonly types: readonly (readonly [klass: number, exact: boolean, nullable: boolean])[];
  readonly environments: readonly (readonly [method: number, pc: number, parent: number])[];
  /** For each node in turn: its block, operation, environment and reference type, and then a counted list of inputs. */
  readonly nodes: readonly number[];
  /** For each block in turn: its handler, and then counted lists of its predecessors and its successors. */
  readonly blocks: readonly number[];
  readonly blockCount: number;
  readonly decisions: readonly CallDecision[];
  readonly inlined: readonly (readonly [method: number, level: number])[];
}
