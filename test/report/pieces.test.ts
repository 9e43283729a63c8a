import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BODY_WIDTH, table } from "../../src/report/terminal/layout.ts";
import { plain } from "../../src/report/terminal/palette.ts";
import { Names, printable } from "../../src/report/text/names.ts";
import { compact, deviation, duration, grouped, share } from "../../src/report/text/numbers.ts";
import { cyclesToRecover } from "../../src/study/recovery.ts";

test("numbers round at their edges", () => {
  expect([0, 999, 1000, 9999, 99_949, 99_950, 999_499, 999_500, 2 ** 53].map(compact).join(" ")).toBe(
    "0 999 1.00k 10.0k 99.9k 100k 999k 1.00M 9.01P",
  );
  expect([0.0275, 999.6, 5e9].map(duration)).toEqual(["0.0275 µs", "1.00 ms", "5,000 s"]);
  expect([999, 1000, 1234567].map(grouped)).toEqual(["999", "1,000", "1,234,567"]);
  expect([0, 1, 500, 999, 1000].map((part) => share(part, 1000))).toEqual(["0%", "<1%", "50%", ">99%", "100%"]);
  expect([112, 109, 0].map((value) => deviation(value, 109))).toEqual(["+2.8%", "exact", "-100.0%"]);
});

describe("a table", () => {
  test("aligns numbers to the right, and lets a text run across", () => {
    const columns = [{ title: "n", holds: "number" }, { title: "name" }];
    const rows = [["7", "seven"], "a text that is wider than both", ["100", "hundred"]];
    expect(table(plain, columns, rows)).toEqual(["  n  name", "  7  seven", rows[1], "100  hundred"]);
  });

  test("takes the middle out of a long name", () => {
    const [line] = table(plain, [{ holds: "name" }], [[`Outer$Inner${"$Deeper".repeat(9)}.draw`]]);
    expect(line).toMatch(/^Outer\$Inner….{27}\.draw$/);
  });

  test("puts its last column under the one before, if long words leave it no room", () => {
    const columns = [
      { title: "class", holds: "prose" },
      { title: "verdict", holds: "prose", leastRoom: 22 },
    ];
    const verdict = "inlined both of its targets behind a guard";
    expect(table(plain, columns, [["Circle", verdict]])).toEqual(["class   verdict", `Circle  ${verdict}`]);
    const name = "Circle".repeat(14);
    expect(table(plain, columns, [[name, verdict]])).toEqual(["class", "↳ verdict", name, `↳ ${verdict}`]);
  });

  test("wraps prose to fit, and loses no word", () => {
    const prose = fc.array(fc.stringMatching(/^[a-z]{1,25}$/), { minLength: 1, maxLength: 20 });
    const columns = [{ holds: "prose" }, {}, { holds: "prose" }];
    const property = fc.property(prose, prose, (left, right) => {
      const lines = table(plain, columns, [[left.join(" "), "name", right.join(" ")]]);
      expect(lines.every((line) => line.length <= BODY_WIDTH)).toBe(true);
      expect(lines.join(" ").match(/\S+/g).sort()).toEqual([...left, "name", ...right].sort());
    });
    fc.assert(property);
  });
});

describe("names", () => {
  test("are as short as the run allows", () => {
    const descriptors = [
      "La/b/Main;->run(I)V",
      "La/Node;->f()V",
      "Lb/Node;->f()V",
      "LX;->g(I[La/b/Main;)V",
      "LX;->g()V",
    ];
    const methods = descriptors.map((method) => ({ method, inlineCaches: [], deniedCaches: [], compilations: [] }));
    const names = new Names({ methods, events: [] });
    expect(descriptors.map((each) => names.method(each)).join(" ")).toBe(
      "Main.run a.Node.f b.Node.f X.g(int,Main[]) X.g()",
    );
  });

  test("keep their letters, and spell out their controls", () => {
    expect(printable("größe 名前 😀")).toBe("größe 名前 😀");
    expect(printable("a\n\u001b\u007f\u2028\ud800")).toBe("a\\u000a\\u001b\\u007f\\u2028\\ud800");
  });
});

test("a deoptimization is followed by when its method had optimized code again", () => {
  const installed = (at, method = "f") => ({ type: "code-installed", kind: "optimized", at, method });
  const failed = (at, uninstalled) => ({ type: "deoptimization", uninstalled, at, method: "f" });
  const events = [
    installed(10),
    failed(20, true),
    failed(22, false),
    installed(25, "g"),
    installed(30),
    failed(40, false),
    failed(50, true),
  ];
  const failures = events.filter(({ type }) => type === "deoptimization");
  expect(failures.map((event) => cyclesToRecover(events, event))).toEqual([10, 8, 0, Infinity]);
});
