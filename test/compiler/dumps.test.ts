// --print-graph and --print-code, and what generated JavaScript may hold.
import { describe, expect, test } from "vitest";
import { runInProcess } from "../../src/workers/run-in-process.ts";
import { runSmali } from "../support/run.ts";
import { create, EAGER, klass, loop, method, OBJECT, print, program } from "./programs.ts";

const CALL = "const/4 v0, 3 | new-array v0, v0, [I | invoke-static {v0}, LMain;->sum([I)I | move-result v0";
const SUM = `const/4 v1, 0 | array-length v2, p0 | ${loop("v0", "v2", "aget v3, p0, v0 | add-int/2addr v1, v3")} | return v1`;
const TEXT = program(`${CALL} | ${CALL} | ${print("v0")}`, [method("static sum([I)I", 4, SUM)]);

function dump(options) {
  const run = runInProcess([{ name: "Main.smali", content: TEXT }], { ...EAGER, optimizeThreshold: 3, ...options });
  const sections = run.stderr
    .split(/^=== /m)
    .slice(1)
    .map((section) => section.split(/\n(.*)/s, 2));
  return { ...run, titles: sections.map(([title]) => title), sections: Object.fromEntries(sections) };
}

describe("--print-graph", () => {
  test("shows the graph after the builder and after each pass, in ART's order", () => {
    const three = ["constant-folding", "simplification", "dead-code"];
    const passes = [
      ...three,
      "inliner",
      ...three,
      "value-numbering",
      "loop-invariants",
      "bounds-checks",
      "loads-and-stores",
      "hierarchy-guards",
      ...three,
    ];
    const titles = (kind, steps) =>
      ["builder", ...steps, "instrumentation"].map((step) => `${kind} LMain;->sum([I)I after ${step}`);
    expect(dump({ printGraph: "Main.sum" }).titles.filter((title) => !title.startsWith("osr"))).toEqual([
      ...titles("baseline", []),
      ...titles("optimized", passes),
    ]);
  });

  test("shows blocks, edges, types and the pcs of checks", () => {
    const { sections } = dump({ printGraph: "LMain;->sum([I)I" });
    // Nodes and blocks are renumbered here in order of appearance.
    const names = [];
    const rename = (name) => name[0] + (names.includes(name) ? names.indexOf(name) : names.push(name) - 1);
    expect(
      sections["optimized LMain;->sum([I)I after loop-invariants"].replace(/\b[bv]\d+/g, rename),
    ).toMatchInlineSnapshot(`
      "b0
        v1: exact int[]? = parameter 0
        v2: exact int[] = null-check (v1) @1
        v3: int = array-length (v2)
        goto -> b4
      b4 <- b0, b5
        v6: int = phi (0, v7)
        v8: int = phi (0, v9)
        if ge (v6, v3) -> b10, b5
      b5 <- b4
        v11: int = bounds-check (v6, v3) @5
        v12: int = array-get (v2, v11)
        v9: int = binary add (v8, v12)
        v7: int = binary add (v6, 1)
        goto -> b4
      b10 <- b4
        return (v8)

      "
    `);
  });
});

test("--print-code shows each piece of code as a JavaScript function", () => {
  const { titles, sections } = dump({ printCode: "sum" });
  expect(titles).toEqual(["baseline", "osr", "optimized"].map((kind) => `${kind} LMain;->sum([I)I as JavaScript`));
  for (const code of Object.values(sections)) expect(new Function(`return ${code}`)()).toBeTypeOf("function");
  expect(Object.values(sections).map((code) => code.includes("bounds_check"))).toEqual([true, true, false]);
});

test("baseline code that counts as optimized is named so", () => {
  const { sections } = dump({ printCode: "sum", policy: "android15" });
  expect(sections["optimized LMain;->sum([I)I as JavaScript"]).toMatch(/^function optimized\d+\(/);
  expect(Object.keys(sections)).not.toContain("baseline LMain;->sum([I)I as JavaScript");
});

test("printing changes neither the output nor the report", () => {
  const [plain, printing] = [dump({}), dump({ printGraph: "sum", printCode: "sum" })];
  expect([printing.stdout, printing.report]).toEqual([plain.stdout, plain.report]);
});

test("a name that matches no compiled method gets a warning", () => {
  expect(dump({ printCode: "Main.summ" })).toMatchObject({
    stderr: "",
    report: { warnings: [expect.stringContaining("Main.summ")] },
  });
});

test("no name or string of the guest is in generated code, and those that JavaScript reserves still work", () => {
  const [type, other] = ["Lguest/GuestBox;", "Lguest/GuestSub;"];
  const fields = ["guestField", "__proto__", "constructor", "klass"];
  const get = (value) => method("public guestMethod()I", 1, `const/4 v0, ${value} | return v0`);
  const classes = [
    klass(
      `public ${type}`,
      OBJECT,
      ...fields.flatMap((name) => [`.field public ${name}:J`, `.field public static ${name}:I`]),
      get(1),
    ),
    klass(`public ${other}`, type, get(2)),
  ];
  const body = `${fields
    .map(
      (
        name,
      ) => `iget-wide v0, p0, ${type}->${name}:J | const-wide/16 v2, 1 | add-long/2addr v0, v2 | iput-wide v0, p0, ${type}->${name}:J
      ${print("v0, v1", "J")} | sget v0, ${type}->${name}:I | ${print("v0")}`,
    )
    .join("\n")}
    invoke-virtual {p0}, ${type}->guestMethod()I | check-cast p0, ${other} | const-class v0, ${type} | ${print("v0", OBJECT)}
    const-string v0, "guest \\" \\n \\u2028 \${text} */" | ${print("v0", OBJECT)}
    :try | invoke-static {}, Lguest/GuestMissing;->guestCall()V | :tried | .catchall {:try .. :tried} :tried | return-void`;
  const call = `invoke-static {v0}, LMain;->guestWork(${type})V`;
  const text = program(
    `${create("v0", other)} | ${Array(4).fill(call).join(" | ")}`,
    [method(`static guestWork(${type})V`, 4, body)],
    classes,
  );
  const generated = [];
  const { stdout, status } = runSmali(
    text,
    { ...EAGER, optimizeThreshold: 1 },
    { code: (_, kind, code) => generated.push([kind, code]) },
  );
  expect([status, stdout]).toEqual([0, runSmali(text, { maxTier: "interpreter" }).stdout]);
  expect(generated.map(([kind]) => kind)).toContain("optimized");
  // The emitter's own names have no such suffix: Guest0, GuestArray1, guestException2.
  expect(generated.join("\n")).not.toMatch(
    /guest(?!\d|Array\d|Exception\d)|__proto__|constructor|Main|["'`](?!initialized"|\))/i,
  );
});
