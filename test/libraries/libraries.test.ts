// `npm test` checks the quick set, and `npm run libraries` every library that is installed.
import { execFileSync } from "node:child_process";
import { delimiter } from "node:path";
import { expect, test } from "vitest";
import { toolOf } from "../../src/dexer/jdk.ts";
import { scratchFolder } from "../cli/support.ts";
import { describeWithJdk, JDK, jdkTool } from "../support/jdk.ts";
import { runChecked } from "../support/run.ts";
import { isInstalled, LIBRARIES } from "./libraries.ts";

const QUICK = ["Gson", "Guava", "JUnit", "Okio", "Slf4j"];
const chosen = LIBRARIES.filter(({ name }) => import.meta.env.MODE === "all-libraries" || QUICK.includes(name));

const JAVA_FLAGS = [
  "-XX:TieredStopAtLevel=1",
  "-Dfile.encoding=UTF-8",
  "-Duser.timezone=UTC",
  "-Duser.language=en",
  "-Duser.country=US",
];
const file = scratchFolder();

describeWithJdk("a driver prints what it does under java", () => {
  for (const library of chosen) {
    const { name, driver, jars, packages } = library;
    const isRequired = process.env.CI === "true" && QUICK.includes(name);
    test.runIf(isRequired || isInstalled(library))(`${name} (needs ${packages})`, { timeout: 120_000 }, () => {
      const [main, classPath] = [`Use${name}`, [file(name), ...jars].join(delimiter)];
      jdkTool(
        "javac",
        "-J-XX:TieredStopAtLevel=1",
        "-encoding",
        "UTF-8",
        "-proc:none",
        "-cp",
        classPath,
        "-d",
        file(name),
        driver,
      );
      const expected = execFileSync(toolOf(JDK, "java"), [...JAVA_FLAGS, "-cp", classPath, main], {
        encoding: "utf8",
        stdio: "pipe",
        env: { LC_ALL: "C.UTF-8" },
      });
      const { status, stdout } = runChecked([file(name)], { main, libraries: jars });
      expect({ status, stdout }).toEqual({ status: 0, stdout: expected });
    });
  }
});
