import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { JdkSource } from "../corelib/jdk/jdk-library.ts";
import type { ClassDef } from "../dex/model.ts";
import { DexedClasses } from "../dexer/dexed-classes.ts";
import { findJdk, type Jdk, OLDEST_JDK } from "../dexer/jdk.ts";
import { imageOf, openJdkImage, originInImage, readJdkResource } from "../dexer/jdk-image.ts";
import { InputError } from "../model/errors.ts";
import { BuiltInAndroid, isAndroidClass } from "./built-in-android.ts";
import { CachedClasses } from "./cache/cached-classes.ts";
import { ENGINE_DIGEST } from "./cache/code-digest.ts";
import { ifPossible } from "./cache/disk-cache.ts";
import type { Pack, Packs } from "./cache/packs.ts";
import { once } from "./file-trees.ts";

interface OpenJdk extends Jdk {
  readonly classes: CachedClasses;
  graphPack(): Pack | undefined;
}

/** The user's JDK, as one run sees it. Nothing looks for it until the run needs it. */
export class InstalledJdk implements JdkSource {
  /** Set once it has compiled a source or given a class. */
  usedVersion: string | undefined;
  readonly android: BuiltInAndroid;
  private search: { readonly found: OpenJdk | undefined } | undefined;

  constructor(private readonly packs: Packs | undefined) {
    this.android = new BuiltInAndroid((purpose) => this.forCompiling(purpose), packs);
  }

  get isInstalled(): boolean {
    return this.found !== undefined;
  }

  /** For the boot image's graphs. Absent until the run has used the JDK, so that asking never looks for one. */
  get graphPack(): Pack | undefined {
    return this.usedVersion === undefined ? undefined : this.found?.graphPack();
  }

  find(descriptor: string): ClassDef | undefined {
    if (isAndroidClass(descriptor)) return this.isInstalled ? this.android.find(descriptor) : undefined;
    const def = this.found?.classes.find(descriptor);
    if (def) this.usedVersion = this.found?.version;
    return def;
  }

  resource(name: string): Uint8Array | undefined {
    return this.found && readJdkResource(this.found.home, name);
  }

  timeZones(): Uint8Array | undefined {
    const path = this.found && join(this.found.home, "lib", "tzdb.dat");
    return path && existsSync(path) ? readFileSync(path) : undefined;
  }

  forCompiling(fileName: string, language = "Java"): Jdk {
    const jdk = this.found;
    if (!jdk) {
      throw new InputError(
        `${fileName}: ${language} source needs a JDK, ${OLDEST_JDK} or later, and neither JAVA_HOME nor PATH leads to one; ` +
          "install one, or set JAVA_HOME to its folder",
      );
    }
    this.usedVersion = jdk.version;
    return jdk;
  }

  private get found(): OpenJdk | undefined {
    if (!this.search) {
      const jdk = findJdk();
      this.search = { found: jdk && open(jdk, this.packs) };
    }
    return this.search.found;
  }
}

function open({ home, version }: Jdk, packs: Packs | undefined): OpenJdk {
  const packNamed = (...name: string[]): Pack | undefined => {
    // Hashing the image would take longer than the cache saves. The system sets `ctime` whenever a file changes.
    const stats = ifPossible(() => statSync(imageOf(home), { bigint: true }));
    return stats && packs?.open([...name, version, `${[stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs]}`]);
  };
  const classes = new CachedClasses(new DexedClasses(openJdkImage(home), { bridgesNestAccess: false }), {
    packOf: once(() => packNamed("JDK")),
    originOf: (descriptor) => originInImage(home, descriptor),
  });
  return { home, version, classes, graphPack: once(() => packNamed("boot image", ENGINE_DIGEST)) };
}
