// The compiler thread in virtual time, and the limit on a run's cycles.
import { describe, expect, test } from "vitest";
import { CompileQueue } from "../../src/jit/compile-queue.ts";
import { Clock } from "../../src/runtime/clock.ts";
import {
  create,
  EAGER,
  eventsOf,
  klass,
  loop,
  method,
  methodNamed,
  OBJECT,
  print,
  program,
} from "../compiler/programs.ts";
import { runSmali } from "../support/run.ts";

const latency = (compileBase) => ({ compileBase, compileBuild: 0, compilePass: 0, compileEmit: 0 });
const BACKGROUND = { ...EAGER, syncJit: false, queueOrder: "by-kind" };

describe("the queue", () => {
  /** Each job takes 100 cycles. */
  function setUp(order = "by-kind") {
    const clock = new Clock(() => {});
    const log = [];
    const queue = new CompileQueue(clock, order, false, (name, kind, at) => {
      return { cycles: 100, finish: () => log.push(`${kind} ${name} from ${at}`) };
    });
    const pass = (cycles) => {
      clock.spendMany(clock.newMeter(), cycles);
      clock.poll();
    };
    return { queue, log, pass };
  }

  test("takes OSR requests, then baseline, then optimized, each in order of arrival", () => {
    const { queue, log, pass } = setUp();
    for (const request of ["optimized a", "optimized b", "baseline c", "osr d", "baseline e", "osr f", "optimized g"])
      queue.add(...request.split(" ").reverse());
    pass(1000);
    const order = ["optimized a", "osr d", "osr f", "baseline c", "baseline e", "optimized b", "optimized g"];
    expect(log).toEqual(order.map((job, index) => `${job} from ${100 * index}`));
    expect(queue.cycles).toBe(700);
  });

  test("can take them all in order of arrival", () => {
    const { queue, log, pass } = setUp("arrival");
    const order = ["optimized a", "optimized b", "baseline c", "osr d", "baseline e"];
    for (const request of order) queue.add(...request.split(" ").reverse());
    pass(1000);
    expect(log).toEqual(order.map((job, index) => `${job} from ${100 * index}`));
  });

  test("holds a request until it is finished, and idles until the next", () => {
    const { queue, log, pass } = setUp();
    queue.add("a", "baseline");
    pass(99);
    expect([queue.holds("a", "baseline"), queue.holds("a", "osr"), log.length]).toEqual([true, false, 0]);
    pass(1);
    expect(queue.holds("a", "baseline")).toBe(false);
    pass(50);
    queue.add("b", "osr");
    pass(100);
    expect(log).toEqual(["baseline a from 0", "osr b from 150"]);
  });
});

describe("a busy compiler", () => {
  // Main's loop calls one more method every tenth trip, so that all kinds of request keep coming.
  const names = ["a", "b", "c", "d", "e", "f"];
  const calls = names.map(
    (name, index) =>
      `const/16 v2, ${10 * index} | if-lt v0, v2, :next | invoke-static {}, LMain;->$noinline$${name}()V`,
  );
  const text = program(
    `const/16 v1, 200 | ${loop("v0", "v1", `${calls.join(" | ")} | :next`)}`,
    names.map((name) =>
      method(`static $noinline$${name}()V`, 2, `const/4 v1, 3 | ${loop("v0", "v1", "nop")} | return-void`),
    ),
  );
  const options = { ...BACKGROUND, warmupThreshold: 3, optimizeThreshold: 3, costs: latency(3000) };
  const run = () => runSmali(text, options).report;

  test("follows the rules at every event", () => {
    const report = run();
    const waiting = { osr: [], baseline: [], optimized: [] };
    const takeNext = () =>
      Object.values(waiting)
        .find((requests) => requests.length > 0)
        .shift();
    const isSame = (a, b) => a?.method === b.method && a.kind === b.kind;
    let [active, freeAt, overtaken] = [undefined, 0, 0];
    for (const event of report.events) {
      const { type, method, kind, at } = event;
      if (type === "compile-requested") {
        expect([active, ...waiting[kind]].some((other) => isSame(other, event))).toBe(false);
        waiting[kind].push(event);
      } else if (type === "compile-started" || type === "compile-dropped") {
        const request = takeNext();
        expect([active, request]).toMatchObject([undefined, { method, kind }]);
        if (
          Object.values(waiting)
            .flat()
            .some((other) => other.at < request.at)
        )
          overtaken++;
        if (type === "compile-dropped") continue;
        expect(event).toMatchObject({ start: Math.max(freeAt, request.at), cycles: 3000 });
        [active, freeAt] = [event, event.start + event.cycles];
      } else if (type === "code-installed") {
        expect(isSame(active, event)).toBe(true);
        expect(at).toBeGreaterThanOrEqual(freeAt);
        active = undefined;
      }
    }
    expect(overtaken).toBeGreaterThan(0);
    expect(report.cycles.compiler).toBe(3000 * eventsOf(report, "compile-started").length);
  });

  test("gives the same report, byte for byte, when run again", () => {
    expect(JSON.stringify(run())).toBe(JSON.stringify(run()));
  });
});

