// Decodes one instruction. The many encodings of an operation come out as one.
import { Malformed } from "../../dex/malformed.ts";
import type { Condition } from "../../dex/opcodes.ts";
import type { CallSites } from "./call-sites.ts";
import type { ConstantPool } from "./constant-pool.ts";
import { ClassCursor } from "./cursor.ts";
import type { JvmInstruction, Label } from "./model.ts";
import { Op, PLAIN_INSTRUCTIONS, VALUE_TYPES } from "./opcodes.ts";
import type { OldInstruction } from "./subroutines.ts";

const CONDITIONS: readonly Condition[] = ["eq", "ne", "lt", "ge", "gt", "le"];
const FIRST_ARRAY_TYPE = 4;

/** What code refers to. */
export interface DecodingContext {
  readonly owner: string;
  readonly pool: ConstantPool;
  readonly callSites: CallSites;
}

export class Decoder {
  readonly cursor: ClassCursor;
  /** Where the instructions so far can jump. */
  readonly targets = new Set<Label>();
  hasSubroutines = false;
  private start = 0;

  constructor(
    bytecode: Uint8Array,
    private readonly context: DecodingContext,
  ) {
    this.cursor = new ClassCursor(bytecode, 0, "an instruction");
  }

  /** Gives nothing for a nop. */
  next(): OldInstruction | undefined {
    this.start = this.cursor.offset;
    const opcode = this.cursor.u8();
    if (opcode === Op.nop) return undefined;
    const decoded =
      PLAIN_INSTRUCTIONS[opcode] ??
      this.member(opcode) ??
      this.local(opcode, false) ??
      this.jump(opcode) ??
      this.value(opcode) ??
      (opcode === Op.wide ? this.local(this.cursor.u8(), true) : undefined);
    if (!decoded) throw new Malformed(`the instruction at offset ${this.start} has an unknown opcode`);
    return decoded;
  }

  private member(opcode: number): JvmInstruction | undefined {
    const { cursor } = this;
    const { pool, callSites, owner } = this.context;
    switch (opcode) {
      case Op.getstatic:
        return { op: "getstatic", field: pool.field(cursor.u16()) };
      case Op.putstatic:
        return { op: "putstatic", field: pool.field(cursor.u16()) };
      case Op.getfield:
        return { op: "getfield", field: pool.field(cursor.u16()) };
      case Op.putfield:
        return { op: "putfield", field: pool.field(cursor.u16()) };
      case Op.invokevirtual:
        return { op: "invoke", dispatch: "virtual", method: pool.method(cursor.u16()) };
      case Op.invokespecial: {
        const method = pool.method(cursor.u16());
        const isDirect = method.name === "<init>" || method.owner === owner;
        return { op: "invoke", dispatch: isDirect ? "direct" : "super", method };
      }
      case Op.invokestatic:
        return { op: "invoke", dispatch: "static", method: pool.method(cursor.u16()) };
      // In these two, the index is followed by two redundant bytes, which the shift drops.
      case Op.invokeinterface:
        return { op: "invoke", dispatch: "interface", method: pool.method(cursor.u32() >>> 16) };
      case Op.invokedynamic:
        return { op: "invokedynamic", callSite: callSites.at(cursor.u32() >>> 16) };
      default:
        return undefined;
    }
  }

  private local(opcode: number, isWide: boolean): OldInstruction | undefined {
    const type = VALUE_TYPES[opcode - (opcode < Op.istore ? Op.iload : Op.istore)];
    if (!type && opcode !== Op.iinc && opcode !== Op.ret) return undefined;
    const local = isWide ? this.cursor.u16() : this.cursor.u8();
    if (type) return { op: opcode < Op.istore ? "load" : "store", type, local };
    if (opcode === Op.iinc) return { op: "increment", local, by: isWide ? this.cursor.s16() : this.cursor.s8() };
    this.hasSubroutines = true;
    return { op: "ret", local };
  }

  private jump(opcode: number): OldInstruction | undefined {
    const { cursor } = this;
    if (opcode >= Op.ifeq && opcode < Op.goto) {
      const condition = CONDITIONS[(opcode - Op.ifeq) % CONDITIONS.length];
      const type = opcode < Op.ifAcmpeq ? "int" : "ref";
      return { op: "if", condition, type, operands: opcode < Op.ifIcmpeq ? 1 : 2, target: this.target(cursor.s16()) };
    }
    switch (opcode) {
      case Op.ifnull:
      case Op.ifnonnull: {
        const condition = CONDITIONS[opcode - Op.ifnull];
        return { op: "if", condition, type: "ref", operands: 1, target: this.target(cursor.s16()) };
      }
      case Op.goto:
      case Op.gotoW:
        return { op: "goto", target: this.target(opcode === Op.goto ? cursor.s16() : cursor.s32()) };
      case Op.jsr:
      case Op.jsrW:
        this.hasSubroutines = true;
        return { op: "jsr", target: this.target(opcode === Op.jsr ? cursor.s16() : cursor.s32()) };
      case Op.tableswitch:
      case Op.lookupswitch:
        return this.switch(opcode === Op.tableswitch);
      default:
        return undefined;
    }
  }

  private switch(isDense: boolean): JvmInstruction {
    const { cursor } = this;
    cursor.skip(-cursor.offset & 3);
    const fallback = this.target(cursor.s32());
    const first = isDense ? cursor.s32() : 0;
    const count = isDense ? cursor.s32() - first + 1 : cursor.s32();
    const keys: number[] = [];
    const targets = cursor.list(count, () => {
      keys.push(isDense ? first + keys.length : cursor.s32());
      return this.target(cursor.s32());
    });
    if (count < 0 || keys.some((key, index) => index > 0 && key <= keys[index - 1])) {
      throw new Malformed(`the keys of the switch at offset ${this.start} do not ascend`);
    }
    return { op: "switch", keys, targets, fallback };
  }

  private value(opcode: number): JvmInstruction | undefined {
    const { cursor } = this;
    const { pool, callSites } = this.context;
    switch (opcode) {
      case Op.bipush:
      case Op.sipush:
        return { op: "const", value: { kind: "int", value: opcode === Op.bipush ? cursor.s8() : cursor.s16() } };
      case Op.ldc:
      case Op.ldcW:
      case Op.ldc2W:
        return callSites.load(opcode === Op.ldc ? cursor.u8() : cursor.u16());
      case Op.new:
        return { op: "new", type: pool.classType(cursor.u16()) };
      case Op.checkcast:
        return { op: "checkcast", type: pool.type(cursor.u16()) };
      case Op.instanceof:
        return { op: "instanceof", type: pool.type(cursor.u16()) };
      case Op.newarray:
        return this.newArray(`[${"ZCFDBSIJ".charAt(cursor.u8() - FIRST_ARRAY_TYPE)}`, 1);
      case Op.anewarray:
        return this.newArray(`[${pool.type(cursor.u16())}`, 1);
      case Op.multianewarray:
        return this.newArray(pool.type(cursor.u16()), cursor.u8());
      default:
        return undefined;
    }
  }

  private newArray(type: string, dimensions: number): JvmInstruction {
    if (dimensions > 0 && dimensions < type.length && type[dimensions - 1] === "[") {
      return { op: "new-array", type, dimensions };
    }
    throw new Malformed(`the instruction at offset ${this.start} makes no valid array`);
  }

  private target(distance: number): Label {
    this.targets.add(this.start + distance);
    return this.start + distance;
  }
}
