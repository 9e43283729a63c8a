// A compiler runs in a scratch folder, on copies, so that nothing but its arguments can change what it writes.

import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, extname, join, parse } from "node:path";
import { blaming } from "../dex/malformed.ts";
import { checkedTypeDescriptor } from "../dex/reader/names.ts";
import { CompileError, InputError, Interruption } from "../model/errors.ts";
import { STATUS } from "../model/run-report.ts";
import type { NamedBytes } from "./named-bytes.ts";

export interface CompileClassPath {
  /** By descriptor. They come before the jars. */
  readonly classFiles: ReadonlyMap<string, NamedBytes>;
  readonly jars: readonly NamedBytes[];
}

export interface Compiler {
  readonly name: string;
  readonly version: string;
  readonly path: string;
  readonly flags: readonly string[];
  readonly env: Environment;
}

// Not NodeJS.ProcessEnv, since the package's types include this file, and must compile without @types/node.
type Environment = Readonly<Record<string, string | undefined>>;

interface ToolResult {
  readonly status: number | null;
  readonly signal: string | null;
  readonly error?: Error;
  readonly stdout: string;
  readonly stderr: string;
}

const OUTPUT = "classes";
const ARGUMENTS = "arguments.txt";
const LOOSE_CLASSES = "library-classes";

/**
 * Gives the class files. `argumentsFor` is given the paths of the sources' copies.
 * @throws CompileError with the compiler's own message.
 */
export function compileInScratch(
  compiler: Compiler,
  sources: readonly NamedBytes[],
  classPath: CompileClassPath,
  argumentsFor: (sourcePaths: readonly string[]) => string[],
): Uint8Array[] {
  const scratch = new Scratch(compiler.name);
  try {
    const places = ["-d", OUTPUT, "-classpath", scratch.copyClassPath(classPath)];
    const complaint = complaintOf(
      compiler,
      scratch.folder,
      scratch.fileOfArguments([...places, ...argumentsFor(scratch.copySources(sources))]),
    );
    if (complaint)
      throw new CompileError(`${compiler.name} ${compiler.version} failed:\n${scratch.withUsersNames(complaint)}`);
    return readdirSync(join(scratch.folder, OUTPUT), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name.endsWith(".class"))
      .map((entry) => join(entry.parentPath, entry.name))
      .sort()
      .map((path) => readFileSync(path));
  } finally {
    rmSync(scratch.folder, { recursive: true, force: true });
  }
}

/** Windows starts a script only through its shell. */
export function spawnTool(
  path: string,
  args: readonly string[],
  options: { cwd?: string; env?: Environment } = {},
): ToolResult {
  const shell = path.endsWith(".bat");
  return process
    .getBuiltinModule("node:child_process")
    .spawnSync(shell ? `"${path}"` : path, args, { ...options, shell, encoding: "utf8", maxBuffer: 2 ** 28 });
}

/** Absent if the compiler succeeds. */
function complaintOf({ name, path, flags, env }: Compiler, cwd: string, fileOfArguments: string): string | undefined {
  const { status, signal, error, stderr } = spawnTool(path, [...flags, `@${fileOfArguments}`], {
    cwd,
    // In an ASCII locale, the JVM cannot open a file whose name has an accent.
    env: { ...process.env, LC_ALL: "C.UTF-8", ...env },
  });
  if (status === 0) return undefined;
  // A terminal sends Ctrl-C to the compiler too.
  if (signal === "SIGINT" || status === STATUS.interrupted) throw new Interruption(`${name} was interrupted`);
  return (
    error?.message ??
    (stderr.replaceAll("\r\n", "\n").trimEnd() || `it was stopped, with ${signal ?? `status ${status}`}`)
  );
}

class Scratch {
  readonly folder: string;
  private readonly compiler: string;
  /** By the path of each copy within the folder. */
  private readonly usersNames = new Map<string, string>();

  constructor(compiler: string) {
    this.compiler = compiler;
    this.folder = this.writing(() => mkdtempSync(join(tmpdir(), `tierlab-${compiler}-`)));
    for (const name of [OUTPUT, LOOSE_CLASSES]) this.writing(() => mkdirSync(join(this.folder, name)));
  }

  copySources(sources: readonly NamedBytes[]): string[] {
    return sources.map((source, index) =>
      this.copy(join(`source-${index}`, parse(source.name).name + extname(source.name).toLowerCase()), source),
    );
  }

  copyClassPath({ classFiles, jars }: CompileClassPath): string {
    const jarPaths = jars.map((jar, index) => this.copy(join(`library-${index}`, "classes.jar"), jar));
    for (const [descriptor, file] of classFiles) {
      // A valid descriptor has no dots, so the path cannot lead out of the folder by `..`.
      const className = blaming(
        () => file.name,
        () => checkedTypeDescriptor(descriptor),
      ).slice(1, -1);
      this.copy(join(LOOSE_CLASSES, `${className}.class`), file);
    }
    return [LOOSE_CLASSES, ...jarPaths].join(delimiter);
  }

  /** A command line has no room for a big project. */
  fileOfArguments(args: readonly string[]): string {
    const text = args.map((argument) => JSON.stringify(argument)).join("\n");
    return this.copy(ARGUMENTS, { name: ARGUMENTS, bytes: Buffer.from(text) });
  }

  /** kotlinc gives some paths in full. */
  withUsersNames(text: string): string {
    const copyPath = /(?:[^\s'"]*tierlab-\w+-\w+[\\/])?((?:source|library)-\w+[\\/].*?\.(?:java|kt|jar|class))\b/g;
    return text.replace(copyPath, (whole, path: string) => this.usersNames.get(path) ?? whole);
  }

  private copy(path: string, { name, bytes }: NamedBytes): string {
    this.writing(() => {
      mkdirSync(dirname(join(this.folder, path)), { recursive: true });
      writeFileSync(join(this.folder, path), bytes);
    });
    this.usersNames.set(path, name);
    return path;
  }

  private writing<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      throw new InputError(
        `${this.compiler} needs room in ${tmpdir()}, or in a folder that TMPDIR names: ${(error as Error).message}`,
      );
    }
  }
}
