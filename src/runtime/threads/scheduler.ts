// Runs the guest's threads in turn, on one virtual core.
//
// All threads share the host's one stack. A thread gives it up by unwinding: each frame saves what it needs and returns.
// To go on, the innermost frame is resumed first, and each result or exception is handed to the next.
//
// A thread is pinned while it has a frame that cannot do that, such as a plain native that has called the guest. The main
// thread always is, so that a program with one thread pays nothing. A pinned thread gives way by running the scheduler on
// top of itself, and is buried there until whatever runs above it has unwound.
import { LimitError } from "../../model/errors.ts";
import { isGuestException } from "../values.ts";
import type { Vm } from "../vm.ts";
import { BurialWatch } from "./burial.ts";
import { describeBurial, describeDeadlock } from "./deadlock.ts";
import { ReadyQueue, type Schedule } from "./ready-queue.ts";
import { runSteps, type Steps } from "./steps.ts";
import { type CallResult, Thread, type Wait } from "./thread.ts";

export const MAX_LIVE_THREADS = 20_000;

/** A pinned worker keeps the core this many turns longer, in the hope that it need not bury others. */
const PINNED_GRACE_TURNS = 100;
/** An app whose own threads all wait for messages is at rest, if its daemons send none for this long. */
const REST_SECONDS = 60;
/** A switch takes the host about as long as this many cycles of compiled code do. */
const HOST_WORK_EACH_SWITCH = 10_000;

/** The virtual clock counts exactly only below 2 ** 53. */
const LATEST_WAKING = 2 ** 52;

const NOTHING: CallResult = () => {};

export class Scheduler {
  readonly main = new Thread(0, "main");
  current = this.main;
  /** All that were ever started, by id. */
  readonly threads: Thread[] = [this.main];
  readonly live = new Set<Thread>(this.threads);
  /** Whether compiled code must be able to leave the host's stack. It stays so, once it is. */
  suspendsFrames: boolean;
  /** Told when a thread gets the core, and when the core goes idle. */
  onSwitch: ((next: Thread | undefined) => void) | undefined;

  private readonly queue: ReadyQueue;
  private liveUserThreads = 1;
  private turnEnd = Infinity;
  private overdueTurns = 0;
  private busyAtTurnStart = 0;
  /** Set while the stack unwinds only because the schedule is stressed. */
  private isDrill = false;
  private readonly burial: BurialWatch;
  private lastUserWork = 0;
  /** Tells the main thread why it was woken. */
  private isAtRest = false;

  constructor(
    private readonly vm: Vm,
    private readonly schedule: Schedule,
  ) {
    this.queue = new ReadyQueue(schedule);
    this.burial = new BurialWatch(vm.costs.cyclesPerMicrosecond);
    this.suspendsFrames = schedule.isStressed;
    vm.clock.onTurnEnd = (depth) => this.endTurn(depth);
    this.setTurnEnd(Infinity);
  }

  cyclesOf(thread: Thread): number {
    return thread.cycles + (thread === this.current ? this.busy - this.busyAtTurnStart : 0);
  }

  /** Runs one call that the launcher makes on the main thread. */
  runOnMain<Result>(steps: Steps<Result>): Result {
    const { vm, main } = this;
    vm.stack.depth = 0;
    if (!this.schedule.isStressed) return vm.runPinned(steps);
    let result: Result | undefined;
    main.frames.push(
      (outcome) => {
        result = outcome() as Result;
      },
      () => runSteps(vm, steps),
    );
    while (!this.resume(main)) this.serveOthers(() => "the launcher");
    return result as Result;
  }

  /** The thread is ready at once, and the caller keeps the core. `body` must let no guest exception out. */
  start(name: string, isDaemon: boolean, body: Steps): Thread {
    const { vm } = this;
    if (this.live.size >= MAX_LIVE_THREADS)
      throw vm.exceptions.create("OutOfMemoryError", `unable to create a thread: ${MAX_LIVE_THREADS} are alive`);
    const thread = new Thread(this.threads.length, name);
    thread.isDaemon = isDaemon;
    thread.frames.push(() => runSteps(vm, body));
    this.threads.push(thread);
    this.live.add(thread);
    if (!isDaemon) this.liveUserThreads++;
    this.queue.add(thread);
    if (this.turnEnd === Infinity) this.startTurn();
    if (!this.suspendsFrames) {
      this.suspendsFrames = true;
      vm.engine.firstThreadStarted();
    }
    return thread;
  }

  /** Gives up the core until `wake` is called for this thread, or until the deadline. */
  *wait(wait: Wait, deadline = Infinity): Steps {
    yield () => {
      this.current.wait = wait;
      this.queue.setDeadline(this.current, deadline);
      this.giveWay();
    };
  }

  /** Lets the threads that are ready have a turn. */
  *yield(): Steps {
    if (this.othersAreReady()) yield () => this.requeue();
  }

  /** It does nothing to a thread that is not waiting. */
  wake(thread: Thread): void {
    if (thread.wait) this.queue.add(thread);
  }

  /** Has a waiting thread wait for something else, with no deadline. */
  redirect(thread: Thread, wait: Wait): void {
    thread.wait = wait;
    this.queue.setDeadline(thread, Infinity);
  }

  /** For the main thread, once the program's `main` is over. */
  *waitForUserThreads(isNeeded = (): boolean => false): Steps {
    while (this.liveUserThreads > 1 && !isNeeded()) if (yield* this.waitOrRest({ kind: "other-threads" })) return;
  }

  /** Like `wait`, but the main thread is also woken when the app has come to rest. Says whether it has. */
  *waitOrRest(wait: Wait, deadline = Infinity): Steps<boolean> {
    yield* this.wait(wait, deadline);
    const { isAtRest } = this;
    this.isAtRest = false;
    return isAtRest;
  }

