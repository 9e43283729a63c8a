// What happens when a guard fails (QuickExceptionHandler::DeoptimizeSingleFrame).
import { keyOfPath } from "../profiling/encoding.ts";
import type { RuntimeClass } from "../runtime/runtime-class.ts";
import type { DeoptimizationPoint } from "../runtime/tiering.ts";
import type { GuestObject, Word } from "../runtime/values.ts";
import type { CompiledCode } from "./compiled-code.ts";
import type { Jit } from "./jit.ts";

interface GuardFailure {
  readonly point: DeoptimizationPoint;
  readonly depth: number;
  readonly words: readonly Word[];
  /** Absent for a guard on the class hierarchy. */
  readonly receiver: GuestObject | undefined;
}

export function deoptimize(
  jit: Jit,
  code: CompiledCode,
  { point, depth, words, receiver }: GuardFailure,
): Word | undefined {
  const { reason, frames } = point;
  const { vm } = jit;
  jit.log.record(code.method, {
    type: "deoptimization",
    reason,
    compilation: code.index,
    path: frames.map(({ pc }) => pc),
    frames: frames.map(({ method }) => method.descriptor),
    receiver: receiver?.klass.descriptor,
    recorded: receiver && recordReceiver(jit, point, receiver.klass),
    uninstalled: jit.codeCache.uninstall(code),
  });
  vm.runtimeWork.chargeTo(code.method, vm.costs.deoptimization * frames.length);
  return jit.interpreter.resume(frames, words, depth);
}

/**
 * Says whether a cache holds the class now. When the path has a key but the outermost method has no cache with it,
 * the class is lost. ART does that too.
 */
function recordReceiver(jit: Jit, { frames }: DeoptimizationPoint, klass: RuntimeClass): boolean {
  const { policy } = jit.options;
  const [outermost, innermost] = [frames[0], frames[frames.length - 1]];
  const path = frames.map(({ pc }) => pc);
  const usesPath = policy.deoptimizationRecordsIn === "outermost";
  const key = usesPath ? keyOfPath(path, outermost.method.codeUnits, policy.inlineMaxCodeUnits) : undefined;
  const holder = key === undefined ? innermost.method : outermost.method;
  const cache = jit.profilingInfos.get(holder)?.inlineCaches.get(key ?? innermost.pc);
  if (!cache) return false;
  const filled = cache.classes.length;
  cache.addIfFree(klass);
  if (cache.classes.length > filled) jit.log.recordFilledSlot(holder, cache, "deoptimization");
  return cache.classes.includes(klass);
}
