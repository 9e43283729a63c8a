// A program as profiles see it: its classes, and what its dexer made up.
import { ProfileAdditions } from "../art-profile/additions.ts";
import { type Binding, bindProfile, expandWildcards, type ProfiledCode } from "../art-profile/binding.ts";
import { indexedProfile, namedProfile } from "../art-profile/dex-tables.ts";
import type { IndexedProfile } from "../art-profile/indexed-profile.ts";
import { mergeProfiles, type Profile, renameMethods } from "../art-profile/profile.ts";
import { ownerOf } from "../art-profile/rules.ts";
import { methodDescriptor } from "../dex/descriptors.ts";
import type { ClassDef, MethodDef, MethodRef } from "../dex/model.ts";
import type { Synthetic } from "../dexer/desugar/synthetic.ts";
import type { ProfileFile } from "./profile-files.ts";
import type { Holder, Program } from "./program.ts";
import { ProgramDexFiles } from "./program-dex-files.ts";

export interface RewrittenProfile extends Binding {
  /** The descriptors that rewriting brought in. */
  readonly added: readonly string[];
}

const outermostOf = (descriptor: string): string => descriptor.replace(/[$;].*/s, "");

export class ProfiledProgram implements ProfiledCode {
  private names: readonly string[] | undefined;
  private referenced: Map<string, MethodRef[]> | undefined;
  private readonly tables: ProgramDexFiles;

  /** Without `withLibraries`, it is the inputs alone: what `tierlab dex` writes. */
  constructor(
    private readonly program: Program,
    private readonly withLibraries = true,
  ) {
    this.tables = new ProgramDexFiles(program, withLibraries);
  }

  find(descriptor: string): ClassDef | undefined {
    const def = this.program.find(descriptor);
    return def && (this.withLibraries || !this.program.isFromLibrary(def)) ? def : undefined;
  }

  definitionOf(method: string): MethodDef | undefined {
    return this.find(ownerOf(method))?.methods.find((def) => methodDescriptor(def) === method);
  }

  classNames(): readonly string[] {
    const libraries = this.holders.filter(({ isLibrary }) => isLibrary);
    this.names ??= [
      ...this.program.ownClasses().map(({ descriptor }) => descriptor),
      ...libraries.flatMap((holder) => this.program.classNamesOf(holder)),
    ];
    return this.names;
  }

  references(): ReadonlyMap<string, readonly MethodRef[]> {
    if (!this.referenced) {
      this.referenced = new Map();
      for (const method of this.holders
        .flatMap(({ contents }) => contents.dexFiles ?? [])
        .flatMap(({ methodIds }) => methodIds)) {
        if (!this.referenced.get(method.owner)?.push(method)) this.referenced.set(method.owner, [method]);
      }
    }
    return this.referenced;
  }

  /** The files' rules as one bound profile. With `rewrites`, text rules gain what desugaring made for their methods. */
  bindAll(files: readonly ProfileFile[], rewrites: boolean): RewrittenProfile {
    const [text, binary] = (["text", "binary"] as const).map((wanted) =>
      mergeProfiles(files.filter(({ format }) => format === wanted).map((file) => this.named(file))),
    );
    const [bound] = rewrites ? this.rewrite([text]) : [{ ...bindProfile(text, this), added: [] }];
    const { profile, unmatched } = bindProfile(binary, this);
    return {
      profile: mergeProfiles([bound.profile, profile]),
      unmatched: [...bound.unmatched, ...unmatched],
      added: bound.added,
    };
  }

  named(file: ProfileFile): Profile {
    return file.format === "text"
      ? file.profile
      : namedProfile(file.profile, this.tables, file.name, this.tables.inOtherOrders());
  }

  /** With `isForZip`, a bare dex has the checksum that it will get in an APK. */
  indexed(profile: Profile, isForZip: boolean): IndexedProfile {
    return indexedProfile(profile, this.tables, isForZip);
  }

  /** Adds to each profile what desugaring made for its classes and methods, as R8 does, and binds it. */
  rewrite(profiles: readonly Profile[]): RewrittenProfile[] {
    const bases = profiles.map((profile) =>
      renameMethods(expandWildcards(profile, this), (method) => this.dexedName(method)),
    );
    const additions = new ProfileAdditions(bases);
    const owners = new Set(bases.flatMap((base) => Object.keys(base).map(ownerOf)));
    for (const owner of [...owners].filter((descriptor) => this.find(descriptor)).sort()) {
      for (const synthetic of this.program.syntheticsFrom(owner)) this.announce(additions, synthetic);
    }
    for (const bridge of this.bridgesForOutsiders()) additions.addForContextOutsideProgram([bridge]);
    const rewritten = additions.commit();
    additions.verifyIsCommitted();
    return rewritten.map((profile, index) => {
      const binding = bindProfile(profile, this);
      return { ...binding, added: Object.keys(profile).filter((key) => !bases[index][key] && binding.profile[key]) };
    });
  }

  private announce(additions: ProfileAdditions, { cause, classes, methods }: Synthetic): void {
    additions.applyIfContextIsInProfile(this.dexedName(cause), {
      classes,
      methods: methods.filter((method) => this.definitionOf(method)),
    });
  }

  /**
   * A method's name after desugaring, which gives a lambda's instance body a suffix, or in an interface makes it
   * static.
   */
  private dexedName(descriptor: string): string {
    if (!descriptor.includes("->lambda$") || this.definitionOf(descriptor)) return descriptor;
    const owner = ownerOf(descriptor);
    const endings = [`$${owner.slice(1, -1).replaceAll("/", "-")}(`, `(${owner}`];
    const names = endings.map((ending) => descriptor.split("(").join(ending));
    return names.find((name) => this.definitionOf(name)) ?? descriptor;
  }

  /** The nest bridges that the inputs hold for classes of a library, when the libraries themselves are left out. */
  private bridgesForOutsiders(): string[] {
    if (this.withLibraries) return [];
    const { program } = this;
    const nests = new Set(this.classNames().map(outermostOf));
    return program.holders
      .flatMap((holder) => (holder.isLibrary ? program.classNamesOf(holder) : []))
      .filter((descriptor) => nests.has(outermostOf(descriptor)))
      .flatMap((descriptor) => program.syntheticsFrom(descriptor))
      .flatMap(({ kind, methods }) =>
        kind === "nest-bridge" ? methods.filter((method) => this.definitionOf(method)) : [],
      );
  }

  private get holders(): readonly Holder[] {
    return this.program.holders.filter(({ isLibrary }) => this.withLibraries || !isLibrary);
  }
}
