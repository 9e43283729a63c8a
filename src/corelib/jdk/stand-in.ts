// What some of the JDK's classes get in place of System and Runtime.
import type { Vm } from "../../runtime/vm.ts";
import { type CoreClasses, methods } from "../declarations.ts";
import { direct } from "../guest.ts";
import { changeProperty, getProperty } from "../lang/properties.ts";

const callParseVersion = direct("Runtime$Version", "static Self parse(String)");

export const STAND_IN: CoreClasses = {
  System$StandIn: () => ({
    methods: {
      // The callers make random seeds from the time, which differs between tiers. A constant keeps the output the same.
      "static long nanoTime()": () => 0n,
      "static long currentTimeMillis()": () => 0n,
      // Android has no multi-release jars. With version 8, a JarFile ignores the entries for later releases.
      "static Runtime$Version version()": (vm: Vm) => callParseVersion(vm, vm.heap.intern("8")),
      // For classes that only use a few properties as they start. Building the real table takes a dozen classes.
      "static java.util.Properties getProperties()": (vm: Vm) =>
        vm.heap.newObject(vm.classOf("Ljava/lang/System$PropertyView;")),
    },
  }),
  System$PropertyView: () => ({
    extends: "java.util.Properties",
    methods: methods({
      "String getProperty(String)": (vm, _, key) => getProperty(vm, key),
      "String getProperty(String, String)": (vm, _, key, fallback) => getProperty(vm, key, fallback),
      "Object setProperty(String, String)": (vm, _, key, value) => changeProperty(vm, key, value),
    }),
  }),
};
