// Runs the user's javac in a scratch folder, on copies, so that nothing but its arguments can change what it writes.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, parse } from "node:path";
import { blaming } from "../dex/malformed.ts";
import { checkedTypeDescriptor } from "../dex/reader/names.ts";
import { CompileError, InputError, Interruption } from "../model/errors.ts";
import { STATUS } from "../model/run-report.ts";
import { type Jdk, toolOf } from "./jdk.ts";

/** `name` is the user's, for messages. */
export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface JavacClassPath {
  /** By descriptor. They come before the jars. */
  readonly classFiles: ReadonlyMap<string, NamedBytes>;
  readonly jars: readonly NamedBytes[];
}

// biome-ignore format: a row for each purpose
export const JAVAC_FLAGS = [
  "-g:source,lines", "-encoding", "UTF-8", "-proc:none",
  "-nowarn", "-Xmaxerrs", "20",
  "-J-Dfile.encoding=UTF-8", "-J-Dsun.stderr.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8",
  // It ends before the JVM's optimizing compiler would pay off.
  "-J-XX:TieredStopAtLevel=1",
];

const OUTPUT = "classes";
const ARGUMENTS = "arguments.txt";
const LOOSE_CLASSES = "library-classes";
/** An empty source path keeps javac from compiling the sources that some jars carry. */
const NO_SOURCES = "none";

/** Gives the class files. With `module`, the sources replace classes of that module of the JDK. @throws CompileError with javac's own message. */
export function runJavac(
  jdk: Jdk,
  sources: readonly NamedBytes[],
  classPath: JavacClassPath,
  module?: string,
): Uint8Array[] {
  if (!existsSync(toolOf(jdk, "javac")))
    throw new InputError(`${sources[0].name}: the Java in ${jdk.home} has no javac; set JAVA_HOME to a whole JDK`);
  const scratch = new Scratch();
  try {
    const complaint = complaintOf(jdk, scratch.folder, [
      ...JAVAC_FLAGS,
      `@${scratch.prepare(sources, classPath, module)}`,
    ]);
    if (complaint) throw new CompileError(`javac ${jdk.version} failed:\n${scratch.withUsersNames(complaint)}`);
    return readdirSync(join(scratch.folder, OUTPUT), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .sort()
      .map((path) => readFileSync(path));
  } finally {
    rmSync(scratch.folder, { recursive: true, force: true });
  }
}

/** Absent if javac succeeds. */
function complaintOf(jdk: Jdk, cwd: string, args: readonly string[]): string | undefined {
  // In an ASCII locale, the JVM cannot open a file whose name has an accent.
  const env = { ...process.env, LC_ALL: "C.UTF-8", JDK_JAVAC_OPTIONS: undefined };
  const { status, signal, error, stderr } = process
    .getBuiltinModule("node:child_process")
    .spawnSync(toolOf(jdk, "javac"), args, {
      cwd,
      env,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
  if (status === 0) return undefined;
  // A terminal sends Ctrl-C to javac too.
  if (signal === "SIGINT" || status === STATUS.interrupted) throw new Interruption("javac was interrupted");
  return (
    error?.message ??
    (stderr.replaceAll("\r\n", "\n").trimEnd() || `it was stopped, with ${signal ?? `status ${status}`}`)
  );
}

class Scratch {
  readonly folder = onScratch(() => mkdtempSync(join(tmpdir(), "tierlab-javac-")));
  /** By the path of each copy within the folder. */
  private readonly usersNames = new Map<string, string>();

  /** Gives the name of a file of arguments, since a command line has no room for a big project. */
  prepare(sources: readonly NamedBytes[], { classFiles, jars }: JavacClassPath, module: string | undefined): string {
    const sourcePaths = sources.map((source, index) =>
      this.copy(join(`source-${index}`, `${parse(source.name).name}.java`), source),
    );
    const jarPaths = jars.map((jar, index) => this.copy(join(`library-${index}`, "classes.jar"), jar));
    for (const [descriptor, file] of classFiles) {
      // A sound descriptor has no dots, so it stays inside the folder.
      const className = blaming(
        () => file.name,
        () => checkedTypeDescriptor(descriptor),
      ).slice(1, -1);
      this.copy(join(LOOSE_CLASSES, `${className}.class`), file);
    }
    const places = [
      "-d",
      OUTPUT,
      "-sourcepath",
      NO_SOURCES,
      "-classpath",
      [LOOSE_CLASSES, ...jarPaths].join(delimiter),
    ];
    const patch = module
      ? [
          "--patch-module",
          `${module}=${sourcePaths.map((path) => dirname(path)).join(delimiter)}`,
          "--add-reads",
          `${module}=ALL-UNNAMED`,
        ]
      : [];
    const text = [...places, ...patch, ...sourcePaths].map((argument) => JSON.stringify(argument)).join("\n");
    mkdirSync(join(this.folder, OUTPUT));
    return this.copy(ARGUMENTS, { name: ARGUMENTS, bytes: Buffer.from(text) });
  }

  withUsersNames(text: string): string {
    const copyPath = /(?:source|library)-\w+[\\/].*?\.(?:java|jar|class)\b/g;
    return text.replace(copyPath, (path) => this.usersNames.get(path) ?? path);
  }

  private copy(path: string, { name, bytes }: NamedBytes): string {
    onScratch(() => {
      mkdirSync(dirname(join(this.folder, path)), { recursive: true });
      writeFileSync(join(this.folder, path), bytes);
    });
    this.usersNames.set(path, name);
    return path;
  }
}

function onScratch<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new InputError(
      `javac needs room in ${tmpdir()}, or in a folder that TMPDIR names: ${(error as Error).message}`,
    );
  }
}
