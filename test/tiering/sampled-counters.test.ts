// Graal's counters: the rules, worked examples and biases of docs/warm-up.md.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SampledCounter, seedGenerator } from "../../src/profiling/sampled-counters.ts";
import { eventsOf, klass, loop, method, methodNamed, OBJECT, program } from "../compiler/programs.ts";
import { runSmali } from "../support/run.ts";

const SAMPLED = { counters: "sampled", policy: "inlined", syncJit: true, warmupThreshold: 0, maxTier: "baseline" };
const EVERY_EVENT = { invokeProbabilityLog: 0, backedgeProbabilityLog: 0 };

const invoke = (name) => `invoke-static {}, LMain;->${name}()V`;
const MEMBERS = ["a", "b", "$noinline$out"].map((name) => method(`static ${name}()V`, 0, "nop | return-void"));
const [A, B, OUT] = ["a", "b", "$noinline$out"].map(invoke);

/** Runs test(argument), with that body, `calls` times in baseline code. An interpreted call with 0 comes first. */
function run(body, { argument = 1, calls = 1, members = [], classes = [], ...options } = {}) {
  const call = (value) => `const v0, ${value} | :try${value} | invoke-static {v0}, LMain;->$noinline$test(I)V
    :tried${value} | .catchall {:try${value} .. :tried${value}} :tried${value}`;
  const main = `${call(0)} | const v1, ${calls} | ${loop("v2", "v1", call(argument))}`;
  const tested = method("static $noinline$test(I)V", 4, `${body} | return-void`);
  const nodes = [];
  const graph = (graph, step, kind) => {
    if (step === "instrumentation" && kind === "baseline" && graph.method.name.endsWith("test"))
      nodes.push(...graph.nodesOf("profile").map(({ op }) => op));
  };
  const { report } = runSmali(
    program(main, [tested, ...MEMBERS, ...members], classes),
    { ...SAMPLED, ...options },
    { graph },
  );
  const stepsOf = (name) => nodes.filter(({ method }) => method.name === name).map(({ step }) => step);
  return { ...methodNamed(report, "test"), report, nodes, stepsOf, of: (name) => methodNamed(report, `>${name}`) };
}

/** A --seed whose first activation draws these low 12 bits. */
function seedFor(bits) {
  let seed = 0;
  while ((seedGenerator(seed)() & 0xfff) !== bits) seed++;
  return seed;
}

const LOOP = loop("v0", "p0", "nop");

describe("placement", () => {
  // biome-ignore format: a table
  test.each([
    ["a backward goto", LOOP, 10],
    ["a backward if, when it is taken", ":again | add-int/lit8 p0, p0, -1 | if-gtz p0, :again", 9],
    ["a backward goto that closes no loop", "goto :far | :back | return-void | :far | goto :back", 1],
    ["two loops, on one counter", `${LOOP} | ${loop("v1", "p0", "nop")}`, 20],
    ["no switch",
      `:again | add-int/lit8 p0, p0, -1 | shr-int/lit8 v0, p0, 31 | packed-switch v0, :cases | return-void
       :cases | .packed-switch 0 | :again | .end packed-switch`, 0],
    ["no exception edge",
      ":try | add-int/lit8 p0, p0, -1 | if-ltz p0, :tried | div-int/lit8 v0, p0, 0 | :tried | .catchall {:try .. :tried} :try", 0],
  ])("a probability log of 0 counts %s", (_, body, edges) => {
    expect(run(body, { ...EVERY_EVENT, argument: 10, calls: 3 })).toMatchObject({
      invocations: { estimated: 3, actual: 3 },
      backEdges: { estimated: 3 * edges, actual: 3 * edges },
    });
  });

  test("an inlined loop counts on its own method", () => {
    const members = [method("static spin(I)V", 1, `${LOOP} | return-void`)];
    const body = "if-eqz p0, :done | invoke-static {p0}, LMain;->spin(I)V | :done";
    const { backEdges, of } = run(body, { ...EVERY_EVENT, argument: 10, members });
    expect(backEdges.actual).toBe(0);
    expect(of("spin")).toMatchObject({
      invocations: { estimated: 1 },
      backEdges: { estimated: 10 },
      cycles: { total: 0 },
    });
  });

  test("exact counters and final baseline code have no nodes", () => {
    for (const options of [{ counters: "exact" }, { policy: "android15" }])
      expect(run(LOOP, options)).toSatisfy(({ nodes, invocations }) => nodes.length === 0 && invocations === undefined);
  });
});

