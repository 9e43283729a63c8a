// Whose code each method of a run is, and where in its source a pc lies. The engine knows neither.

import { type ClassDef, lineAt } from "../dex/model.ts";
import { ownLines } from "../dex/source-map.ts";
import { isAndroidClass } from "../loader/built-in-android.ts";
import type { Program } from "../loader/program.ts";
import { sourcePathOf } from "../loader/source-files.ts";
import type { Path } from "../model/decisions.ts";
import type { Located, Origin } from "../model/run-report.ts";
import type { CoreLibrary } from "../runtime/environment.ts";
import type { Method } from "../runtime/members.ts";

export class Whereabouts {
  private readonly methods: ReadonlyMap<string, Method>;
  private readonly lineMaps = new Map<ClassDef, ReturnType<typeof ownLines>>();

  constructor(
    private readonly program: Program,
    private readonly core: CoreLibrary,
    methods: readonly Method[],
  ) {
    this.methods = new Map(methods.map((method) => [method.descriptor, method]));
  }

  originOf({ owner, def, klass }: Method): Origin {
    const builtIn = this.core.find(owner);
    // A built-in class borrows from the JDK the methods that it lacks.
    if (builtIn) return builtIn.methods.includes(def) ? "core" : "jdk";
    if (this.program.find(owner) !== klass.def) return isAndroidClass(owner) ? "core" : "jdk";
    return this.program.isFromLibrary(klass.def) ? "library" : "user";
  }

  methodNamed(descriptor: string): Method | undefined {
    return this.methods.get(descriptor);
  }

  ofMethod(method: Method): Located {
    return this.located(method, method.def.code?.lines[0]?.line);
  }

  /** `holder` is the method whose bytecode has the path's last pc. */
  ofCall(holder: string | undefined, path: Path): Located {
    const method = this.methods.get(holder ?? "");
    return method?.def.code ? this.located(method, lineAt(method.def.code, path[path.length - 1])) : {};
  }

  private located(method: Method, line: number | undefined): Located {
    const file = this.originOf(method) === "core" ? undefined : sourcePathOf(method.klass.def);
    // D8 marks the code that it makes up with the line 0.
    if (file === undefined || line === 0) return {};
    const own = line && this.ownLine(method, line);
    return { source: { file, ...(own && { line: own }) } };
  }

  /** The line in the method's own file, for one that its debug information gives. */
  ownLine({ klass: { def } }: Method, line: number): number | undefined {
    if (!def.sourceFile?.endsWith(".kt")) return line;
    const toOwn = this.lineMaps.get(def) ?? ownLines(def);
    this.lineMaps.set(def, toOwn);
    return toOwn(line);
  }
}
