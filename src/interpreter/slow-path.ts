// What the loop leaves out: an instruction's first run, the rare instructions, and every failure.

import { fillArrayData } from "../runtime/array-data.ts";
import { initializing } from "../runtime/initialization.ts";
import { slotOf } from "../runtime/registers.ts";
import { callOf, resolveType } from "../runtime/resolution.ts";
import { runSteps } from "../runtime/threads/steps.ts";
import type { GuestArray, GuestObject } from "../runtime/values.ts";
import type { Vm } from "../runtime/vm.ts";
import type { LinkedInvoke } from "./linked-invoke.ts";
import { classToInitialize, link } from "./linking.ts";
import { type Link, Op, STRIDE } from "./quick-code.ts";
import type { Routine } from "./routine.ts";

/** The part of an instruction that comes after initializing a class. */
export type Rest = (base: number) => undefined;

/** If the stack starts to unwind, it gives what the frame must run once it is resumed, if that is not the next instruction. */
export function runSlowly(vm: Vm, routine: Routine, index: number, base: number, depth: number): Rest | undefined {
  if (!routine.isLinked(index) && !link(vm, routine, index)) return runRare(vm, routine, index, base);
  const klass = classToInitialize(vm, routine, index);
  if (!klass || klass.isReady) return runLinked(vm, routine, index, base, depth);
  const rest: Rest = (newBase) => {
    // ART stores a field after its class is initialized, but a method or a class before, so the initializer may evict those.
    if (routine.code.instructions[index].field) routine.storeLookUp(index);
    vm.stack.depth = depth + 1;
    return runLinked(vm, routine, index, newBase, depth);
  };
  runSteps(vm, initializing(vm, klass));
  return vm.stack.isUnwinding ? rest : rest(base);
}

/** Runs an instruction that needs the runtime, or throws what made the loop give it up. */
function runRare(vm: Vm, routine: Routine, index: number, base: number): undefined {
  const instruction = routine.code.instructions[index];
  const { opcode, field } = instruction;
  const { exceptions, linker, monitors, stack } = vm;
  const { ints, refs } = stack.registers;
  const [a, b, c] = instruction.registers.map((register) => base + slotOf(register));
  const objectAt = (slot: number): GuestObject => {
    const object = refs[slot];
    if (object === null) throw exceptions.nullPointer(instruction);
    return object;
  };
  if (field || callOf(instruction)) throw exceptions.nullPointer(instruction);
  switch (opcode.action.kind) {
    case "check-cast":
      throw exceptions.classCast(objectAt(a), vm.resolved(resolveType(linker, instruction, routine.method.klass)));
    case "fill-array-data":
      if (instruction.data) fillArrayData(vm, objectAt(a) as GuestArray, instruction.data);
      return;
    case "monitor-enter":
      if (!monitors.tryLock(objectAt(a))) runSteps(vm, monitors.locking(objectAt(a)));
      return;
    case "monitor-exit":
      if (!monitors.unlock(objectAt(a))) throw exceptions.unownedMonitor(objectAt(a));
      return;
    case "throw":
      vm.runtimeWork.charge(vm.costs.throw);
      throw objectAt(a);
    case "array-length":
      throw exceptions.nullPointer(instruction);
    case "aget":
    case "aput": {
      const array = objectAt(b) as GuestArray;
      if (ints[c] >>> 0 >= array.length) throw exceptions.outOfBounds(array.length, ints[c]);
      throw exceptions.arrayStore(objectAt(a), array);
    }
    case "binary":
      throw exceptions.divideByZero();
    default:
      throw exceptions.unsupportedInstruction(instruction);
  }
}

/** Does what the loop does with a linked instruction, but for the probe, which this run has made already. */
function runLinked(vm: Vm, routine: Routine, index: number, base: number, depth: number): undefined {
  const { words, links, call } = routine;
  const operation = words[index * STRIDE] & 0xff;
  const a = words[index * STRIDE + 1];
  const b = words[index * STRIDE + 2];
  if (operation === Op.constObject) {
    vm.stack.registers.refs[base + a] = links[index] as GuestObject;
    return;
  }
  const hasRun =
    operation === Op.invoke
      ? call(links[index] as LinkedInvoke, base, depth)
      : (operation === Op.linked || operation === Op.linkedAndPaid) &&
        (links[index] as Link)(base + a, base + b, depth);
  if (!hasRun && !vm.stack.isUnwinding) runRare(vm, routine, index, base);
}
