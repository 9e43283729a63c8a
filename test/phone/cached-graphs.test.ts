// A graph of the boot image that is made from its record is the one that the compiler made.
import { expect, test } from "vitest";
import { compile } from "../../src/compiler/compile.ts";
import { levelsOf } from "../../src/compiler/graph/environment.ts";
import { printGraph } from "../../src/compiler/graph/printer.ts";
import { compileOnce } from "../../src/jit/cached-graphs/compile-once.ts";
import { Records } from "../../src/loader/cache/packs.ts";
import { Program } from "../../src/loader/program.ts";
import { resolveJitOptions } from "../../src/model/run-options.ts";
import { createMachine } from "../../src/study/machine.ts";
import { describeWithJdk } from "../support/jdk.ts";

const CLASSES = ["util/HashMap", "util/concurrent/ConcurrentHashMap", "util/regex/Pattern"];

function newMachine() {
  const vm = createMachine(new Program(["programs/osr.smali"]), resolveJitOptions({}), { maxCallDepth: 100 });
  return { vm, context: { ...vm.engine.standardContext, isForBootImage: true } };
}

/** Nodes and blocks are numbered in order of appearance, since a record does not keep their numbers. */
function spelledOut({ graph, compilation }) {
  const numbers = new Map();
  const renumbered = (name) => numbers.get(name) ?? numbers.set(name, `${name[0]}${numbers.size}`).get(name);
  return {
    text: printGraph(graph).replace(/\b[bv]\d+\b/g, renumbered),
    places: `${graph.nodes.flatMap((node) => levelsOf(node.environment).map(({ method, pc }) => `${method.descriptor}@${pc}`))}`,
    decisions: JSON.stringify(compilation.decisions),
    inlined: `${compilation.inlined.map(({ method, level }) => `${level} ${method.descriptor}`)}`,
  };
}

/** Compiles in a new machine. It gives the graphs, and what that has linked. */
function outcomeOf(compileMethod) {
  const { vm, context } = newMachine();
  const methods = CLASSES.flatMap((name) => [...vm.classOf(`Ljava/${name};`).methods.values()]);
  const graphs = methods
    .filter(({ hasCode }) => hasCode)
    .map((method, index) => spelledOut(compileMethod(context, method, index % 4 === 0 ? "osr" : "aot")));
  const names = (items) => items.map(({ descriptor }) => descriptor);
  return { graphs, linked: names(vm.linker.linked), lateMethods: names(vm.linker.lateMethods) };
}

function newStore() {
  const classes = new Map();
  const store = (owner) => classes.get(owner) ?? classes.set(owner, new Records(undefined)).get(owner);
  const takeChange = () => {
    const hasChanged = [...classes.values()].some((records) => records.hasChanged);
    for (const records of classes.values()) records.hasChanged = false;
    return hasChanged;
  };
  return { store, takeChange };
}

describeWithJdk("the boot image's graphs", () => {
  test("come from their records as they were compiled, and link the same classes in the same order", () => {
    const { store, takeChange } = newStore();
    const cached = (context, method, kind) => compileOnce(context, method, kind, store);
    const expected = outcomeOf(compile);
    expect(expected.lateMethods).not.toEqual([]);
    expect(outcomeOf(cached)).toEqual(expected);
    expect(takeChange()).toBe(true);
    expect(outcomeOf(cached)).toEqual(expected);
    expect(takeChange()).toBe(false);
  });

  test("are compiled again by a run that has linked other late methods, once", () => {
    const probe = newMachine();
    const { lateMethods } = probe.vm.linker;
    const caller = [...probe.vm.classOf("Ljava/util/regex/Pattern;").methods.values()].find(
      (method) => method.hasCode && compile(probe.context, method, "aot") && lateMethods.length > 0,
    );
    const { store, takeChange } = newStore();
    const isCompiledAfter = (linked) => {
      const { vm, context } = newMachine();
      for (const { owner, signature } of linked) vm.methodOf(owner, signature);
      compileOnce(context, vm.methodOf(caller.owner, caller.signature), "aot", store);
      return takeChange();
    };
    expect([[], lateMethods, lateMethods, []].map(isCompiledAfter)).toEqual([true, true, false, false]);
  });
});
