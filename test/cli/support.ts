import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, vi } from "vitest";
import { main } from "../../src/cli/main.ts";

/** Gives paths in a folder that lasts as long as the test file, and writes the content if there is any. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tierlab-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name, content = undefined) => {
    const path = join(folder, name);
    if (content !== undefined) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
    }
    return path;
  };
}

/** Runs a command line in this process. It cannot see what a guest prints, which goes straight to the descriptors. */
export async function tierlab(...argv) {
  const text = { stdout: "", stderr: "" };
  const spies = Object.keys(text).map((name) =>
    vi.spyOn(process[name], "write").mockImplementation((chunk) => {
      text[name] += chunk;
      return true;
    }),
  );
  try {
    await main(argv);
    return { status: process.exitCode ?? 0, ...text };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

/** Starts the built command as a process, or the `start` of `npm start` from its source. */
export function launch(entry, args, env = {}) {
  const script =
    entry === "start" ? ["--import", "tsx", "src/cli/start.ts"] : [`${process.env.TEST_BUILD}/tierlab.cjs`];
  const child = spawn(process.execPath, [...script, ...args], {
    env: { ...process.env, INIT_CWD: process.cwd(), ...env },
  });
  const text = { stdout: "", stderr: "" };
  for (const name of Object.keys(text)) {
    child[name].setEncoding("utf8").on("data", (chunk) => {
      text[name] += chunk;
    });
  }
  const ended = new Promise((resolve) => child.on("close", (status, signal) => resolve({ status, signal, ...text })));
  return { child, ended };
}
