// Times whole processes, and checks that they all print the same.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const PEAK_REPORTER = fileURLToPath(new URL("peak-memory.cjs", import.meta.url));

export const node = (...args) => [process.execPath, "--require", PEAK_REPORTER, ...args];

export function launch([command, ...args], env = process.env) {
  const start = performance.now();
  const { status, error, output } = spawnSync(command, args, {
    stdio: ["ignore", "pipe", "inherit", "pipe"],
    encoding: "utf8",
    env,
  });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} failed`, { cause: error });
  return { seconds: (performance.now() - start) / 1000, stdout: output[1], megabytes: Number(output[3]) / 1024 };
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The commands take turns, so that a slow spell of the machine falls on all of them. Gives each one's medians. */
export function sideBySide(commands, rounds, env) {
  const results = Array.from({ length: rounds }, () => commands.map((command) => launch(command, env)));
  return commands.map((_, index) => {
    const runs = results.map((round) => round[index]);
    const [seconds, megabytes] = ["seconds", "megabytes"].map((key) => median(runs.map((run) => run[key])));
    return { seconds, megabytes, stdout: runs[0].stdout };
  });
}

export function agreeing(results) {
  const outputs = new Set(results.map(({ stdout }) => stdout));
  if (outputs.size > 1) throw new Error(`the outputs differ:\n${[...outputs].join("")}`);
  return results;
}
