// Runs the user's javac.
import { existsSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { InputError } from "../model/errors.ts";
import { type Jdk, toolOf } from "./jdk.ts";
import type { NamedBytes } from "./named-bytes.ts";
import { type CompileClassPath, compileInScratch } from "./scratch.ts";

// biome-ignore format: a row for each purpose
export const JAVAC_FLAGS = [
  "-g:source,lines", "-encoding", "UTF-8", "-proc:none",
  "-nowarn", "-Xmaxerrs", "20",
  "-J-Dfile.encoding=UTF-8", "-J-Dsun.stderr.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8",
  // It ends before the JVM's optimizing compiler would pay off.
  "-J-XX:TieredStopAtLevel=1",
];

/** An empty source path keeps javac from compiling the sources that some jars carry. */
const NO_SOURCES = ["-sourcepath", "none"];

/** Gives the class files. With `module`, the sources replace classes of that module of the JDK. */
export function runJavac(
  jdk: Jdk,
  sources: readonly NamedBytes[],
  classPath: CompileClassPath,
  module?: string,
): Uint8Array[] {
  const path = toolOf(jdk, "javac");
  if (!existsSync(path))
    throw new InputError(`${sources[0].name}: the Java in ${jdk.home} has no javac; set JAVA_HOME to a whole JDK`);
  const javac = {
    name: "javac",
    version: jdk.version,
    path,
    flags: JAVAC_FLAGS,
    env: { JDK_JAVAC_OPTIONS: undefined },
  };
  return compileInScratch(javac, sources, classPath, (paths) => {
    const folders = paths.map((each) => dirname(each)).join(delimiter);
    const patch = module ? ["--patch-module", `${module}=${folders}`, "--add-reads", `${module}=ALL-UNNAMED`] : [];
    return [...NO_SOURCES, ...patch, ...paths];
  });
}
