// When misses in the interpreter's look-up cache get a method compiled.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readDex } from "../../src/dex/reader/read-dex.ts";
import { LookUpCache, slotOfAddress } from "../../src/profiling/look-up-cache.ts";
import { WarmUpCounter } from "../../src/profiling/warm-up-counter.ts";
import { runChecked, runSmali } from "../support/run.ts";
import { CONSTRUCTOR, dex, klass, mainRepeating, method, methodIn, requestsFor } from "./support.ts";

const FIELDS = ".field public static volatile flag:I\n.field public static plain:I\n";
const [VOLATILE, PLAIN] = ["flag", "plain"].map((field) => `sget v0, LMain;->${field}:I`);
const OTHER = klass("Other", FIELDS + CONSTRUCTOR);
const FINALIZED = klass("Finalized", method("finalize()V", 2, "const/4 v0, 0", "return-void"));
const CALL = "invoke-static {}, LMain;->$noinline$f()V";
/** Frames, with start-up over before the first. */
const UI_THREAD = { frame: "Main.main", startupCycles: 0 };

const program = (calls, ...body) =>
  klass("Main", FIELDS + mainRepeating(calls, CALL) + method("static $noinline$f()V", 2, ...body, "return-void")) +
  OTHER +
  FINALIZED;

const requestedAtCall = (body, options) =>
  requestsFor(runSmali(program(70_000, ...body), { syncJit: true, ...options }).report, "$noinline$f")[0].warmth
    .entries;

describe("baseline code is requested", () => {
  test.each([
    ["one miss, under inlined", [VOLATILE], { policy: "inlined" }, 65],
    ["one miss, under android15", [VOLATILE], {}, 4097],
    ["three misses, under inlined", [VOLATILE, VOLATILE, VOLATILE], { policy: "inlined" }, 23],
    ["three misses, on the UI thread", [VOLATILE, VOLATILE, VOLATILE], UI_THREAD, 14],
    ["three instructions that nothing evicts", [PLAIN, PLAIN, PLAIN], UI_THREAD, 60_163],
    ["a field of its own class, under android16", [VOLATILE], { policy: "android16" }, 65_536],
    ["another's field, under android16", ["sget v0, LOther;->flag:I"], { policy: "android16", ...UI_THREAD }, 4097],
    [
      "a flag that wins over the policy",
      [VOLATILE],
      { policy: "inlined", missWeight: 99, warmupThreshold: 65535 },
      657,
    ],
    ["a policy of the user's", [VOLATILE], { policy: { extends: "inlined", missWeight: 15 } }, 1025],
    ["weights of zero", [VOLATILE], { missWeight: 0, uiMissWeight: 0, ...UI_THREAD }, 65_536],
    ["no UI thread without frames", [VOLATILE], { saveProfile: "text", startupCycles: 0 }, 4097],
  ])("with %s", (_, body, options, call) => expect(requestedAtCall(body, options)).toBe(call));

  test("at call 39 when the first frame is start-up", () => {
    const { report } = runSmali(program(1, VOLATILE), { entry: "$noinline$f", iterations: 50 });
    expect(requestsFor(report, "$noinline$f")[0].warmth).toEqual({
      entries: 39,
      backEdges: 0,
      misses: 38,
      takenByMisses: 65_497,
    });
  });

  test("at call 38 of two methods whose instructions share a slot, and late if they do not", () => {
    const warmth = (padding) => {
      const getter = (name) => method(`static ${name}()V`, 1, PLAIN, "return-void");
      const calls = ["a", "c"].map((name) => `invoke-static {}, LMain;->${name}()V`);
      const filler = method("static b()V", 0, ...Array(padding).fill("nop"), "return-void");
      const input = dex(
        "classes.dex",
        klass("Main", FIELDS + getter("a") + filler + getter("c") + mainRepeating(100, ...calls)),
      );
      const offsets = readDex(input.content, input.name).classes[0].methods.map(({ codeOffset }) => codeOffset);
      const { report } = runChecked([input], UI_THREAD);
      return [offsets[2] - offsets[0], ...["a", "c"].map((name) => requestsFor(report, name)[0]?.warmth.entries)];
    };
    expect(warmth(491)).toEqual([1024, 38, 38]);
    expect(warmth(495)).toEqual([1032, undefined, undefined]);
  });
});

test("a loop that reads a volatile field asks for baseline at back edge 37, for OSR at 74, and enters it at 111", () => {
  const { report } = runSmali(klass("Main", FIELDS + mainRepeating(500, "sget v1, LMain;->flag:I")), {
    syncJit: true,
    ...UI_THREAD,
  });
  expect(requestsFor(report, "main").map(({ kind, warmth }) => [kind, warmth.backEdges])).toEqual([
    ["baseline", 37],
    ["osr", 37],
  ]);
  expect(methodIn(report, "main").warmth.backEdges).toBe(111);
});

