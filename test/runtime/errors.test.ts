// What an instruction throws, with ART's message, and what stops a run. Every tier must agree.
import { describe, expect, test } from "vitest";
import { UnsupportedError } from "../../src/model/errors.ts";
import { IN_PROCESS_CALL_DEPTH } from "../../src/workers/run-in-process.ts";
import { CONFIGURATIONS, ROUNDS, runEverywhere, runProgram } from "../support/tiers.ts";

const OBJECT = "Ljava/lang/Object;";
const ON_NULL = "on a null object reference";

const type = (header, superclass, ...members) =>
  `.class public ${header}\n.super ${superclass}\n${members.join("\n")}\n`;
const method = (header, ...code) => `.method public ${header}\n.locals 4\n${code.join("\n")}\n.end method`;
const init = (superclass) =>
  method("constructor <init>()V", `invoke-direct {p0}, ${superclass}-><init>()V`, "return-void");
const create = (name) => `new-instance v0, ${name}\ninvoke-direct {v0}, ${name}-><init>()V`;
const print = (register, descriptor) => `invoke-static {${register}}, LOut;->$noinline$print(${descriptor})V`;
const testClass = (...members) => type("LTest;", OBJECT, '.source "Test.java"', ...members);

const READ_NULL = method(
  "static read([I)I",
  "const/4 v0, 0\nif-nez p0, :done\niget v0, v0, LCell;->value:I\n:done\nreturn v0",
);

const CLASSES = [
  type(
    "LCell;",
    OBJECT,
    ".field value:I",
    ".field static shared:I",
    method("static helper()V", "return-void"),
    READ_NULL,
  ),
  type("LSubcell;", "LCell;"),
  type("LLazy;", OBJECT, ".implements LShape;", init(OBJECT)),
  type("interface abstract LLeft;", OBJECT, method("pick()V", "return-void")),
  type("interface abstract LRight;", OBJECT, method("pick()V", "return-void")),
  type(
    "interface abstract LAbstractAgain;",
    OBJECT,
    ".implements LLeft;",
    ".method public abstract pick()V\n.end method",
  ),
  type("LTorn;", OBJECT, ".implements LLeft;", ".implements LRight;", init(OBJECT)),
  type("LUndecided;", OBJECT, ".implements LAbstractAgain;", init(OBJECT)),
  type("LOrphan;", "LMissing;"),
  type("LEgg;", "LHen;"),
  type("LHen;", "LEgg;"),
  type("LTwig;", "LLeaf;"),
  type("LUnderInterface;", "LShape;"),
  type("LBoxLike;", OBJECT, ".implements LBox;"),
  type("LRelabelled;", "LBox;", method("label()I", "const/4 v0, 0", "return v0")),
];

