// What a reader comes to the page to do.
import { beforeAll, expect, test } from "vitest";
import { tierlab } from "../cli/support.ts";
import { words } from "../report/support.ts";
import { needing } from "../support/tools.ts";
import { card, eventually, expectSound, go, pages, routeOf, tab, textOf } from "./browser.ts";

const DEOPTIMIZING = "programs/deoptimization.smali";
const COUNT = "LMain;->count(LShape;)I";
const FRAMES = ["programs/scrolling", "--frame", "Scrolling.frame", "--frame-budget", "6e5", "--no-proofs"];
const PHONE = { width: 390, height: 700, hasTouch: true };

needing("chromium")("a reader's jobs", () => {
  const { written, open } = pages();
  const runs = {};
  beforeAll(async () => {
    runs.single = await written("explain", DEOPTIMIZING, "--no-proofs");
    runs.frames = await written("explain", ...FRAMES, "--", "40");
    runs.compared = await written("compare", "programs/lost-receiver.smali", "--vary", "policy=selective,inlined");
  });

  test("every link of a difference opens the compilation that it names", async () => {
    const page = await open(runs.compared.url);
    const cells = await page
      .locator("td.outcome:has(.code)")
      .evaluateAll((all) =>
        all.map((cell) => [cell.querySelector(".code").textContent, cell.querySelector("a").hash.slice(1)]),
      );
    expect(new Set(cells.map(([label]) => label.split(" ")[1]))).toEqual(new Set(["baseline", "optimized"]));
    for (const [label, address] of cells) {
      await go(page, address);
      await textOf(page.locator(".tabs [aria-pressed=true]")).toBe(label);
    }
  });

  test("the page and the terminal tell a method's events in the same sentences", async () => {
    const page = await open(runs.single.url, { view: "method", method: COUNT, "more-history": 99 });
    const { stdout } = await tierlab("explain", DEOPTIMIZING, "--no-proofs", "--method", COUNT);
    const told = await page.locator(".events td:last-child").allTextContents();
    const sentences = told.flatMap((text) => words(text).split(/(?<=\.) (?=[A-Z])/));
    expect(sentences.join(" ")).toContain("Rebuilt in the interpreter");
    // The page gives a span of time in seconds, and the terminal in cycles.
    const missing = sentences.filter((sentence) => !words(stdout).includes(sentence.replace(/ \S+ \S+ later\.$/, "")));
    expect(missing).toEqual([]);
  });

  test("the worst frame is the same in both, and each janky bar opens its own frame", async () => {
    const { url, report } = runs.frames;
    const { cycles, starts, budget } = report.frames;
    const worst = cycles.indexOf(Math.max(...cycles));
    const { stdout } = await tierlab("explain", ...FRAMES, "--", "40");
    const page = await open(url);
    const [, shares] = new RegExp(`Worst frames.*\\n +Frame ${worst} took .*: (.*)`).exec(stdout);
    await textOf(card(page, "Worst frames").locator("section").first()).toMatch(new RegExp(`^Frame ${worst} took`));
    await textOf(card(page, "Worst frames").locator("section .aside").first()).toBe(shares);

    const chart = card(page, "Frame times").locator("svg");
    await chart.scrollIntoViewIfNeeded();
    const box = await chart.boundingBox();
    const lefts = [...(await page.locator("path.janky").getAttribute("d")).matchAll(/M(\d+)/g)].map(([, left]) =>
      Number(left),
    );
    const janky = [...cycles.keys()].filter((frame) => cycles[frame] > budget);
    expect(lefts).toHaveLength(janky.length);
    await eventually(() => page.locator(".cut-off").count()).toBe(cycles.filter((spent) => spent > 4 * budget).length);
    for (const [index, left] of lefts.entries()) {
      await page.mouse.move(box.x + left + 0.5, box.y + 100);
      await textOf(page.locator(".readout")).toContain(`frame ${janky[index]} took`);
    }
    await page.mouse.down();
    await page.mouse.up();
    await eventually(async () => (await routeOf(page)).at).toBe(`${starts[janky.at(-1)]}`);
    await textOf(card(page, "Frame")).toContain(`Frame ${janky.at(-1)}It took`);
  });

  test("by touch, a tap on a mark opens its moment, and buttons step through the events", async () => {
    const { url, report } = runs.single;
    const { at } = report.events.find(({ type }) => type === "deoptimization");
    const page = await open(url, {}, PHONE);
    await page.locator("text.deoptimization").tap();
    await eventually(async () => (await routeOf(page)).at).toBe(`${at}`);
    await page.getByRole("button", { name: "Next event" }).tap();
    await eventually(async () => (await routeOf(page)).at).toBe(`${report.events.find((event) => event.at > at).at}`);
    await page.getByRole("button", { name: "Previous event" }).tap();
    await eventually(async () => (await routeOf(page)).at).toBe(`${at}`);
  });

  test("a tier's count opens as a list, where a frame that is still interpreted counts as that", async () => {
    const { url, report } = runs.single;
    const { at } = report.events.find(({ type, method }) => type === "code-installed" && method.includes("->main("));
    const page = await open(url, { view: "timeline", at });
    await page.getByRole("button", { name: /interpreter/ }).click();
    await textOf(page.locator(".in-tier")).toContain("Main.main");
  });

  test("a link to a call scrolls to its line", async () => {
    const page = await open(runs.compared.url, {}, { height: 300 });
    await page.locator("td.outcome a[href*='pc=']").first().click();
    const top = () => page.locator(".row.chosen").evaluate((row) => row.getBoundingClientRect().top);
    await eventually(top).toBeLessThan(300);
    expect(await top()).toBeGreaterThan(0);
  });

  test("a link to a call inside an inlined callee scrolls to its row of the tree", async () => {
    const page = await open(runs.compared.url, {}, { height: 300 });
    await page.locator("td.outcome a[href*='path=']").last().click();
    await textOf(page.locator(".tree .chosen .source").first()).toBe("[0, 0]");
    expect(await page.locator(".tree .chosen").evaluate((row) => row.getBoundingClientRect().top)).toBeLessThan(300);
  });

  test("a run in which nothing got hot says so, and one with no frame has no share of janky ones", async () => {
    const { url } = await written("run", DEOPTIMIZING, "--frame", "Main.main", "--max-cycles", "2000");
    const page = await open(url);
    await textOf(page.locator(".notice")).toMatch(/Nothing got hot\. No counter fired.*--warmup-threshold/);
    await textOf(page.locator(".stat", { hasText: "Janky" })).toBe("Janky frames–No call of the method was completed.");
  });

  test("search stays in the glossary", async () => {
    const page = await open(runs.single.url, { view: "glossary" });
    await page.keyboard.type("/rebuilt");
    await textOf(page.locator("dt")).toBe("deoptimization");
  });

  test("the reader's place survives a tab, Enter, Back and a reload", async () => {
    const place = { view: "timeline", from: "1000", to: "900000", at: "5000", lanes: "300" };
    const page = await open(runs.frames.url, place);
    const scrolled = () => page.getByRole("slider").evaluate((lanes) => lanes.scrollTop);
    await eventually(scrolled).toBe(300);
    await tab(page, "Methods").click();
    await page.getByRole("button", { name: "Show more" }).click();
    await page.locator("tbody a").first().click();
    await page.goBack();
    await eventually(() => page.locator("tbody tr").count()).toBeGreaterThan(100);
    await tab(page, "Timeline").click();
    await page.keyboard.press("Enter");
    expect(await routeOf(page)).toEqual(place);
    await eventually(scrolled).toBe(300);
  });

  test("on a phone, every outcome of a comparison is on the screen", async () => {
    const page = await open(runs.compared.url, {}, PHONE);
    const rights = await page
      .locator("td.outcome")
      .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().right));
    expect(Math.max(...rights)).toBeGreaterThan(0);
    expect(Math.max(...rights)).toBeLessThanOrEqual(PHONE.width);
    await expectSound(page, {});
  });
});