describe("a baseline frame in a long loop", () => {
  const spin = (trips) => `const/16 v1, ${trips} | invoke-static {v1, v0}, LMain;->$noinline$spin(ILBox;)V`;
  /** The first spin is interpreted, and the second is baseline. Each of its trips calls spin with none. */
  const text = program(
    `${create("v0", "LBox;")} | ${spin(0)} | const/16 v3, 9000 | ${loop("v2", "v3", "nop")} | ${spin(299)}`,
    [
      method("static $noinline$same(LBox;)LBox;", 0, "return-object p0"),
      method(
        "static $noinline$spin(ILBox;)V",
        3,
        `invoke-static {p1}, LMain;->$noinline$same(LBox;)LBox; | move-result-object v0 | invoke-virtual {v0}, LBox;->touch()V
         ${loop("v2", "p0", spin(0))} | return-void`,
      ),
    ],
    [klass("LBox;", OBJECT, method("touch()V", 0, "return-void"))],
  );

  test("asks for optimized code each time its counter fires", () => {
    const { report } = runSmali(text, { ...EAGER, optimizeThreshold: 99 });
    // One entry, then 49 trips of an entry and a back edge, then an entry, fire it once. 250 back edges fire it twice.
    expect(methodNamed(report, "spin").compilations.map(({ kind }) => kind)).toEqual([
      "baseline",
      ...Array(3).fill("optimized"),
    ]);
  });

  test("has the interpreter's baseline request dropped, when its own optimized one is installed first", () => {
    const { report } = runSmali(text, {
      ...BACKGROUND,
      policy: "android15",
      stressGuards: true,
      costs: { ...latency(1000), deoptimization: 0 },
    });
    const story = report.events
      .filter(({ method, type }) => method.includes("spin") && type !== "compile-started" && type !== "cache-updated")
      .map(({ type, kind = "" }) => `${type} ${kind}`.trim());
    const from = story.indexOf("deoptimization");
    expect(
      story
        .slice(from)
        .filter((line) => line !== "compile-requested optimized")
        .slice(0, 4),
    ).toEqual(["deoptimization", "compile-requested baseline", "code-installed optimized", "compile-dropped baseline"]);
  });
});