/** Code, and how its exception starts. In each case p0 is 0, p1 a null int[], p2 a Box, and p3 an int[2]. */
// biome-ignore format: a table
const THROWN = [
  ["div-int v0, p0, p0", "ArithmeticException: divide by zero"],
  ["rem-int/lit8 v0, p0, 0", "ArithmeticException: divide by zero"],
  ["int-to-long v0, p0\nrem-long/2addr v0, v0", "ArithmeticException: divide by zero"],
  ["const/4 v0, 2\naget v0, p3, v0", "ArrayIndexOutOfBoundsException: length=2; index=2"],
  ["not-int v0, p0\naput v0, p3, v0", "ArrayIndexOutOfBoundsException: length=2; index=-1"],
  ["fill-array-data p3, :data\ngoto :end\n:data\n.array-data 4\n1\n2\n3\n.end array-data", "ArrayIndexOutOfBoundsException: failed FILL_ARRAY_DATA; length=2, index=3"],
  ["not-int v0, p0\nnew-array v0, v0, [I", "NegativeArraySizeException: -1"],
  ["const v0, 0x7fffffff\nnew-array v0, v0, [J", "OutOfMemoryError"],
  ["check-cast p2, LBigBox;", "ClassCastException: Box cannot be cast to BigBox"],
  ["check-cast p3, [J", "ClassCastException: int[] cannot be cast to long[]"],
  ["const/4 v0, 1\nnew-array v0, v0, [LBigBox;\naput-object p2, v0, p0", "ArrayStoreException: Box cannot be stored in an array of type BigBox[]"],
  ["monitor-exit p2", "IllegalMonitorStateException"],

  ["array-length v0, p1", "NullPointerException: Attempt to get length of null array"],
  ["aget v0, p1, p0", "NullPointerException: Attempt to read from null array"],
  ["const/4 v0, 0\naget-wide v0, v0, p0\nneg-double v0, v0", "NullPointerException: Attempt to read from null array"],
  ["aput p0, p1, p0", "NullPointerException: Attempt to write to null array"],
  ["monitor-enter p1", "NullPointerException: Attempt to do a synchronize operation on a null object"],
  ["const/4 v0, 0\nthrow v0", "NullPointerException"],
  ["invoke-static {p1}, LCell;->read([I)I", `NullPointerException: Attempt to read from field 'int Cell.value' ${ON_NULL} in method 'int Cell.read(int[])'`],
  ["const/4 v0, 0\niput p0, v0, LSubcell;->value:I", `NullPointerException: Attempt to write to field 'int Cell.value' ${ON_NULL}`],
  ["const/4 v0, 0\ninvoke-virtual {v0}, LBox;->label()I", `NullPointerException: Attempt to invoke virtual method 'int Box.label()' ${ON_NULL}`],

  ["const-class v0, LMissing;", "NoClassDefFoundError: Failed resolution of: LMissing;"],
  ["new-array v0, p0, [LMissing;", "NoClassDefFoundError: Failed resolution of: "],
  ["invoke-static {}, LMissing;->run()V", "NoClassDefFoundError: Failed resolution of: LMissing;"],
  ["const-class v0, LOrphan;", "NoClassDefFoundError"],
  ["const-class v0, LEgg;", "ClassCircularityError"],
  ["const-class v0, LTwig;", "IncompatibleClassChangeError"],
  ["const-class v0, LUnderInterface;", "IncompatibleClassChangeError"],
  ["const-class v0, LBoxLike;", "IncompatibleClassChangeError"],
  ["const-class v0, LRelabelled;", "LinkageError"],
  ["new-instance v0, LShape;", "InstantiationError: Shape"],
  ["sget v0, LCell;->absent:I", "NoSuchFieldError"],
  ["sget-wide v0, LCell;->shared:J", "NoSuchFieldError"],
  ["sget v0, LCell;->value:I", "IncompatibleClassChangeError"],
  ["invoke-virtual {p2}, LBox;->open()J", "NoSuchMethodError: No virtual method open()J in class LBox;"],
  ["invoke-static {}, LBox;->open()I", "IncompatibleClassChangeError"],
  ["const/4 v0, 0\ninvoke-virtual {v0}, LCell;->helper()V", "IncompatibleClassChangeError"],
  ["invoke-interface {p2}, LBox;->open()I", "IncompatibleClassChangeError"],
  ["invoke-interface {p2}, LShape;->area()I", "IncompatibleClassChangeError: Class 'Box' does not implement interface 'Shape'"],
  [`${create("LBox;")}\ninvoke-interface {v0}, LShape;->area()I`, "IncompatibleClassChangeError: Class 'Box' does not implement interface 'Shape'"],
  [`${create("LLazy;")}\ninvoke-interface {v0}, LShape;->area()I`, 'AbstractMethodError: abstract method "int Shape.area()"'],
  [`${create("LUndecided;")}\ninvoke-interface {v0}, LLeft;->pick()V`, "AbstractMethodError"],
  [`${create("LTorn;")}\ninvoke-interface {v0}, LRight;->pick()V`, "IncompatibleClassChangeError: Conflicting default method implementations"],
  [`${create("LTorn;")}\ninvoke-virtual {v0}, LTorn;->pick()V`, "IncompatibleClassChangeError: Conflicting default method implementations"],
];

test("each failing instruction throws its exception, though its result is unused", () => {
  const signature = (index) => `$noinline$case${index}(I[ILBox;[I)V`;
  const handler = `:end\n.catchall {:try .. :end} :caught\nreturn-void\n:caught\nmove-exception v0\n${print("v0", OBJECT)}\nreturn-void`;
  const cases = THROWN.map(([code], index) => method(`static ${signature(index)}`, ":try", code, handler));
  const round = method(
    "static $noinline$round(I)V",
    "const/4 v0, 0\nconst/4 v1, 0\nsget-object v2, LZoo;->box:LBox;\nconst/4 v3, 2\nnew-array v3, v3, [I",
    ...THROWN.map((_, index) => `invoke-static {v0, v1, v2, v3}, LTest;->${signature(index)}`),
    "return-void",
  );
  // These rounds take each method from the interpreter, through baseline code that does not inline, to optimized code.
  const { rounds } = runProgram(testClass(round, ...cases) + CLASSES.join(""), { policy: "selective" });
  const starts = THROWN.map(([, start]) => `java.lang.${start}`);
  expect(rounds[0].map((line, index) => line.slice(0, starts[index].length))).toEqual(starts);
  expect(rounds).toEqual(Array(ROUNDS).fill(rounds[0]));
});