describe("merging", () => {
  const PIECES = {
    a: () => A,
    b: () => B,
    call: () => OUT,
    branch: (label) => `if-ltz p0, ${label} | ${OUT} | ${label}`,
    "covered call": (label) => `${label}try | ${OUT} | ${label} | .catchall {${label}try .. ${label}} ${label}`,
  };

  test("keeps the sum of steps, in one node for each method and stretch", () => {
    const piece = fc.constantFrom("a", "a", "a", ...Object.keys(PIECES));
    const property = fc.property(fc.array(piece, { minLength: 1, maxLength: 12, size: "max" }), (pieces) => {
      const body = pieces.map((name, index) => PIECES[name](`:label${index}`)).join("\n");
      const { stepsOf, of } = run(body, EVERY_EVENT);
      const stretches = pieces
        .join(",")
        .split(/branch|covered call/)
        .map((stretch) => stretch.split(","));
      for (const name of ["a", "b"].filter((name) => pieces.includes(name))) {
        const counts = stretches.map((stretch) => stretch.filter((piece) => piece === name).length);
        expect(stepsOf(name)).toEqual(counts.filter((count) => count > 0));
        expect(of(name).invocations.estimated).toBe(of(name).invocations.actual);
      }
    });
    fc.assert(property, { numRuns: 30 });
  });

  test("stops at a loop's header", () => {
    expect(run(`${A} | :again | ${A} | ${A} | add-int/lit8 p0, p0, -1 | if-gtz p0, :again`).stepsOf("a")).toEqual([
      1, 2,
    ]);
  });

  test("joins branch nodes of one pc, and never mixes the kinds", () => {
    const members = [method("static back()V", 0, "goto :far | :near | return-void | :far | goto :near")];
    const { nodes } = run(`${invoke("back")} | ${invoke("back")}`, { members });
    expect(nodes.slice(1)).toMatchObject([
      { counter: "invocations", step: 2 },
      { counter: "backEdges", step: 2 },
    ]);
  });

  test("over-counts when something in between throws", () => {
    const { of } = run(`if-eqz p0, :done | ${A} | div-int/lit8 v0, p0, 0 | ${A} | :done`, EVERY_EVENT);
    expect(of("a").invocations).toEqual({ estimated: 2, actual: 1 });
  });

  test("applies the first condition to the whole step", () => {
    const members = [
      method("static back(I)V", 0, "goto :far | :near | return-void | :far | if-nez p0, :near | return-void"),
    ];
    const body = (...values) =>
      `if-eqz p0, :done | ${values.map((value) => `const/4 v0, ${value} | invoke-static {v0}, LMain;->back(I)V`).join(" | ")} | :done`;
    expect(run(body(1, 0), { ...EVERY_EVENT, members }).of("back").backEdges).toEqual({ estimated: 2, actual: 1 });
    expect(run(body(0, 1), { ...EVERY_EVENT, members }).of("back").backEdges).toEqual({ estimated: 0, actual: 1 });
  });
});

