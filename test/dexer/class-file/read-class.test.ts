import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { descriptorOfClassFile, readClass } from "../../../src/dexer/class-file/read-class.ts";
import { DexedClasses, withSynthetics } from "../../../src/dexer/dexed-classes.ts";
import { InputError, TierlabError } from "../../../src/model/errors.ts";
import { compileJava, describeWithJdk } from "../../support/jdk.ts";
import { ClassBuilder, J, u16, u32 } from "./builder.ts";

const codeOf = (code, handlers) =>
  readClass(new ClassBuilder().define(8, "f", "()V", code, handlers).bytes, "Main.class").methods[0].code;

describe("a class file", () => {
  test("says which class it holds", () => {
    expect(descriptorOfClassFile(new ClassBuilder("a/b/Café").bytes, "x.class")).toBe("La/b/Café;");
  });

  test.each([45, 69])("of version %i is read", (major) => {
    expect(readClass(new ClassBuilder("A", { major }).bytes, "A.class").superclass).toBe("Ljava/lang/Object;");
  });

  test.each([
    [new ClassBuilder("A", { major: 70 }).bytes, /^A.class: compiled for Java 26, .* --release 25$/],
    [Buffer.from("class A {}"), /^A.class: not a class file$/],
    [new Uint8Array(), /^A.class: not a class file$/],
    [new ClassBuilder().bytes.subarray(0, 20), /^A.class: the constant pool runs past the end of the file$/],
    [new ClassBuilder("a\nb").bytes, /^A.class: "La\\nb;" is not a type descriptor$/],
    [new ClassBuilder("A", { superclass: "[I" }).bytes, /^A.class: the array \[I stands where a class must$/],
  ])("that cannot be used is refused (%#)", (bytes, message) => {
    expect(() => readClass(bytes, "A.class")).toThrow(message);
  });

  test("may not declare a method twice", () => {
    const { bytes } = new ClassBuilder().define(8, "f", "()V", [J.return]).define(8, "f", "()V", [J.return]);
    expect(() => readClass(bytes, "A.class").methods).toThrow("A.class: f()V is declared twice");
  });

  test("is not blamed for a method's code until that is read", () => {
    const { bytes } = new ClassBuilder().define(8, "bad", "()V", [0xfe]).define(8, "good", "()V", [J.return]);
    const [bad, good] = readClass(bytes, "A.class").methods;
    expect(good.code.instructions).toEqual([{ op: "return", type: "void" }]);
    expect(() => bad.code).toThrow("A.class: LMain;->bad()V: the instruction at offset 0 has an unknown opcode");
  });
});

describe("code", () => {
  test("has one form for wide and narrow encodings", () => {
    const code = [J.nop, J.wide, J.iinc, u16(300), u16(-1000), J.wide, J.iload, u16(300), J.goto_w, u32(-11)];
    expect(codeOf(code).instructions).toEqual([
      { op: "label", label: 0 },
      { op: "increment", local: 300, by: -1000 },
      { op: "load", type: "int", local: 300 },
      { op: "goto", target: 0 },
    ]);
  });

  test.each([
    [[J.goto, u16(1), J.return], "names offset 1, where no instruction starts"],
    [[J.goto, u16(3)], "names offset 3, where no instruction starts"],
    [[J.bipush], "an instruction runs past the end"],
    [[J.newarray, 3], "makes no valid array"],
    [[J.new, u16(999)], "constant 999 is not a class"],
    [[J.lookupswitch, 0, 0, 0, u32(0), u32(2), u32(5), u32(0), u32(5), u32(0)], "do not ascend"],
    [[J.ret, 0], "a ret is outside its subroutine"],
    [[J.jsr, "a", J.return, "a:", J.astore, 0, J.jsr, "a", J.ret, 0], "entered again before it ends"],
  ])("is refused when it is damaged (%#)", (code, message) => {
    expect(() => codeOf(code)).toThrow(message);
  });

  test("may not load a dynamic constant that depends on itself", () => {
    const file = new ClassBuilder();
    const constant = file.dynamic(file.staticHandle("A", "make"), "x", "I");
    file.bootstraps[0].splice(2, 2, 0, 1, ...constant);
    const { bytes } = file.define(8, "f", "()I", [J.ldc_w, constant, J.ireturn]);
    expect(() => readClass(bytes, "A.class").methods[0].code).toThrow("a dynamic constant depends on itself");
  });
});

describeWithJdk("what javac writes", () => {
  const files = compileJava(String.raw`
    import java.lang.annotation.*;
    public class Main {
      static final boolean FLAG = true; static final char LETTER = '\uffff'; static final byte SMALL = -2;
      static final long BIG = -1L << 40; static final float HALF = 0.5f; static final String TEXT = "\0é\ud800😀";
      final int notStatic = 3;
      @Retention(RetentionPolicy.RUNTIME) @interface Note { int[] sizes() default 7; Class<?> type(); ElementType at(); }
      @interface Quiet {}
      private static class Member {}
      record Pair(int a, String b) {}
      static Object inField = new Object() {};
      @Note(sizes = {1, 2}, type = void.class, at = ElementType.FIELD) @Quiet
      static <T> int noted(java.util.List<T> list) throws java.io.IOException {
        class Local {}
        try {
          Runnable later = () -> System.out.println("size " + list.size() + new Member());
          switch (list.size()) { case 1: case 2: case 3: return 4; default: later.run(); }
        } catch (RuntimeException e) {
          return 1;
        }
        return 0;
      }
    }`);
  const read = (name) => readClass(files[`${name}.class`], `${name}.class`);
  const plain = (value) => {
    if (value.elements) return Object.fromEntries([...value.elements].map(([name, item]) => [name, plain(item)]));
    if (value.kind === "annotation") return plain(value.value);
    return value.kind === "array" ? value.value.map(plain) : (value.value ?? null);
  };
  const notes = ({ annotations }) =>
    Object.fromEntries(annotations.map((at) => [`${at.visibility} ${/(\w+);/.exec(at.type)[1]}`, plain(at)]));
  const noted = () => read("Main").methods.find(({ name }) => name === "noted");

  test("static constants have their field's type", () => {
    expect(read("Main").fields.map((field) => field.initialValue)).toEqual([
      { kind: "boolean", value: true },
      { kind: "char", value: 0xffff },
      { kind: "byte", value: -2 },
      { kind: "long", value: -(2n ** 40n) },
      { kind: "float", value: 0.5 },
      { kind: "string", value: "\0é\ud800😀" },
      undefined,
      undefined,
    ]);
  });

  test("the source file, lines and handlers are kept", () => {
    const { instructions, handlers } = noted().code;
    expect(read("Main").sourceFile).toBe("Main.java");
    expect(instructions.filter(({ op }) => op === "line").map(({ line }) => line)).toEqual([16, 17, 20, 18, 19, 21]);
    expect(instructions.find(({ op }) => op === "switch").keys).toEqual([1, 2, 3]);
    expect(new Set(handlers.map(({ type }) => type))).toEqual(new Set(["Ljava/lang/RuntimeException;"]));
  });

  test("annotations of both retentions are kept", () => {
    const kind = "Ljava/lang/annotation/ElementType;";
    expect(notes(noted())).toEqual({
      "runtime Note": { sizes: [1, 2], type: "V", at: { owner: kind, name: "FIELD", type: kind } },
      "build Quiet": {},
      "system Signature": { value: ["<T:", "Ljava/lang/Object;", ">(", "Ljava/util/List<", "TT;>;)I"] },
      "system Throws": { value: ["Ljava/io/IOException;"] },
    });
    expect(notes(read("Main$Note"))["system AnnotationDefault"]).toEqual({ value: { sizes: [7] } });
  });

  test("nesting becomes system annotations", () => {
    const members = notes(read("Main"))["system MemberClasses"].value;
    expect(members.sort()).toEqual(["LMain$Member;", "LMain$Note;", "LMain$Pair;", "LMain$Quiet;"]);
    expect(notes(read("Main$Member"))).toEqual({
      "system EnclosingClass": { value: "LMain;" },
      "system InnerClass": { accessFlags: 0xa, name: "Member" },
    });
    expect(notes(read("Main$1"))).toMatchObject({
      "system EnclosingClass": { value: "LMain;" },
      "system InnerClass": { name: null },
    });
    expect(notes(read("Main$1Local"))).toEqual({
      "system EnclosingMethod": { value: { owner: "LMain;", name: "noted", proto: "(Ljava/util/List;)I" } },
      "system InnerClass": { accessFlags: 0, name: "Local" },
    });
  });

  function dexEverything(name, bytes) {
    const source = {
      read(descriptor) {
        const origin = `${descriptor.slice(1, -1)}.class`;
        return files[origin] && { bytes: origin === name ? bytes : files[origin], origin };
      },
    };
    const classes = withSynthetics(new DexedClasses(source, { bridgesNestAccess: true }), `L${name.slice(0, -6)};`);
    return classes.map((def) => [def.annotations, def.fields, def.methods.map((at) => [at.annotations, at.code])]);
  }

  test("a file that is cut short is refused", () => {
    const bytes = files["Main$Pair.class"];
    for (let length = 0; length < bytes.length; length++) {
      expect(() => readClass(bytes.subarray(0, length), "A.class")).toThrow(InputError);
    }
  });

  test("damage anywhere is harmless, or gets one line that names the file", () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 });
    const property = fc.property(fc.constantFrom("Main.class", "Main$Pair.class"), edits, (name, changes) => {
      const bytes = Uint8Array.from(files[name]);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      try {
        dexEverything(name, bytes);
      } catch (error) {
        if (!(error instanceof TierlabError)) throw error;
        expect(error.message).toMatch(/^Main(\$Pair)?\.class: .*$/);
      }
    });
    fc.assert(property, { numRuns: 1000 });
  });
});
