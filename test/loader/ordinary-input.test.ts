// What the JDK's own tools accept, tierlab must not refuse.
import { chmodSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { Program } from "../../src/loader/program.ts";
import { withoutMisplacedPublic } from "../../src/loader/public-classes.ts";
import { Interruption } from "../../src/model/errors.ts";
import { takeCensus } from "../../src/study/census.ts";
import { scratchFolder, tierlab } from "../cli/support.ts";
import { compileJava, describeWithJdk } from "../support/jdk.ts";
import { runChecked } from "../support/run.ts";

const file = scratchFolder();
afterEach(() => vi.unstubAllEnvs());

test.each([
  ["public class Main {}", []],
  ["/* public class A */ @B(c = D.class) public final class Main { public class E {} }", []],
  ["class A { String s = \"} public class B {\"; char c = '}'; public class C {} }", []],
  ["public @interface A {} public /* é */ record Über(int x) {} public enum Main {}", ["A", "Über"]],
])("the misplaced public classes of Main.java: %s", (source, names) => {
  expect(withoutMisplacedPublic(Buffer.from(source), "Main").names).toEqual(names);
});

test.skipIf(process.platform === "win32").each(["exit 130", "kill -INT $$"])(
  "a javac that Ctrl-C ends, as by `%s`, gives status 130",
  async (ending) => {
    file("jdk/release", 'JAVA_VERSION="17.0.2"\n');
    for (const tool of ["java", "javac"]) chmodSync(file(`jdk/bin/${tool}`, `#!/bin/sh\n${ending}\n`), 0o755);
    vi.stubEnv("JAVA_HOME", file("jdk"));
    const source = file("Stopped.java", "class Stopped {}");
    expect(() => new Program([source])).toThrow(Interruption);
    expect(await tierlab("run", source)).toMatchObject({ status: 130, stderr: "" });
  },
);

describeWithJdk("with a JDK", () => {
  test("a file runs whatever its public class is called, which stays public", () => {
    const content = `package a; public class Hello { public static void main(String[] args) throws Exception {
      System.out.println(Hello.class.getModifiers());
      throw new Error(); } }`;
    const { stdout, stderr } = runChecked([{ name: "hi2.java", content }]);
    expect([stdout, stderr]).toEqual(["1\n", expect.stringContaining("a.Hello.main(hi2.java:3)")]);
  });

  test("caches counts the other classes, and names those with a name that dex cannot spell", () => {
    const classFiles = compileJava(`public class Main { static int f(Object o) { return o.hashCode(); } }
      class Odd { static void it_s_hot() {} }
      class Child extends Odd {}
      class Caller { static void g() { Odd.it_s_hot(); } }`);
    const inputs = Object.entries(classFiles).map(([name, bytes]) => ({
      name,
      content: Buffer.from(Buffer.from(bytes).toString("latin1").replace("it_s_hot", "it's_hot"), "latin1"),
    }));
    const { census } = takeCensus(inputs, { policy: "every-call" }, { output: { write() {} }, maxCallDepth: 100 });
    expect(census).toMatchObject({ methods: 3, inlineCaches: 1, isComplete: true });
    expect(census.warnings).toEqual(
      ["Caller", "Odd"].map((name) => expect.stringMatching(`^${name} is not counted.*it's_hot`)),
    );
  });
});
