// Maven and Gradle folders, and class paths.
import { delimiter } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { librariesIn } from "../../src/cli/class-path.ts";
import { readInputs } from "../../src/loader/input-files.ts";
import { Program } from "../../src/loader/program.ts";
import { scratchFolder, tierlab } from "../cli/support.ts";
import { compileJava, describeWithJdk } from "../support/jdk.ts";
import { runChecked } from "../support/run.ts";

const file = scratchFolder();

function rolesOf(folder, paths, input = folder) {
  for (const path of paths) file(`${folder}/${path}`, "");
  const found = new Map(readInputs([file(input)]).map(({ name, role }) => [name, role]));
  return Object.fromEntries(paths.map((path) => [path, found.get(file(`${folder}/${path}`)) ?? "left out"]));
}

test.each([
  [
    "an Android project",
    {
      "settings.gradle.kts": "left out",
      "gradle/wrapper/gradle-wrapper.jar": "left out",
      "buildSrc/src/main/kotlin/Versions.kt": "left out",
      "app/src/main/java/shop/build/Main.kt": "program",
      "app/src/main/assets/plugin.dex": "left out",
      "app/src/release/java/Flags.java": "program",
      "app/src/debug/java/Flags.java": "left out",
      "app/src/test/java/CartTest.kt": "test",
      "app/src/androidTest/java/UiTest.kt": "left out",
      "app/libs/ads.aar": "dependency",
      "app/build/outputs/app.apk": "left out",
      "emptied/build.gradle": "left out",
      "emptied/build/classes/Gone.class": "left out",
      "bin/src/main/java/Tool.java": "program",
    },
  ],
  [
    "a Maven project with its own layout",
    {
      "pom.xml": "left out",
      "src/shop/Main.java": "program",
      "target/classes/Gone.class": "left out",
      "target/generated-sources/Made.java": "left out",
    },
  ],
  [
    "a project without sources",
    {
      "build.gradle": "left out",
      "gradle/wrapper/gradle-wrapper.jar": "left out",
      "build/classes/Main.class": "program",
      "build/libs/app.jar": "program",
    },
  ],
  [
    "a plain folder",
    { "Main.java": "program", "src/test/A.java": "program", "build/B.class": "program", "c.jar": "program" },
  ],
])("%s gives the right files", (name, roles) => {
  expect(rolesOf(name, Object.keys(roles))).toEqual(roles);
});

test("a source set counts when it is named, but not when only src is", () => {
  const paths = ["src/main/java/A.java", "src/androidTest/java/B.java"];
  expect(Object.values(rolesOf("named", paths, "named/src"))).toEqual(["program", "left out"]);
  expect(Object.values(rolesOf("named", paths, "named/src/androidTest"))).toEqual(["left out", "program"]);
});

test("a class path passes over what holds no code", () => {
  const [b, a] = [file("lib/b.jar", ""), file("lib/a.JAR", "")];
  file("lib/deeper/c.jar", "");
  const entries = ["", file("target/classes"), file("lib/bom.pom", ""), file("lib/*"), file("gone/*"), file("lib"), b];
  expect(librariesIn(`${entries.join(delimiter)}\n`)).toEqual([a, b, { name: file("lib"), isClassFolder: true }, b]);
});

describeWithJdk("with a JDK", () => {
  const printing = (name, expression) =>
    `public class ${name} { public static void main(String[] args) throws Exception { System.out.println(${expression}); } }`;
  const built = compileJava({
    "Gone.java": printing("Gone", '"built " + new String(Gone.class.getResourceAsStream("/note").readAllBytes())'),
    "Test.java": "package org.junit; public @interface Test {}",
  });
  const junit = file("junit.jar", zipSync({ "org/junit/Test.class": built["org/junit/Test.class"] }));
  file("app/target/classes/Gone.class", built["Gone.class"]);
  file("app/target/classes/note", "before");
  file("app/src/main/java/Main.java", printing("Main", '"source"'));
  file(
    "app/src/test/java/MainTest.java",
    "class MainTest { @org.junit.Test public static void main(String[] args) { new Main(); } }",
  );

  test("a project runs its sources, and has tests only with their framework", () => {
    expect(runChecked([file("app")]).stdout).toBe("source\n");
    const has = (program) => ["LGone;", "LMainTest;"].map((type) => program.find(type) !== undefined);
    expect(has(new Program([file("app")]))).toEqual([false, false]);
    expect(has(new Program([file("app")], [junit]))).toEqual([false, true]);
    expect(new Program([file("app")], [junit]).findMain(undefined).descriptor).toBe("LMain;");
    file("only-tests/src/test/java/ATest.java", "");
    expect(() => new Program([file("only-tests")])).toThrow(/only tests; give JUnit/);
  });

  test("a folder of a class path gives classes and resources from its root, and --main may name such a class", () => {
    const options = (folder) => ({ libraries: librariesIn(file(folder)), main: "Gone" });
    expect(runChecked([file("app")], options("app/target/classes")).stdout).toBe("built before\n");
    expect(() => runChecked([file("app")], options("app"))).toThrow(/there is no class Gone/);
  });

  test.each([
    ["-cp", "dex", "-o", file("out.dex")],
    ["-classpath", "caches", "--policy", "android15"],
    ["--class-path", "explain"],
  ])("%s serves %s", async (flag, command, ...rest) => {
    const source = file("Quiet.java", "class Quiet { @org.junit.Test public static void main(String[] args) {} }");
    expect(await tierlab(command, source, flag, junit, ...rest)).toMatchObject({ status: 0 });
  });
});
