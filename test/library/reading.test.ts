// Resources, services and the files of `data`. Every file here, the secret too, is the test's own.
import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { relative } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { toolOf } from "../../src/dexer/jdk.ts";
import { scratchFolder } from "../cli/support.ts";
import { compileJava, describeWithJdk, JDK } from "../support/jdk.ts";
import { runChecked } from "../support/run.ts";

const file = scratchFolder();
const read = (name) => readFileSync(new URL(`reading/${name}`, import.meta.url), "utf8");

const PROBES = {
  "Exists.java": `import java.io.*; import java.nio.file.*;
    public class Exists { public static void main(String[] names) {
      for (String name : names) {
        int ways = (new File(name).exists() ? 1 : 0) + (Files.exists(Path.of(name)) ? 1 : 0);
        try { new FileInputStream(name); ways++; } catch (FileNotFoundException e) {}
        try { Files.readAllBytes(Path.of(name)); ways++; } catch (IOException e) {}
        try { new java.net.URL("file:" + name).openStream(); ways++; } catch (IOException e) {}
        System.out.print(ways);
      }
    } }`,
  "Same.java": `import java.nio.file.*;
    public class Same { public static void main(String[] names) throws Exception {
      for (int i = 0; i < names.length; i += 2) System.out.println(Files.isSameFile(Path.of(names[i]), Path.of(names[i + 1])));
    } }`,
  "Read.java": `public class Read { public static void main(String[] names) throws Exception {
      java.nio.file.Files.readAllBytes(java.nio.file.Path.of(names[0]));
    } }`,
  "Walk.java": `import java.nio.file.*;
    public class Walk { public static void main(String[] names) throws Exception {
      Path top = Path.of(names[0]);
      System.out.println(Files.walk(top).map(top::relativize).toList() + " " + String.join(",", top.toFile().list()));
      System.out.println(Files.getLastModifiedTime(top) + " " + top.toFile().lastModified() + " " + Files.isWritable(top));
    } }`,
  "Find.java": `public class Find { public static void main(String[] names) throws Exception {
      for (String name : names)
        for (var url : java.util.Collections.list(ClassLoader.getSystemResources(name)))
          System.out.println(url + " " + new String(url.openStream().readAllBytes()));
    } }`,
};

const FILES = {
  "secret.txt": "secret",
  "data-too/secret.txt": "secret",
  "data/a.txt": "one\ntwo\nthree\n",
  "data/empty": "",
  "data/sub/é.txt": "é",
  "linked/b.txt": "b",
  "linked/a/c.txt": "c",
  "plain/top.txt": "top",
  "plain/a b#é.txt": "odd",
  "plain/.env": "hidden",
  "plain/shop/near.txt": "near",
  "plain/words.properties": "hello=Hello\nbye=Bye",
  "plain/words_de.properties": "hello=Grüß dich",
  "plain/META-INF/services/shop.Resources$Codec": "# A comment\nshop.Resources$Second",
  "plain/META-INF/services/shop.Resources$Broken": "shop.Missing",
  "packed/top.txt": "top of the jar",
  "packed/packed.txt": "packed",
  "packed/META-INF/services/shop.Resources$Codec": "shop.Resources$First\nshop.Resources$Second",
  "project/pom.xml": "",
  "project/app/src/main/resources/top.txt": "app",
  "project/app/src/test/resources/top.txt": "test",
  "project/app/build/resources/main/gone.txt": "stale",
  "project/core/src/main/resources/top.txt": "core",
  "project/out/build.gradle": "",
  "project/out/src/main/resources/top.txt": "out",
  "project/build-logic/src/main/resources/top.txt": "tool",
  "project/core/src/testFixtures/resources/top.txt": "fixture",
  "project/target/classes/top.txt": "stale",
  "project/target/copy/src/main/resources/top.txt": "stale",
};

const jar = (name, ...what) => spawnSync(toolOf(JDK, "jar"), ["cfM", file(name), "-C", ...what]);

function underJava(classPath, ...args) {
  const flags = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", classPath.join(":")];
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  const { status, stdout } = spawnSync(toolOf(JDK, "java"), [...flags, ...args], { encoding: "utf8", env });
  expect(status).toBe(0);
  return { stdout, stderr: "" };
}

const run = (main, args, options) => runChecked([file("classes")], { main, args, ...options });

