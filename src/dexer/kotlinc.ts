// Finds and runs the user's kotlinc. It takes seconds to start, so all that a cached run needs comes from its files.
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { Archive } from "../dex/reader/archive.ts";
import type { Jdk } from "./jdk.ts";
import type { NamedBytes } from "./named-bytes.ts";
import { type CompileClassPath, compileInScratch, spawnTool } from "./scratch.ts";

export interface Kotlinc {
  readonly home: string;
  /** Such as `2.1.20`. */
  readonly version: string;
  /** Of the compiler's jar. It tells apart two builds with one version. */
  readonly size: number;
}

const LAUNCHER = process.platform === "win32" ? "kotlinc.bat" : "kotlinc";
const COMPILER = join("lib", "kotlin-compiler.jar");
/** Unlike the compiler's jar it is small, and it has the same version. */
const PRELOADER = join("lib", "kotlin-preloader.jar");
/** Where an installation lies below the folder that holds its `bin`: as unpacked, from conda, and from Homebrew. */
const LAYOUTS = [".", "libexec/kotlin", "libexec"];
/** What Gradle and Maven give every Kotlin module. Before Kotlin 1.8, the library came in three parts. */
const STANDARD_JARS = ["kotlin-stdlib.jar", "kotlin-stdlib-jdk7.jar", "kotlin-stdlib-jdk8.jar", "annotations-13.0.jar"];
// biome-ignore format: a row for each purpose
const JVM_FLAGS = [
  "-Dfile.encoding=UTF-8", "-Dsun.stderr.encoding=UTF-8", "-Dstderr.encoding=UTF-8",
  "-XX:TieredStopAtLevel=1", "-XX:-PrintWarnings",
  // The launcher's own limit is too small for an app.
  "-XX:MaxRAMPercentage=50",
];

/** By KOTLIN_HOME, then PATH. */
export function findKotlinc(
  { KOTLIN_HOME, PATH = "" }: Readonly<Record<string, string | undefined>> = process.env,
): Kotlinc | undefined {
  const launchers = [...(KOTLIN_HOME ? [join(KOTLIN_HOME, "bin")] : []), ...PATH.split(delimiter).filter(Boolean)]
    .map((folder) => resolve(folder, LAUNCHER))
    .filter((launcher) => existsSync(launcher));
  for (const launcher of launchers) {
    const home = homeOf(launcher);
    if (home) return { home, version: versionAt(home), size: statSync(join(home, COMPILER)).size };
  }
  return undefined;
}

const isHome = (folder: string): boolean => [COMPILER, PRELOADER].every((jar) => existsSync(join(folder, jar)));

/** A version manager's shim lies outside the installation. The JVM that it starts can tell, and stop at once. */
function homeOf(launcher: string): string | undefined {
  const around = dirname(dirname(realpathSync(launcher)));
  const home = LAYOUTS.map((layout) => join(around, layout)).find(isHome);
  if (home) return home;
  const { stderr } = spawnTool(launcher, ["-J-XshowSettings:properties", "-J--dry-run"]);
  return /java\.class\.path = (.+)[\\/]lib[\\/]kotlin-preloader\.jar/
    .exec(stderr ?? "")
    ?.slice(1)
    .find(isHome);
}

function versionAt(home: string): string {
  const jar = join(home, PRELOADER);
  const manifest = new TextDecoder().decode(new Archive(readFileSync(jar), jar).read("META-INF/MANIFEST.MF"));
  return /^Implementation-Version: *(\S+)/m.exec(manifest)?.[1] ?? "of unknown version";
}

export const standardLibraryOf = ({ home }: Kotlinc): string[] =>
  STANDARD_JARS.map((name) => join(home, "lib", name)).filter((path) => existsSync(path));

/** kotlinc will not inline code that was built for a later JVM than its target. 17 is a target since Kotlin 1.6. */
export function kotlincFlags({ version }: Kotlinc): string[] {
  const target = /^1\.[0-5]\./.test(version) ? "1.8" : "17";
  return ["-nowarn", "-no-stdlib", "-no-reflect", "-module-name", "main", "-jvm-target", target];
}

/** Gives the class files of the Kotlin sources. The Java ones among `sources` are only read. */
export function runKotlinc(
  kotlinc: Kotlinc,
  jdk: Jdk,
  sources: readonly NamedBytes[],
  classPath: CompileClassPath,
): Uint8Array[] {
  const compiler = {
    name: "kotlinc",
    version: kotlinc.version,
    path: join(kotlinc.home, "bin", LAUNCHER),
    flags: kotlincFlags(kotlinc),
    env: { JAVA_HOME: jdk.home, JAVACMD: undefined, JAVA_OPTS: JVM_FLAGS.join(" ") },
  };
  return compileInScratch(compiler, sources, classPath, (paths) => [...paths]);
}
