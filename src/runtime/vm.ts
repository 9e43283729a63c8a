// One virtual machine: the parts of the runtime, and the calls that the core library makes into guest code.

import { javaMethodName } from "../dex/descriptors.ts";
import { verifyOnce } from "../dex/verifier/verdicts.ts";
import type { VerifiedCode } from "../dex/verifier/verified-code.ts";
import type { CostModel } from "../model/cost-model.ts";
import { LookUpCache } from "../profiling/look-up-cache.ts";
import { Clock } from "./clock.ts";
import { Dispatch } from "./dispatch.ts";
import type { CallObserver, ClassPath, CoreLibrary, Output, Packaging } from "./environment.ts";
import { Exceptions } from "./exceptions.ts";
import { Heap } from "./heap.ts";
import { initializing } from "./initialization.ts";
import { LinkFailure } from "./link-failure.ts";
import { Linker } from "./linker.ts";
import type { Method } from "./members.ts";
import { createNativeEntry } from "./native-entries.ts";
import { NOTHING_TO_READ, type Readables } from "./readables.ts";
import { findMethod } from "./resolution.ts";
import type { RuntimeClass } from "./runtime-class.ts";
import { RuntimeWork } from "./runtime-work.ts";
import { SiteTable } from "./sites.ts";
import { Stack } from "./stack.ts";
import { Monitors } from "./threads/monitors.ts";
import type { Schedule } from "./threads/ready-queue.ts";
import { Scheduler } from "./threads/scheduler.ts";
import { runSteps, type Steps } from "./threads/steps.ts";
import {
  type Entry,
  exactList,
  type GuestObject,
  highHalf,
  joinLong,
  lowHalf,
  type Value,
  type Word,
} from "./values.ts";

const NODE_STACK_BYTES = 984 * 1024;

const isLong = (value: Value): boolean => typeof value === "bigint";

function wordsOf(values: readonly Value[]): Word[] {
  const words = exactList<Word>();
  for (const value of values) {
    if (typeof value === "bigint") words.push(lowHalf(value), highHalf(value));
    else words.push(value);
  }
  return words;
}

export interface VmSetup {
  readonly classPath: ClassPath;
  readonly packaging: Packaging;
  readonly core: CoreLibrary;
  readonly output: Output;
  readonly readables?: Readables;
  readonly costs: CostModel;
  /** Whether the classes of the core and the JDK lie in a boot image. */
  readonly hasBootImage: boolean;
  readonly schedule: Schedule;
  /** A call that would be this deep throws StackOverflowError. The host's stack must have room for it. */
  readonly maxCallDepth: number;
  /** By default, what Node gives its main thread. */
  readonly hostStackBytes?: number;
  /** Called now and then during a long run. It may throw to stop the run. */
  readonly heartbeat?: (now: number) => void;
  readonly onLinked?: (klass: RuntimeClass) => void;
}

/** Whatever runs bytecode. */
export interface Engine {
  interpreterEntry(method: Method): Entry;
  classLinked(klass: RuntimeClass): void;
  /** From now on, compiled code must be able to leave the host's stack. */
  firstThreadStarted(): void;
}

export class Vm<E extends Engine = Engine> {
  readonly core: CoreLibrary;
  readonly output: Output;
  readonly readables: Readables;
  readonly costs: CostModel;
  readonly packaging: Packaging;
  readonly clock: Clock;
  readonly runtimeWork: RuntimeWork;
  readonly sites = new SiteTable();
  readonly stack: Stack;
  readonly scheduler: Scheduler;
  readonly monitors: Monitors;
  readonly lookUps = new LookUpCache();

  /** Set it before anything runs. */
  observer: CallObserver | undefined = undefined;
  readonly linker: Linker;
  readonly heap: Heap = new Heap(this);
  readonly exceptions: Exceptions = new Exceptions(this);
  readonly dispatch = new Dispatch((method) => this.defaultEntry(method));
  readonly engine: E;
  private readonly verified = new Map<Method, VerifiedCode>();
  private readonly locals = new Map<(vm: Vm) => unknown, unknown>();
  private numbersGiven = 0;

  constructor(setup: VmSetup, createEngine: (vm: Vm) => E) {
    this.core = setup.core;
    this.output = setup.output;
    this.readables = setup.readables ?? NOTHING_TO_READ;
    this.costs = setup.costs;
    this.clock = new Clock(setup.heartbeat ?? (() => {}));
    this.stack = new Stack(setup.maxCallDepth, setup.hostStackBytes ?? NODE_STACK_BYTES, this.sites);
    this.packaging = setup.packaging;
    this.runtimeWork = new RuntimeWork(this.clock, this.stack);
    this.scheduler = new Scheduler(this, setup.schedule);
    this.monitors = new Monitors(this.scheduler);
    this.linker = new Linker(setup.core, setup.classPath, setup.hasBootImage, (klass) => {
      this.engine.classLinked(klass);
      setup.onLinked?.(klass);
    });
    this.engine = createEngine(this);
  }

