// Which virtual methods have one implementation among the classes linked so far (ART's ClassHierarchyAnalysis).
import type { Method } from "./members.ts";
import type { RuntimeClass } from "./runtime-class.ts";

export class HierarchyAnalysis {
  /** Null once there are several, and then it stays null. No entry while there is none. */
  private readonly implementations = new Map<Method, Method | null>();

  private readonly appImage = new Set<RuntimeClass>();

  /** An image holds a class's supertypes too. */
  addToAppImage({ ancestors, allInterfaces }: RuntimeClass): void {
    for (const klass of [...ancestors, ...allInterfaces]) this.appImage.add(klass);
  }

  singleImplementationOf(declared: Method): Method | undefined {
    // The classes of an image were linked by dex2oat, which runs no such analysis.
    if (declared.klass.isInBootImage || this.appImage.has(declared.klass)) return undefined;
    return this.implementations.get(declared) ?? undefined;
  }

  /** Takes in a newly linked class, and returns the methods that have lost their single implementation. */
  update(klass: RuntimeClass): Method[] {
    const lost: Method[] = [];
    if (klass.component) return lost;
    for (const [declared, target] of klass.targets) {
      if (!counts(klass, declared, target)) continue;
      const before = this.implementations.get(declared);
      const isSingle = !target.isAbstract && (before === undefined || before === target);
      this.implementations.set(declared, isSingle ? target : null);
      if (before && !isSingle) lost.push(declared);
      // ART also gives up on an abstract method that overrides a concrete one.
      if (before === declared && target.isAbstract) this.implementations.set(target, null);
    }
    return lost;
  }
}

/** As in ART, an override counts even in an abstract class, while only instantiable classes implement interfaces. */
function counts(klass: RuntimeClass, declared: Method, target: Method): boolean {
  if (klass.isInstantiable) return true;
  if (declared === target) return !target.isAbstract;
  return !declared.klass.isInterface && !klass.isInterface;
}
