import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { JdkSource } from "../corelib/jdk/jdk-library.ts";
import type { ClassDef } from "../dex/model.ts";
import { DexedClasses } from "../dexer/dexed-classes.ts";
import { findJdk, type Jdk, OLDEST_JDK } from "../dexer/jdk.ts";
import { openJdkImage, readJdkResource } from "../dexer/jdk-image.ts";
import { InputError } from "../model/errors.ts";
import { BuiltInAndroid, isAndroidClass } from "./built-in-android.ts";

interface OpenJdk extends Jdk {
  readonly classes: DexedClasses;
}

/** The user's JDK, as one run sees it. Nothing looks for it until the run needs it. */
export class InstalledJdk implements JdkSource {
  /** Set once it has compiled a source or given a class. */
  usedVersion: string | undefined;
  readonly android = new BuiltInAndroid((purpose) => this.forCompiling(purpose));
  private search: { readonly found: OpenJdk | undefined } | undefined;

  get isInstalled(): boolean {
    return this.found !== undefined;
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
      this.search = {
        found: jdk && { ...jdk, classes: new DexedClasses(openJdkImage(jdk.home), { bridgesNestAccess: false }) },
      };
    }
    return this.search.found;
  }
}
