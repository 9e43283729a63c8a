import { describe, expect, test } from "vitest";
import { Access } from "../../src/dex/model.ts";
import { assemble } from "../../src/smali/assembler.ts";
import { classOf, codeOf, inMethod, instructionOf, listingOf } from "./support.ts";

const types = (annotations) => annotations.map(({ type }) => type);
const annotation = (type) => `.annotation build ${type}\n.end annotation\n`;

describe("classes", () => {
  test("a header fills the model", () => {
    const text = '.class public final La/B$1;\n.implements LZ;\n.source "B.java"\n.super La/C;\n.implements LY;';
    expect(assemble(text, "B.smali")).toEqual([
      {
        descriptor: "La/B$1;",
        flags: 0x11,
        superclass: "La/C;",
        interfaces: ["LZ;", "LY;"],
        sourceFile: "B.java",
        annotations: [],
        fields: [],
        methods: [],
        origin: "B.smali",
      },
    ]);
  });

  test("each .class starts a class, and only Object needs no .super", () => {
    const classes = assemble(".class Ljava/lang/Object;\n.field a:I\n.class LB;\n.super LA;\n.field a:I", "f");
    expect(classes.map(({ superclass, fields }) => [superclass, fields[0].owner])).toEqual([
      [undefined, "Ljava/lang/Object;"],
      ["LA;", "LB;"],
    ]);
  });

  test("members come in a dex file's order", () => {
    const methods = ["b()V", "a(I)V", "a(II)V", "a()V", "a(J)I", "Z()V", "private z()V", "static y()V"];
    const def = classOf(
      `.field a:J\n.field a:I\n.field static b:I\n${methods.map((m) => `.method native ${m}\n.end method`).join("\n")}`,
    );
    expect(def.fields.map(({ name, type }) => name + type)).toEqual(["bI", "aI", "aJ"]);
    expect(def.methods.map(({ name, proto }) => name + proto).join(" ")).toBe(
      "y()V z()V Z()V a(J)I a()V a(I)V a(II)V b()V",
    );
  });

  test.each([
    ["public <init>", Access.public],
    ["static <clinit>", Access.static],
  ])("%s is a constructor without saying so", (header, flag) => {
    expect(classOf(`.method ${header}()V\n.locals 0\nreturn-void\n.end method`).methods[0].flags).toBe(
      flag | Access.constructor,
    );
  });

  test("hidden API marks are dropped", () => {
    expect(classOf(".field public greylist-max-o test-api a:I").fields[0].flags).toBe(Access.public);
  });

  test("an annotation is a field's only if .end field follows it", () => {
    const def = classOf(
      `.field a:I\n${annotation("LZ;")}${annotation("LA;")}.end field\n.field b:I\n${annotation("LB;")}`,
    );
    expect([def, ...def.fields].map(({ annotations }) => types(annotations))).toEqual([["LB;"], ["LA;", "LZ;"], []]);
  });

  test("an annotation is a parameter's only if .end param follows it", () => {
    const body = `.param p1\n${annotation("LA;")}.end param\n.param p2, "b"\n${annotation("LB;")}`;
    const [method] = classOf(`.method abstract f(II)V\n${body}.end method`).methods;
    expect([types(method.annotations), method.code]).toEqual([["LB;"], undefined]);
    expect(method.parameters.annotations.map(types)).toEqual([["LA;"], []]);
  });
});

describe("names", () => {
  test.each([
    "public",
    "nop",
    "I",
    "V",
    "v0",
    "0x1",
    "1e5",
    "null",
    "NaN",
    "LMain",
    "-$$Nest$mf",
    "größe",
    "名前",
    "😀",
    "<x>",
  ])("%s names a field and a method", (name) => {
    const body = `.locals 1\nsget v0, LMain;->${name}:I\ninvoke-static {}, ${name}()V`;
    const def = classOf(`.field static ${name}:I\n.method static ${name}()V\n${body}\n.end method`);
    const [get, call] = def.methods[0].code.instructions;
    for (const member of [def.fields[0], def.methods[0], get.field, call.method]) {
      expect(member).toMatchObject({ owner: "LMain;", name });
    }
    expect(def.fields[0].flags).toBe(Access.static);
  });

  test("backticks let a name hold spaces", () => {
    expect(instructionOf("invoke-static {}, La/`b c`;->`adds two numbers`([L`d e`/f;)V").method).toEqual({
      owner: "La/b c;",
      name: "adds two numbers",
      proto: "([Ld e/f;)V",
    });
  });

  test("an array type owns a method", () => {
    expect(instructionOf("invoke-virtual {v0}, [I->clone()Ljava/lang/Object;").method.owner).toBe("[I");
  });
});

