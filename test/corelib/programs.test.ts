// The parts of the core that call back into a program, or look at its classes and its stack.
import { describe, expect, test } from "vitest";
import { runSmali } from "../support/run.ts";

const [OBJECT, STRING, CLASS, THROWABLE, THREAD, RUNTIME_EXCEPTION] = [
  "Object",
  "String",
  "Class",
  "Throwable",
  "Thread",
  "RuntimeException",
].map((name) => `Ljava/lang/${name};`);
const PRINT_STREAM = "Ljava/io/PrintStream;";

const method = (header, body) => `.method public ${header}\n.locals 6\n${body}\n.end method\n`;
const declare = (name, superclass, ...members) =>
  `.class ${name}\n.super ${superclass}\n.source "Main.java"\n${members.join("\n")}\n`;
const initializer = (superclass) =>
  method("constructor <init>()V", `invoke-direct {p0}, ${superclass}-><init>()V\nreturn-void`);
const make = (register, type) => `new-instance ${register}, ${type}\ninvoke-direct {${register}}, ${type}-><init>()V`;
const print = (register, type = OBJECT) =>
  `sget-object v5, Ljava/lang/System;->out:${PRINT_STREAM}\ninvoke-virtual {v5, ${register}}, ${PRINT_STREAM}->println(${type})V`;
const show = (invoke) =>
  `${invoke}\n${/\)[IZ]$/.test(invoke) ? `move-result v4\n${print("v4", invoke.at(-1))}` : `move-result-object v4\n${print("v4")}`}`;

/** Main's further members come first in `rest`, then other classes. */
const run = (body, ...rest) =>
  runSmali(declare("LMain;", OBJECT, method(`static main([${STRING})V`, `${body}\nreturn-void`), ...rest));
const linesOf = (...args) => {
  const { stdout, stderr } = run(...args);
  expect(stderr).toBe("");
  return stdout.split("\n").slice(0, -1);
};
const uncaughtBy = (...args) => /^Exception in thread "main" (.*)/.exec(run(...args).stderr)?.[1];

describe("Throwable", () => {
  test("an uncaught one prints its causes, its suppressed exceptions and their own frames", () => {
    const { stderr, status } = run(
      ".line 18\ninvoke-static {}, LMain;->fail()V",
      method(`static make()${THROWABLE}`, `.line 5\n${make("v0", "LOdd;")}\nreturn-object v0`),
      method(
        "static fail()V",
        `.line 9
        invoke-static {}, LMain;->make()${THROWABLE}
        move-result-object v2
        const-string v1, "outer"
        new-instance v0, Ljava/lang/IllegalStateException;
        invoke-direct {v0, v1, v2}, Ljava/lang/IllegalStateException;-><init>(${STRING}${THROWABLE})V
        .line 10
        invoke-static {}, LMain;->make()${THROWABLE}
        move-result-object v1
        invoke-virtual {v0, v1}, ${THROWABLE}->addSuppressed(${THROWABLE})V
        invoke-virtual {v2, v0}, ${THROWABLE}->initCause(${THROWABLE})${THROWABLE}
        throw v0`,
      ),
      declare(
        "LOdd;",
        RUNTIME_EXCEPTION,
        initializer(RUNTIME_EXCEPTION),
        method(`getMessage()${STRING}`, 'const-string v0, "overridden"\nreturn-object v0'),
      ),
    );
    expect(status).toBe(1);
    expect(stderr.split("\n")).toEqual([
      'Exception in thread "main" java.lang.IllegalStateException: outer',
      "\tat Main.fail(Main.java:9)",
      "\tat Main.main(Main.java:18)",
      "\tSuppressed: Odd: overridden",
      "\t\tat Main.make(Main.java:5)",
      "\t\tat Main.fail(Main.java:10)",
      "\t\t... 1 more",
      "Caused by: Odd: overridden",
      "\tat Main.make(Main.java:5)",
      "\t... 2 more",
      "Caused by: [CIRCULAR REFERENCE: java.lang.IllegalStateException: outer]",
      "",
    ]);
  });

  const throwOdd = (...members) =>
    run(`.line 3\n${make("v0", "LOdd;")}\nthrow v0`, declare("LOdd;", THROWABLE, initializer(THROWABLE), ...members))
      .stderr;

  test("its constructor calls an overriding fillInStackTrace, whose frame is left out", () => {
    const signature = `fillInStackTrace()${THROWABLE}`;
    expect(throwOdd(method(signature, "return-object p0"))).toBe('Exception in thread "main" Odd\n');
    expect(throwOdd(method(signature, `invoke-super {p0}, ${THROWABLE}->${signature}\nreturn-object p0`))).toBe(
      'Exception in thread "main" Odd\n\tat Main.main(Main.java:3)\n',
    );
  });

  test("one that throws while it is printed still ends the run", () => {
    expect(throwOdd(method(`toString()${STRING}`, "const/4 v0, 0\nthrow v0"))).toBe(
      'Exception in thread "main" \nException: java.lang.NullPointerException thrown from the UncaughtExceptionHandler in thread "main"\n',
    );
  });

  test("it can do without a trace and suppression", () => {
    const quiet = method(
      "constructor <init>()V",
      `const/4 v1, 0
      invoke-direct {p0, v1, v1, v1, v1}, ${THROWABLE}-><init>(${STRING}${THROWABLE}ZZ)V
      return-void`,
    );
    const { stderr } = run(
      `
      ${make("v0", "LQuiet;")}
      ${make("v1", THROWABLE)}
      invoke-virtual {v0, v1}, ${THROWABLE}->addSuppressed(${THROWABLE})V
      invoke-virtual {v0}, ${THROWABLE}->fillInStackTrace()${THROWABLE}
      throw v0`,
      declare("LQuiet;", THROWABLE, quiet),
    );
    expect(stderr).toBe('Exception in thread "main" Quiet\n');
  });
});

