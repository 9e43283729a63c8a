import { isWideType, type ValueType, valueTypeOf } from "../dex/descriptors.ts";
import { isDynamicCall } from "../dex/instructions.ts";
import type { Instruction } from "../dex/model.ts";
import type { Method } from "../runtime/members.ts";
import { registerWordsSource, slotOf } from "../runtime/registers.ts";
import type { RuntimeClass } from "../runtime/runtime-class.ts";
import type { Entry, GuestObject, Word } from "../runtime/values.ts";
import type { Vm } from "../runtime/vm.ts";
import type { Routine } from "./routine.ts";

/** Calls an entry with arguments that lie in a frame. */
type Bridge = (entry: Entry, depth: number, base: number, slots: readonly number[]) => Word | undefined;

export interface InvokeTarget {
  readonly method: Method;
  /** Set by the first call that is interpreted. */
  routine: Routine | undefined;
}

const bridgesByTypes = (): Map<string, Bridge> => new Map();

/** What it remembers of receivers is only for the host's speed; the JIT never sees it. */
export class LinkedInvoke {
  readonly types: ValueType[] = [];
  /** Each argument's slot in the caller's frame. */
  readonly slots: number[] = [];
  /** Pairs of a slot in the caller's frame and its distance from the first argument's in the callee's. */
  readonly referenceMoves: number[] = [];
  readonly wordMoves: number[] = [];
  readonly resultType: ValueType;
  readonly hasReceiver: boolean;
  readonly isDynamic: boolean;
  callee: InvokeTarget;
  calleeClass: RuntimeClass | undefined = undefined;
  private callees: Map<RuntimeClass, InvokeTarget> | undefined = undefined;
  private bridge: Bridge | undefined = undefined;

  constructor(
    private readonly vm: Vm,
    instruction: Instruction,
    readonly declared: Method,
    /** Negative if the result is dropped. */
    readonly resultSlot: number,
  ) {
    const descriptors = declared.argumentTypes;
    for (let index = 0, word = 0; index < descriptors.length; index++, word++) {
      const type = valueTypeOf(descriptors[index]);
      const from = slotOf(instruction.registers[word]);
      const to = slotOf(word);
      this.types.push(type);
      this.slots.push(from);
      (type === "ref" ? this.referenceMoves : this.wordMoves).push(from, to);
      if (!isWideType(descriptors[index])) continue;
      this.wordMoves.push(from + 1, to + 1);
      word++;
    }
    this.resultType = valueTypeOf(declared.returnType);
    this.hasReceiver = !declared.isStatic;
    this.isDynamic = isDynamicCall(instruction);
    this.callee = { method: declared, routine: undefined };
  }

  retarget(receiver: GuestObject): void {
    const { klass } = receiver;
    this.callees ??= new Map();
    let callee = this.callees.get(klass);
    if (!callee) {
      callee = { method: this.vm.targetOf(this.declared, receiver), routine: undefined };
      this.callees.set(klass, callee);
    }
    this.callee = callee;
    this.calleeClass = klass;
  }

  callEntry(method: Method, depth: number, base: number): Word | undefined {
    this.bridge ??= this.findBridge();
    return this.bridge(method.entry ?? this.vm.dispatch.entryOf(method), depth, base, this.slots);
  }

  private findBridge(): Bridge {
    const bridges = this.vm.local(bridgesByTypes);
    const key = this.types.join();
    const known = bridges.get(key);
    if (known) return known;
    const words = this.types.flatMap((type, index) => registerWordsSource("registers", `base + slots[${index}]`, type));
    const source = `return (entry, depth, base, slots) => entry(${["depth", ...words].join(", ")});`;
    const bridge: Bridge = new Function("registers", source)(this.vm.stack.registers);
    bridges.set(key, bridge);
    return bridge;
  }
}
