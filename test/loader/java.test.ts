// Java sources: javac, its cache, and finding the JDK.
import { chmodSync, readdirSync, readFileSync, symlinkSync, truncateSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { findJdk, toolOf } from "../../src/dexer/jdk.ts";
import { Program } from "../../src/loader/program.ts";
import { CompileError } from "../../src/model/errors.ts";
import { run } from "../../src/workers/run-on-worker.ts";
import { scratchFolder, tierlab } from "../cli/support.ts";
import { program } from "../report/support.ts";
import { describeWithJdk, JDK, runJava } from "../support/jdk.ts";
import { runChecked, runSmali } from "../support/run.ts";

vi.mock("../../src/dexer/jdk.ts", { spy: true });

const file = scratchFolder();
afterEach(() => vi.unstubAllEnvs());

const printing = (expression, name = "Main") =>
  `public class ${name} { public static void main(String[] args) { System.out.println(${expression}); } }`;

function fakeJdk(name, version, tools = ["java", "javac"]) {
  file(`${name}/release`, `IMPLEMENTOR="Test"\nJAVA_VERSION="${version}"\n`);
  for (const tool of tools) file(`${name}/bin/${tool}`, "");
  return file(name);
}

describe("findJdk", () => {
  const [old, modern, newest] = [fakeJdk("8", "1.8.0_402"), fakeJdk("17", "17.0.2"), fakeJdk("25", "25")];
  const runtime = fakeJdk("jre", "21.0.1", ["java"]);
  file("links/bin/other", "");
  symlinkSync(join(modern, "bin/java"), file("links/bin/java"));
  const PATH = [file("nowhere"), file("links/bin")].join(delimiter);

  const settings = `Property settings:\n    java.home = ${newest}\n    java.io.tmpdir = /tmp`;
  chmodSync(file("shims/java", `#!/bin/sh\necho "${settings}" >&2\n`), 0o755);
  chmodSync(file("stub/java", '#!/bin/sh\necho "Unable to locate a Java Runtime." >&2\nexit 1\n'), 0o755);

  test.each([
    ["the JDK that a shim starts", { PATH: [file("shims"), PATH].join(delimiter) }, "25"],
    ["the next on PATH, if a launcher starts nothing", { PATH: [file("stub"), PATH].join(delimiter) }, "17.0.2"],
    ["JAVA_HOME before PATH", { JAVA_HOME: newest, PATH }, "25"],
    ["PATH, through links", { PATH }, "17.0.2"],
    ["a JAVA_HOME that only links to a JDK", { JAVA_HOME: file("links") }, "17.0.2"],
    ["PATH, if JAVA_HOME is too old", { JAVA_HOME: old, PATH }, "17.0.2"],
    ["PATH, if JAVA_HOME is gone", { JAVA_HOME: file("nowhere"), PATH }, "17.0.2"],
    ["a JDK before a runtime", { JAVA_HOME: runtime, PATH }, "17.0.2"],
    ["a runtime before nothing", { JAVA_HOME: runtime }, "21.0.1"],
    ["nothing", { JAVA_HOME: old }, undefined],
  ])("takes %s", (_, env, version) => {
    expect(findJdk(env)?.version).toBe(version);
  });

  test("is not called by a run that needs no JDK", () => {
    findJdk.mockClear();
    expect(runChecked(["programs/osr.smali"]).report).not.toHaveProperty("jdk");
    expect(runSmali(program("invoke-static {}, LGone;->f()V")).stderr).toContain("NoClassDefFoundError");
    expect(findJdk).not.toHaveBeenCalled();
  });

  test("without a JDK, a source and a class of the library each say what to do", () => {
    vi.stubEnv("PATH", "").stubEnv("JAVA_HOME", "");
    expect(() => runJava(printing(1))).toThrow(/^Main\.java: Java source needs a JDK, 17 or later.*set JAVA_HOME/);
    expect(() => runSmali(program("new-instance v0, Ljava/util/TreeMap;"))).toThrow(/TreeMap.*install JDK 17/);
    vi.stubEnv("JAVA_HOME", runtime);
    expect(() => runJava(printing(1))).toThrow(/has no javac/);
  });
});

describeWithJdk("Java sources", () => {
  test("run as people save them", () => {
    vi.stubEnv("LC_ALL", "C").stubEnv("CLASSPATH", file("nowhere")).stubEnv("JDK_JAVAC_OPTIONS", "--nonsense");
    const cafe = `// package wrong;\r\npackage shop;\r\n${printing('"é€" + util.Price.of()', "Café")}\r\n`;
    const price = (value) => `package util; public class Price { public static int of() { return ${value}; } }`;
    file('my "app" é/src/Café.java', `\ufeff${cafe}`);
    file('my "app" é/src/util/Price.java', price(2));
    file('my "app" é/src/module-info.java', "module shop {}");
    file('my "app" é/.history/Broken.java', "class {");
    const inputs = [{ name: "stubs/Price.java", content: price(1) }, file('my "app" é')];
    const { stdout, report } = runChecked(inputs);
    expect(stdout).toBe("é€1\n");
    expect(report.jdk).toBe(JDK.version);
    expect(report.methods[0]).toMatchObject({ origin: "user", source: { file: "shop/Café.java", line: 3 } });
    expect(JSON.stringify(report)).not.toContain(file("."));
    expect(["Lshop/Café;", "Lutil/Price;", "LGone;"].map((type) => new Program(inputs).sourceTextOf(type))).toEqual([
      cafe,
      price(1),
      undefined,
    ]);
  });

  test("the installed JDK is found through a script that starts it", () => {
    chmodSync(file("wrapper/java", `#!/bin/sh\nexec "${toolOf(JDK, "java")}" "$@"\n`), 0o755);
    expect(findJdk({ PATH: file("wrapper") })).toEqual(JDK);
  });

  test("a compile error is javac's own, with the user's path and line", async () => {
    const source = file("bad é/Bad.java", "public class Bad {\n\tint x = ;\n}");
    const { status, stderr } = await tierlab("run", source);
    expect(status).toBe(2);
    expect(stderr).toBe(
      `tierlab: javac ${JDK.version} failed:\n${source}:2: error: illegal start of expression\n int x = ;\n         ^\n1 error\n`,
    );
    await expect(run([source])).rejects.toBeInstanceOf(CompileError);
  });

  /** The real JDK under another version, with a javac that counts its calls. */
  function countingJdk(version) {
    const home = fakeJdk(`counting-${version}`, version, ["java"]);
    const script = `#!/bin/sh\nprintf x >> "${file("calls", "")}"\nexec "${toolOf(JDK, "javac")}" "$@"\n`;
    chmodSync(file(`counting-${version}/bin/javac`, script), 0o755);
    vi.stubEnv("JAVA_HOME", home);
  }

  test("javac runs again only when a source, a library or the JDK changes, or the entry is damaged", () => {
    vi.stubEnv("XDG_CACHE_HOME", file("cache"));
    const compiles = (value, options) => {
      file("calls", "");
      expect(runJava(printing(value), options).stdout).toBe(`${value}\n`);
      return readFileSync(file("calls")).length > 0;
    };
    countingJdk("17.1");
    expect([compiles(1), compiles(1)]).toEqual([true, false]);
    for (const entry of readdirSync(file("cache/tierlab"))) truncateSync(file(`cache/tierlab/${entry}`), 100);
    expect([compiles(1), compiles(1), compiles(2)]).toEqual([true, false, true]);
    const emptyJar = Buffer.from("PK\x05\x06".padEnd(22, "\0"));
    expect(compiles(1, { libraries: [{ name: "empty.jar", content: emptyJar }] })).toBe(true);
    countingJdk("17.2");
    expect(compiles(1)).toBe(true);
  });

  test("a cache folder that cannot be made costs only time, but javac needs a scratch folder", () => {
    vi.stubEnv("XDG_CACHE_HOME", file("plain file", ""));
    expect(runJava(printing(3)).stdout).toBe("3\n");
    vi.stubEnv("TMPDIR", file("plain file"));
    expect(() => runJava(printing(3))).toThrow(/^javac needs room in .*plain file/);
  });

  test("runs that race leave one entry for javac's output and one for its dexed classes", async () => {
    vi.stubEnv("XDG_CACHE_HOME", file("raced"));
    const inputs = [{ name: "Main.java", content: printing(4) }];
    const results = await Promise.all([run(inputs), run(inputs)]);
    expect(results.map(({ stdout }) => stdout)).toEqual(["4\n", "4\n"]);
    expect(readdirSync(file("raced/tierlab"))).toHaveLength(2);
  });
});
