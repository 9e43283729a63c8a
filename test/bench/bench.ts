// npm run bench [-- TABLE... --only NAME --rounds N]. docs/performance.md explains the tables. It needs a JDK.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import manifest from "../../package.json" with { type: "json" };
import { BENCHMARKS } from "./benchmarks.ts";
import { growthRuns } from "./growth.ts";
import { LIBRARY_BENCHMARKS, timeLibrary } from "./libraries.ts";
import { agreeing, launch, node, sideBySide } from "./processes.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string", default: "" },
    rounds: { type: "string", default: "3" },
    other: { type: "string" },
  },
});
const rounds = Number(values.rounds);
const chosen = BENCHMARKS.filter(({ name }) => name.includes(values.only));
const scratch = mkdtempSync(join(tmpdir(), "tierlab-bench-"));
const command = manifest.bin.tierlab;

const dexOf = (name) => join(scratch, `${name}.dex`);
const tierlab = ({ name, sizeFor }, times, ...flags) =>
  node(command, "run", "--quiet", dexOf(name), ...flags, "--", sizeFor(times));
const java = ({ name, sizeFor }, times, ...flags) => ["java", ...flags, "-cp", scratch, name, sizeFor(times)];
const row = (cells) => console.log(`| ${cells.join(" | ")} |`);
const [seconds, megabytes] = [(run) => `${run.seconds.toFixed(2)} s`, (run) => `${run.megabytes.toFixed(0)} MB`];

/** `measure` gives a benchmark's cells. Those that are numbers are ratios, and get a geometric mean. */
function table(headings, measure, benchmarks = chosen) {
  if (benchmarks.length === 0) return;
  row(["benchmark", ...headings]);
  row(["---", ...headings.map(() => "--:")]);
  const rows = benchmarks.map((benchmark) => {
    const cells = measure(benchmark);
    row([benchmark.name, ...cells.map((cell) => (typeof cell === "number" ? cell.toFixed(2) : cell))]);
    return cells;
  });
  const meanOf = (column) => rows.reduce((product, cells) => product * cells[column], 1) ** (1 / rows.length);
  row([
    "geometric mean",
    ...rows[0].map((cell, column) => (typeof cell === "number" ? meanOf(column).toFixed(2) : "")),
  ]);
}