/** Runs the code in round 30, at line 7 of a callee, under a handler for everything if `catches`. */
const inRound30 = (code, catches) =>
  testClass(
    method(
      "static $noinline$round(I)V",
      ".line 3\n:try\ninvoke-static {p0}, LTest;->late(I)V\n:end",
      catches ? ".catchall {:try .. :end} :end" : "",
      "return-void",
    ),
    method("static late(I)V", "add-int/lit8 v0, p0, -30\nif-nez v0, :done\n.line 7", code, ":done\nreturn-void"),
  );

const TRACE = "\n\tat Test.late(Test.java:7)\n\tat Test.$noinline$round(Test.java:3)\n\tat Main.main(Unknown Source:1)";

test("an uncaught exception ends the run with status 1 and its trace", () => {
  const { status, stderr, rounds } = runEverywhere(inRound30("div-int/2addr v0, v0", false)).interpreter;
  expect([status, rounds.length]).toEqual([1, 30]);
  expect(stderr).toBe(`Exception in thread "main" java.lang.ArithmeticException: divide by zero${TRACE}\n`);
});

test("a bad index has String.charAt in its trace, though compiled code does not call it", () => {
  const code = 'const-string v0, "ab"\ninvoke-virtual {v0, p0}, Ljava/lang/String;->charAt(I)C';
  const { stderr } = runEverywhere(inRound30(code, false)).interpreter;
  expect(stderr).toContain(`length=2; index=30\n\tat java.lang.String.charAt(Native Method)${TRACE}\n`);
});

test("no handler catches System.exit", () => {
  const exit = inRound30("invoke-static {p0}, Ljava/lang/System;->exit(I)V", true);
  expect(runEverywhere(exit).interpreter).toMatchObject({ status: 30, stderr: "" });
});

describe("what is unsupported stops the run when it is reached, past every handler", () => {
  const HANDLE = "Ljava/lang/invoke/MethodHandle;";
  const POLYMORPHIC = `${HANDLE}->invoke([${OBJECT})${OBJECT}, ()V`;
  const CALL_SITE = `call_site_0("run", ()V)@LTest;->bootstrap()Ljava/lang/invoke/CallSite;`;
  test.each([
    ["invoke-polymorphic", `const/4 v0, 0\ninvoke-polymorphic {v0}, ${POLYMORPHIC}`],
    ["invoke-polymorphic/range", `const/4 v0, 0\ninvoke-polymorphic/range {v0 .. v0}, ${POLYMORPHIC}`],
    ["invoke-custom", `invoke-custom {}, ${CALL_SITE}`],
    ["invoke-custom/range", `invoke-custom/range {}, ${CALL_SITE}`],
    ["const-method-handle", "const-method-handle v0, invoke-static@LTest;->late(I)V"],
    ["const-method-type", "const-method-type v0, (I)V"],
  ])("%s", (name, code) => {
    for (const tier of ["interpreter", "plain baseline", "android15"]) {
      const message = expect.stringMatching(`^${name} is unsupported\\. .*${TRACE.replace(/[$()]/g, "\\$&")}$`);
      const run = () => runProgram(inRound30(code, true), CONFIGURATIONS[tier]);
      expect(run, tier).toThrow(expect.objectContaining({ name: UnsupportedError.name, message }));
    }
  });
});

test("the stack overflows at the same depth in every tier, wherever that falls among inlined frames", () => {
  const counted = (name, next) =>
    method(
      `static ${name}()V`,
      "sget v0, LTest;->depth:I\nadd-int/lit8 v0, v0, 1\nsput v0, LTest;->depth:I",
      `invoke-static {}, LTest;->${next}()V\nreturn-void`,
    );
  // Each round starts one frame deeper than the one before.
  const descend = method(
    "static descend(I)V",
    "if-eqz p0, :bottom\nadd-int/lit8 p0, p0, -1\ninvoke-static {p0}, LTest;->descend(I)V\nreturn-void",
    ":bottom\ninvoke-static {}, LTest;->ping()V\nreturn-void",
  );
  const round = method(
    "static $noinline$round(I)V",
    "const/4 v0, 0\nsput v0, LTest;->depth:I\n:try\ninvoke-static {p0}, LTest;->descend(I)V",
    ":end\n.catch Ljava/lang/StackOverflowError; {:try .. :end} :end\nsget v0, LTest;->depth:I",
    print("v0", "I"),
    "return-void",
  );
  const smali = testClass(".field static depth:I", round, descend, counted("ping", "pong"), counted("pong", "ping"));
  const framesBelow = (index) => ["main", "round", "descend"].length + index;
  const depths = Array.from({ length: ROUNDS }, (_, index) => [`${IN_PROCESS_CALL_DEPTH - framesBelow(index)}`]);
  expect(runEverywhere(smali).interpreter.rounds).toEqual(depths);
});
