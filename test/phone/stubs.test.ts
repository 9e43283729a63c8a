import { expect, test } from "vitest";
import { runSmali } from "../support/run.ts";
import { CONSTRUCTOR, klass, mainRepeating, method, methodIn } from "./support.ts";

const fields = (...declarations) => declarations.map((field) => `.field public ${field}\n`).join("");
const many = (count) => Array.from({ length: count }, (_, index) => `r${index + 10}:Ljava/lang/Object;`);
const OBJECT = "Ljava/lang/Object;";
const SUPER = `invoke-direct {p0}, ${OBJECT}-><init>()V`;

/** The compilations of `Box.f`, or of a constructor that takes an int. */
function compiled(declared, declaration, body, options = {}) {
  const signature = declaration.split(" ").at(-1);
  const argument = signature.includes("(I") ? ["v2"] : signature.includes("(L") ? ["v1"] : [];
  const [isStatic, isConstructor] = ["static", "<init>"].map((word) => declaration.includes(word));
  const call = `invoke-${isStatic ? "static" : isConstructor ? "direct" : "virtual"} {${[...(isStatic ? [] : ["v1"]), ...argument]}}, LBox;->${signature}`;
  const make = ["const/4 v2, 5", "new-instance v1, LBox;", isConstructor ? "" : "invoke-direct {v1}, LBox;-><init>()V"];
  const program =
    klass("Main", mainRepeating(5, ...make, call)) +
    klass("Box", fields(...declared) + CONSTRUCTOR + method(declaration, 4, ...body));
  const { report } = runSmali(program, {
    policy: "every-call",
    syncJit: true,
    warmupThreshold: 0,
    optimizeThreshold: 1,
    maxTier: "baseline",
    ...options,
  });
  return report.methods.find((each) => each.method === `LBox;->${signature}`).compilations;
}

const getter = (type, suffix = "") => [
  `f()${type}`,
  [`iget${suffix} v0, p0, LBox;->x:${type}`, `return${/wide|object/.test(suffix) ? suffix : ""} v0`],
];

test.each([
  ["nothing", true, [], "f()V", ["return-void"]],
  ["this", true, [], `f()${OBJECT}`, ["return-object p0"]],
  ["a static method's first argument", true, [], `static f(${OBJECT})${OBJECT}`, ["return-object p0"]],
  ["the argument after this", false, [], `f(${OBJECT})${OBJECT}`, ["return-object p1"]],
  ["an int argument", false, [], "static f(I)I", ["return p0"]],
  ["1", true, [], "f()Z", ["const/4 v0, 1", "return v0"]],
  ["null", true, [], `f()${OBJECT}`, ["const/4 v0, 0", "return-object v0"]],
  ["2", false, [], "f()I", ["const/4 v0, 2", "return v0"]],
  ["a float's zero", false, [], "f()F", ["const/4 v0, 0", "return v0"]],
  ["a longer form of 1", false, [], "f()I", ["const/16 v0, 1", "return v0"]],
  ["an int field", true, ["x:I"], ...getter("I")],
  ["a double field", true, ["x:D"], ...getter("D", "-wide")],
  ["a boolean field", true, ["x:Z"], ...getter("Z", "-boolean")],
  ["a boolean field at an odd offset", false, ["a:Z", "x:Z"], ...getter("Z", "-boolean")],
  ["a char field", false, ["x:C"], ...getter("C", "-char")],
  ["a volatile field", false, ["volatile x:I"], ...getter("I")],
  ["a field 64 bytes in", true, ["x:I", ...many(16)], ...getter("I")],
  ["a field 68 bytes in", false, ["x:I", ...many(17)], ...getter("I")],
  ["an int in the gap before a long", true, ["x:I", "wide:J", ...many(15)], ...getter("I")],
  [
    "a static reference",
    true,
    [`static x:${OBJECT}`],
    `static f()${OBJECT}`,
    [`sget-object v0, LBox;->x:${OBJECT}`, "return-object v0"],
  ],
  ["a static int", false, ["static x:I"], "static f()I", ["sget v0, LBox;->x:I", "return v0"]],
  [
    "a field of a static method's argument",
    false,
    ["x:I"],
    "static f(LBox;)I",
    ["iget v0, p0, LBox;->x:I", "return v0"],
  ],
  ["after a setter's store", true, ["x:I"], "f(I)V", ["iput p1, p0, LBox;->x:I", "return-void"]],
  [
    "after a constructor's one store",
    true,
    ["x:I"],
    "constructor <init>(I)V",
    [SUPER, "iput p1, p0, LBox;->x:I", "return-void"],
  ],
  [
    "after a constructor's two stores",
    false,
    ["x:I"],
    "constructor <init>(I)V",
    [SUPER, "iput p1, p0, LBox;->x:I", "iput p1, p0, LBox;->x:I", "return-void"],
  ],
])("a method that returns %s has a stub: %s", (_, hasStub, declared, declaration, body) => {
  expect(compiled(declared, declaration, body).map(({ isStub = false }) => isStub)).toEqual([hasStub]);
});

test("a stub takes a sliver of a compilation's time, counts nothing, and is never replaced", () => {
  const program = klass(
    "Main",
    method("static $noinline$f()V", 0, "return-void") + mainRepeating(50, "invoke-static {}, LMain;->$noinline$f()V"),
  );
  const { report } = runSmali(program, {
    policy: "every-call",
    syncJit: true,
    warmupThreshold: 0,
    optimizeThreshold: 1,
  });
  const [stub, ...others] = methodIn(report, "$noinline$f").compilations;
  expect([stub.kind, stub.requested, others]).toEqual(["optimized", "baseline", []]);
  expect(stub.compileCycles).toBeLessThan(report.options.costs.compileBase / 700);
});
