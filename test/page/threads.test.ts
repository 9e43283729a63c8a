import { expect, test } from "vitest";
import { needing } from "../support/tools.ts";
import { card, expectSound, go, pages, textOf, tour } from "./browser.ts";

needing("a JDK", "chromium")("threads on the page", () => {
  const { written, open } = pages();

  test("the timeline says who had the core, and who caused an event", async () => {
    const { url, report } = await written("run", "programs/Plugin.java");
    const page = await open(url);
    await textOf(card(page, "Cycles by thread")).toMatch(/main.*loader/);
    await go(page, { view: "timeline", at: report.events.find(({ thread }) => thread === 1).at });
    await textOf(page.locator(".moment")).toMatch(/On the coreloader.*On thread "loader"/);
  });

  test("a deadlock keeps its lines, and a thread's name stays text", async () => {
    const { url } = await written("run", "test/report/Crew.java", "--", "deadlock");
    const page = await open(url);
    expect(await page.locator(".notice").innerText()).toMatch(/deadlock.*\n"main" waits for "<img src=x>.*\n {4}at /);
    await tour(page, [], async (route) => {
      await expectSound(page, route);
      expect(await page.locator("img").count()).toBe(0);
    });
  });
});