describeWithJdk("a program that reads", () => {
  beforeAll(() => {
    const classes = compileJava({
      ...PROBES,
      "Data.java": read("Data.java"),
      "Resources.java": read("Resources.java"),
    });
    for (const [name, bytes] of Object.entries(classes)) file(`classes/${name}`, bytes);
    for (const [name, text] of Object.entries(FILES)) file(name, text);
    const links = { out: "../secret.txt", up: "..", beside: "../data-too", same: "b.txt", "a/loop": "..", no: "no" };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, file(`linked/${name}`));
    symlinkSync("../secret.txt", file("plain/out.txt"));
    symlinkSync("data/sub", file("shortcut"));
    jar("classes.jar", file("packed"), ".");
    jar("library.aar", file("."), "classes.jar");
  });

  test.each(["classes.jar", "library.aar"])(
    "finds resources and services in a folder and %s as java does",
    (archive) => {
      expect(run("shop.Resources", [], { libraries: [file("plain"), file(archive)] })).toMatchObject(
        underJava([file("classes"), file("plain"), file("classes.jar")], "shop.Resources"),
      );
    },
  );

  const junit = { name: "Test.smali", content: ".class public Lorg/junit/Test;\n.super Ljava/lang/Object;\n" };

  test.each([
    ["without", [], ["app", "core", "out"]],
    ["with", [junit], ["test", "fixture", "app", "core", "out"]],
  ])("finds the resources of a project's modules %s JUnit, and no copy or host path", (_, framework, found) => {
    const { stdout } = run("Find", ["top.txt", "gone.txt", "pom.xml"], { libraries: [file("project"), ...framework] });
    expect(stdout).toBe(found.map((text, at) => `file:/.classpath/${at + 1}/top.txt ${text}\n`).join(""));
  });

  test("finds no resource that is hidden, a class or outside its folder", () => {
    const names = [".env", "Find.class", "out.txt", "../secret.txt", "../1/top.txt", file("secret.txt")];
    expect(run("Find", names, { libraries: [file("plain")] })).toMatchObject({ status: 0, stdout: "" });
  });

  test("reads data as java does", () => {
    const name = relative(".", file("data"));
    expect(run("Data", [name], { data: [name] })).toMatchObject(underJava([file("classes")], "Data", name));
  });

  test("sees nothing but its data", () => {
    const seen = ["data/a.txt", "data/../linked/b.txt", "linked/same"].map((name) => `${file(".")}/${name}`);
    const unseen =
      "secret.txt data/../secret.txt data-too/secret.txt linked/out linked/up/secret.txt linked/beside/secret.txt linked/no"
        .split(" ")
        .map((name) => `${file(".")}/${name}`);
    const data = [file("data"), file("linked")];
    expect(run("Exists", [...seen, ...unseen, relative(".", file("secret.txt"))], { data }).stdout).toBe("55500000000");
    expect(run("Exists", seen).stdout).toBe("000");
    expect(run("Exists", [file("data/a.txt"), file("data/empty")], { data: [file("data/a.txt")] }).stdout).toBe("50");
  });

  test("takes a link and its target for the same file or folder", () => {
    const pairs = ["linked/same", "linked/b.txt", "shortcut", "data/sub", "linked/same", "data/a.txt"];
    const names = pairs.map((name) => `${file(".")}/${name}`);
    const data = [file("data"), file("linked"), file("shortcut")];
    expect(run("Same", names, { data }).stdout).toBe("true\ntrue\nfalse\n");
  });

  test("is led to --data if it fails for want of a file", () => {
    expect(run("Read", ["feed.json"]).report.warnings).toEqual([
      'the program did not find "feed.json"; it sees only the files of --data',
    ]);
    expect(run("Exists", ["feed.json"]).report.warnings).toEqual([]);
  });

  test("gets sorted listings and fixed times", () => {
    expect(run("Walk", [file(".")], { data: [file("linked")] }).stdout).toBe(
      "[, linked, linked/a, linked/a/c.txt, linked/b.txt, linked/same] linked\n1970-01-01T00:00:01Z 1000 false\n",
    );
  });

  test("is not started with data that is missing, or options of the wrong type", () => {
    expect(() => run("Walk", [], { data: [file("none")] })).toThrow(/none: no such file/);
    expect(() => run("Walk", [], { data: "data" })).toThrow("the option data must be a list of strings");
    expect(() => run("Walk", [], { stdin: 1 })).toThrow("the option stdin must be a string or a Uint8Array");
  });
});
