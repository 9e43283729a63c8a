// What a program cannot do, and what it is told. Every file, port and variable that it is after is the test's own.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { UnsupportedError } from "../../src/model/errors.ts";
import { scratchFolder } from "../cli/support.ts";
import { compileJava, describeWithJdk, runJava } from "../support/jdk.ts";
import { runChecked } from "../support/run.ts";

const file = scratchFolder();

const FILES = "A program can only read files, and only those of --data";
const NETWORK = "A program has no network: put a stub class first";

/** A statement, the cause that its message names, and the advice. */
const REFUSED = [
  ["new File(kept).delete()", "java.io.File", FILES],
  ["new FileWriter(absent)", "java.io.FileOutputStream", FILES],
  ["new PrintStream(absent)", "java.io.PrintStream.<init>", "or put a stub of its caller"],
  ['new RandomAccessFile(absent, "rw")', "java.io.RandomAccessFile", FILES],
  ['Files.writeString(Path.of(kept), "lost")', "opening a file for writing", FILES],
  ["Files.delete(Path.of(kept))", "unlink", FILES],
  ["Files.createDirectory(Path.of(absent))", "mkdir", FILES],
  ['File.createTempFile("abc", null)', "a temporary file", FILES],
  ['new Socket("127.0.0.1", port)', "java.net.Socket", NETWORK],
  ['new URL("http://127.0.0.1:" + port).openStream()', "java.net.URL", NETWORK],
  ['java.nio.channels.SocketChannel.open(new InetSocketAddress("127.0.0.1", port))', "java.net.InetAddress", NETWORK],
  ['new ProcessBuilder("touch", absent).start()', "ProcessBuilder", "cannot start or see processes: put a stub"],
  ['Runtime.getRuntime().exec(new String[] {"touch", absent})', "Runtime.exec", "processes: put a stub of its caller"],
  ['Main.class.getModule().getResourceAsStream("Main.class")', "Module.getResourceAsStream", "of a Class"],
  ['javax.crypto.Cipher.getInstance("AES")', "java.security.Security", "The class to replace is javax.crypto.Cipher"],
  ["StackWalker.getInstance().getCallerClass()", "StackWalker.getCallerClass", "Use Thread.currentThread()"],
  ["Main.class.describeConstable()", "Class.describeConstable", "only a part of its class: do without it"],
  ['android.widget.Toast.show("text")', "android.widget.Toast", "no Context: put a stub class first"],
];

const FIRST_LINE = 7;
const SOURCES = {
  "Main.java": `import java.io.*; import java.net.*; import java.nio.file.*;
    public class Main {
      public static void main(String[] args) {
        String kept = args[1], absent = args[2]; int port = Integer.parseInt(args[3]);
        try {
          switch (Integer.parseInt(args[0])) {
            ${REFUSED.map(([statement], index) => `case ${index} -> ${statement};`).join("\n")}
          }
        } catch (Throwable caught) {}
      }
    }`,
  "Toast.java": `package android.widget;
    public class Toast { public static void show(String text) { System.out.println(text); } }`,
};

describeWithJdk("a program that reaches outside", () => {
  const connected = vi.fn((socket) => socket.destroy());
  const server = createServer(connected);

  beforeAll(async () => {
    const classes = compileJava(SOURCES);
    file("Main.class", classes["Main.class"]);
    file("Toast.class", classes["android/widget/Toast.class"]);
    file("kept.txt", "kept");
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  });

  afterAll(() => {
    server.close();
    vi.unstubAllEnvs();
  });

  function run(index, ...stubs) {
    const args = [`${index}`, file("kept.txt"), file("absent.txt"), `${server.address().port}`];
    return runChecked([...stubs, file("Main.class")], { args, data: [file(".")] });
  }

  test.each(REFUSED.map((row, index) => [...row, index]))("is stopped at %s", async (_, cause, advice, index) => {
    const error = await Promise.resolve(index)
      .then(run)
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UnsupportedError);
    const [headline, ...callers] = error.message.split("\n\t");
    expect(headline.split(" is unsupported. ")).toEqual([
      expect.stringContaining(cause),
      expect.stringContaining(advice),
    ]);
    expect(callers.at(-1)).toBe(`at Main.main(Main.java:${FIRST_LINE + index})`);

    await new Promise(setImmediate);
    expect(connected).not.toHaveBeenCalled();
    expect([readFileSync(file("kept.txt"), "utf8"), existsSync(file("absent.txt"))]).toEqual(["kept", false]);
  });

  test("runs once an Android class has the stub that it was told to give", () => {
    expect(run(REFUSED.length - 1, file("Toast.class"))).toMatchObject({ status: 0, stdout: "text\n" });
  });

  test("runs once it has stubs of the JDK's classes that it was told to replace", () => {
    const stub = (name, members) => {
      const [, folder, simple] = name.match(/(.*)\.(.*)/);
      return [`${simple}.java`, `package ${folder}; public class ${simple} { ${members} }`];
    };
    const { stdout } = runJava({
      ...Object.fromEntries([
        stub("java.net.Socket", "public int getPort() { return 1; }"),
        stub(
          "java.lang.ProcessBuilder",
          "public ProcessBuilder(String... words) {} public Process start() { return null; }",
        ),
        stub("java.io.FileWriter", 'public FileWriter(String name) {} public String getEncoding() { return "stub"; }'),
        stub("javax.crypto.Cipher", "public static Cipher getInstance(String name) { return null; }"),
      ]),
      "Main.java": `public class Main { public static void main(String[] args) throws Exception {
        System.out.print("" + new java.net.Socket().getPort() + new ProcessBuilder().start());
        System.out.print("" + new java.io.FileWriter("out").getEncoding() + javax.crypto.Cipher.getInstance("AES"));
      } }`,
    });
    expect(stdout).toBe("1nullstubnull");
  });

  test("sees none of the host's environment, locale or time zone", () => {
    vi.stubEnv("GREETING", "hello").stubEnv("TZ", "Asia/Tokyo").stubEnv("LC_ALL", "de_DE.UTF-8");
    const { stdout } = runJava(`public class Main { public static void main(String[] args) {
      System.out.println(System.getenv("GREETING") + " " + System.getenv());
      for (String key : "user.dir user.home user.name java.home java.version".split(" ")) System.out.println(System.getProperty(key));
      System.out.println(java.util.Locale.getDefault() + " " + java.util.TimeZone.getDefault().getID());
    } }`);
    expect(stdout).toBe("null {}\n/\n/\nuser\n/\n0\nen_US UTC\n");
  });
});