describe("latency", () => {
  const CALL = "invoke-static {}, LMain;->$noinline$work()V";
  const work = (body) => [method("static $noinline$work()V", 2, `${body} | return-void`)];
  const PRODUCT = "sget v0, LMain;->x:I | mul-int/2addr v0, v0 | sput v0, LMain;->x:I";

  test("is the table's base, and its rows for each instruction that is built, optimized and emitted", () => {
    const text = program(`${CALL} | ${CALL}`, [".field static x:I", ...work(PRODUCT)]);
    const costs = { compileBase: 1e9, compileBuild: 1e6, compilePass: 1000, compileEmit: 1 };
    const { compilations } = methodNamed(runSmali(text, { ...EAGER, costs }).report, "work");
    // The graph has a load, a product, a store and a return. Only the second compilation runs the 15 passes.
    expect(compilations.map(({ compileCycles }) => compileCycles)).toEqual([1_004_000_004, 1_004_060_004]);
  });

  test("ends at a poll point, however long ago the work was done", () => {
    const text = program(`${CALL} | ${CALL} | ${CALL}`, work(Array(100).fill("nop").join(" | ")));
    const { report } = runSmali(text, { ...BACKGROUND, warmupThreshold: 1, maxTier: "baseline", costs: latency(1) });
    const [[started], [installed]] = ["compile-started", "code-installed"].map((type) => eventsOf(report, type));
    expect(installed.at - started.at).toBeGreaterThan(100 * report.options.costs.interpreterDispatch);
    // The third call's own entry installs the code, so that call is still interpreted.
    expect(methodNamed(report, "work").cycles.baseline).toBe(0);
  });

  test("is no part of the program's time, with or without --sync-jit", () => {
    const text = program(`${CALL} | ${CALL} | ${CALL}`, work("nop"));
    const cyclesOf = (options) => runSmali(text, options).report.cycles;
    expect(cyclesOf({ ...BACKGROUND, costs: latency(1e9) }).total).toBe(cyclesOf({ maxTier: "interpreter" }).total);
    expect(cyclesOf({ ...EAGER, costs: latency(1e9) }).total).toBe(cyclesOf({ ...EAGER, costs: latency(1) }).total);
  });
});

describe("--max-cycles", () => {
  const FOREVER = {
    "an empty loop": ":again | goto/32 :again",
    "a loop in a try block": `:try | :again | sget v0, LMain;->x:I | div-int v0, p0, p0 | goto :again | :tried
      .catchall {:try .. :tried} :tried | ${print("p0")}`,
    "a loop with two ways in": "if-ltz p0, :second | :first | sput p0, LMain;->x:I | :second | nop | goto :first",
    "a loop that only a handler closes": ":try | const/4 v0, 0 | throw v0 | :tried | .catchall {:try .. :tried} :try",
    "a recursion without loops": `add-int/lit8 p0, p0, -1 | invoke-static {p0}, LMain;->$noinline$spin(I)V
      invoke-static {p0}, LMain;->$noinline$spin(I)V`,
  };
  const spin = (argument) => `const/16 v0, ${argument} | invoke-static {v0}, LMain;->$noinline$spin(I)V`;
  // The calls that come first, and return at once, decide the tier of the one that does not.
  const TIERS = {
    interpreter: [0, { maxTier: "interpreter" }],
    baseline: [1, { maxTier: "baseline" }],
    optimized: [2, {}],
    osr: [0, { optimizeThreshold: 65535 }],
  };
  const LIMIT = 100_000;
  const cases = Object.keys(FOREVER).flatMap((title) => Object.keys(TIERS).map((tier) => [title, tier]));

  test.each(cases.filter(([title, tier]) => tier !== "osr" || FOREVER[title].includes("goto")))(
    "stops %s in %s code at the next poll point",
    (title, tier) => {
      const [warmUps, options] = TIERS[tier];
      const main = [...Array(warmUps).fill(spin(0)), spin(60)].join("\n");
      const members = [
        ".field static x:I",
        method("static $noinline$spin(I)V", 1, `if-eqz p0, :done | ${FOREVER[title]} | :done | return-void`),
      ];
      const { status, stdout, report } = runSmali(program(main, members), {
        ...EAGER,
        ...options,
        maxCycles: LIMIT,
        costs: { throw: 0 },
      });
      expect([status, stdout, report.outcome.kind]).toEqual([3, "", "limit"]);
      expect(report.cycles.total).toBeGreaterThanOrEqual(LIMIT);
      expect(report.cycles.total).toBeLessThan(LIMIT + 500);
      expect(methodNamed(report, "spin").cycles[tier]).toBeGreaterThan(0);
    },
  );
});