const caught = (...lines) => [
  ":start",
  ...lines,
  ":end",
  "return-void",
  ".catchall {:start .. :end} :caught",
  ":caught",
];

test.each([
  ["a plain field", [PLAIN], 1],
  ["a string", ['const-string v0, "text"'], 1],
  [
    "a class, a cast and a type test",
    ["const-class v0, LOther;", "check-cast v0, Ljava/lang/Class;", "instance-of v1, v0, LOther;"],
    3,
  ],
  ["a new array", ["const/4 v1, 1", "new-array v0, v1, [I"], 1],
  ["a filled array, which never probes", ["filled-new-array {}, [I"], 0],
  ["a new object", ["new-instance v0, LOther;"], 1],
  [
    "a call on null, which is stored before it throws",
    caught("const/4 v0, 0", "invoke-virtual {v0}, LOther;->hashCode()I"),
    1,
  ],
  ["a volatile field", [VOLATILE], 10],
  ["a finalizable object", ["new-instance v0, LFinalized;"], 10],
  [
    "a new string, twice",
    ["new-instance v0, Ljava/lang/String;", "invoke-direct {v0}, Ljava/lang/String;-><init>()V"],
    20,
  ],
  ["a class that is missing", caught("const-class v0, LMissing;"), 10],
])("the misses of ten runs of %s", (_, body, misses) => {
  const { report } = runSmali(program(10, ...body));
  expect(methodIn(report, "$noinline$f").warmth.misses).toBe(misses);
});

test("a miss costs its row of the table, and the report counts hits and misses", () => {
  const [free, dear] = [0, 500].map(
    (interpreterMiss) => runSmali(program(10, VOLATILE, PLAIN), { costs: { interpreterMiss } }).report,
  );
  expect(dear.lookUps).toEqual({ hits: 18, misses: 12 });
  expect(dear.cycles.total - free.cycles.total).toBe(12 * 500);
});

test("a class initializer is never compiled, not even for OSR", () => {
  const loop = mainRepeating(100).replace("main([Ljava/lang/String;)V", "constructor <clinit>()V");
  const { report } = runSmali(klass("Main", loop + mainRepeating(1)), { syncJit: true, warmupThreshold: 3 });
  expect(report.events.map(({ type, reason }) => `${type} ${reason}`)).toEqual(["compile-refused class-initializer"]);
});

test("android16 does not optimize again a method whose baseline frame is still running", () => {
  const loop = method(
    "static loop(ILjava/lang/Object;)V",
    2,
    ":again",
    "invoke-virtual {p1}, Ljava/lang/Object;->hashCode()I",
    "add-int/lit8 p0, p0, -1",
    "if-gtz p0, :again",
    "return-void",
  );
  const call = (trips) => [`const/16 v1, ${trips}`, "invoke-static {v1, p0}, LMain;->loop(ILjava/lang/Object;)V"];
  const optimizations = (policy) => {
    const options = { policy, syncJit: true, warmupThreshold: 0, optimizeThreshold: 9 };
    const { report } = runSmali(klass("Main", loop + mainRepeating(1, ...call(1), ...call(45))), options);
    return methodIn(report, "loop").compilations.filter(({ requested }) => requested === "optimized").length;
  };
  expect(["android15", "android16"].map(optimizations)).toEqual([4, 1]);
});

test("the cache and the counter agree with a model that keeps whole addresses", () => {
  const address = fc.tuple(fc.nat(3), fc.nat(5)).map(([page, word]) => 1024 * page + 4 * word + 2 * (page % 2));
  const events = fc.array(fc.oneof(address, address, fc.constantFrom("entry", "back edge")), {
    maxLength: 200,
    size: "max",
  });
  fc.assert(
    fc.property(fc.nat(60), fc.nat(30), events, (threshold, weight, sequence) => {
      const [cache, counter] = [new LookUpCache(), new WarmUpCounter(threshold)];
      const probed = [];
      let heat = 0;
      for (const event of sequence) {
        if (typeof event === "number") {
          // It hits if no other address of its slot has come since it last did.
          const hits =
            probed.findLast((other) => Math.floor(other / 4) % 256 === Math.floor(event / 4) % 256) === event;
          probed.push(event);
          expect(cache.probe(slotOfAddress(event), event)).toBe(hits);
          if (hits) continue;
          cache.store(slotOfAddress(event), event);
          counter.countMiss(weight);
          heat += weight;
        } else {
          const fires = heat >= threshold;
          expect(event === "entry" ? counter.countEntry() : counter.countBackEdge()).toBe(fires);
          heat = fires ? 0 : heat + 1;
          const { entries, backEdges, takenByMisses } = counter.lastRound;
          if (fires) expect(entries + backEdges + takenByMisses).toBe(threshold + 1);
        }
        expect(counter.remaining).toBe(Math.max(0, threshold - heat));
      }
      expect(cache.probes).toBe(probed.length);
    }),
  );
});
