// The guest's names, short and safe to print. All guest text reaches the terminal through this file.
import { javaTypeName, parameterTypes, parseMethodDescriptor } from "../../dex/descriptors.ts";
import type { Path } from "../../model/decisions.ts";
import type { Located, RunReport, ThreadReport } from "../../model/run-report.ts";
import { abridged } from "../../study/abridged.ts";

/** Spells out what would steer a terminal or reorder a line: controls, format characters and line separators. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, (character) =>
    character
      .split("")
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
      .join(""),
  );

/** `[4, 0]` */
export const pathText = (path: Path): string => `[${path.join(", ")}]`;

/** `HashMap.java:12`, or nothing where the line is not known. It is not escaped, so it suits the JSON report. */
export const fileAndLine = ({ source }: Located): string =>
  source?.line === undefined ? "" : `${source.file.replace(/^.*\//s, "")}:${source.line}`;

export const sourceText = (located: Located): string => printable(fileAndLine(located));

const simpleName = (type: string): string => abridged(javaTypeName(type).replace(/^.*\./s, ""));

/** Leaves out a class's package and a method's parameters, unless the run has another of that name. */
export class Names {
  private readonly meanings = new Map<string, Set<string>>();
  private readonly metMethods = new Set<string>();
  private readonly threads: readonly ThreadReport[];

  /** For a list of methods that comes from no run. */
  static among(descriptors: readonly string[]): Names {
    const names = new Names({ methods: [], events: [] });
    for (const descriptor of descriptors) names.meetMethod(descriptor);
    return names;
  }

  constructor({
    methods,
    events,
    profile,
    threads = [],
  }: Pick<RunReport, "methods" | "events" | "profile" | "threads">) {
    this.threads = threads;
    for (const { id, name } of threads) this.meet(`thread ${name}`, `${id}`);
    for (const method of profile?.unused ?? []) this.meetMethod(method);
    for (const { method, deniedCaches, compilations } of methods) {
      this.meetMethod(method);
      for (const { callee } of deniedCaches) this.meetMethod(callee);
      for (const { callee, targets } of compilations.flatMap(({ calls }) => calls)) {
        this.meetMethod(callee);
        for (const target of targets) this.meetMethod(target.method);
      }
    }
    const cached = methods.flatMap(({ inlineCaches }) => inlineCaches.flatMap(({ classes }) => classes));
    const met = events.flatMap((event) => ("loaded" in event ? event.loaded : "receiver" in event && event.receiver));
    for (const type of [...cached, ...met]) if (type) this.meet(simpleName(type), type);
  }

  /** `Circle` */
  type(descriptor: string): string {
    const simple = simpleName(descriptor);
    return printable(this.isAmbiguous(simple) ? javaTypeName(descriptor) : simple);
  }

  types(descriptors: readonly string[]): string {
    return descriptors.map((descriptor) => this.type(descriptor)).join(", ");
  }

  /** `Main.draw`, or `Main.draw(int,Shape)` */
  method(descriptor: string): string {
    const method = parseMethodDescriptor(descriptor);
    if (!method) return printable(descriptor);
    const parameters = parameterTypes(method.proto).map((type) => this.type(type));
    const isOverloaded = this.isAmbiguous(`${method.owner}->${method.name}`);
    return `${this.type(method.owner)}.${printable(method.name)}${isOverloaded ? `(${parameters.join(",")})` : ""}`;
  }

  /** `worker`, or with its id `worker #3` */
  thread(id: number): string {
    const { name } = this.threads[id];
    return printable(name.trim() === "" || this.isAmbiguous(`thread ${name}`) ? `${name} #${id}`.trim() : name);
  }

  private isAmbiguous(name: string): boolean {
    return (this.meanings.get(name)?.size ?? 0) > 1;
  }

  private meet(name: string, meaning: string): void {
    this.meanings.set(name, (this.meanings.get(name) ?? new Set<string>()).add(meaning));
  }

  private meetMethod(descriptor: string): void {
    if (this.metMethods.has(descriptor)) return;
    this.metMethods.add(descriptor);
    const method = parseMethodDescriptor(descriptor);
    if (!method) return;
    for (const type of [method.owner, ...parameterTypes(method.proto)]) this.meet(simpleName(type), type);
    this.meet(`${method.owner}->${method.name}`, descriptor);
  }
}
