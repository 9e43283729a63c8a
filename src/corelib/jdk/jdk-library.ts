// The JDK's classes, patched to run without HotSpot under them.
//
// A patch replaces the natives that HotSpot would supply, and the little set-up that needs a booted JVM. Nothing here
// touches the host beyond the JDK's own data, so a program cannot either: a native without a patch stops the run.

import { Access, type ClassDef, type MethodRef } from "../../dex/model.ts";
import type { ClassPath } from "../../runtime/environment.ts";
import { isPlatformClass } from "../advice.ts";
import type { Natives } from "../declarations.ts";
import { RECORD_TAG } from "../lang/nesting.ts";
import { descriptorOf } from "../signatures.ts";
import { ANDROID } from "./android.ts";
import { BOOT } from "./boot.ts";
import { COMPRESSION } from "./compression.ts";
import { dataPatches, type JdkData } from "./data.ts";
import { DIGESTS_AND_CHECKSUMS } from "./digests.ts";
import { FILES } from "./files.ts";
import { LOCALES } from "./locales.ts";
import { LOGGING } from "./logging.ts";
import { NIO_FILES } from "./nio-files.ts";
import { applyPatch, NOTHING, type Patch, type Patches, withMembers } from "./patch.ts";
import { RANDOMNESS } from "./randomness.ts";
import { REFUSALS } from "./refusals.ts";
import { SERVICES } from "./services.ts";
import { STRICT_MATH } from "./strict-math.ts";
import { UNSAFE } from "./unsafe.ts";

export interface JdkSource extends ClassPath, JdkData {
  readonly isInstalled: boolean;
}

const PATCHES: Patches = {
  ...ANDROID,
  ...BOOT,
  ...UNSAFE,
  ...RANDOMNESS,
  ...LOCALES,
  ...FILES,
  ...NIO_FILES,
  ...SERVICES,
  ...LOGGING,
  ...COMPRESSION,
  ...STRICT_MATH,
  ...DIGESTS_AND_CHECKSUMS,
  ...REFUSALS,
};

/** Natives that only register a class with HotSpot, and so do nothing here. */
const INTRODUCTIONS = new Set(["registerNatives", "initIDs", "initNative"]);

export class JdkLibrary {
  private readonly patches: ReadonlyMap<string, () => Patch>;
  private readonly classes = new Map<string, { def: ClassDef | undefined; natives: Natives }>();
  private readonly statics = new Map<string, ClassDef>();

  constructor(private readonly source: JdkSource) {
    const named = Object.entries({ ...PATCHES, ...dataPatches(source) });
    this.patches = new Map(named.map(([name, patch]) => [descriptorOf(name), patch]));
  }

  find(descriptor: string): ClassDef | undefined {
    if (!isPlatformClass(descriptor) && descriptor !== RECORD_TAG) return undefined;
    let found = this.classes.get(descriptor);
    if (!found) {
      const def = this.source.find(descriptor);
      const patch = this.patches.get(descriptor);
      const natives: Natives = new Map();
      found = { def: def && patch ? applyPatch(def, patch(), natives) : def, natives };
      this.classes.set(descriptor, found);
    }
    return found.def;
  }

  nativeOf({ owner, name, proto }: MethodRef): ReturnType<Natives["get"]> {
    const natives = this.classes.get(owner)?.natives;
    return natives && (natives.get(name + proto) ?? (INTRODUCTIONS.has(name) ? NOTHING : undefined));
  }

  /** The static fields of the JDK's version of a built-in class, and their initializer. */
  staticsOf(descriptor: string): ClassDef | undefined {
    const def = this.find(descriptor);
    if (def && !this.statics.has(descriptor)) {
      const fields = def.fields.filter(({ flags }) => flags & Access.static);
      const initializer = def.methods.filter(({ name }) => name === "<clinit>");
      this.statics.set(descriptor, withMembers(def, fields, initializer));
    }
    return this.statics.get(descriptor);
  }
}