  private hasComeToRest(): boolean {
    const patience = this.lastUserWork + REST_SECONDS * 1e6 * this.vm.costs.cyclesPerMicrosecond;
    const isIdle = ({ isDaemon, wait, deadline }: Thread): boolean =>
      isDaemon || (deadline === Infinity && (wait?.kind === "message" || wait?.kind === "other-threads"));
    return this.queue.nextDeadline > patience && isIdle(this.main) && [...this.live].every(isIdle);
  }

  private get busy(): number {
    return this.vm.clock.now - this.vm.clock.idle;
  }

  private othersAreReady(): boolean {
    this.queue.wakeDue(this.vm.clock.now);
    return this.queue.first !== undefined;
  }

  private setTurnEnd(time: number): void {
    this.turnEnd = time;
    this.vm.clock.endTurnAt(this.schedule.isStressed ? 0 : time);
  }

  private startTurn(): void {
    this.setTurnEnd(this.live.size > 1 ? this.vm.clock.now + this.queue.drawQuantum() : Infinity);
  }

  private endTurn(depth: number): void {
    const { stack, clock } = this.vm;
    stack.depth = depth;
    if (clock.now >= this.turnEnd) {
      const mayGiveWay = !stack.pin || this.current === this.main || ++this.overdueTurns > PINNED_GRACE_TURNS;
      if (this.othersAreReady() && mayGiveWay) {
        this.requeue();
        return;
      }
      this.startTurn();
    }
    this.isDrill = this.schedule.isStressed && !stack.pin;
    stack.isUnwinding = this.isDrill;
  }

  private requeue(): void {
    this.queue.add(this.current);
    this.giveWay();
  }

  private giveWay(): void {
    const { stack, clock } = this.vm;
    const { pin } = stack;
    this.current.backtrace = stack.backtrace();
    if (pin) clock.withCharge(() => this.serveOthers(pin));
    else stack.isUnwinding = true;
  }

  /** Runs other threads on top of the current one, until its own turn comes again. */
  private serveOthers(pinnedBy: () => string): void {
    const { stack, runtimeWork } = this.vm;
    const [own, { pin }, { payer }] = [this.current, stack, runtimeWork];
    own.pinnedBy = pinnedBy;
    stack.pin = undefined;
    runtimeWork.payer = undefined;
    stack.registers.raiseFloor();
    for (let next = this.switchToNext(own); next !== own; next = this.switchToNext(own)) {
      if (this.resume(next)) this.end(next);
    }
    stack.registers.lowerFloor();
    own.pinnedBy = undefined;
    stack.pin = pin;
    runtimeWork.payer = payer;
  }

  /** Runs the thread's frames until it gives way. Says whether it has none left. */
  private resume({ frames }: Thread): boolean {
    const { stack } = this.vm;
    let outcome = NOTHING;
    for (let frame = frames.pop(); frame; frame = frames.pop()) {
      try {
        const result = frame(outcome);
        outcome = () => result;
      } catch (thrown) {
        if (!isGuestException(thrown) || frames.length === 0) throw thrown;
        outcome = () => {
          throw thrown;
        };
      }
      if (!stack.isUnwinding) continue;
      stack.finishUnwinding(frames);
      outcome = NOTHING;
      if (!this.isDrill) return false;
      this.isDrill = false;
    }
    return true;
  }

  private end(thread: Thread): void {
    thread.hasEnded = true;
    thread.backtrace = new Int32Array(0);
    this.vm.monitors.releaseAll();
    this.live.delete(thread);
    if (!thread.isDaemon) this.liveUserThreads--;
    if (this.main.wait?.kind === "other-threads" && this.liveUserThreads === 1) this.wake(this.main);
  }

  /** `top` is the pinned thread that the scheduler runs on. */
  private switchToNext(top: Thread): Thread {
    const { clock, lookUps, monitors, stack } = this.vm;
    const last = this.current;
    if (!last.isDaemon) this.lastUserWork = clock.now;
    const next = this.takeNext(top);
    last.cycles = this.cyclesOf(last);
    this.busyAtTurnStart = this.busy;
    this.overdueTurns = 0;
    if (next !== last) {
      last.lookUpKeys = lookUps.exchange(next.lookUpKeys, !last.hasEnded);
      monitors.switchTo(next, last);
      for (const klass of last.initializing) klass.isReady = false;
      for (const klass of next.initializing) klass.isReady = true;
      this.current = next;
    }
    stack.restore(next.backtrace);
    this.startTurn();
    this.onSwitch?.(next);
    clock.noteHostWork(HOST_WORK_EACH_SWITCH);
    return next;
  }

  /** When no thread is ready, the clock idles to the next deadline. */
  private takeNext(top: Thread): Thread {
    const { queue, vm } = this;
    const { clock } = vm;
    for (;;) {
      queue.wakeDue(clock.now);
      const next = queue.take((thread) => thread === top || thread.pinnedBy === undefined);
      if (next) {
        this.burial.noteTurn(next);
        return next;
      }
      const buried = queue.first;
      if (!buried && this.hasComeToRest()) {
        this.isAtRest = true;
        this.wake(this.main);
        continue;
      }
      if (buried && this.burial.isStuck(top, buried, clock.now, queue.nextDeadline))
        throw describeBurial(vm, top, buried);
      if (queue.nextDeadline === Infinity) throw new LimitError(describeDeadlock(vm));
      if (queue.nextDeadline > LATEST_WAKING)
        throw new LimitError("every thread waits for longer than the virtual clock can run");
      this.onSwitch?.(undefined);
      clock.idleUntil(queue.nextDeadline);
    }
  }
}