const TABLES = {
  libraries: () =>
    table(
      [
        "first run",
        "second",
        "`java`",
        "over `java`",
        "fixed",
        "marginal",
        "`java`'s fixed",
        "`java`'s marginal",
        "peak",
      ],
      (benchmark) => {
        const { first, own, java: other } = timeLibrary(benchmark, { command, scratch, rounds });
        const costs = [own, other]
          .flatMap(({ fixed, marginal }) => [fixed, marginal])
          .map((each) => seconds({ seconds: each }));
        return [...[first, own, other].map(seconds), own.seconds / other.seconds, ...costs, megabytes(own)];
      },
      LIBRARY_BENCHMARKS.filter(({ name }) => name.includes(values.only)),
    ),
  twins: () =>
    table(["tierlab", "twin", "over the twin", "tierlab's peak", "twin's peak"], (benchmark) => {
      const twinCommand = node(benchmark.twin, benchmark.sizeFor(1));
      const [own, twin] = agreeing(sideBySide([tierlab(benchmark, 1), twinCommand], rounds));
      return [seconds(own), seconds(twin), own.seconds / twin.seconds, megabytes(own), megabytes(twin)];
    }),
  java: () =>
    table(["tierlab", "`java -Xint`", "`java`", "over `-Xint`", "over `java`"], (benchmark) => {
      const commands = [tierlab(benchmark, 1), java(benchmark, 1, "-Xint"), java(benchmark, 1)];
      const [own, ...others] = agreeing(sideBySide(commands, rounds));
      return [...[own, ...others].map(seconds), ...others.map((other) => own.seconds / other.seconds)];
    }),
  interpreter: () =>
    table(["interpreter", "`java -Xint`", "over `-Xint`"], (benchmark) => {
      const commands = [tierlab(benchmark, 0.1, "--max-tier", "interpreter"), java(benchmark, 0.1, "-Xint")];
      const [own, other] = agreeing(sideBySide(commands, rounds));
      return [seconds(own), seconds(other), own.seconds / other.seconds];
    }),
  scaling: () =>
    table(["default size", "ten times", "ratio", "peak", "peak, ten times"], (benchmark) => {
      const [short, long] = sideBySide([tierlab(benchmark, 1), tierlab(benchmark, 10)], rounds);
      return [seconds(short), seconds(long), long.seconds / short.seconds, megabytes(short), megabytes(long)];
    }),
  threads: () => {
    for (const name of ["OnWorker", "PingPong"])
      launch([process.execPath, command, "dex", `test/bench/programs/${name}.java`, "-o", dexOf(name)]);
    table(["on main", "on a worker", "ratio"], (benchmark) => {
      const { name, sizeFor } = benchmark;
      const onWorker = node(
        command,
        "run",
        "--quiet",
        dexOf("OnWorker"),
        "--library",
        dexOf(name),
        "--",
        name,
        sizeFor(1),
      );
      const [main, worker] = agreeing(sideBySide([tierlab(benchmark, 1), onWorker], rounds));
      return [seconds(main), seconds(worker), worker.seconds / main.seconds];
    });
    const [handOffs] = sideBySide([node(command, "run", "--quiet", dexOf("PingPong"), "--", "100000")], rounds);
    console.log(`\n100,000 hand-offs between two threads take ${seconds(handOffs)}.`);
  },
  /** Against another build of tierlab, whose command `--other` names. */
  other: () =>
    values.other &&
    table(["this build", "the other", "ratio"], (benchmark) => {
      const own = tierlab(benchmark, 1);
      const runs = agreeing(sideBySide([own, own.with(own.indexOf(command), values.other)], rounds));
      return [...runs.map(seconds), runs[0].seconds / runs[1].seconds];
    }),
  growth: () => {
    const headings = ["size", "time", "ten times", "ratio", "peak", "peak, ten times"];
    row(["job", ...headings]);
    row(["---", ...headings.map(() => "--:")]);
    for (const { name, size, runs } of growthRuns({ command, scratch, rounds, only: values.only }))
      row([name, size, ...runs.map(seconds), (runs[1].seconds / runs[0].seconds).toFixed(2), ...runs.map(megabytes)]);
  },
  "start-up": () => {
    launch([process.execPath, command, "dex", "test/bench/programs/Hello.java", "-o", dexOf("small")]);
    const commands = [
      [command, "run", "--quiet", dexOf("small")],
      ["-e", "0"],
    ].map((args) => [process.execPath, ...args]);
    const [own, bare] = sideBySide(commands, 7 * rounds).map((run) => run.seconds * 1000);
    console.log(
      `A small dex takes ${own.toFixed(0)} ms: ${(own / bare).toFixed(1)} times the ${bare.toFixed(0)} ms of \`node -e 0\`.`,
    );
  },
  "library-start-up": () => {
    const commands = [
      [command, "run", "--quiet", "test/bench/programs/SmallLibraryUse.java"],
      ["-e", "0"],
    ].map((args) => [process.execPath, ...args]);
    // The first run fills the cache on disk.
    launch(commands[0]);
    const [own, bare] = sideBySide(commands, 3 * rounds).map((run) => run.seconds);
    console.log(
      `A second run with lists, maps and a stream takes ${(own - bare).toFixed(2)} s more than \`node -e 0\`.`,
    );
  },
};

try {
  const unknown = positionals.find((name) => !(name in TABLES));
  if (unknown) throw new Error(`there is no table ${unknown}, only ${Object.keys(TABLES).join(", ")}`);
  if (chosen.length > 0) launch(["javac", "-d", scratch, ...chosen.map(({ source }) => source)]);
  for (const { name, source } of chosen) launch([process.execPath, command, "dex", source, "-o", dexOf(name)]);
  for (const name of positionals.length > 0 ? positionals : Object.keys(TABLES)) {
    console.log(`\n## ${name}\n`);
    TABLES[name]();
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
