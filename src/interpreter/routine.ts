import { type ValueType, valueTypeOf } from "../dex/descriptors.ts";
import type { Code } from "../dex/model.ts";
import { slotOfAddress } from "../profiling/look-up-cache.ts";
import type { Meter } from "../runtime/clock.ts";
import type { Method } from "../runtime/members.ts";
import { slotOf } from "../runtime/registers.ts";
import type { InterpreterCounter, InterpreterTiering } from "../runtime/tiering.ts";
import { compiledPrices, interpreterPrices } from "./instruction-cost.ts";
import type { Interpreter } from "./interpreter.ts";
import { storeCheckLink } from "./links.ts";
import { NO_SLOT, namesOwnField, probes } from "./look-ups.ts";
import type { Script } from "./loop.ts";
import { decode, Op, STRIDE } from "./quick-code.ts";
import { Translations } from "./translation/translator.ts";

/** The interpreter's state for one method that it has run. */
export class Routine implements Script {
  readonly code: Code;
  readonly words: number[];
  readonly links: unknown[];
  readonly sites: number[] = [];
  readonly registerCount: number;
  /** The time at which it was first interpreted. */
  readonly firstRun: number;
  readonly catches: boolean;
  readonly counter: InterpreterCounter;
  readonly entryCost: number;
  readonly meter: Meter;
  readonly firstArgumentSlot: number;
  readonly argumentTypes: readonly ValueType[];
  readonly call: Script["call"];
  readonly runSlowly: Script["runSlowly"];
  readonly backEdgeCost: number;
  readonly translations = new Translations();
  private readonly firstSite: number;
  private neverStored: Set<number> | undefined = undefined;
  private readonly offsetOfPc: ReadonlyMap<number, number>;

  constructor(
    private readonly interpreter: Interpreter,
    readonly method: Method,
    readonly tiering: InterpreterTiering,
  ) {
    const { vm } = interpreter;
    const { isInBootImage } = method.klass;
    const prices = vm.local(isInBootImage ? compiledPrices : interpreterPrices);
    const verified = vm.verifiedCode(method);
    const { words, links, offsetOfPc } = decode(method, verified, prices, {
      storeCheck: vm.local(storeCheckLink),
      backEdge: (base, pc, depth) => interpreter.passBackEdge(this, base, pc, depth),
    });
    this.code = verified.code;
    this.words = words;
    this.links = links;
    this.offsetOfPc = offsetOfPc;
    this.firstSite = vm.sites.register([{ method, pc: 0 }], this.code.codeUnits);
    for (const { pc } of this.code.instructions) this.sites.push(this.firstSite + pc);
    this.registerCount = this.code.registers;
    this.firstRun = vm.clock.now;
    this.catches = this.code.tries.length > 0;
    this.counter = tiering.counterFor(method);
    this.entryCost = prices.entry;
    this.backEdgeCost = prices.backEdge;
    this.meter = vm.clock.newMeter();
    this.firstArgumentSlot = slotOf(this.code.registers - this.code.ins);
    this.argumentTypes = method.argumentTypes.map(valueTypeOf);
    this.call = interpreter.call;
    this.runSlowly = (index, base, depth) => interpreter.runSlowly(this, index, base, depth);
    if (!isInBootImage) this.assignLookUpSlots(vm.packaging.addressOf(method.klass.def, method.def));
  }

  countEntry(): void {
    if (this.counter.countEntry()) this.tiering.entryCounterFired(this.method);
  }

  miss(index: number): number {
    this.weighMiss(index);
    this.storeLookUp(index);
    return this.interpreter.vm.costs.interpreterMiss;
  }

  /** An instruction's first run always misses. Whether it is then stored in the cache depends on what it resolves to. */
  missFirst(index: number): void {
    if (this.lookUpSlot(index) === NO_SLOT) return;
    const { clock, costs, lookUps } = this.interpreter.vm;
    lookUps.probes++;
    this.weighMiss(index);
    clock.spend(this.meter, costs.interpreterMiss);
  }

  storeLookUp(index: number): void {
    const slot = this.lookUpSlot(index);
    if (slot !== NO_SLOT && !this.neverStored?.has(index)) this.interpreter.vm.lookUps.store(slot, this.sites[index]);
  }

  neverStore(index: number): void {
    this.neverStored ??= new Set();
    this.neverStored.add(index);
  }

  isLinked(index: number): boolean {
    return (this.words[index * STRIDE] & 0xff) !== Op.slow;
  }

  /** Whether the instruction names something, and has not yet run. */
  awaitsLinking(index: number): boolean {
    return this.code.instructions[index].opcode.reference !== undefined && !this.isLinked(index);
  }

  costOf(index: number): number {
    return this.words[index * STRIDE] >> 8;
  }

  probedSlot(index: number): number {
    return probes(this.code.instructions[index]) ? this.lookUpSlot(index) : NO_SLOT;
  }

  indexOfPc(pc: number): number {
    return (this.offsetOfPc.get(pc) ?? 0) / STRIDE;
  }

  pcOfSite(site: number): number {
    return site - this.firstSite;
  }

  /** The slot that the instruction at `index` moves a result or an exception into, or -1 if it does neither. */
  receivingSlot(index: number, kind: "move-result" | "move-exception"): number {
    const instruction = this.code.instructions.at(index);
    return instruction?.opcode.action.kind === kind ? slotOf(instruction.registers[0]) : -1;
  }

  /** Replaces an instruction's operation, now that its operand is linked. */
  quicken(index: number, operation: number, link: unknown): void {
    this.words[index * STRIDE] = (this.words[index * STRIDE] & ~0xff) | operation;
    this.links[index] = link;
  }

  private lookUpSlot(index: number): number {
    return this.words[index * STRIDE + 3];
  }

  private assignLookUpSlots(address: number): void {
    const { instructions } = this.code;
    for (let index = 0; index < instructions.length; index++) {
      if (probes(instructions[index]))
        this.words[index * STRIDE + 3] = slotOfAddress(address + 2 * instructions[index].pc);
    }
  }

  private weighMiss(index: number): void {
    const {
      vm,
      missWeights: { missWeight, uiMissWeight, weighsOwnFieldMisses },
    } = this.interpreter;
    const weighs = weighsOwnFieldMisses || !namesOwnField(this.code.instructions[index], this.method);
    this.counter.countMiss(weighs ? (vm.scheduler.current.isUiThread ? uiMissWeight : missWeight) : 0);
  }
}