  /** Passes on what resolved, and throws the linkage error for what did not. */
  resolved<T>(outcome: T | LinkFailure): T {
    if (outcome instanceof LinkFailure) throw this.exceptions.linkage(outcome);
    return outcome;
  }

  classOf(descriptor: string): RuntimeClass {
    return this.resolved(this.linker.link(descriptor));
  }

  /** For natives, which name members that they know to exist. */
  methodOf(owner: string, signature: string): Method {
    const klass = this.classOf(owner);
    const method = findMethod(klass, signature) ?? this.linker.linkLateMethod(klass, signature);
    if (method) return method;
    const [member] = signature.split("(");
    const name = `method ${klass.name}.${member}`;
    throw this.exceptions.linkage(new LinkFailure("NoSuchMethodError", name, { owner, member, name }));
  }

  initialize(klass: RuntimeClass): void {
    if (!klass.isReady) this.runPinned(initializing(this, klass));
  }

  /** @throws InputError if the method's code is malformed. */
  verifiedCode(method: Method): VerifiedCode {
    const verified = this.verified.get(method) ?? verifyOnce(method.def, this.linker, method.klass.def.origin);
    this.verified.set(method, verified);
    return verified;
  }

  /** Frees memory. The method is verified again if it is needed again. */
  forgetVerifiedCode(method: Method): void {
    this.verified.delete(method);
  }

  /** Calls exactly this method, from the runtime or a native, which pins the thread. It does not initialize the method's class. */
  invoke(method: Method, ...values: Value[]): Value | undefined {
    const { stack } = this;
    const { depth } = stack;
    return this.resultOf(
      method,
      this.pinned(() => this.enter(method, depth, values), method),
    );
  }

  /** The same for a caller that can be suspended, and so pins nothing. */
  *calling(method: Method, ...values: Value[]): Steps<Value | undefined> {
    const { depth } = this.stack;
    return this.resultOf(method, (yield () => this.enter(method, depth, values)) as Word | undefined);
  }

  /** Runs steps to their end, for a caller that cannot be suspended. */
  runPinned<Result>(steps: Steps<Result>): Result {
    const { payer } = this.runtimeWork;
    return this.pinned(() => {
      this.runtimeWork.payer = payer;
      return runSteps(this, steps) as Result;
    });
  }

  invokeVirtual(declared: Method, receiver: GuestObject, ...values: Value[]): Value | undefined {
    return this.invoke(this.targetOf(declared, receiver), receiver, ...values);
  }

  targetOf(declared: Method, receiver: GuestObject): Method {
    const target = receiver.klass.targets.get(declared);
    if (!target) throw this.exceptions.notImplementing(receiver, declared);
    return target;
  }

  /** State that a module keeps for each virtual machine. `create` runs once, and is the key. */
  local<T>(create: (vm: Vm) => T): T {
    const known = this.locals.get(create);
    if (known !== undefined) return known as T;
    if (!this.locals.has(create)) this.locals.set(create, create(this));
    return this.locals.get(create) as T;
  }

  /** Sets generated sources apart: V8 shares what it learns between functions of equal text. */
  uniqueNumber(): number {
    return this.numbersGiven++;
  }

  private pinned<Result>(work: () => Result, callee?: Method): Result {
    const { stack, runtimeWork } = this;
    const { depth, pin } = stack;
    const { payer } = runtimeWork;
    stack.pin = () => {
      const culprit = runtimeWork.methodOf(payer) ?? callee;
      return culprit ? javaMethodName(culprit) : "the runtime";
    };
    runtimeWork.payer = undefined;
    try {
      return work();
    } finally {
      stack.depth = depth;
      stack.pin = pin;
      runtimeWork.payer = payer;
    }
  }

  private enter(method: Method, depth: number, values: readonly Value[]): Word | undefined {
    const words = values.some(isLong) ? wordsOf(values) : (values as readonly Word[]);
    return this.dispatch.entryOf(method)(depth, ...words);
  }

  private resultOf({ returnType }: Method, word: Word | undefined): Value | undefined {
    return returnType === "J" ? joinLong(word as number, this.stack.resultHigh) : word;
  }

  private defaultEntry(method: Method): Entry {
    if (method.hasCode) return this.engine.interpreterEntry(method);
    const native = method.isAbstract ? undefined : this.core.nativeOf(this, method);
    if (native) return createNativeEntry(this, method, native);
    return (depth) => {
      this.stack.depth = depth;
      throw this.runtimeWork.onBehalfOf(method, () => this.exceptions.noBody(method));
    };
  }
}