describe("Class", () => {
  const system = (name, elements) => `.annotation system Ldalvik/annotation/${name};\n${elements}\n.end annotation`;
  const inner = (name) => system("InnerClass", `accessFlags = 0xa\nname = ${name}`);
  const inMain = system("EnclosingMethod", `value = LMain;->main([${STRING})V`);

  test.each([
    ["top-level", [], ["A$B[]", "p.A$B[]", "1"]],
    ["member", [inner('"B"'), system("EnclosingClass", "value = LMain;")], ["B[]", "Main.B[]", "10"]],
    ["local", [inner('"B"'), inMain], ["B[]", "null", "10"]],
    ["anonymous", [inner("null"), inMain], ["[]", "null", "10"]],
  ])("a %s class is named by its annotations", (_, annotations, expected) => {
    const body = `
      const-class v0, [Lp/A$B;
      ${show(`invoke-virtual {v0}, ${CLASS}->getSimpleName()${STRING}`)}
      ${show(`invoke-virtual {v0}, ${CLASS}->getCanonicalName()${STRING}`)}
      const-class v0, Lp/A$B;
      ${show(`invoke-virtual {v0}, ${CLASS}->getModifiers()I`)}`;
    expect(linesOf(body, declare("public Lp/A$B;", OBJECT, ...annotations))).toEqual(expected);
  });

  test("forName initializes a class, or says that there is none", () => {
    const load = (name) =>
      `const-string v0, "${name}"\n${show(`invoke-static {v0}, ${CLASS}->forName(${STRING})${CLASS}`)}`;
    const other = declare(
      "Lp/Other;",
      OBJECT,
      method("static constructor <clinit>()V", `const-string v0, "set up"\n${print("v0")}\nreturn-void`),
    );
    expect(linesOf(load("p.Other"), other)).toEqual(["set up", "class p.Other"]);
    expect(uncaughtBy(load("p.Gone"), other)).toBe("java.lang.ClassNotFoundException: p.Gone");
  });
});

test("Enum.valueOf finds a constant, or names the one that is missing", () => {
  const suit = declare(
    "enum LSuit;",
    "Ljava/lang/Enum;",
    method(
      "constructor <init>()V",
      `const-string v0, "CLUBS"\nconst/4 v1, 0\ninvoke-direct {p0, v0, v1}, Ljava/lang/Enum;-><init>(${STRING}I)V\nreturn-void`,
    ),
    method(
      "static values()[LSuit;",
      `${make("v0", "LSuit;")}\nfilled-new-array {v0}, [LSuit;\nmove-result-object v0\nreturn-object v0`,
    ),
  );
  const find = (name) =>
    `const-class v0, LSuit;\nconst-string v1, "${name}"\n${show(`invoke-static {v0, v1}, Ljava/lang/Enum;->valueOf(${CLASS}${STRING})Ljava/lang/Enum;`)}`;
  expect(linesOf(find("CLUBS"), suit)).toEqual(["CLUBS"]);
  expect(uncaughtBy(find("CUPS"), suit)).toBe("java.lang.IllegalArgumentException: No enum constant Suit.CUPS");
});

