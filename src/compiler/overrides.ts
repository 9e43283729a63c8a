import type { CodeKind, Path } from "../model/decisions.ts";
import type { Override, OverrideAction } from "../model/overrides.ts";

/** What may stand in the way of inlining one call. */
export type Limits = "all" | "all-but-size" | "none";

const startsWith = (path: Path, start: Path): boolean => start.every((pc, level) => path[level] === pc);

/** The overrides that bear on one compilation. */
export class Overrides {
  private readonly own: readonly Override[];

  constructor(all: readonly Override[], method: { readonly descriptor: string }, kind: CodeKind) {
    this.own = all.filter((override) => override.tier === kind && override.method === method.descriptor);
  }

  find(path: Path, action: OverrideAction): Override | undefined {
    if (this.own.length === 0) return undefined;
    return this.own.find(
      (each) => each.action === action && each.path.length === path.length && startsWith(each.path, path),
    );
  }

  limitsAt(path: Path): Limits {
    if (this.own.length === 0) return "all";
    if (this.find(path, "inline")) return "none";
    const leadsToCache = this.own.some(
      (each) => each.action === "cache" && each.path.length > path.length && startsWith(each.path, path),
    );
    return leadsToCache || this.find(path, "within-limit") ? "all-but-size" : "all";
  }
}
