import type { Method } from "../members.ts";
import type { RuntimeClass } from "../runtime-class.ts";
import type { Entry, GuestObject } from "../values.ts";
import type { Vm } from "../vm.ts";

/**
 * A call in short-lived code: a translation, or baseline. It finds its callee through this object, and not through a
 * prototype or a cell. So V8 inlines no callee there, and has nothing to throw away when the callee gets new code.
 */
export class GeneratedCall {
  /** The last receiver's class, and the method that the call reached for it. */
  private receiverClass: RuntimeClass | undefined = undefined;
  private target: Method;

  constructor(
    private readonly vm: Vm,
    private readonly declared: Method,
    /** Whether it reaches `declared` whatever the receiver is. */
    private readonly isBound: boolean,
    private readonly site: number,
    /** The caller's frames: one, and one for each method that was inlined on the way to the call. */
    readonly frames: number,
  ) {
    this.target = declared;
  }

  /** Stores the site, and gives the entry to call. */
  prepare(depth: number): Entry {
    const { vm, target } = this;
    vm.stack.sites[depth] = this.site;
    vm.observer?.calling(depth, this.receiverClass);
    return target.entry ?? vm.dispatch.entryOf(target);
  }

  /** The caller reads `klass`, since there V8 sees few shapes of receiver. Here it would see them all, which is slow. */
  prepareVirtual(depth: number, klass: RuntimeClass, receiver: GuestObject): Entry {
    if (klass !== this.receiverClass) {
      if (!this.isBound) this.target = klass.targets.get(this.declared) ?? this.throwNotImplementing(depth, receiver);
      this.receiverClass = klass;
    }
    return this.prepare(depth);
  }

  private throwNotImplementing(depth: number, receiver: GuestObject): never {
    const { stack, sites, runtimeWork, exceptions, observer } = this.vm;
    stack.sites[depth] = this.site;
    // Compiled code tells the observer before it looks for the method, and the interpreter after.
    if (sites.codeOf(this.site)) observer?.calling(depth, receiver.klass);
    stack.depth = depth + this.frames;
    throw runtimeWork.onBehalfOf(sites.methodOf(this.site), () => exceptions.notImplementing(receiver, this.declared));
  }
}
