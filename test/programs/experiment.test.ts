// The rule that turns ART's count of frames into a phone's clock.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DEFAULT_COSTS } from "../../src/model/cost-model.ts";
import { costsAt, fitClock, framesDrawn, nearestClock } from "../experiment/clock.ts";
import { PHONES } from "../experiment/series.ts";

/** Each step of its clock gives a frame 1,000 more cycles. */
const PHONE = { name: "slow", hertz: 1000, vsyncs: 12, frames: 6 } as const;
const evenFrames = (cycles) => Array(PHONE.vsyncs).fill(cycles);

test("a frame takes whole vsyncs, and counts if it ends in time", () => {
  expect(framesDrawn([0, 1000, 1001, 8000, 1], 1, PHONE)).toBe(4);
  expect(framesDrawn([0, 1000, 1001, 8001, 1], 1, PHONE)).toBe(3);
});

test("the nearest clock is the slowest that draws ART's frames", () => {
  expect(nearestClock(evenFrames(40_000), PHONE)).toBe(20);
});

test("a fit runs again at each new clock, since the clock changes the frames", async () => {
  const tried = [];
  const clock = await fitClock(PHONE, async (each) => {
    tried.push(each);
    return evenFrames(each > 100 ? 40_000 : 44_000);
  });
  expect({ clock, tried }).toEqual({ clock: 22, tried: [2000, 20, 22] });
});

test("a compilation takes as long at any clock", () => {
  expect(DEFAULT_COSTS).toMatchObject(costsAt(DEFAULT_COSTS.cyclesPerMicrosecond));
  expect(costsAt(20).compileBase / 20).toBe(DEFAULT_COSTS.compileBase / DEFAULT_COSTS.cyclesPerMicrosecond);
});

test.each(PHONES)("the cost table of the $name phone follows from its clock", ({ name }) => {
  const costs = JSON.parse(readFileSync(`programs/scrolling/${name}-phone.json`, "utf8"));
  expect(costs).toEqual(costsAt(costs.cyclesPerMicrosecond));
});
