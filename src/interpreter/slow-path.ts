// What the loop leaves out: an instruction's first run, the rare instructions, and every failure.

import { fillArrayData } from "../runtime/array-data.ts";
import { slotOf } from "../runtime/registers.ts";
import { callOf, resolveField, resolveType } from "../runtime/resolution.ts";
import type { RuntimeClass } from "../runtime/runtime-class.ts";
import type { GuestArray, GuestObject } from "../runtime/values.ts";
import type { Vm } from "../runtime/vm.ts";
import type { CallSite } from "./call-site.ts";
import { link } from "./linking.ts";
import { type Link, Op, STRIDE } from "./quick-code.ts";
import type { Routine } from "./routine.ts";

export function runSlowly(vm: Vm, routine: Routine, index: number, base: number, depth: number): void {
  if (!routine.isLinked(index) && link(vm, routine, index) && runLinked(vm, routine, index, base, depth)) return;
  const instruction = routine.code.instructions[index];
  const { opcode, field } = instruction;
  const { exceptions, linker, stack } = vm;
  const { ints, refs } = stack.registers;
  const [a, b, c] = instruction.registers.map((register) => base + slotOf(register));
  const objectAt = (slot: number): GuestObject => {
    const object = refs[slot];
    if (object === null) throw exceptions.nullPointer(instruction);
    return object;
  };
  const namedType = (): RuntimeClass => vm.resolved(resolveType(linker, instruction, routine.method.klass));
  // A linked access fails only on null, or on a class whose initializer has failed since.
  if (field) {
    const linked = vm.resolved(resolveField(linker, field, opcode.action.kind, routine.method));
    throw linked.isStatic ? exceptions.erroneous(linked.klass) : exceptions.nullPointer(instruction);
  }
  if (callOf(instruction)) {
    const { declared } = routine.links[index] as CallSite;
    throw declared.isStatic ? exceptions.erroneous(declared.klass) : exceptions.nullPointer(instruction);
  }
  switch (opcode.action.kind) {
    case "check-cast":
      throw exceptions.classCast(objectAt(a), namedType());
    case "new-instance":
      throw exceptions.erroneous(namedType());
    case "fill-array-data":
      if (instruction.data) fillArrayData(vm, objectAt(a) as GuestArray, instruction.data);
      return;
    case "monitor-enter":
      vm.monitors.lock(objectAt(a));
      return;
    case "monitor-exit":
      if (!vm.monitors.unlock(objectAt(a))) throw exceptions.unownedMonitor(objectAt(a));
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

/** Does what the loop will do from now on, but for the probe, which this run has made already. */
function runLinked(vm: Vm, { words, links, call }: Routine, index: number, base: number, depth: number): boolean {
  const [word, a, b] = words.slice(index * STRIDE, (index + 1) * STRIDE);
  if ((word & 0xff) === Op.invoke) return call(links[index] as CallSite, base, depth);
  if ((word & 0xff) !== Op.constObject) return (links[index] as Link)(base + a, base + b, depth);
  vm.stack.registers.refs[base + a] = links[index] as GuestObject;
  return true;
}
