// A class guard needs a type id in the dex file of the method that holds the call.
import { expect, test } from "vitest";
import { describeWithJdk } from "../support/jdk.ts";
import { runChecked } from "../support/run.ts";
import { CONSTRUCTOR, dex, klass, mainRepeating, method, methodIn, smali } from "./support.ts";

const OPTIONS = { syncJit: true, warmupThreshold: 3, optimizeThreshold: 9, missWeight: 0 };
const shape = (name, size) => klass(name, CONSTRUCTOR + method("hashCode()I", 2, `const/16 v0, ${size}`, "return v0"));
const LIBRARY =
  klass(
    "Library",
    method(
      "static $noinline$hash(Ljava/lang/Object;)I",
      2,
      "invoke-virtual {p0}, Ljava/lang/Object;->hashCode()I",
      "move-result v0",
      "return v0",
    ),
  ) + shape("Theirs", 3);
const pass = (name) => [
  `new-instance v1, L${name};`,
  `invoke-direct {v1}, L${name};-><init>()V`,
  "invoke-static {v1}, LLibrary;->$noinline$hash(Ljava/lang/Object;)I",
];
const app = (...names) =>
  klass("Main", mainRepeating(40, ...names.flatMap(pass))) +
  shape("Ours", 5) +
  klass("Heir", CONSTRUCTOR.replace("Ljava/lang/Object;", "LOurs;"), ".super LOurs;");

function decision(inputs, options = {}, name = "$noinline$hash") {
  const { report } = runChecked(inputs, { ...OPTIONS, ...options });
  const [{ outcome, reason, targets }] = methodIn(report, name).compilations.findLast(
    ({ kind }) => kind === "optimized",
  ).calls;
  return [
    outcome,
    reason,
    ...targets.flatMap(({ receiver, refusal }) => (refusal ? `${receiver} ${refusal}` : [])),
  ].join(" ");
}

const inTwoDexFiles = (...names) => [dex("classes.dex", app(...names)), dex("classes2.dex", LIBRARY)];

test("each dex file counts alone", () => {
  expect(decision(inTwoDexFiles("Theirs"))).toBe("inlined monomorphic");
  expect(decision(inTwoDexFiles("Ours"))).toBe("kept class-not-named LOurs; class-not-named");
});

test("a refused arm leaves the call as the last one", () => {
  expect(decision(inTwoDexFiles("Ours", "Theirs"))).toBe("inlined polymorphic LOurs; class-not-named");
});

test("a guard on the target needs no name", () => {
  expect(decision(inTwoDexFiles("Ours", "Heir"))).toBe("inlined same-target");
});

test("inputs that are not dex count as one, with their libraries", () => {
  expect(decision([smali(app("Ours"))], { libraries: [{ name: "Library.smali", content: LIBRARY }] })).toBe(
    "inlined monomorphic",
  );
  expect(decision([smali(app("Ours"))], { libraries: [dex("library.dex", LIBRARY)] })).toMatch(/^kept class-not-named/);
});

describeWithJdk("a class of the JDK", () => {
  const source = (other) => ({
    name: "Main.java",
    content: `import java.util.*;
      public class Main {
        static int $noinline$size(List<String> list) { return list.size(); }
        public static void main(String[] args) { for (int i = 0; i < 40; i++) $noinline$size(Collections.singletonList("a").stream().collect(java.util.stream.Collectors.toList())); }
      }
      class Other { ${other} }`,
  });

  test.each([
    ["a class that never runs makes one", "Object make() { return new ArrayList<String>(); }", "inlined monomorphic"],
    [
      "only a generic signature has it",
      "List<ArrayList<String>> lists;",
      "kept class-not-named Ljava/util/ArrayList; class-not-named",
    ],
  ])("when %s", (_, other, expected) => expect(decision([source(other)], {}, "$noinline$size")).toBe(expected));
});
