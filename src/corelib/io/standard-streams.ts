import type { Reference, Slots } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";

const SYSTEM_DESCRIPTOR = "Ljava/lang/System;";

export const systemStatics = (vm: Vm): Slots => vm.classOf(SYSTEM_DESCRIPTOR).statics;

export function systemErr(vm: Vm): Reference {
  vm.initialize(vm.classOf(SYSTEM_DESCRIPTOR));
  return systemStatics(vm).err as Reference;
}
