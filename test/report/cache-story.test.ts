import { expect, test } from "vitest";
import { cacheStory } from "../../src/report/terminal/cache-story.ts";
import { page } from "../../src/report/terminal/layout.ts";
import { plain } from "../../src/report/terminal/palette.ts";
import { RunView } from "../../src/report/terminal/run-view.ts";
import { sampleReport, widest, words } from "./support.ts";

const storyOf = (name, options) => page(cacheStory(new RunView(sampleReport(name, options), plain)));

test("follows a cache through a deoptimization and a second use", () => {
  const story = storyOf("lost-receiver", { policy: "inlined" });
  expect(widest(story)).toBeLessThanOrEqual(100);
  const steps = [
    "Main.total calls Main.angles at pc 0, which calls Shape.sides at pc 0.",
    "Path [0, 0] in a method of 5 code units has the key 8 ",
    "Baseline code put Triangle in slot 0 of cache 8.",
    "A deoptimization put Square in slot 1 of cache 8.",
    "│ 8 │ Triangle │ Square │ │ │ │",
    "The cache ended polymorphic",
    "found Triangle, and inlined Triangle.sides behind a guard.",
    "deoptimized: its inline-cache guard at [0, 0] met Square in Main.angles.",
    "found Triangle, Square, and inlined 2 targets of Shape.sides.",
    "never deoptimized.",
  ];
  let rest = words(story);
  for (const step of steps) {
    expect(rest).toContain(step);
    rest = rest.slice(rest.indexOf(step));
  }
});

test("says so if the optimizer never used the cache", () => {
  expect(storyOf("inlined-cache", { maxTier: "baseline" })).toContain("Not in this run");
});

test("has nothing to tell under a policy without inlined caches", () => {
  expect(storyOf("inlined-cache", { policy: "selective" })).toBe("");
});