describe("registers", () => {
  const code = (header, body) => classOf(`.method ${header}\n${body}\n.end method`).methods[0].code;

  test.each([".registers 6\n%", ".locals 2\n%", "%\n.locals 2"])("%j puts the arguments last", (form) => {
    const { registers, ins, instructions } = code("f(JI)V", form.replace("%", "filled-new-array {v0, p0, p3}, [I"));
    expect([registers, ins, instructions[0].registers]).toEqual([6, 4, [0, 2, 5]]);
  });

  test.each([
    ["{}", []],
    ["{v7}", [7]],
    ["{v1..v3}", [1, 2, 3]],
    ["{ v298 .. p0 }", [298, 299]],
  ])("the range %s", (range, registers) => {
    expect(instructionOf(`invoke-static/range ${range}, LA;->f()V`).registers).toEqual(registers);
  });
});

describe("gotos", () => {
  const nops = (count) => "nop\n".repeat(count);
  const gotos = (body) => listingOf(codeOf(body)).filter((line) => line.includes("goto"));

  test.each([
    [126, "0: goto :pc_127"],
    [127, "0: goto/16 :pc_129"],
    [32765, "0: goto/16 :pc_32767"],
    [32766, "0: goto/32 :pc_32769"],
  ])("one over %i units widens as needed", (count, expected) => {
    expect(gotos(`goto :end\n${nops(count)}:end\nreturn-void`)).toEqual([expected]);
  });

  test.each([
    [128, "128: goto :pc_0"],
    [129, "129: goto/16 :pc_0"],
  ])("one back over %i units", (count, expected) => {
    expect(gotos(`:top\n${nops(count)}goto :top`)).toEqual([expected]);
  });

  test("widening one can widen an earlier one", () => {
    const body = `goto :near\ngoto :far\n${nops(125)}:near\n${nops(10)}:far\nreturn-void`;
    expect(gotos(body)).toEqual(["0: goto/16 :pc_129", "2: goto/16 :pc_139"]);
  });

  test("a wide one stays wide", () => {
    expect(gotos("goto/32 :end\n:end\nreturn-void")).toEqual(["0: goto/32 :pc_3"]);
  });
});

describe("catches", () => {
  const tries = (catches) =>
    listingOf(codeOf(`:a\nnop\n:b\nnop\n:c\nreturn-void\n${catches}`)).filter((line) => line.startsWith("try"));

  test("an inner catch-all hides the handlers after it", () => {
    expect(tries(".catchall {:a .. :b} :b\n.catch LA; {:a .. :c} :c\n.catchall {:a .. :c} :a")).toEqual([
      "try 0..1: any 1",
      "try 1..2: LA; 2, any 0",
    ]);
  });

  test("an empty range covers nothing", () => {
    expect(tries(".catch LA; {:b .. :b} :c")).toEqual([]);
  });
});

describe("untidy text gives the clean result", () => {
  const clean = inMethod(':top\nconst-string v0, "a # b"\ninvoke-static {v0, v1}, LA;->f(II)V\ngoto :top');

  test.each(
    Object.entries({
      "a byte-order mark": `\ufeff${clean}`,
      "Windows line ends": clean.replaceAll("\n", "\r\n"),
      "old Mac line ends, with comments": clean.replaceAll("\n", " # note\r"),
      "tabs and no last newline": clean
        .replaceAll("\n", " \n\t")
        .replace(/ (?=[vL:m])/g, "\t")
        .trimEnd(),
      "blank lines": `\n\n${clean.replaceAll("\n", "\n \n\n")}`,
      "comments everywhere": `# "it's\n${clean.replaceAll("\n", '#"\n# .end method\n').replaceAll(", ", ", # why\n")}# last`,
      "no spaces after commas": clean.replaceAll(", ", ","),
      "spaces around punctuation": clean.replace(/[,{}()]|->/g, " $& ").replace(".end ", ".end   "),
      "no-break spaces from a web page": clean.replaceAll("\n", "\n\u00a0\u00a0").replace(" v0", "\u00a0v0"),
      "one line": clean.replaceAll("\n", " "),
    }),
  )("%s", (_, text) => {
    expect(text).not.toBe(clean);
    expect(assemble(text, "f")).toEqual(assemble(clean, "f"));
  });
});
