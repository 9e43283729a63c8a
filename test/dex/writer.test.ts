import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Access } from "../../src/dex/model.ts";
import { readDex } from "../../src/dex/reader/read-dex.ts";
import { writeDex } from "../../src/dex/writer/write-dex.ts";
import { assemble } from "../../src/smali/assembler.ts";
import { printClass } from "../../src/smali/printer.ts";
import { scratchFolder } from "../cli/support.ts";
import { classDef } from "../smali/arbitraries.ts";
import { FIXTURES } from "../smali/support.ts";
import { needing } from "../support/tools.ts";
import { sampleBytes } from "./dex-bytes.ts";

const file = scratchFolder();
const readBack = (files) => files.flatMap((bytes) => readDex(bytes, "printed").classes);
const smali = (text) => assemble(text, "Test.smali");
const emptyClass = (name, parent = "Ljava/lang/Object;") => `.class public ${name}\n.super ${parent}\n`;
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");
const withCode = (name, body) =>
  `${emptyClass(name)}.method static f()V\n.registers 1\n${body}\nreturn-void\n.end method\n`;

const sample = () => readDex(sampleBytes(), "sample.dex").classes;

/** A file lists the static values up to the last that is given, so the fields before that one get their zeros. */
const withoutZeros = (def) => ({
  ...def,
  // Only a file gives code an address.
  methods: def.methods.map(({ codeOffset: _, ...method }) => method),
  fields: def.fields.map((field) => {
    const isZero = [undefined, 0, 0n, false].some((zero) => Object.is(field.initialValue?.value, zero));
    return { ...field, initialValue: isZero ? undefined : field.initialValue };
  }),
});

test("any class reads back equal", () => {
  const isAcyclic = ({ descriptor, superclass, interfaces }) => ![superclass, ...interfaces].includes(descriptor);
  fc.assert(
    fc.property(classDef.filter(isAcyclic), (def) => {
      expect(readBack(writeDex([def])).map(withoutZeros)).toEqual([withoutZeros(def)]);
    }),
    { numRuns: 300 },
  );
});

test("what was read from a file is written to the same bytes again, and signed", () => {
  const [bytes] = writeDex(sample());
  expect(readBack([bytes]).map(printClass).sort()).toEqual(sample().map(printClass).sort());
  expect(writeDex(readBack([bytes]))).toEqual([bytes]);
  expect(bytes.subarray(12, 32)).toEqual(createHash("sha1").update(bytes.subarray(32)).digest());
});

test("supertypes come first, and a circle of them is refused", () => {
  const classes = smali(`${emptyClass("LC;", "LB;")}.implements LI;\n${emptyClass("LB;")}${emptyClass("LI;")}`);
  expect(readBack(writeDex(classes)).map(({ descriptor }) => descriptor)).toEqual(["LB;", "LI;", "LC;"]);
  expect(() => writeDex(smali(emptyClass("LA;", "LB;") + emptyClass("LB;", "LA;")))).toThrow(
    "Test.smali: A is its own supertype",
  );
});

test("a name that the format forbids is refused", () => {
  const [def] = smali(`${emptyClass("LA;")}.field a:I`);
  const fields = [{ ...def.fields[0], name: "a?" }];
  expect(() => writeDex([{ ...def, fields }])).toThrow('Test.smali: LA;: "a?" is not a member name');
});

test("a try block of more than 65,535 code units is split", () => {
  const body = `:from\n${lines(14_000, () => "const-wide v0, 0")}\n:to\n.catchall {:from .. :to} :to`;
  const [{ methods }] = readBack(writeDex(smali(withCode("LA;", body))));
  expect(methods[0].code.tries.map(({ start, end }) => [start, end])).toEqual([
    [0, 65_535],
    [65_535, 70_000],
  ]);
});

test("a line number reads back unsigned, whichever way its step wraps", () => {
  const numbers = [1, 2 ** 32 - 1, 2, 2 ** 31 + 2];
  const [{ methods }] = readBack(
    writeDex(smali(withCode("LA;", numbers.map((line) => `.line ${line}\nnop`).join("\n")))),
  );
  expect(methods[0].code.lines.map(({ line }) => line)).toEqual(numbers);
});

/** Few strings, but a reference for each pair of owner and name. */
function declaring(descriptor, count) {
  const [def] = smali(emptyClass(descriptor));
  const shared = {
    owner: descriptor,
    proto: "()V",
    flags: Access.native | Access.public,
    annotations: [],
    code: undefined,
  };
  return { ...def, methods: Array.from({ length: count }, (_, index) => ({ ...shared, name: `m${index}` })) };
}

test("a file holds 65,536 methods, and the next class starts another", () => {
  const files = writeDex([declaring("LA;", 32_768), declaring("LB;", 32_768), declaring("LC;", 1)]);
  expect(files.map((bytes) => readDex(bytes, "").methodIds.length)).toEqual([65_536, 1]);
  expect(() => writeDex([declaring("LA;", 65_537)])).toThrow(
    "A has 65537 method references, and a dex file holds 65536",
  );
});

test("strings past 65,536 go to another file, so that no pc moves", () => {
  const classes = smali(
    ["A", "B"]
      .map((name) =>
        withCode(
          `L${name};`,
          lines(33_000, (index) => `const-string v0, "${name}${index}"`),
        ),
      )
      .join(""),
  );
  const files = writeDex(classes);
  expect(files).toHaveLength(2);
  expect(readBack(files).map(printClass).join() === classes.map(printClass).join()).toBe(true);
});

test("a class that has more on its own reaches them through the jumbo form", () => {
  const loading = (opcode) =>
    smali(
      withCode(
        "LA;",
        lines(66_000, (index) => `${opcode} v0, "z${index}"`),
      ),
    );
  const [{ methods }] = readBack(writeDex(loading("const-string/jumbo")));
  expect(methods[0].code.instructions[9999].string).toBe("z9999");
  expect(() => writeDex(loading("const-string"))).toThrow(
    /LA;->f\(\)V at pc \d+: string index \d+ is too large for const-string/,
  );
});

needing("dexdump")("dexdump", () => {
  const dump = (classes) =>
    execFileSync("dexdump", ["-d", "-a", file("out.dex", writeDex(classes)[0])], { encoding: "utf8", stdio: "pipe" });

  test("accepts the sample", () => {
    expect(dump(sample())).toMatch(/Annotations on class.*positions +: \n +0x\w+ line=/s);
  });

  test.each(FIXTURES)("accepts %s", (name, text) => {
    expect(dump(assemble(text, name))).toContain("insns size");
  });

  test("accepts each of several files, and finds the callee at the last index and across the files", () => {
    const calling = (name, callee) => smali(withCode(name, `invoke-static {}, ${callee}()V`))[0];
    const filling = [declaring("LB;", 32_767), declaring("LC;", 32_767)];
    const classes = [calling("LA;", "LC;->z"), ...filling, calling("LD;", "LB;->m7")];
    const calls = writeDex(classes).map((bytes) => {
      const text = execFileSync("dexdump", ["-d", file("part.dex", bytes)], { encoding: "utf8", maxBuffer: 2 ** 26 });
      return text.match(/invoke-static .*/g);
    });
    expect(calls).toEqual([
      ["invoke-static {}, LC;.z:()V // method@ffff"],
      ["invoke-static {}, LB;.m7:()V // method@0000"],
    ]);
  });

  test("accepts a name with a space, and a class with nothing in it", () => {
    expect(dump(smali(emptyClass("L`a b`;")))).toContain("DEX version '040'");
  });
});
