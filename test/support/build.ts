// A Worker that starts from the sources spends seconds loading them. So the tests bundle them once, and start from that.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function setup() {
  // Each of the two projects calls this.
  if (process.env.TEST_BUILD) return undefined;
  const folder = mkdtempSync(join(tmpdir(), "tierlab-build-"));
  execFileSync(process.execPath, ["--import", "tsx", "esbuild.config.js", folder], { stdio: "inherit" });
  process.env.TEST_BUILD = folder;
  return () => rmSync(folder, { recursive: true });
}
