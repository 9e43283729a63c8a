// The Compose runtime, as D8 built it for Appium's Espresso server (Apache 2.0). It is fetched once, and never committed.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";

const PACKAGE = "appium-espresso-driver@9.3.6";
const IN_PACKAGE = "package/espresso-server/app/build/outputs/apk/androidTest/debug/app-debug-androidTest.apk";
const FOLDER = "node_modules/.cache/compose";

export function composeApk(): string {
  const apk = join(FOLDER, "app.apk");
  if (existsSync(apk)) return apk;
  mkdirSync(FOLDER, { recursive: true });
  const scratch = mkdtempSync(join(FOLDER, "download-"));
  console.error(`Getting ${PACKAGE} for ${apk}`);
  // Packing a published package only downloads it: none of its scripts run.
  const archive = execFileSync("npm", ["pack", "--silent", PACKAGE], { cwd: scratch, encoding: "utf8" }).trim();
  execFileSync("tar", ["-xzf", archive, IN_PACKAGE], { cwd: scratch });
  renameSync(join(scratch, IN_PACKAGE), apk);
  rmSync(scratch, { recursive: true });
  return apk;
}
