import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { compileJava, describeWithJdk, runJava } from "../support/jdk.ts";
import { runChecked } from "../support/run.ts";

const sourceOf = (name) => ({ [name]: readFileSync(new URL(name, import.meta.url), "utf8") });
const LOOPERS = sourceOf("Loopers.java");
const wordsOf = ({ stdout }) => stdout.trim().replaceAll("\n", " ");

describeWithJdk("the built-in Android", () => {
  describe.each([{}, { stressThreads: true }])("with %o", (options) => {
    test.each([
      ["order", "main front1 front2 first second idle tie1 tie2 late@3"],
      ["messages", "true,true,false IllegalStateException 2:null 4:kept 5:null"],
      ["quitting", "due false false IllegalStateException RuntimeException RuntimeException IllegalStateException"],
      ["prepared", "RuntimeException returned"],
      ["loopAtRest", "reply hook"],
      ["workerAtRest", "work"],
      ["lateUse", "main,true"],
      ["daemons", "reply"],
      ["animation", "16 33 50"],
      ["delayedFrame", "50"],
    ])("runs the looper case %s to a normal end", (name, printed) => {
      const run = runJava(LOOPERS, { ...options, args: [name] });
      expect([wordsOf(run), run.report.outcome.status]).toEqual([printed, 0]);
    });
  });

  test("still reports a thread that is stuck beside an idle looper", () => {
    const { detail } = runJava(LOOPERS, { args: ["stuck"] }).report.outcome;
    expect(detail).toMatch(/^deadlock.*"main" waits for a message.*is parked/s);
  });

  test("takes a message's exception as the main thread's", () => {
    expect(runJava(LOOPERS, { args: ["throwing"] }).report.outcome.detail).toBe("Ljava/lang/ArithmeticException;");
  });

  test("shares its vsyncs with --frame, and waits for them idle", () => {
    const run = runJava(LOOPERS, { args: ["animation"], frame: "Loopers.draw", frameBudget: 2e7 });
    expect([wordsOf(run), run.report.frames.starts]).toEqual(["10 20 30", [2e7, 4e7, 6e7]]);
    expect(run.report.cycles.idle).toBeGreaterThan(5.9e7);
  });

  test("delivers what is due between the calls of --entry", () => {
    expect(wordsOf(runJava(LOOPERS, { entry: "Loopers.entry", iterations: 2 }))).toBe("0 posted 1 posted");
  });

  test("has collections that agree with the JDK's, in the boot image", () => {
    const { stdout, stderr, report } = runJava(sourceOf("Utilities.java"));
    expect(stderr).toBe("W/Tag: two\nW/Tag: lines\n");
    expect(stdout).toBe(
      "true v1\nv1v1v2 LruCache[maxSize=1,hits=1,misses=2,hitRate=33%]\n35 26 true\na||b| 0 &lt;&#39;&amp;\n",
    );
    const own = report.methods.filter(({ method }) => method.startsWith("Landroid/util/SparseArray;"));
    expect(new Set(own.map(({ origin, cycles }) => `${origin} ${cycles.interpreter}`))).toEqual(new Set(["core 0"]));
  });

  describe("and a class of the same name", () => {
    const MAIN = `class Main { public static void main(String[] a) { System.out.print(android.text.TextUtils.isEmpty("")); } }`;
    const stub = (body) => ({
      "TextUtils.java": `package android.text; public class TextUtils { public static boolean isEmpty(CharSequence s) { ${body} } }`,
    });
    const jarOf = (body) => ({ name: "android.jar", content: zipSync(compileJava(stub(body))) });
    const placeholder = (name) => ({
      name: "placeholder.smali",
      content: `.class public synthetic Landroid/${name};\n.super Ljava/lang/Object;
        .method static constructor <clinit>()V\n.locals 1\nconst/4 v0, 0\nthrow v0\n.end method`,
    });

    test("gives way to a user's stub", () => {
      expect(runJava({ "Main.java": MAIN, ...stub("return false;") }).stdout).toBe("false");
      expect(runJava(MAIN, { libraries: [jarOf("return false;")] }).stdout).toBe("false");
    });

    test("wins over android.jar and D8's placeholders", () => {
      expect(runJava(MAIN, { libraries: [jarOf('throw new RuntimeException("Stub!");')] }).stdout).toBe("true");
      expect(runChecked([placeholder("text/TextUtils"), { name: "Main.java", content: MAIN }]).stdout).toBe("true");
    });

    test("refuses a class that has only a placeholder", () => {
      const content = `.class LMain;\n.super Ljava/lang/Object;\n.method public static main([Ljava/lang/String;)V
        .locals 1\nnew-instance v0, Landroid/view/View;\nreturn-void\n.end method`;
      expect(() => runChecked([{ name: "Main.smali", content }, placeholder("view/View")])).toThrow("put a stub class");
    });
  });
});
