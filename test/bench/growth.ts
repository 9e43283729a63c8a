// The `growth` table: jobs whose cost could outgrow them, each at one size and at ten times that.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch, node, sideBySide } from "./processes.ts";

const each = (count, textOf) => Array.from({ length: count }, (_, index) => textOf(index)).join("\n");
const main = (body) => `public static void main(String[] args) { long sum = 0; ${body} System.out.println(sum); }`;

const frames = (flag) => ({
  name: `frames, ${flag}`,
  size: 90_000,
  members: () => "static int drawn; static void draw() { drawn++; }",
  flags: (size, output) => ["--entry", "Job.draw", "--iterations", `${size}`, flag, output],
});

const sparseSwitch = (name, flags) => ({
  name: `cases of a sparse switch, ${name}`,
  size: 140,
  members: (size) => `
    static int pick(int key) {
      switch (key) { ${each(size, (index) => `case ${7 * index * index + index}: return ${3 * index + 1};`)} }
      return -1;
    }
    ${main(`for (int round = 0; round < ${7000 * size}; round++) { int i = round % ${size}; sum += pick(7 * i * i + i); }`)}`,
  flags: () => flags,
});

/** `members` is the body of the class Job. Its text, or the work that it asks for, grows in step with the size. */
const JOBS = [
  ...["--trace", "--json", "--html"].map(frames),
  sparseSwitch("compiled", []),
  sparseSwitch("interpreted", ["--max-tier", "interpreter"]),
  {
    name: "classes in a hierarchy, at thresholds of 0",
    size: 30,
    members: (size) => `
      static class C0 { int m(int a) { return a; } }
      static int use(C0 c) { return c.m(2); }
      ${each(
        size,
        (index) => `
          static class C${index + 1} extends C${index} {
            int f${index};
            int m(int a) { return a + ${index}; }
            int k${index}() { return f${index} + m(1); }
          }
          static int t${index}() { C${index + 1} c = new C${index + 1}(); return use(c) + c.k${index}(); }`,
      )}
      ${main(`for (int round = 0; round < 5; round++) { ${each(size, (index) => `sum += t${index}();`)} }`)}`,
    flags: () => ["--warmup-threshold", "0", "--optimize-threshold", "0"],
  },
  {
    name: "methods that each call the next twice",
    size: 30,
    // The inliner sees both calls, and a run makes only one of them.
    members: (size) => `
      ${each(size, (index) => `static int m${index}(int x) { return x < 0 ? m${index + 1}(-x) : m${index + 1}(x + 1); }`)}
      static int m${size}(int x) { return x; }
      ${main("for (int round = 0; round < 200_000; round++) sum += m0(round);")}`,
  },
  {
    name: "StringBuilder.indexOf over a growing buffer",
    size: 100_000,
    members: (size) =>
      main(`
        StringBuilder text = new StringBuilder();
        for (int line = 0; line < ${size}; line++) {
          int from = text.length();
          sum += text.append("key=").append(line).append(';').indexOf(";", from);
        }`),
  },
  {
    name: "short substrings of large strings",
    size: 300,
    members: (size) =>
      main(`
        String[] kept = new String[${size}];
        char[] letters = new char[1_000_000];
        java.util.Arrays.fill(letters, 'a');
        for (int i = 0; i < kept.length; i++) {
          letters[i] = 'b';
          kept[i] = new String(letters).substring(i, i + 40);
        }
        for (String part : kept) sum += part.hashCode();`),
  },
];

/** Gives each job's name and size, and its medians at that size and at ten times that. */
export function* growthRuns({ command, scratch, rounds, only }) {
  const folder = join(scratch, "growth");
  mkdirSync(folder, { recursive: true });
  for (const job of JOBS.filter(({ name }) => name.includes(only))) {
    const commands = [job.size, 10 * job.size].map((size) => {
      const [source, dex, output] = ["Job.java", `${size}.dex`, "output"].map((name) => join(folder, name));
      writeFileSync(source, `public class Job { ${job.members(size)} }`);
      launch([process.execPath, command, "dex", source, "-o", dex]);
      return node(command, "run", "--quiet", dex, ...(job.flags?.(size, output) ?? []));
    });
    yield { name: job.name, size: job.size, runs: sideBySide(commands, rounds) };
  }
}
