// Which pack keeps each of a program's class files. An archive has a pack of its own, and all loose files share one.
//
// Dexing a class also looks at the rest of its nest. Another input may replace a member of that, or supply one that
// the archive lacks. The pack's name does not cover that input, so such a nest is not cached.
import { type DexedClasses, namesakeOf } from "../../dexer/dexed-classes.ts";
import { ifWellFormed } from "../../model/errors.ts";
import type { StoredClass } from "../contents.ts";
import { once } from "../file-trees.ts";
import type { Entry, Holder } from "../program.ts";
import type { Ingredient } from "./disk-cache.ts";
import type { Pack, Packs } from "./packs.ts";

/** Some class files, and the pack that is named for their content. */
interface Unit {
  readonly classes: ReadonlyMap<string, StoredClass>;
  readonly pack: Pack;
  /** By nest host. */
  readonly intactNests: Map<string, boolean>;
}

export class ProgramPacks {
  private readonly archives = new Map<Holder, Unit>();

  /** `entries` has the winner of each name. */
  constructor(
    private readonly packs: Packs,
    private readonly entries: ReadonlyMap<string, Entry>,
    private readonly dexed: DexedClasses,
  ) {}

  packOf(descriptor: string): Pack | undefined {
    const isFile = typeof this.entries.get(descriptor)?.stored === "function";
    const file = isFile ? descriptor : namesakeOf(descriptor);
    const entry = this.entries.get(file);
    const unit = typeof entry?.stored === "function" ? this.unitOf(entry.holder) : undefined;
    // A damaged class is left to the dexer, which reports it when the damaged part is needed.
    const isIntact =
      unit && this.isUnchanged(unit, descriptor) && ifWellFormed(() => this.isNestIntact(unit, file), false);
    return isIntact ? unit.pack : undefined;
  }

  packOfHolder(holder: Holder): Pack | undefined {
    return this.unitOf(holder)?.pack;
  }

  /** Whether the class path gives the same for this name as the unit alone would. */
  private isUnchanged({ classes }: Unit, descriptor: string): boolean {
    return this.entries.get(descriptor)?.stored === classes.get(descriptor);
  }

  private isNestIntact(unit: Unit, file: string): boolean {
    const { pack, intactNests } = unit;
    const host = pack.recordsOf(file).remember("nest host", () => this.dexed.read(file)?.nestHost ?? file);
    const members = (): readonly string[] =>
      pack.recordsOf(host).remember("nest members", () => this.dexed.read(host)?.nestMembers ?? []);
    const isIntact =
      intactNests.get(host) ?? (this.isUnchanged(unit, host) && members().every((at) => this.isUnchanged(unit, at)));
    intactNests.set(host, isIntact);
    return isIntact;
  }

  private unitOf(holder: Holder): Unit | undefined {
    const { file, contents } = holder;
    if (!contents.jars) return this.looseUnit();
    // Whether such an archive is refused depends on how much of it a run unpacks, and a cache would change that.
    if (contents.mayUnpackTooMuch) return undefined;
    const unit = this.archives.get(holder) ?? this.newUnit(contents.classes, [file.ending, file.bytes]);
    this.archives.set(holder, unit);
    return unit;
  }

  private readonly looseUnit = once(() => {
    const classes = new Map<string, StoredClass>();
    const ingredients: Ingredient[] = ["loose class files"];
    this.entries.forEach(({ stored, holder }, descriptor) => {
      if (typeof stored !== "function" || holder.contents.jars) return;
      classes.set(descriptor, stored);
      ingredients.push(stored().bytes);
    });
    return this.newUnit(classes, ingredients);
  });

  private newUnit(classes: Unit["classes"], ingredients: readonly Ingredient[]): Unit {
    return { classes, pack: this.packs.open(ingredients), intactNests: new Map() };
  }
}
