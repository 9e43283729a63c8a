// Which names resolve, for whom, and to what. Every tier must agree.
import { expect, test } from "vitest";
import { ROUNDS, runProgram } from "../support/tiers.ts";

const OBJECT = "Ljava/lang/Object;";
const CLASS = "Ljava/lang/Class;";

const type = (header, superclass, ...members) => `.class ${header}\n.super ${superclass}\n${members.join("\n")}\n`;
const method = (header, ...code) => `.method ${header}\n.locals 3\n${code.join("\n")}\n.end method`;
const giving = (header, value) => method(`${header}()I`, `const/4 v0, ${value}\nreturn v0`);
const init = (superclass) =>
  method("public constructor <init>()V", `invoke-direct {p0}, ${superclass}-><init>()V`, "return-void");
const create = (name) => `new-instance v0, ${name}\ninvoke-direct {v0}, ${name}-><init>()V`;
const calling = (invoke) => `${invoke}\nmove-result v2`;
const listing = (name, list, kind) =>
  `const-class v0, ${name}\ninvoke-virtual {v0}, ${CLASS}->${list}()[Ljava/lang/reflect/${kind};
  move-result-object v0\narray-length v2, v0`;
const viaSuper = (name, named, receiver = "move-object v0, p0") =>
  method(`public ${name}()I`, receiver, calling(`invoke-super {v0}, ${named}()I`), "return v2");

const CLASSES = [
  type("Lbank/Cellar;", OBJECT, init(OBJECT), ".field public static coins:I = 3", giving("public static count", 4)),
  type(
    "public Lbank/Vault;",
    "Lbank/Cellar;",
    init("Lbank/Cellar;"),
    ".field private static code:I\n.field static key:I\n.field protected static heirloom:I = 5",
    ".field public static final RATE:I = 6\n.field public final serial:I",
    giving("private static crack", 0),
    giving("private peek", 0),
    giving("protected static visit", 7),
  ),
  type("public Lbank/Clerk;", OBJECT, method("public static key()I", "sget v0, Lbank/Vault;->key:I\nreturn v0")),
  type("public LHeir;", "Lbank/Vault;", method("static take()I", "sget v0, LHeir;->heirloom:I\nreturn v0")),
  type("public LSquatter;", "Lbank/Cellar;"),
  type("public LShy;", OBJECT, ".implements LShape;", init(OBJECT), giving("area", 1)),
  type("public interface abstract LClassy;", "LBox;"),
  type("public LElder;", OBJECT, init(OBJECT), giving("public age", 1)),
  type(
    "public LYounger;",
    "LElder;",
    giving("public age", 2),
    viaSuper("overridden", "LYounger;->age"),
    viaSuper("novel", "LYounger;->novel"),
    viaSuper("stranger", "LBox;->label", create("LBox;")),
  ),
  type("public LHolder;", OBJECT, ".field lost:[LMissing;", ".method native find(ILMissing;)V\n.end method"),
  type("public LWidget;", OBJECT, ".field view:Landroid/view/View;\n.field panel:LPanel;"),
  type("public LPanel;", "Landroid/view/View;"),
];

const DENIED = "java.lang.IllegalAccessError: ";
const HIDDEN = `${DENIED}Illegal class access: 'Test' attempting to access 'bank.Cellar`;
const MISSING = "java.lang.NoClassDefFoundError: Failed resolution of: LMissing;";
const younger = (name) => `${create("LYounger;")}\n${calling(`invoke-virtual {v0}, LYounger;->${name}()I`)}`;

