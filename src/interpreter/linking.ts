// Resolves what an instruction names, on its first run, and gives the loop a link that runs it from then on.

import { callOf, resolveField, resolveMethod, resolveType } from "../runtime/resolution.ts";
import type { RuntimeClass } from "../runtime/runtime-class.ts";
import type { Vm } from "../runtime/vm.ts";
import { fieldLink } from "./field-access.ts";
import { LinkedInvoke } from "./linked-invoke.ts";
import { castLink, filledArrayLink, instanceOfLink, newArrayLink, newInstanceLink } from "./links.ts";
import { isPlainAllocation, isStringConstructor } from "./look-ups.ts";
import { Op } from "./quick-code.ts";
import type { Routine } from "./routine.ts";

/** The class that must be initialized before a linked instruction can run. */
export function classToInitialize(vm: Vm, { code, links, method }: Routine, index: number): RuntimeClass | undefined {
  const instruction = code.instructions[index];
  const {
    field,
    opcode: { action },
  } = instruction;
  if (action.kind === "new-instance") return vm.resolved(resolveType(vm.linker, instruction, method.klass));
  if (action.kind === "iget" || action.kind === "iput") return undefined;
  const member = field
    ? vm.resolved(resolveField(vm.linker, field, action.kind, method))
    : callOf(instruction) && (links[index] as LinkedInvoke).declared;
  return member?.isStatic ? member.klass : undefined;
}

/** Returns false for an instruction that has nothing to link. */
export function link(vm: Vm, routine: Routine, index: number): boolean {
  const instruction = routine.code.instructions[index];
  const {
    opcode: { action },
    field,
  } = instruction;
  const { heap, linker } = vm;
  const namedType = (): RuntimeClass => vm.resolved(resolveType(linker, instruction, routine.method.klass));
  const resultSlot = (): number => routine.receivingSlot(index + 1, "move-result");
  const finish = (operation: number, operand: unknown): true => {
    routine.quicken(index, operation, operand);
    routine.storeLookUp(index);
    return true;
  };
  routine.missFirst(index);

  if (field) {
    const linked = vm.resolved(resolveField(linker, field, action.kind, routine.method));
    if (linked.isVolatile) routine.neverStore(index);

    const isLoad = action.kind === "iget" || action.kind === "sget";
    return finish(
      Op.linked,
      fieldLink(vm, linked, isLoad, (faster) => routine.quicken(index, Op.linked, faster)),
    );
  }
  const call = callOf(instruction);
  if (call) {
    const declared = vm.resolved(resolveMethod(linker, ...call, routine.method.klass));
    if (isStringConstructor(declared)) routine.neverStore(index);
    return finish(Op.invoke, new LinkedInvoke(vm, instruction, declared, resultSlot()));
  }
  switch (action.kind) {
    case "const-string":
      return finish(Op.constObject, heap.intern(instruction.string ?? ""));
    case "const-class":
      return finish(Op.constObject, heap.mirrorOf(namedType()));
    case "check-cast":
      return finish(Op.linked, castLink(vm, namedType()));
    case "instance-of":
      return finish(Op.linked, instanceOfLink(vm, namedType()));
    case "new-array":
      return finish(Op.linkedAndPaid, newArrayLink(vm, namedType()));
    case "filled-new-array":
      return finish(Op.linkedAndPaid, filledArrayLink(vm, namedType(), instruction.registers, resultSlot()));
    case "new-instance": {
      const klass = namedType();
      if (!isPlainAllocation(klass)) routine.neverStore(index);
      return finish(Op.linked, newInstanceLink(vm, klass));
    }
    default:
      return false;
  }
}