describe("sampling", () => {
  test.each([
    [1, [3591, 7687, 11783]],
    [0, [0, 4096, 8192]],
  ])("in a loop is periodic: from %i it hits on iterations %j", (bits, hits) => {
    const seed = seedFor(bits);
    const estimateAfter = (trips) => run(LOOP, { argument: trips, seed }).backEdges.estimated;
    for (const [earlier, iteration] of hits.entries()) {
      if (iteration > 0) expect(estimateAfter(iteration)).toBe(4096 * earlier);
      expect(estimateAfter(iteration + 1)).toBe(4096 * (earlier + 1));
    }
  });

  test("counts a site on alternate iterations double, or not at all", () => {
    const body = loop("v0", "p0", `and-int/lit8 v1, v0, 1 | if-nez v1, :skip | ${A} | :skip`);
    const counts = [0, 1].map((bits) => run(body, { argument: 1024, seed: seedFor(bits) }).of("a").invocations);
    expect(counts).toEqual([
      { estimated: 1024, actual: 512 },
      { estimated: 0, actual: 512 },
    ]);
  });

  test("is correlated: a branch hit implies an invoke hit", () => {
    const body = "goto :far | :back | return-void | :far | goto :back";
    const estimates = (bits) => {
      const { invocations, backEdges } = run(body, { seed: seedFor(bits) });
      return [invocations.estimated, backEdges.estimated];
    };
    expect([0, 0x100, 1].map(estimates)).toEqual([
      [256, 4096],
      [256, 0],
      [0, 0],
    ]);
  });

  test("restarts an inner loop from the seed: 1000 x 10 iterations add 4,096,000 or 0", () => {
    const members = [method("static ten()V", 2, `const/16 v1, 10 | ${loop("v0", "v1", "nop")} | return-void`)];
    const counts = [0, 1].map(
      (bits) =>
        run(loop("v0", "p0", invoke("ten")), { argument: 1000, members, seed: seedFor(bits) }).of("ten").backEdges,
    );
    expect(counts).toEqual([
      { estimated: 4_096_000, actual: 10_000 },
      { estimated: 0, actual: 10_000 },
    ]);
  });

  test("is right on average over seeds", () => {
    const [calls, seeds] = [4000, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]];
    const runs = seeds.map((seed) =>
      run(LOOP, { argument: 5, calls, seed, invokeProbabilityLog: 4, backedgeProbabilityLog: 5 }),
    );
    // An activation hits at most once, with these chances.
    for (const [counter, events, chance] of [
      ["invocations", 1, 1 / 16],
      ["backEdges", 5, 5 / 32],
    ]) {
      const estimates = runs.map((run) => run[counter].estimated);
      const mean = estimates.reduce((sum, estimate) => sum + estimate) / seeds.length;
      const deviation = Math.sqrt((1 - chance) / (chance * calls * seeds.length));
      expect(runs[0][counter].actual).toBe(calls * events);
      expect(Math.abs(mean / (calls * events) - 1)).toBeLessThan(4 * deviation);
      expect(new Set(estimates).size).toBeGreaterThan(5);
    }
  });

  test("repeats for one seed", () => {
    const reportOf = () => JSON.stringify(run(LOOP, { argument: 100, calls: 500, seed: 7 }).report);
    expect(reportOf()).toBe(reportOf());
  });
});

