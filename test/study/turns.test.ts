import { expect, test } from "vitest";
import { IDLE, LATER_THREADS, THREADS_TOLD_APART } from "../../src/model/timeline.ts";
import { MOST_TURNS, TurnLog } from "../../src/study/turns.ts";

test("a turn that takes no time leaves no trace", () => {
  const log = new TurnLog();
  log.switchTo(1, 10);
  log.switchTo(0, 10);
  log.switchTo(IDLE, 25);
  expect(log.finish(40)).toEqual({
    list: [
      { thread: 0, from: 0, to: 25 },
      { thread: IDLE, from: 25, to: 40 },
    ],
  });
});

test.each([3, 20_000])(
  "many turns of %i threads are bounded, lie end to end, and keep each one's cycles",
  (threads) => {
    const log = new TurnLog();
    const [expected, kept] = [new Map(), new Map()];
    const add = (totals, thread, cycles) => totals.set(thread, (totals.get(thread) ?? 0) + cycles);
    let now = 0;
    for (let turn = 0; turn < 6 * MOST_TURNS; turn++) {
      const [thread, cycles] = turn % 100_000 === 99 ? [IDLE, 1e7] : [turn % threads, 1 + (turn % 97)];
      log.switchTo(thread, now);
      add(expected, thread < THREADS_TOLD_APART ? thread : LATER_THREADS, cycles);
      now += cycles;
    }
    const { list, grain } = log.finish(now);
    for (const { thread, from, to } of list) add(kept, thread, to - from);
    expect(list.length).toBeLessThanOrEqual(MOST_TURNS);
    expect(grain).toBeLessThan(now / 10);
    expect(list.every(({ from }, index) => from === (list[index - 1]?.to ?? 0))).toBe(true);
    expect(Object.fromEntries(kept)).toEqual(Object.fromEntries(expected));
  },
);
