// One generated function while it is being written, and the ways in which its code leaves for the runtime.
//
// Generated code has four fixed variables: `depth`, the index of its frame; `cycles` (see Ledger); `thrown`, an
// exception on its way to a landing pad; and `way`, for loops with several entries.

import { isDynamicCall } from "../../dex/instructions.ts";
import { TUNING } from "../../model/tuning.ts";
import type { ProfilingInfo } from "../../profiling/profiling-info.ts";
import { ArithmeticText } from "../../runtime/generated/arithmetic-text.ts";
import { GeneratedCall } from "../../runtime/generated/generated-call.ts";
import type { RuntimeClass } from "../../runtime/runtime-class.ts";
import type { CodeTiering } from "../../runtime/tiering.ts";
import type { Word } from "../../runtime/values.ts";
import { type GuestObject, isGuestException } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import type { Compilation } from "../compilation.ts";
import type { CompiledGraph } from "../compile.ts";
import { levelsOf } from "../graph/environment.ts";
import type { Node, NodeOf } from "../graph/graph.ts";
import { canThrow } from "../graph/traits.ts";
import { type BaselineHelpers, createBaselineHelpers } from "./baseline-helpers.ts";
import { findFolded } from "./folding.ts";
import { Ledger } from "./ledger.ts";
import type { Place } from "./live-values.ts";
import { Source } from "./source.ts";
import { findVisibleBits } from "./visible-bits.ts";

function guestException(thrown: unknown): GuestObject {
  if (isGuestException(thrown)) return thrown;
  throw thrown;
}

/** How a frame leaves the host's stack at one place. */
export interface Suspension {
  readonly values: readonly Node[];
  /** It takes the cycles that the frame owes, and the words of those values. */
  readonly suspend: (depth: number, cycles: number, ...words: Word[]) => undefined;
}

/** What generated code is tied to. */
export interface CodeLinks {
  readonly tiering: CodeTiering;
  /** Absent while the program has one thread. */
  readonly suspensionAt: ((place: Place) => Suspension) | undefined;
}

export class FunctionWriter {
  readonly vm: Vm;
  readonly compilation: Compilation;
  readonly tiering: CodeTiering;
  readonly source: Source;
  readonly arithmetic: ArithmeticText;
  readonly ledger: Ledger;
  /** Present for baseline code that optimized code will replace. */
  readonly helpers: BaselineHelpers | undefined;
  readonly visibleBits: ReadonlySet<Node>;
  /** Writes the jump to the current block's landing pad, if it has one. */
  jumpToHandler: (() => void) | undefined;

  constructor(
    { compilation, graph, isFinalBaseline }: CompiledGraph,
    private readonly links: CodeLinks,
    foldsValues = TUNING.foldsValues,
  ) {
    const { tiering } = links;
    this.compilation = compilation;
    this.tiering = tiering;
    this.visibleBits = findVisibleBits(graph);
    this.source = new Source(foldsValues ? findFolded(graph, this.visibleBits) : new Set());
    this.vm = compilation.vm;
    this.arithmetic = new ArithmeticText(this.source, this.vm.stack);
    const isShortLived = compilation.isBaseline && !isFinalBaseline && compilation.options.maxTier === "optimized";
    this.helpers = isShortLived && TUNING.keepsBaselineSmall ? this.vm.local(createBaselineHelpers) : undefined;
    this.ledger = new Ledger(this.source, this.vm.clock, tiering.meter, this.helpers?.pay);
  }

  get profilingInfo(): ProfilingInfo<RuntimeClass> | undefined {
    return this.compilation.context.profilingInfos.get(this.compilation.method);
  }

  get isSuspendable(): boolean {
    return this.links.suspensionAt !== undefined;
  }

  get resultHigh(): string {
    return this.arithmetic.resultHigh;
  }

  /** Writes a call of an entry, whose result becomes the node's value. */
  call(node: Node, entry: string): void {
    const { source } = this;
    const { site, frames } = this.siteOf(node);
    this.ledger.pay();
    source.line(`${source.bind(this.vm.stack.sites, "sites")}[depth] = ${site};`);
    const { observer } = this.vm;
    const receiver =
      node.is("invoke") && isDynamicCall(node.op.source) ? `${source.word(node.inputs[0])}.klass` : "undefined";
    if (observer) source.line(`${source.bind(observer, "observer")}.calling(depth, ${receiver});`);
    const args = [`depth + ${frames}`].concat(source.wordsOfAll(node.inputs));
    this.catching(node, () => source.assign(node, `${entry}(${args.join(", ")})`, this.resultHigh));
  }

