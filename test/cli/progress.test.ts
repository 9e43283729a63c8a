import * as fs from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { ProcessOutput, QUIET_MILLISECONDS } from "../../src/workers/outputs.ts";

vi.mock("node:fs", { spy: true });
afterEach(() => vi.useRealTimers());

test("a long run's progress keeps out of the program's lines, and is gone at the end", () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  let screen = "";
  vi.mocked(fs.fstatSync).mockReturnValue({ isCharacterDevice: () => true });
  vi.mocked(fs.writeSync).mockImplementation((_, bytes) => {
    screen += bytes;
    return bytes.length;
  });
  const visible = () => screen.split("\n").map((line) => line.split("\r\u001b[K").at(-1));
  const output = new ProcessOutput();

  output.showProgress(1e8);
  expect(screen).toBe("");
  vi.advanceTimersByTime(QUIET_MILLISECONDS);
  output.showProgress(2e9);
  expect(visible()).toEqual(["2.0G cycles so far; Ctrl-C stops and reports"]);
  output.write("stdout", "half a");
  output.showProgress(3e9);
  output.write("stdout", " line\n");
  output.showProgress(4e9);
  expect(visible()).toEqual(["half a line", "4.0G cycles so far; Ctrl-C stops and reports"]);
  output.close();
  expect(visible()).toEqual(["half a line", ""]);
});
