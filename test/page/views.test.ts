import { beforeAll, expect, test } from "vitest";
import { explain, pageOf, run } from "../../src/index.ts";
import { needing } from "../support/tools.ts";
import { card, eventually, expectSound, go, pages, tab, textOf, tour, type Written } from "./browser.ts";

const COUNT = "LMain;->count(LShape;)I";
const mainDoing = (code) => `.class LMain;
.super Ljava/lang/Object;
.method public static main([Ljava/lang/String;)V
.locals 1
${code}
.end method`;

needing("chromium")("the page's views", () => {
  const { scratch, written, saved, open } = pages();
  let deoptimizing: Written;
  beforeAll(async () => {
    deoptimizing = await written("run", "programs/deoptimization.smali");
  });

  test.each([
    [1280, "light", ["explain", "programs/lost-receiver.smali"]],
    [360, "dark", ["run", "programs/inlined-cache.smali"]],
    [360, "light", ["run", "programs/class-hierarchy.smali"]],
    [900, "dark", ["explain", "programs/cache-states.smali"]],
  ])("all are whole at %i pixels in the %s theme: %j", async (width, colorScheme, command) => {
    const { url, report } = await written(...command);
    const page = await open(url, {}, { width, colorScheme });
    await tour(page, report.methods, (route) => expectSound(page, route));
  });

  test("the overview has the totals, the marks and the findings", async () => {
    const { url, report } = await written("run", "programs/lost-receiver.smali");
    const page = await open(url);
    await textOf(page.locator(".stat", { hasText: "Deoptimizations" }).locator("strong")).toBe("3");
    await textOf(page.locator(".mark.deoptimization")).toBe("▼ | ▼ | ▼");
    await textOf(card(page, "Findings")).toContain("repeated-deoptimization");
    await page.locator(".plot").click();
    const at = Number(await page.getByRole("slider").getAttribute("aria-valuenow"));
    expect(at / report.cycles.total).toBeCloseTo(0.5, 1);
  });

  test("a method has badges, a tree for each compilation, and its cache", async () => {
    const page = await open(deoptimizing.url, { view: "method", method: COUNT });
    await textOf(card(page, "Tier history")).toContain("guard at [0] met Square");
    await page.getByRole("button", { name: "1 optimized" }).click();
    await textOf(page.locator(".badge")).toBe("✓ inlined | ●●○○○ 0 | ▼ deoptimized");
    await textOf(card(page, "Inline tree").locator(".term")).toBe("monomorphic");
    await page.getByRole("button", { name: "3 optimized" }).click();
    await textOf(card(page, "Inline tree").locator(".term")).toBe("polymorphic");
    await textOf(page.locator(".slots .name")).toBe("Triangle | Square | empty | empty | empty");
    await card(page, "Inline tree").locator(".term").click();
    await textOf(page.locator(".glossary .chosen dt")).toContain("polymorphic");
  });

  test("a key's 32 bits spell it", async () => {
    const { url, report } = await written("run", "programs/inlined-cache.smali");
    const { method, inlineCaches } = report.methods.find((each) => each.inlineCaches.some(({ path }) => path[1] >= 0));
    const page = await open(url, { view: "method", method });
    const keys = await page.locator(".key").all();
    const bits = await Promise.all(keys.map(async (key) => (await key.locator(".bits").allTextContents()).join("")));
    expect(bits).toEqual(inlineCaches.map(({ dexPc }) => dexPc.toString(2).padStart(32, "0")));
  });

  test("a link to a pc brings it into sight, however long the method", async () => {
    const { url } = await written("run", scratch("long.smali", mainDoing(`${"nop\n".repeat(900)}return-void`)));
    const page = await open(url, { view: "method", method: "LMain;->main([Ljava/lang/String;)V", pc: 850 });
    const [row, box] = await Promise.all([".row.chosen", ".listing"].map((each) => page.locator(each).boundingBox()));
    expect(row.y).toBeGreaterThan(box.y);
    expect(row.y).toBeLessThan(box.y + box.height);
  });

  test("a comparison has each run, its frames and what differs", async () => {
    const frames = ["--frame", "Scrolling.frame", "--warmup-threshold", "500", "--optimize-threshold", "500"];
    const vary = ["--vary", "policy=every-call,inlined"];
    const { url, report } = await written("compare", "programs/scrolling", ...frames, ...vary, "--", "6", "60");
    const page = await open(url, {}, { width: 360 });
    await textOf(page.locator(".multiples h2")).toBe("every-call | inlined");
    expect(await page.locator(".budget").count()).toBe(2);
    const differences = card(page, "Decisions that differ");
    await textOf(differences.locator("header")).toContain(
      `${report.partings[0].differences.toLocaleString("en")} decisions`,
    );
    await differences.locator("tbody tr").first().getByRole("link").last().click();
    await eventually(() => page.getByLabel("Run", { exact: true }).inputValue()).toBe("1");
    await tab(page, "Overview").click();
    await textOf(page.locator(".heading")).toContain("policy inlined");
    await page.getByLabel("Run", { exact: true }).selectOption("every-call");
    await textOf(page.locator(".heading")).toContain("policy every-call");
    await textOf(card(page, "Frame times")).toContain("p99");
    await tab(page, "Compare").click();
    await page.getByLabel("Second run").selectOption("every-call");
    await page.reload();
    await textOf(differences).toContain("decided everything alike");
    await tour(page, [], (route) => expectSound(page, route));
  });

  test("a profile's code is there from the start", async () => {
    const profile = scratch("profile.txt", `HSP${COUNT}\nHSPLGone;->away()V\n`);
    const { url, report } = await written("run", "programs/deoptimization.smali", "--profile", profile);
    const page = await open(url);
    await textOf(card(page, "Profile")).toMatch(/1 method compiled.*LGone;->away/);
    await go(page, { view: "timeline", method: COUNT, at: 0 });
    await textOf(card(page, "Chosen method").locator(".tier")).toBe("aot");
    await tour(page, report.methods, (route) => expectSound(page, route));
  });

  const smali = (code) => [{ name: "Main.smali", content: mainDoing(code) }];
  const interrupted = () => {
    const stop = new AbortController();
    return explain(smali(":again\ngoto :again"), {}, { signal: stop.signal, onProgress: () => stop.abort() });
  };
  const nothing = async () => {
    const { report, ...rest } = await explain(smali("return-void"));
    const cycles = Object.fromEntries(Object.keys(report.cycles).map((name) => [name, 0]));
    return { ...rest, report: { ...report, methods: [], cycles }, timeline: undefined };
  };
  test.each([
    ["No bytecode ran", nothing],
    ["Interrupted", interrupted],
    ["uncaught java.lang.NullPointerException", () => explain(smali("const/4 v0, 0\nthrow v0"))],
    ["Stopped", () => explain(smali(":again\ngoto :again"), { maxCycles: 1 })],
    [
      "No call of the method was completed",
      () => explain(["programs/deoptimization.smali"], { maxCycles: 1, frame: "Main.count" }),
    ],
    ["Only explain records them", () => run(smali("return-void"))],
  ])("a run with little to show says: %s", async (words, record) => {
    const recording = await record();
    const page = await open(saved(pageOf([recording])));
    await textOf(page.locator("main")).toContain(words);
    await tour(page, recording.report.methods, (route) => expectSound(page, route));
  });
});

needing("chromium", "a JDK")("a method with source", () => {
  const { written, open } = pages();

  test("a badge in the source chooses its instruction", async () => {
    const { url } = await written("run", "programs/ListSwap.java");
    const page = await open(url, { view: "method", method: "LListSwap;->total(Ljava/util/List;)I" });
    await card(page, "Source").getByRole("button", { name: "deoptimized" }).click();
    await textOf(card(page, "Source").locator(".chosen")).toContain("amounts.size()");
    await textOf(card(page, "Bytecode").locator(".chosen")).toContain("Ljava/util/List;->size()I");
    await textOf(card(page, "Bytecode").locator(".related")).toContain("Ljava/util/List;->get(I)");
  });
});
