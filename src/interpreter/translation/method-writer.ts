// One translation while it is being written: the path that it is on, its jumps, and its exits to the loop.
//
// Instructions stay in their order. A labelled block is opened at the start for each branch target, and closed just before
// it, so a forward branch is a `break`. A backward branch starts over at the top, where a switch breaks to its target.
//
// Besides the registers there are three variables: `t` for a result on its way to a register, `way` for that switch, and
// `exit` for the number of the exit that was taken.
import { destination } from "../../dex/instructions.ts";
import type { VerifiedCode } from "../../dex/verifier/verified-code.ts";
import { ArithmeticText } from "../../runtime/generated/arithmetic-text.ts";
import type { Vm } from "../../runtime/vm.ts";
import type { Routine } from "../routine.ts";
import type { Paths } from "./paths.ts";
import { type Bookkeeping, createBookkeeping, Stretch } from "./stretch.ts";
import { FrameText } from "./variables.ts";

/** How a frame goes on in the loop, at the instruction with that index. */
export type Exit =
  // The instruction has not run, and those in `unpaid`, which led to it, have run but are not paid for.
  | {
      readonly kind: "before";
      readonly index: number;
      readonly unpaid: readonly number[];
      readonly awaitedLinking: boolean;
      /** Made when the exit is first taken, as most never are. */
      stretch?: Stretch;
    }
  // It is paid for, and needs the slow path. Or it is a call, and the stack is unwinding.
  | { readonly kind: "during"; readonly index: number }
  // The stack began to unwind on entry, or a back edge that leads here did that or fired the counter.
  | { readonly kind: "entry" | "back-edge"; readonly index: number };

/** What is known at one point of the code. */
interface Path {
  /** The instructions that have run since the last payment. */
  readonly unpaid: readonly number[];
  readonly notNull: readonly number[];
}

export class MethodWriter {
  readonly text = new FrameText();
  readonly arithmetic: ArithmeticText;
  readonly verified: VerifiedCode;
  readonly exits: Exit[] = [];
  /** The instruction being written. */
  index = 0;
  private unpaid: number[] = [];
  private notNull: number[] = [];
  /** `this`, unless the method overwrites it. */
  private readonly neverNull: readonly number[];
  private readonly books: Bookkeeping;
  /** For each target that only one branch leads to, what was known at that branch. */
  private readonly knownAtTarget = new Map<number, Path>();

  constructor(
    readonly vm: Vm,
    readonly routine: Routine,
    readonly paths: Paths,
    private readonly passBackEdge: (stretch: Stretch, depth: number) => boolean,
  ) {
    const { code, method } = routine;
    const self = code.registers - code.ins;
    this.arithmetic = new ArithmeticText(this.text, vm.stack);
    this.verified = vm.verifiedCode(method);
    this.books = vm.local(createBookkeeping);
    this.neverNull = method.isStatic || code.instructions.some((each) => destination(each) === self) ? [] : [self];
  }

  /** The code starts at the header, if there is one. That is the first way of the switch. */
  openBlocks(header: number | undefined): void {
    const { text } = this;
    const { targets, loopHeaders } = this.paths;
    if (loopHeaders.size > 0) text.open(`top: for (let way = ${header === undefined ? -1 : 0}; ; )`);
    for (let at = targets.length - 1; at >= 0; at--) text.line(`to${targets[at]}: {`);
    const cases = [...loopHeaders].map((header, way) => `case ${way}: break to${header};`);
    if (cases.length > 0) text.line(`switch (way) { ${cases.join(" ")} }`);
  }

  closeBlocks(): void {
    if (this.paths.loopHeaders.size > 0) this.text.close();
  }

  /** Comes before a branch target. `isFallenInto` says whether the instruction before it leads there too. */
  writeLabel(isFallenInto: boolean): void {
    if (isFallenInto) this.pay();
    this.text.line("}");
    const path = this.knownAtTarget.get(this.index);
    this.unpaid = path ? [...path.unpaid] : [];
    this.notNull = path ? [...path.notNull] : [];
  }

  /** Counts the instruction as run. No `leaveIf` may follow, or the loop would run it again. */
  commit(): void {
    this.unpaid.push(this.index);
  }

  pay(): void {
    if (this.unpaid.length > 0) this.text.line(`${this.helper("pay")}(${this.stretch()});`);
    this.unpaid = [];
  }

  /** An expression that pays for the path up to and with this instruction, by a helper that then runs it. */
  paying(helper: keyof Bookkeeping, operands: readonly string[] = []): string {
    this.commit();
    const call = `${this.helper(helper)}(${[this.stretch(), "depth", ...operands].join(", ")})`;
    this.unpaid = [];
    return call;
  }

  /** The statements of a branch. They leave the path as it is, for the way that is not taken. */
  jumpTo(pc: number): string {
    const { routine, unpaid, notNull } = this;
    const { ways, loopHeaders } = this.paths;
    const target = routine.indexOfPc(pc);
    if (target <= this.index) {
      const passes = `${this.text.bind(this.passBackEdge, "passBackEdge")}(${this.stretch(routine.backEdgeCost)}, depth)`;
      const leave = this.leaving({ kind: "back-edge", index: target });
      return `if (!${passes}) ${leave} way = ${[...loopHeaders].indexOf(target)}; continue top;`;
    }
    if (ways[target] === 1) this.knownAtTarget.set(target, { unpaid: [...unpaid], notNull: [...notNull] });
    const pays = ways[target] > 1 && unpaid.length > 0;
    return `${pays ? `${this.helper("pay")}(${this.stretch()}); ` : ""}break to${target};`;
  }

  /** Leaves the instruction to the loop, if the condition holds or there is none. */
  leaveIf(condition?: string): void {
    const { index, routine, unpaid } = this;
    const leave = this.leaving({
      kind: "before",
      index,
      unpaid: unpaid.slice(),
      awaitedLinking: routine.awaitsLinking(index),
    });
    this.text.line(condition ? `if (${condition}) ${leave}` : leave);
  }

  leaveDuringIf(condition: string): void {
    this.text.line(`if (${condition}) ${this.leaving({ kind: "during", index: this.index })}`);
  }

  leaving(exit: Exit): string {
    return `{ exit = ${this.exits.push(exit) - 1}; break body; }`;
  }

  /** The variable of a register that the instruction needs an object in. */
  object(register: number): string {
    const name = this.text.ref(register);
    if (!this.notNull.includes(register) && !this.neverNull.includes(register)) this.leaveIf(`${name} === null`);
    this.noteObject(register);
    return name;
  }

  noteObject(register: number): void {
    if (!this.notNull.includes(register)) this.notNull.push(register);
  }

  noteOverwritten(register: number): void {
    const at = this.notNull.indexOf(register);
    if (at >= 0) this.notNull.splice(at, 1);
  }

  private helper(name: keyof Bookkeeping): string {
    return this.text.bind(this.books[name], name);
  }

  private stretch(moreCycles = 0): string {
    return this.text.bind(new Stretch(this.routine, this.unpaid, moreCycles), "s");
  }
}
