// Programs at the limits of the host, where generated code and the interpreter's loop could part ways.

import { expect, test, vi } from "vitest";
import { CallLog } from "../../src/study/call-log.ts";
import { EAGER, runUnwatched, UNTUNED, withTuning } from "../support/tuning.ts";

const INTERPRETED = { maxTier: "interpreter" };
const CALL = "invoke-static {}, LMain;->run()V";

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");

/** Main calls `run` three times, and catches whatever it throws. */
const programWith = (locals, body) => [
  {
    name: "Main.smali",
    content: `
      .class public LMain;
      .super Ljava/lang/Object;
      .field static depth:I
      .method public static main([Ljava/lang/String;)V
        .locals 1
        const v0, 3
        :again
        ${CALL}
        :caught
        .catchall {:again .. :caught} :caught
        add-int/lit8 v0, v0, -1
        if-nez v0, :again
        return-void
      .end method
      .method static $noinline$nothing()V
        .locals 0
        return-void
      .end method
      .method static run()V
        .locals ${locals}
        ${body}
        return-void
      .end method`,
  },
];

function sameUntuned(tuning, ...run) {
  const tuned = withTuning(tuning, () => runUnwatched(...run));
  expect(tuned).toEqual(withTuning(UNTUNED, () => runUnwatched(...run)));
  return tuned.report;
}

// At 100 frames the host has room for a translation at every depth, and at 500 it has not.
test.each([100, 500])("frames that leave a translation and enter another overflow at %i", (maxCallDepth) => {
  const sums = lines(22, (index) => `add-int/lit8 v${index + 2}, v1, ${index}`);
  const body = `
    const v0, 0
    const v1, 0
    ${sums}
    :try
    throw v0
    :caught
    .catchall {:try .. :caught} :caught
    const v1, 30
    :loop
    ${sums}
    add-int/lit8 v1, v1, -1
    if-nez v1, :loop
    :call
    ${CALL}
    :end
    .catch Ljava/lang/RuntimeException; {:call .. :end} :end`;
  expect(sameUntuned(EAGER, programWith(24, body), INTERPRETED, { maxCallDepth }).outcome.kind).toBe("returned");
});

test("large frames use up the interpreter's registers at the same depth", () => {
  expect(sameUntuned(EAGER, programWith(900, CALL), INTERPRETED).outcome.detail).toMatch(/no room for \d+ frames/);
});

test("a method with more calls than V8 has parameters still runs", () => {
  const body = lines(33_000, () => "invoke-static {}, LMain;->$noinline$nothing()V");
  expect(sameUntuned({ translatesAfter: 1 }, programWith(0, body), INTERPRETED).outcome.kind).toBe("returned");
});

test("folding does not change the depth from which large compiled code is interpreted", () => {
  const tests = lines(
    150,
    (index) => `
      sget v0, LMain;->depth:I
      add-int/lit8 v0, v0, 1
      if-eqz v0, :skip${index}
      invoke-static {}, LMain;->$noinline$nothing()V
      :skip${index}`,
  );
  const atOnce = { syncJit: true, warmupThreshold: 0, optimizeThreshold: 0 };
  const { cycles } = sameUntuned({}, programWith(1, `${tests}\n${CALL}`), atOnce);
  expect(cycles.interpreter).toBeGreaterThan(cycles.optimized);
  expect(cycles.optimized).toBeGreaterThan(0);
});

test("an observer is told of the same calls, even of those that find no method", () => {
  const inputs = programWith(1, `const-string v0, ""\ninvoke-interface {v0}, Ljava/lang/Runnable;->run()V`);
  const callsWith = (tuning) => {
    const calling = vi.spyOn(CallLog.prototype, "calling");
    withTuning(tuning, () => runUnwatched(inputs, { syncJit: true, warmupThreshold: 0 }, { explains: true }));
    const calls = calling.mock.calls.map(([depth, receiver]) => `${depth} ${receiver?.descriptor}`);
    calling.mockRestore();
    return calls;
  };
  expect(callsWith(EAGER)).toEqual(callsWith(UNTUNED));
});