  /** The same for baseline code, whose helper also finds the entry. */
  callThroughHelper(node: NodeOf<"invoke">, helpers: BaselineHelpers): void {
    const { source } = this;
    const { site, frames } = this.siteOf(node);
    const isBound = node.op.dispatch === "direct";
    // An observer is told the receiver's class even if the compiler has bound the call.
    const name = isBound && !(this.vm.observer && isDynamicCall(node.op.source)) ? "call" : "callVirtual";
    const words = source.wordsOfAll(node.inputs);
    const call = source.bind(new GeneratedCall(this.vm, node.op.method, isBound, site, frames), "site");
    const args = [source.bind(this.tiering.meter, "meter"), this.ledger.handOver(), call, "depth"];
    if (name === "callVirtual") args.push(`${words[0]}.klass`);
    const expression = `${source.bind(helpers[name], name)}(${args.concat(words).join(", ")})`;
    this.catching(node, () => source.assign(node, expression, this.resultHigh));
  }

  /** Follows whatever may have started to unwind the stack. */
  suspendIfUnwinding(place: Place): void {
    const suspension = this.links.suspensionAt?.(place);
    if (!suspension) return;
    const { source, ledger, vm } = this;
    const args = ["depth", ledger.owed, ...suspension.values.flatMap((value) => source.words(value))];
    source.line(
      `if (${source.bind(vm.stack, "stack")}.isUnwinding) return ${source.bind(suspension.suspend, "suspend")}(${args.join(", ")});`,
    );
  }

  /** Writes a check that throws what `create` makes of the operands. */
  throwIf(node: Node, condition: string, create: (...operands: never[]) => GuestObject, ...operands: string[]): void {
    this.source.open(`if (${condition})`);
    this.ledger.aside(() => this.throwPaid(this.helperCall(node, create, false, operands)));
    this.source.close();
  }

  /** Writes a throw of an expression that has paid the ledger's balance, or comes after that was done. */
  throwPaid(exception: string): void {
    if (!this.jumpToHandler) {
      this.source.line(`throw ${exception};`);
      return;
    }
    this.source.line(`${this.source.variable("thrown")} = ${exception};`);
    this.ledger.markPaid();
    this.jumpToHandler();
  }

  /** An expression that runs `helper` with the stack and the clock up to date. Write it inside `catching`. */
  runtimeCall(node: Node, helper: (...operands: never[]) => unknown, ...operands: string[]): string {
    return this.helperCall(node, helper, true, operands);
  }

  /** Sends what the written code throws to the landing pad. Only code that has a pad catches. */
  catching(node: Node, write: () => void): void {
    const { source } = this;
    if (!this.jumpToHandler || !canThrow(node)) {
      write();
      return;
    }
    source.open("try");
    write();
    source.close("catch (error)");
    this.ledger.aside(() => this.throwPaid(`${source.bind(guestException, "guestException")}(error)`));
    source.close();
  }

  /** With `refunds`, the cycles paid before the helper are given back if it returns, so both paths meet owing the same. */
  private helperCall(
    node: Node,
    helper: (...operands: never[]) => unknown,
    refunds: boolean,
    operands: string[],
  ): string {
    const { clock, stack, runtimeWork } = this.vm;
    const { method } = this.compilation;
    const { meter } = this.tiering;
    const { site, frames } = this.siteOf(node);
    // The part of the balance that is known now stays out of the text.
    const { fixed, varies } = this.ledger.balance;
    const slowPath = (depth: number, varying: number, first: never, second: never): unknown => {
      const cycles = (fixed + varying) | 0;
      clock.spend(meter, cycles);
      stack.sites[depth] = site;
      stack.depth = depth + frames;
      const result = runtimeWork.onBehalfOf(method, () => helper(first, second));
      if (refunds) clock.spend(meter, -cycles | 0);
      return result;
    };
    const name = this.source.bind(slowPath, node.kind.replace("-", "_"));
    return `${name}(${["depth", varies ? "cycles" : "0"].concat(operands).join(", ")})`;
  }

  private siteOf({ environment }: Node): { site: number; frames: number } {
    const locations = levelsOf(environment).map(({ method, pc }) => ({ method, pc }));
    return { site: this.vm.sites.register(locations, 1, this.tiering.meter), frames: locations.length };
  }
}