describe("notification", () => {
  /** The numbers, from 1, of the hits that notify. */
  function notifying(hits, ...node) {
    const counter = new SampledCounter();
    return Array.from({ length: hits }, (_, index) => index + 1).filter(() => counter.hit(...node));
  }

  test("comes by default at every 32nd invoke hit and every 16th branch hit", () => {
    expect(notifying(70, 1, 8, 13)).toEqual([32, 64]);
    expect(notifying(40, 1, 12, 16)).toEqual([16, 32]);
  });

  test.each([
    [2, 2],
    [3, 2],
    [7, 4],
  ])("of step %i reports %i of as many crossings", (step, reported) => {
    expect(notifying(32, step, 8, 13)).toHaveLength(reported);
  });

  test("comes at every hit when the window covers the period", () => {
    expect(notifying(3, 5, 8, 10)).toEqual([1, 2, 3]);
  });

  test("follows Graal's mask, on a count that wraps at 32 bits", () => {
    const log = fc.integer({ min: 0, max: 30 });
    const property = fc.property(
      fc.nat(2 ** 32 - 1),
      fc.integer({ min: 1, max: 100 }),
      log,
      log,
      (start, step, p, f) => {
        const count = BigInt.asUintN(32, BigInt(start) + (BigInt(step) << BigInt(p)));
        const mask = ((1n << BigInt(f)) - 1n) & ~((1n << BigInt(step.toString(2).length - 1 + p)) - 1n);
        const counter = Object.assign(new SampledCounter(), { estimated: start });
        expect([counter.hit(step, p, f), counter.estimated]).toEqual([(count & mask) === 0n, Number(count)]);
      },
    );
    fc.assert(property);
  });

  const TIERING = {
    ...EVERY_EVENT,
    maxTier: "optimized",
    warmupThreshold: 0,
    invokeNotifyLog: 3,
    backedgeNotifyLog: 4,
  };
  const isOptimized = ({ report }) =>
    eventsOf(report, "compile-requested", "test").some(({ kind }) => kind === "optimized");

  test.each([
    [0, 8],
    [8, 8],
    [9, 16],
    [20, 24],
  ])("asks for optimized code at the first one past a threshold of %i, after %i calls", (optimizeThreshold, calls) => {
    const { invocations, compilations } = run("nop", { ...TIERING, optimizeThreshold, calls: 40 });
    expect(invocations.actual).toBe(calls);
    expect(compilations.map(({ kind }) => kind)).toEqual(["baseline", "optimized"]);
  });

  test("adds invocations and back edges", () => {
    const runs = [17, 18].map((optimizeThreshold) => run(LOOP, { ...TIERING, optimizeThreshold, argument: 20 }));
    expect(runs.map(isOptimized)).toEqual([true, false]);
  });

  test("never comes from an inlined entry, unless --inlinee-notify-log says so", () => {
    const options = { ...TIERING, optimizeThreshold: 0 };
    expect(isOptimized(run(A, options))).toBe(false);
    expect(isOptimized(run(A, { ...options, inlineeNotifyLog: 0 }))).toBe(true);
  });

  test("comes from inlined self-recursion and inlined loops", () => {
    const members = [
      method("static spin(I)V", 1, `${LOOP} | return-void`),
      method(
        "static self(I)V",
        0,
        "if-eqz p0, :done | add-int/lit8 p0, p0, -1 | invoke-static {p0}, LMain;->self(I)V | :done | return-void",
      ),
    ];
    const options = { ...TIERING, optimizeThreshold: 0, members };
    expect(isOptimized(run("invoke-static {p0}, LMain;->spin(I)V", { ...options, argument: 16 }))).toBe(true);
    // Two activations of `self`, of four entries each. The eighth entry is an inlined one.
    const direct = "const/4 v0, 3 | invoke-static {v0}, LMain;->self(I)V";
    const text = program([direct.replace("3", "0"), direct, direct].join("\n"), members);
    const { report } = runSmali(text, { ...SAMPLED, ...TIERING, optimizeThreshold: 0 });
    expect(methodNamed(report, "self").compilations.map(({ kind }) => kind)).toEqual(["baseline", "optimized"]);
  });

  test("is lost when a silent inlinee crosses the boundary", () => {
    // `a` is entered 3 times from its own code and 5 times inlined, and then 7 more times from its own.
    const viaTest = "const/4 v0, 0 | invoke-static {v0}, LMain;->$noinline$test(I)V";
    const members = [...MEMBERS, method("static $noinline$test(I)V", 0, `${A} | return-void`)];
    const kindsAfter = (own) => {
      const main = [viaTest, ...Array(3).fill(A), ...Array(5).fill(viaTest), ...Array(own).fill(A)].join("\n");
      const { report } = runSmali(program(main, members), { ...SAMPLED, ...TIERING, optimizeThreshold: 0 });
      return methodNamed(report, ">a").compilations.map(({ kind }) => kind);
    };
    expect([7, 8].map(kindsAfter)).toEqual([["baseline"], ["baseline", "optimized"]]);
  });
});

describe("simple methods", () => {
  const classes = [klass("LBox;", OBJECT, method("touch()V", 0, "return-void"))];
  const members = [".field static x:I", ".field static box:LBox;"];
  /** With its return, a graph of that many instructions. */
  const sized = (size) => `${"mul-int/2addr p0, p0 | ".repeat(size - 2)} sput p0, LMain;->x:I`;

  // biome-ignore format: a table
  test.each([
    ["one call, and inlined ones", false, `${A} | ${B} | ${OUT}`],
    ["two calls", true, `${OUT} | ${OUT}`],
    ["two calls, one with an exception edge", false, `${OUT} | :try | ${OUT} | :tried | .catchall {:try .. :tried} :tried`],
    ["a virtual call", true, "sget-object v0, LMain;->box:LBox; | if-eqz v0, :done | invoke-virtual {v0}, LBox;->touch()V | :done"],
    ["a loop", true, LOOP],
    ["256 instructions", false, sized(256)],
    ["257 instructions", true, sized(257)],
  ])("a method with %s keeps its nodes: %s", (_, keeps, body) => {
    const { nodes, invocations } = run(body, { ...EVERY_EVENT, profileSimpleMethods: false, members, classes });
    expect(nodes.length > 0).toBe(keeps);
    expect(invocations).toEqual({ estimated: Number(keeps), actual: 1 });
  });
});
