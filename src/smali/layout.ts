// Gives each statement its pc. Keys and inlining limits depend on pcs and sizes, so this makes the same repairs as the
// smali tool, in the same order: it widens a goto that cannot reach, drops a switch table that nothing uses, and moves
// a payload to an even pc by taking away the nop before it or, if there is none, by adding one.

import { fitsBits } from "../dex/bits.ts";
import { LAYOUTS } from "../dex/codec/layouts.ts";
import { arrayPayloadSize, packedPayloadSize, sparsePayloadSize } from "../dex/codec/operands.ts";
import { OPCODES, type Opcode } from "../dex/opcodes.ts";
import type { MethodBody } from "./method-body.ts";
import type { Label } from "./references.ts";
import type { Scanner } from "./scanner.ts";
import { unknown } from "./spelling.ts";
import type { Operation, Statement } from "./statements.ts";

const [NOP] = OPCODES;
const GOTOS = OPCODES.filter(({ action }) => action.kind === "goto");

export interface Slot {
  statement: Statement;
  pc: number;
  /** Zero once the statement is dropped. Its labels then point at the next one. */
  size: number;
  /** Whether an added nop stands just before `pc`. */
  isPadded: boolean;
}

export class Layout {
  readonly slots: readonly Slot[];
  codeUnits = 0;
  private readonly labels: ReadonlyMap<string, number>;
  private readonly tables = new Map<Statement, Slot>();
  private readonly usedTables = new Set<Slot>();

  constructor(
    private readonly scanner: Scanner,
    { statements, labels }: MethodBody,
  ) {
    this.labels = labels;
    this.slots = statements.map((statement) => ({ statement, pc: 0, size: sizeOf(statement), isPadded: false }));
    for (const slot of this.slots) {
      slot.pc = this.codeUnits;
      this.codeUnits += slot.size;
      const { statement } = slot;
      if (statement.kind === "operation" && statement.label && statement.opcode.format === "31t") {
        this.findTable(statement, statement.label);
      }
    }
    while (this.repair());
  }

  /** The table of a switch or a fill-array-data. */
  tableOf(operation: Operation): Slot | undefined {
    return this.tables.get(operation);
  }

  /** The pc of a statement; one past the last gives the end of the method. */
  pcAt(index: number): number {
    let kept = index;
    while (this.slots[kept]?.size === 0) kept++;
    return this.slots[kept]?.pc ?? this.codeUnits;
  }

  pcOf(label: Label): number {
    return this.pcAt(this.indexOf(label));
  }

  /** The pc of a label that control goes to. */
  targetOf(label: Label): number {
    const pc = this.pcOf(label);
    return pc < this.codeUnits ? pc : this.scanner.fail(`no instruction follows the label ${label.name}`, label.at);
  }

  private indexOf({ at, name }: Label): number {
    return this.labels.get(name) ?? this.scanner.fail(unknown("label", name, [...this.labels.keys()]), at);
  }

  private findTable(operation: Operation, label: Label): void {
    const { name, action } = operation.opcode;
    const kind = action.kind === "switch" ? name : "array-data";
    let index = this.indexOf(label);
    while (isNop(this.slots[index])) index++;
    const slot = this.slots[index];
    if (slot?.statement.kind !== kind) this.scanner.fail(`${name} needs a .${kind} table at ${label.name}`, label.at);
    if (action.kind === "switch" && this.usedTables.has(slot)) {
      this.scanner.fail(`another switch already uses the table at ${label.name}`, label.at);
    }
    this.tables.set(operation, slot);
    this.usedTables.add(slot);
  }

  /** One pass, which says whether it changed anything. The pcs ahead of the current slot lag by `growth`. */
  private repair(): boolean {
    let growth = 0;
    let hasChanged = false;
    for (let index = 0; index < this.slots.length; index++) {
      const slot = this.slots[index];
      slot.pc += growth;
      const change =
        slot.statement.kind === "operation" ? this.widen(slot, index, growth) : this.settleTable(slot, index);
      growth += change;
      hasChanged ||= change !== 0;
    }
    this.codeUnits += growth;
    return hasChanged;
  }

  private widen(slot: Slot, index: number, growth: number): number {
    const { statement, size } = slot;
    if (statement.kind !== "operation" || statement.opcode.action.kind !== "goto" || !statement.label) return 0;
    const lag = this.indexOf(statement.label) > index ? growth : 0;
    const offset = this.pcOf(statement.label) + lag - slot.pc;
    const opcode = GOTOS.find((candidate) => candidate.size >= size && reaches(candidate, offset));
    if (!opcode || opcode === statement.opcode) return 0;
    slot.statement = { ...statement, opcode };
    slot.size = opcode.size;
    return opcode.size - size;
  }

  private settleTable(slot: Slot, index: number): number {
    const { size } = slot;
    if (slot.statement.kind !== "array-data" && !this.usedTables.has(slot)) {
      slot.size = 0;
      return -size;
    }
    if (slot.pc % 2 === 0) return 0;
    let before = index - 1;
    while (this.slots[before].size === 0) before--;
    const takesNop = !slot.isPadded && isNop(this.slots[before]);
    if (takesNop) this.slots[before].size = 0;
    else slot.isPadded = !slot.isPadded;
    const change = slot.isPadded ? NOP.size : -NOP.size;
    slot.pc += change;
    return change;
  }
}

const isNop = (slot: Slot | undefined): boolean =>
  slot?.statement.kind === "operation" && slot.statement.opcode === NOP;

const reaches = ({ format }: Opcode, offset: number): boolean => fitsBits(offset, LAYOUTS[format].offset?.bits ?? 0);

function sizeOf(statement: Statement): number {
  if (statement.kind === "operation") return statement.opcode.size;
  if (statement.kind === "array-data") return arrayPayloadSize(statement.bytes.length);
  return (statement.kind === "packed-switch" ? packedPayloadSize : sparsePayloadSize)(statement.cases.length);
}