/** Code, and the int that it leaves in v2 or what it throws. */
// biome-ignore format: a table
const CASES = [
  ["sget v2, Lbank/Vault;->code:I", `${DENIED}Field 'int bank.Vault.code' is inaccessible to class 'Test'`],
  ['const-string v0, "a"\niget v2, v0, Ljava/lang/String;->hash:I', `${DENIED}Field 'int java.lang.String.hash' is inaccessible to class 'Test'`],
  ["sget v2, Lbank/Vault;->key:I", `${DENIED}Field 'int bank.Vault.key' is inaccessible to class 'Test'`],
  [calling("invoke-static {}, Lbank/Clerk;->key()I"), "0"],
  [calling("invoke-static {}, LHeir;->take()I"), "5"],
  ["invoke-static {}, Lbank/Vault;->visit()I", `${DENIED}Method 'int bank.Vault.visit()' is inaccessible to class 'Test'`],
  ["invoke-static {}, Lbank/Vault;->crack()I", `${DENIED}Method 'int bank.Vault.crack()' is inaccessible to class 'Test'`],
  [`${create("Lbank/Vault;")}\ninvoke-virtual {v0}, Lbank/Vault;->peek()I`, `${DENIED}Method 'int bank.Vault.peek()' is inaccessible to class 'Test'`],

  ["sget v2, Lbank/Vault;->RATE:I", "6"],
  ["sput v2, Lbank/Vault;->RATE:I", expect.stringContaining(`${DENIED}Final field 'int bank.Vault.RATE' cannot be written`)],
  [`${create("Lbank/Vault;")}\niput v2, v0, Lbank/Vault;->serial:I`, expect.stringContaining(`${DENIED}Final field`)],

  ["const-class v0, Lbank/Cellar;", `${HIDDEN}'`],
  ["new-instance v0, Lbank/Cellar;", `${HIDDEN}'`],
  ["instance-of v2, v2, Lbank/Cellar;", `${HIDDEN}'`],
  ["const/4 v0, 0\ncheck-cast v0, Lbank/Cellar;", `${HIDDEN}'`],
  ["new-array v0, v2, [[Lbank/Cellar;", `${HIDDEN}[][]'`],
  ["filled-new-array {}, [Lbank/Cellar;", `${HIDDEN}[]'`],
  ["sget v2, Lbank/Cellar;->coins:I", `${HIDDEN}'`],
  ["sget v2, Lbank/Vault;->coins:I", "3"],
  [calling("invoke-static {}, Lbank/Vault;->count()I"), "4"],

  ["const-class v0, LSquatter;", `${DENIED}Illegal class access: 'Squatter' attempting to access 'bank.Cellar'`],
  ["const-class v0, LShy;", "0"],
  [`${create("LShy;")}\ninvoke-interface {v0}, LShape;->area()I`, `${DENIED}Method 'int Shy.area()' implementing interface method 'int Shape.area()' is not public`],
  ["const-class v0, LClassy;", "java.lang.ClassFormatError: Interface Classy must have java.lang.Object as its superclass"],

  // Younger has only the constructor that it inherits.
  [younger("age"), "2"],
  [younger("overridden"), "1"],
  [younger("novel"), "java.lang.NoSuchMethodError: No super method novel()I in class LYounger;"],
  [younger("stranger"), "java.lang.NoSuchMethodError: No super method label()I in class LBox;"],

  [listing("LHolder;", "getDeclaredFields", "Field"), MISSING],
  [listing("LHolder;", "getDeclaredMethods", "Method"), MISSING],
  [listing("LWidget;", "getDeclaredFields", "Field"), "2"],
  [
    `const-class v0, LHolder;\nconst-string v1, "found"\ninvoke-virtual {v0, v1}, ${CLASS}->getDeclaredField(Ljava/lang/String;)Ljava/lang/reflect/Field;`,
    "java.lang.NoSuchFieldException: No field found in class LHolder;",
  ],
  ["const/4 v0, 0\nthrow v0", "java.lang.NullPointerException"],
];

test("each name resolves, or fails to, as on ART", () => {
  const cases = CASES.map(([code], index) =>
    method(
      `static $noinline$case${index}()V`,
      `const/4 v2, 0\n:try\n${code}\n:end\n.catchall {:try .. :end} :caught`,
      "invoke-static {v2}, LOut;->$noinline$print(I)V\nreturn-void",
      `:caught\nmove-exception v0\ninvoke-static {v0}, LOut;->$noinline$print(${OBJECT})V\nreturn-void`,
    ),
  );
  const calls = CASES.map((_, index) => `invoke-static {}, LTest;->$noinline$case${index}()V`);
  const round = method("public static $noinline$round(I)V", ...calls, "return-void");
  // These rounds take each method from the interpreter, through baseline code, to optimized code.
  const { rounds } = runProgram(type("public LTest;", OBJECT, round, ...cases) + CLASSES.join(""));
  expect(rounds[0]).toEqual(CASES.map(([, outcome]) => outcome));
  expect(rounds).toEqual(Array(ROUNDS).fill(rounds[0]));
});
