// Kotlin sources. kotlinc is slow, so a script stands in for it wherever its output does not matter.
import { chmodSync, readFileSync, symlinkSync } from "node:fs";
import { zipSync } from "fflate";
import { afterEach, expect, test, vi } from "vitest";
import { findKotlinc } from "../../src/dexer/kotlinc.ts";
import { Program } from "../../src/loader/program.ts";
import { scratchFolder, tierlab } from "../cli/support.ts";
import { describeWithJdk } from "../support/jdk.ts";
import { runChecked } from "../support/run.ts";
import { needing } from "../support/tools.ts";

const file = scratchFolder();
afterEach(() => vi.unstubAllEnvs());

const script = (name, text) => chmodSync(file(name, `#!/bin/sh\n${text}\n`), 0o755);

function fakeKotlin(home, version, text = "") {
  const manifest = Buffer.from(`Implementation-Version: ${version}\r\n`);
  file(`${home}/lib/kotlin-preloader.jar`, zipSync({ "META-INF/MANIFEST.MF": manifest }));
  file(`${home}/lib/kotlin-compiler.jar`, "");
  script(`${home}/bin/kotlinc`, text);
  return file(home);
}

test("kotlinc is found by KOTLIN_HOME, then on PATH through a link, a wrapper or a shim", () => {
  const [named, linked] = [fakeKotlin("named", "2.0.0"), fakeKotlin("linked", "2.1.0")];
  fakeKotlin("conda/libexec/kotlin", "2.2.0");
  script("conda/bin/kotlinc", "");
  script("shims/kotlinc", `echo "    java.class.path = ${named}/lib/kotlin-preloader.jar" >&2`);
  file("links/other", "");
  symlinkSync(`${linked}/bin/kotlinc`, file("links/kotlinc"));
  const versionBy = (KOTLIN_HOME, folder) => findKotlinc({ KOTLIN_HOME, PATH: file(folder) })?.version;
  expect(versionBy(named, "links")).toBe("2.0.0");
  expect(versionBy(file("gone"), "links")).toBe("2.1.0");
  expect(versionBy(undefined, "conda/bin")).toBe("2.2.0");
  expect(versionBy(undefined, "shims")).toBe("2.0.0");
});

test("without kotlinc, a source says what to do", () => {
  vi.stubEnv("PATH", "").stubEnv("KOTLIN_HOME", "");
  expect(() => new Program([file("App.kt", "")])).toThrow(/App\.kt: Kotlin source needs kotlinc.*set KOTLIN_HOME/);
});

describeWithJdk("kotlinc", () => {
  test("reports errors under the user's names, and gives status 130 after Ctrl-C", async () => {
    const source = file("bad é/Bad.kt", "fun");
    const complaint =
      'printf "%s\\n" "source-0/Bad.kt:1:4: error: one" "$PWD/source-0/Bad.kt:1:5: error: two" >&2; exit 1';
    vi.stubEnv("KOTLIN_HOME", fakeKotlin("failing", "2.0.0", complaint));
    expect(await tierlab("run", source)).toMatchObject({
      status: 2,
      stderr: `tierlab: kotlinc 2.0.0 failed:\n${source}:1:4: error: one\n${source}:1:5: error: two\n`,
    });
    vi.stubEnv("KOTLIN_HOME", fakeKotlin("stopped", "2.0.0", "exit 130"));
    expect(await tierlab("run", source)).toMatchObject({ status: 130, stderr: "" });
  });

  test("runs again only when a source, a library or its version changes", () => {
    vi.stubEnv("XDG_CACHE_HOME", file("cache"));
    const calls = file("calls", "");
    const callsAfter = (version, content, libraries = []) => {
      vi.stubEnv("KOTLIN_HOME", fakeKotlin("counting", version, `printf x >> "${calls}"`));
      new Program([{ name: "A.kt", content }], libraries);
      return readFileSync(calls).length;
    };
    expect([callsAfter("2.0.0", ""), callsAfter("2.0.0", "")]).toEqual([1, 1]);
    expect([callsAfter("2.0.0", " "), callsAfter("2.1.0", " ")]).toEqual([2, 3]);
    expect(callsAfter("2.1.0", " ", ["programs/osr.smali"])).toBe(4);
  });
});

needing("a JDK", "kotlinc")("Kotlin sources", () => {
  test("mix with Java both ways, and call the top-level functions of a dex", async () => {
    const dex = file("inline.dex");
    expect(await tierlab("dex", "programs/Inline.kt", "-o", dex)).toMatchObject({ status: 0 });
    const main = `/* /* nested */
      package wrong */
      package shop
      import Order
      import sumOfCalls
      fun price() = sumOfCalls(intArrayOf(3, 4)) { it }
      fun main() = println("é" + Till.total() + listOf(Order("b", 2), Order("a", 1)).sortedBy { it.count })`;
    file("app/src/main/kotlin/Main.kt", main);
    file(
      "app/src/main/java/shop/Till.java",
      "package shop; class Till { static int total() { return 2 * MainKt.price(); } }",
    );
    const { stdout, report } = runChecked([file("app")], { libraries: [dex] });
    expect(stdout).toBe("é14[Order(item=a, count=1), Order(item=b, count=2)]\n");
    const originOf = (name) => report.methods.find(({ method }) => method.includes(name)).origin;
    expect(["MainKt;->price", "Lkotlin/"].map(originOf)).toEqual(["user", "library"]);
    const program = new Program([file("app")], [dex]);
    expect(program.sourceTextOf("Lshop/MainKt;")).toBe(main);
    expect(program.sourceTextOf("Lshop/MainKt$main$$inlined$sortedBy$1;")).toBeUndefined();
  });
});