describe("Object", () => {
  const cloning = `
    ${make("v0", "LMain;")}
    const-wide v2, 0x100000002L
    iput-wide v2, v0, LMain;->value:J
    invoke-virtual {v0}, ${OBJECT}->clone()${OBJECT}
    move-result-object v1
    check-cast v1, LMain;
    const-wide v2, 0
    iput-wide v2, v0, LMain;->value:J
    iget-wide v2, v1, LMain;->value:J
    ${print("v2, v3", "J")}`;

  test("clone copies the fields of a Cloneable, and of nothing else", () => {
    const members = [".field value:J", initializer(OBJECT)];
    expect(linesOf(cloning, ".implements Ljava/lang/Cloneable;", ...members)).toEqual(["4294967298"]);
    expect(uncaughtBy(cloning, ...members)).toBe(
      "java.lang.CloneNotSupportedException: Class Main doesn't implement Cloneable",
    );
  });

  test("toString asks an overriding hashCode", () => {
    const hashCode = method("hashCode()I", "const/4 v0, -2\nreturn v0");
    expect(linesOf(`${make("v0", "LMain;")}\n${print("v0")}`, initializer(OBJECT), hashCode)).toEqual([
      "Main@fffffffe",
    ]);
  });

  test("wait needs the lock, and a thread to end it", () => {
    const wait = `invoke-virtual {p0}, ${OBJECT}->wait()V`;
    expect(uncaughtBy(wait)).toBe("java.lang.IllegalMonitorStateException: object not locked by thread before wait()");
    expect(run(`monitor-enter p0\n${wait}\nmonitor-exit p0`).status).toBe(3);
  });
});

describe("Thread and System", () => {
  test("the current thread is main, and its trace starts with getStackTrace", () => {
    const lines = linesOf(`
      .line 7
      invoke-static {}, ${THREAD}->currentThread()${THREAD}
      move-result-object v0
      ${show(`invoke-virtual {v0}, ${THREAD}->getName()${STRING}`)}
      invoke-virtual {v0}, ${THREAD}->getStackTrace()[Ljava/lang/StackTraceElement;
      move-result-object v0
      ${show(`invoke-static {v0}, Ljava/util/Arrays;->toString([${OBJECT})${STRING}`)}`);
    expect(lines).toEqual(["main", "[java.lang.Thread.getStackTrace(Unknown Source:0), Main.main(Main.java:7)]"]);
  });

  test("a thread needs no JDK to run, or to have its exception printed", () => {
    const fail = method("run()V", `.line 5\n${make("v0", RUNTIME_EXCEPTION)}\nthrow v0`);
    const start = `${make("v0", "LWorker;")}\ninvoke-virtual {v0}, ${THREAD}->start()V`;
    expect(run(start, declare("LWorker;", THREAD, initializer(THREAD), fail))).toMatchObject({
      status: 0,
      stderr: 'Exception in thread "Thread-0" java.lang.RuntimeException\n\tat Worker.run(Main.java:5)\n',
    });
  });

  test("a sleep with no end stops the run", () => {
    expect(run(`const-wide v0, 0x7fffffffffffffffL\ninvoke-static {v0, v1}, ${THREAD}->sleep(J)V`).status).toBe(3);
  });

  test("exit ends the run with its status", () => {
    expect(run(`const/4 v0, 7\ninvoke-static {v0}, Ljava/lang/System;->exit(I)V\n${print("v0", "I")}`)).toMatchObject({
      status: 7,
      stdout: "",
    });
  });
});

describe("PrintStream", () => {
  const send = (name, type, ...values) =>
    values.map((value) => `const v1, ${value}\ninvoke-virtual {v0, v1}, ${PRINT_STREAM}->${name}(${type})V`).join("\n");
  const OUT = `sget-object v0, Ljava/lang/System;->out:${PRINT_STREAM}`;

  test("a character may come in halves or in bytes, and a lone half is a question mark", () => {
    const body = `${OUT}\n${send("print", "C", 0xd83d, 0xde00, 0xd83d, 0x41)}\n${send("write", "I", 0xc3, 0xa9)}`;
    expect(run(body).stdout).toBe("😀?Aé");
  });

  test("a closed stream drops text and notes the error", () => {
    const { stdout, stderr } = run(`
      sget-object v0, Ljava/lang/System;->err:${PRINT_STREAM}
      invoke-virtual {v0}, ${PRINT_STREAM}->close()V
      ${send("print", "I", 1)}
      ${show(`invoke-virtual {v0}, ${PRINT_STREAM}->checkError()Z`)}`);
    expect({ stdout, stderr }).toEqual({ stdout: "true\n", stderr: "" });
  });

  test("the program's own stream receives UTF-8", () => {
    const superclass = "Ljava/io/OutputStream;";
    const sink = declare(
      "LSink;",
      superclass,
      initializer(superclass),
      method("write(I)V", `${print("p1", "I")}\nreturn-void`),
    );
    const body = `
      ${make("v1", "LSink;")}
      new-instance v0, ${PRINT_STREAM}
      invoke-direct {v0, v1}, ${PRINT_STREAM}-><init>(${superclass})V
      ${send("println", "C", 0xe9)}`;
    expect(linesOf(body, sink)).toEqual(["-61", "-87", "10"]);
  });
});
