import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pageOf, traceOf } from "../../src/index.ts";
import { comparisonOf } from "../../src/study/compare/comparison.ts";
import { describeWithJdk } from "../support/jdk.ts";
import { needing } from "../support/tools.ts";
import { card, expectSound, go, pages, textOf, tour } from "./browser.ts";

needing("chromium")("the page of a phone's run", () => {
  const { written, saved, open } = pages();

  describeWithJdk("with the class library", () => {
    test("names what warmed a method, the boot image, stubs and natives", async () => {
      const { url, report } = await written(
        "run",
        "test/report/Phone.java",
        "--warmup-threshold",
        "1000",
        "--sync-jit",
      );
      const page = await open(url);
      const stat = (label) => textOf(page.locator(".stat", { hasText: label }));
      await stat("Compilations").toMatch(/^Compilations3.*1 stub/);
      await stat("Look-up hit rate").toMatch(/\d\d\.\d\d%/);
      await textOf(card(page, "Cycles by tier")).toMatch(/runtime is \S+ in System\.arraycopy/);
      const expected = [
        ["missing", "optimizedmisses", "warmed most by misses"],
        ["one", "stubentries", "A ready-made stub"],
        ["putVal", "boot image", "It is in the boot image"],
        ["arraycopy", "native", "It is a native"],
      ];
      for (const [name, row, history] of expected) {
        const { method } = report.methods.find((each) => each.method.includes(`->${name}(`));
        await go(page, { view: "methods", q: method });
        await textOf(page.locator("tbody tr")).toContain(row);
        await go(page, { view: "method", method });
        await textOf(card(page, "Tier history")).toContain(history);
        await expectSound(page, { method });
      }
      await go(page, { view: "timeline" });
      await textOf(page.locator(".counts li")).toMatch(/^2interpreter \| 0baseline \| .* \| 1stub \| \d+boot image$/);
    });
  });

  test("a report from before look-ups, warmth and a method's runtime were recorded still opens", async () => {
    const report = JSON.parse(readFileSync("test/page/released-report.json", "utf8"));
    expect(report.lookUps).toBeUndefined();
    const run = { status: 0, report };
    const page = await open(saved(pageOf([run], comparisonOf([{ variant: { a: "b" }, report, stdout: "" }]))));
    await tour(page, report.methods, (route) => expectSound(page, route));
    expect(traceOf([run])).toContain("Deoptimizing int Main.count(Shape)");
    expect(traceOf([run])).not.toMatch(/null|NaN/);
  });
});
