// Runs the commands of docs/tutorial.md, and checks all that the page shows of their output.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { tierlab } from "../cli/support.ts";
import { words } from "../report/support.ts";
import { describeWithJdk } from "../support/jdk.ts";

const page = readFileSync("docs/tutorial.md", "utf8");
const sessions = [...page.matchAll(/^```console\n\$ tierlab (.*)\n([^`]*)```/gm)].map(([, ...parts]) => parts);

test("the page quotes its two programs", () => {
  const quotes = [...page.matchAll(/^```java\n([^`]*)```/gm)].map(([, code]) => words(code));
  const sources = ["before", "after"].map((name) => readFileSync(`programs/tutorial/${name}/Checkout.java`, "utf8"));
  expect(sources.map(words)).toEqual(quotes.map((quote) => expect.stringContaining(quote)));
  expect(sessions).toHaveLength(page.match(/^\$ /gm).length);
});

test("the README shows only lines of the tutorial's first session", () => {
  const [, shown] = /^```console\n([^`]*)```/m.exec(readFileSync("README.md", "utf8"));
  expect(shown.split("\n").filter((line) => !page.split("\n").includes(line))).toEqual([]);
});

describeWithJdk("the tutorial", () => {
  test.each(sessions)("tierlab %s", async (command, shown) => {
    const { status, stdout, stderr } = await tierlab(...command.split(" "));
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).not.toContain("printed something else");
    let rest = stdout;
    for (const excerpt of shown.split(/^…\n/m)) {
      expect(rest).toContain(excerpt);
      rest = rest.slice(rest.indexOf(excerpt) + excerpt.length);
    }
  });
});
