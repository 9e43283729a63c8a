// The small Android in src/android/. The user's javac compiles it when a run first needs it, and the result is cached.
import { Access, type ClassDef, type MethodDef } from "../dex/model.ts";
import { DexedClasses } from "../dexer/dexed-classes.ts";
import { JAVAC_FLAGS, runJavac } from "../dexer/javac.ts";
import type { Jdk } from "../dexer/jdk.ts";
import { ifWellFormed } from "../model/errors.ts";
import type { ClassPath } from "../runtime/environment.ts";
import { androidSources } from "./android-sources.ts";
import { CachedClasses } from "./cache/cached-classes.ts";
import { cachedOnDisk } from "./cache/disk-cache.ts";
import type { Packs } from "./cache/packs.ts";
import type { Compiled } from "./compile-class-path.ts";
import { type Contents, ofClassFiles } from "./contents.ts";
import { once } from "./file-trees.ts";

const NAME = "the built-in Android";
/** What the methods of android.jar throw, and those of the copy that Gradle makes of it for unit tests. */
const STUB_MESSAGE = /^Stub!$|^Method .* not mocked/;

interface Classes extends ClassPath {
  isFromLibrary(def: ClassDef): boolean;
}

export const isAndroidClass = (descriptor: string): boolean => descriptor.startsWith("Landroid/");

export class BuiltInAndroid implements ClassPath {
  private texts: Record<string, string> | undefined;
  private compiled: Contents | undefined;
  private readonly fresh = new DexedClasses(
    {
      read: (descriptor) => {
        const stored = this.has(descriptor) ? this.contents.classes.get(descriptor) : undefined;
        return typeof stored === "function" ? stored() : undefined;
      },
    },
    { bridgesNestAccess: false },
  );
  private readonly pack = once(() => this.packs?.open([NAME, this.output()]));
  private readonly dexed = new CachedClasses(this.fresh, {
    packOf: (descriptor) => (this.has(descriptor) ? this.pack() : undefined),
    originOf: () => NAME,
  });

  constructor(
    private readonly jdk: (purpose: string) => Jdk,
    private readonly packs: Packs | undefined,
  ) {}

  /** Whether its top-level class is one of these. Asking compiles nothing. */
  has(descriptor: string): boolean {
    return isAndroidClass(descriptor) && descriptor.slice(1).replace(/[$;].*/s, "") in this.sources;
  }

  find(descriptor: string): ClassDef | undefined {
    return this.dexed.find(descriptor);
  }

  /**
   * The program's classes, without the empty stubs and placeholders that would hide the built-in class of their name.
   */
  behind(program: Classes): ClassPath {
    const kept = new Map<string, ClassDef | undefined>();
    return {
      find: (descriptor) => {
        const def = program.find(descriptor);
        if (!def || !isAndroidClass(descriptor)) return def;
        if (!kept.has(descriptor)) kept.set(descriptor, this.displaces(def, program) ? undefined : def);
        return kept.get(descriptor);
      },
    };
  }

  /**
   * What to put last on a compiler's class path. Sources can use Android by naming it, or through the signatures of
   * other files. The contents are lazy, so Android is not compiled when the sources' own output is cached already.
   */
  forCompiling(sources: readonly { readonly bytes: Uint8Array }[], hasOtherFiles: boolean): Compiled[] {
    const isReachable = sources.some(({ bytes }) => hasOtherFiles || Buffer.from(bytes).includes("android"));
    if (!isReachable) return [];
    const contents = (): Contents => this.contents;
    return [
      {
        file: { name: NAME, bytes: Buffer.from(JSON.stringify(this.sources)) },
        contents: {
          get classes() {
            return contents().classes;
          },
        },
      },
    ];
  }

  private displaces(def: ClassDef, program: Classes): boolean {
    return isPlaceholder(def) || (this.has(def.descriptor) && program.isFromLibrary(def) && onlyThrows(def));
  }

  private get sources(): Record<string, string> {
    this.texts ??= androidSources();
    return this.texts;
  }

  private get contents(): Contents {
    const classFileOf = (base64: string) => ({ bytes: Buffer.from(base64, "base64"), origin: NAME });
    this.compiled ??= ofClassFiles(this.output().split("\n").map(classFileOf));
    return this.compiled;
  }

  /** A line of base64 for each class file. */
  private readonly output = once(() => {
    const jdk = this.jdk(NAME);
    return cachedOnDisk([JSON.stringify([NAME, jdk.version, JAVAC_FLAGS, this.sources])], () => {
      const files = Object.entries(this.sources).map(([name, text]) => ({
        name: `${name}.java`,
        bytes: Buffer.from(text),
      }));
      const classFiles = runJavac(jdk, files, { classFiles: new Map(), jars: [] });
      return classFiles.map((bytes) => Buffer.from(bytes).toString("base64")).join("\n");
    });
  });
}

/** D8 makes up an empty class for each framework class that an older phone may lack. Its initializer only throws. */
export function isPlaceholder(def: ClassDef): boolean {
  const isMadeUp = isAndroidClass(def.descriptor) && (def.flags & Access.synthetic) !== 0;
  return isMadeUp && def.fields.length === 0 && def.methods.every(({ name }) => name === "<clinit>");
}

/** A stub that somebody has filled in, even in part, is the user's own. */
function onlyThrows({ methods }: ClassDef): boolean {
  const throwsAsStub = (method: MethodDef): boolean =>
    ifWellFormed(() => method.code?.instructions ?? [], []).some(({ string = "" }) => STUB_MESSAGE.test(string));
  const needsNoBody = ({ name, flags }: MethodDef): boolean =>
    name.startsWith("<") || (flags & (Access.abstract | Access.native | Access.synthetic)) !== 0;
  return methods.some(throwsAsStub) && methods.every((method) => needsNoBody(method) || throwsAsStub(method));
}
