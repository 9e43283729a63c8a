// Type tests and allocations, once their operand is linked.
import { slotOf } from "../runtime/registers.ts";
import type { RuntimeClass } from "../runtime/runtime-class.ts";
import { canStore, type GuestObject } from "../runtime/values.ts";
import type { Vm } from "../runtime/vm.ts";
import type { Link } from "./quick-code.ts";

export function storeCheckLink({ stack }: Vm): Link {
  const { refs } = stack.registers;
  return (value, array) => canStore(refs[array] as GuestObject, refs[value]);
}

export function castLink({ stack }: Vm, klass: RuntimeClass): Link {
  const { refs } = stack.registers;
  return (slot) => {
    const object = refs[slot];
    return object === null || klass.isAssignableFrom(object.klass);
  };
}

export function instanceOfLink({ stack }: Vm, klass: RuntimeClass): Link {
  const { ints, refs } = stack.registers;
  return (result, slot) => {
    const object = refs[slot];
    ints[result] = object !== null && klass.isAssignableFrom(object.klass) ? 1 : 0;
    return true;
  };
}

export function newInstanceLink({ heap, stack }: Vm, klass: RuntimeClass): Link {
  const { refs } = stack.registers;
  const Guest = heap.constructorOf(klass);
  return (result) => {
    if (!klass.isReady) return false;
    refs[result] = new Guest();
    return true;
  };
}

export function newArrayLink({ heap, stack }: Vm, klass: RuntimeClass): Link {
  const { ints, refs } = stack.registers;
  return (result, length, depth) => {
    stack.depth = depth + 1;
    refs[result] = heap.newArray(klass, ints[length]);
    return true;
  };
}

export function filledArrayLink(vm: Vm, klass: RuntimeClass, registers: readonly number[], resultSlot: number): Link {
  const { ints, refs } = vm.stack.registers;
  const slots = registers.map(slotOf);
  const values = klass.descriptor === "[I" ? ints : refs;
  return (base, _, depth) => {
    vm.stack.depth = depth + 1;
    const array = vm.heap.newArray(klass, slots.length);
    for (let index = 0; index < slots.length; index++) {
      const value = values[base + slots[index]];
      if (typeof value === "object" && value && !canStore(array, value)) throw vm.exceptions.arrayStore(value, array);
      array.cells[index] = value;
    }
    if (resultSlot >= 0) refs[base + resultSlot] = array;
    return true;
  };
}
