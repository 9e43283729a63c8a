// Dexed classes, verdicts and the boot image's graphs are kept between runs, and that never changes a result.
import {
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { compile } from "../../src/compiler/compile.ts";
import { verifyOnce } from "../../src/dex/verifier/verdicts.ts";
import { verify } from "../../src/dex/verifier/verify.ts";
import { readClass } from "../../src/dexer/class-file/read-class.ts";
import { Packs } from "../../src/loader/cache/packs.ts";
import { Program } from "../../src/loader/program.ts";
import { runInProcess } from "../../src/workers/run-in-process.ts";
import { run } from "../../src/workers/run-on-worker.ts";
import { scratchFolder } from "../cli/support.ts";
import { compileJava, describeWithJdk, JDK } from "../support/jdk.ts";

const digests = vi.hoisted(() => ({ DEXER_DIGEST: "", ENGINE_DIGEST: "" }));
vi.mock("../../src/loader/cache/code-digest.ts", () => digests);
vi.mock("../../src/dexer/class-file/read-class.ts", { spy: true });
vi.mock("../../src/dex/verifier/verify.ts", { spy: true });
vi.mock("../../src/compiler/compile.ts", { spy: true });

const file = scratchFolder();
let folder = "";
beforeEach(({ task }) => {
  vi.stubEnv("XDG_CACHE_HOME", file(task.id));
  folder = file(`${task.id}/tierlab`);
  Object.assign(digests, { DEXER_DIGEST: "this build", ENGINE_DIGEST: "this build" });
});
afterEach(() => vi.unstubAllEnvs());

const entries = () => readdirSync(folder).map((name) => join(folder, name));

/** The result, and how often it took each kind of work that the cache is there to save. */
function measured(inputs, options) {
  vi.clearAllMocks();
  const result = runInProcess(inputs, options);
  const work = {
    read: readClass.mock.calls.length,
    verified: verify.mock.calls.filter(([method]) => method.verdicts).length,
    compiled: compile.mock.calls.length,
  };
  return { result, work };
}
const NO_WORK = { read: 0, verified: 0, compiled: 0 };

const MAIN = `
  public class Main {
    public static void main(String[] args) {
      java.util.List<String> names = new java.util.ArrayList<>();
      for (int i = 0; i < 100; i++) names.add(Shop.name());
      System.out.println(names.get(99) + " " + Shop.upcast(null));
    }
  }`;
const shop = (name, body = "secret") => `
  public class Shop {
    private static String secret = "${name}";
    static class Clerk { static String ask() { return ${body}; } }
    static String name() { java.util.function.Supplier<String> ask = () -> Clerk.ask(); return ask.get(); }
    static Base upcast(Derived derived) { return derived; }
  }
  class Base {}
  class Derived extends Base {}`;
const CONSTANTS = `
  import java.lang.annotation.*;
  @Retention(RetentionPolicy.RUNTIME) @interface Note { double[] value(); long big() default 1L << 60; Class<?> type() default int.class; }
  @Note({-0.0, Double.NaN}) record Pair(@Note(1) long left, ElementType right) {}
  class Constants {
    static final float FAR = Float.NEGATIVE_INFINITY;
    @Note(2) static long least = Long.MIN_VALUE;
    static int[] table() { return new int[] {1, 2, 3, 4, 5, 6, 7, 8}; }
    static String pick(@Note(3) int key) { switch (key) { case 1: return "\\ud800\\n"; case 900: return ""; default: return null; } }
    static int read(java.lang.invoke.VarHandle handle, int[] array) { return (int) handle.get(array, 0); }
  }`;

describeWithJdk("the cache of classes", () => {
  let classes = {};
  let inputs = [];
  let expected = {};
  const jarOf = ({ "Main.class": _, ...library }, name = "shop.jar") => ({
    name,
    content: zipSync(library, { level: 0 }),
  });
  const loose = (name, from = classes) => ({ name, content: from[name] });
  const withShop = () => ({ libraries: [jarOf(classes)] });

  beforeAll(() => {
    classes = compileJava({ "Main.java": MAIN, "Shop.java": shop("tea") });
    inputs = [loose("Main.class")];
    // No folder can be made under a file, so this run has no cache.
    vi.stubEnv("XDG_CACHE_HOME", file("plain file", ""));
    expected = runInProcess(inputs, withShop());
  });

  test("a second run reads, verifies and compiles nothing, and gives what a run without a cache does", () => {
    expect(expected.stdout).toBe("tea null\n");
    const first = measured(inputs, withShop());
    const inodes = entries().map((path) => statSync(path).ino);
    expect(Math.min(...Object.values(first.work))).toBeGreaterThan(0);
    expect(first.result).toStrictEqual(expected);
    expect(measured(inputs, withShop())).toStrictEqual({ result: expected, work: NO_WORK });
    expect(entries().map((path) => statSync(path).ino)).toEqual(inodes);
  });

  test.each([
    ["cut short", (path) => truncateSync(path, statSync(path).size - 1)],
    ["emptied", (path) => truncateSync(path, 0)],
    [
      "with a letter changed",
      (path) => writeFileSync(path, readFileSync(path, "latin1").replace(/"tea"/g, '"oil"'), "latin1"),
    ],
  ])("entries that are %s are made again", (_, damage) => {
    measured(inputs, withShop());
    entries().forEach(damage);
    const { result, work } = measured(inputs, withShop());
    expect(result).toEqual(expected);
    expect(work).not.toEqual(NO_WORK);
    expect(measured(inputs, withShop()).work).toEqual(NO_WORK);
  });

  test("another build uses none of the records that its own code could make differently", () => {
    const { work } = measured(inputs, withShop());
    digests.ENGINE_DIGEST = "another compiler";
    expect(measured(inputs, withShop())).toEqual({ result: expected, work: { ...NO_WORK, compiled: work.compiled } });
    digests.DEXER_DIGEST = "another dexer";
    expect(measured(inputs, withShop())).toEqual({ result: expected, work });
  });

  test("a jar that changes is read again, even under the same name, size and time", () => {
    const printed = (from) => {
      const path = file("same.jar", jarOf(from).content);
      utimesSync(path, 1000, 1000);
      return [runInProcess(inputs, { libraries: [path] }).stdout, statSync(path).size];
    };
    const [, size] = printed(classes);
    expect(printed(compileJava({ "Shop.java": shop("gin") }))).toEqual(["gin null\n", size]);
  });

  test("a JDK whose image changes is read again", () => {
    file("jdk/release", readFileSync(join(JDK.home, "release")));
    for (const path of ["bin/java", "bin/javac", "lib/other"]) file(`jdk/${path}`, "");
    symlinkSync(join(JDK.home, "lib/modules"), file("jdk/lib/modules"));
    vi.stubEnv("JAVA_HOME", file("jdk"));
    expect(runInProcess(inputs, withShop())).toEqual(expected);
    rmSync(file("jdk/lib/modules"));
    file("jdk/lib/modules", "x".repeat(100));
    expect(() => runInProcess(inputs, withShop())).toThrow("is not a JDK image");
  });

  test("an input that replaces a member of a nest changes the bridges of the others, in its own runs only", () => {
    const other = compileJava({ "Shop.java": shop("tea", 'secret = "cocoa"') });
    const replacing = [...inputs, loose("Shop$Clerk.class", other)];
    expect(runInProcess(inputs, withShop())).toEqual(expected);
    expect(runInProcess(replacing, withShop()).stdout).toBe("cocoa null\n");
    expect(runInProcess(inputs, withShop())).toEqual(expected);
  });

  test("a method is verified again when a class that it relies on changes, and the message has today's file name", () => {
    runInProcess(inputs, withShop());
    const unrelated = { name: "Derived.smali", content: ".class LDerived;\n.super Ljava/lang/Object;" };
    expect(() => runInProcess([...inputs, unrelated], { libraries: [jarOf(classes, "renamed.jar")] })).toThrow(
      /^renamed\.jar!Shop\.class: LShop;->upcast\(LDerived;\)LBase; at pc 0: return-object needs/,
    );
  });

  test("a damaged class is reported in every run", () => {
    const damaged = { ...classes, "Shop$Clerk.class": classes["Shop$Clerk.class"].subarray(0, 100) };
    for (const _ of ["first", "second"])
      expect(() => runInProcess(inputs, { libraries: [jarOf(damaged)] })).toThrow(/^shop\.jar!Shop\$Clerk\.class: /);
  });

  test("a program with a stub of a JDK class takes no graph from the cache", () => {
    const { work } = measured(inputs, withShop());
    const stub = {
      name: "Stub.smali",
      content: ".class public interface abstract Ljava/util/RandomAccess;\n.super Ljava/lang/Object;",
    };
    expect(measured([...inputs, stub], withShop()).work.compiled).toBe(work.compiled);
  });

  test("Workers that race give the same report, and leave only whole entries", async () => {
    const race = () => Promise.all([1, 2, 3].map(() => run(inputs, withShop())));
    for (const { report } of [...(await race()), ...(await race())]) expect(report).toEqual(expected.report);
    expect(readdirSync(folder).filter((name) => name.includes("."))).toEqual([]);
  });

  test("a class from the cache has all that a fresh one has", () => {
    const own = [jarOf(compileJava({ "Constants.java": CONSTANTS }, "-parameters"))];
    const ofJdk = ["util/concurrent/ConcurrentHashMap", "util/regex/Pattern"];
    const contentsOf = (program) => {
      const hierarchy = { lookUp: (type) => program.find(type) ?? program.jdk.find(type) };
      const defs = [...program.ownClasses(), ...ofJdk.map((name) => program.jdk.find(`Ljava/${name};`))];
      return defs.map((def) => spelledOut(def, hierarchy));
    };
    const packs = new Packs();
    contentsOf(new Program(own, [], packs));
    packs.save();
    vi.clearAllMocks();
    const cached = contentsOf(new Program(own, [], new Packs()));
    expect(readClass).not.toHaveBeenCalled();
    expect(cached).toEqual(contentsOf(new Program(own)));
  });
});

const pick = (object, keys) => Object.fromEntries(keys.split(" ").map((key) => [key, object[key]]));

/** As plain objects, with every getter read. */
function spelledOut(def, hierarchy) {
  const codeOf = (method) => {
    const verified = verifyOnce(method, hierarchy, def.origin);
    const instructions = method.code.instructions.map((at) => ({
      ...at,
      field: at.field && pick(at.field, "owner name type"),
      method: at.method && pick(at.method, "owner name proto"),
      isReachable: verified.isReachable(at.pc),
      kinds: Array.from({ length: method.code.registers }, (_, register) => verified.kindAt(at.pc, register)).join(),
      element: /^a(get|put)|^fill-array/.test(at.opcode.name) && verified.elementTypeAt(at.pc),
    }));
    return { ...method.code, instructions };
  };
  return {
    ...pick(def, "descriptor flags superclass interfaces sourceFile sourceMap annotations origin"),
    fields: def.fields.map((field) => pick(field, "owner name type flags annotations initialValue")),
    methods: def.methods.map((method) => ({
      ...pick(method, "owner name proto flags annotations parameters jvmCodeBytes"),
      code: method.code && codeOf(method),
    })),
  };
}
