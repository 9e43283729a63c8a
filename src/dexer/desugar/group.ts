// The classes that are desugared together: they share outlined classes, and tell each other which bridges to have. D8's
// group is the whole program. Here it is a nest, which can be found from any one member, and is enough for bridges.
import { methodDescriptor } from "../../dex/descriptors.ts";
import type { JvmClass, JvmMethod } from "../class-file/model.ts";
import { ClassDesugarer, type Surroundings } from "./class-desugarer.ts";
import type { Nest } from "./nest.ts";
import { dummyArgumentOf } from "./nest-bridges.ts";
import { type NumberedOutline, numberOutlines } from "./numbering.ts";
import { type DesugaredClass, type Outline, syntheticClass } from "./synthetic.ts";

export class Group implements Surroundings {
  private readonly desugarers = new Map<JvmClass, ClassDesugarer>();
  private numbered: ReadonlyMap<string, NumberedOutline> | undefined;
  private bridges: readonly JvmMethod[] | undefined;

  /** With bridges the group is the nest, and without them it is `first` alone. */
  constructor(
    private readonly first: JvmClass,
    readonly nest: Nest,
    readonly bridgesAccess: boolean,
  ) {}

  desugarerOf(file: JvmClass): ClassDesugarer {
    const desugarer = this.desugarers.get(file) ?? new ClassDesugarer(file, this);
    this.desugarers.set(file, desugarer);
    return desugarer;
  }

  descriptorOf({ shape }: Outline): string {
    const numbered = this.outlines.get(shape);
    if (!numbered) throw new Error(`no class was numbered for ${shape}`);
    return numbered.descriptor;
  }

  bridgesIn(descriptor: string): JvmMethod[] {
    if (!this.bridgesAccess || this.nest.descriptors.size === 1) return [];
    this.bridges ??= distinct(this.members.flatMap((member) => member.bridgesUsed()));
    return this.bridges.filter(({ owner }) => owner === descriptor);
  }

  /** The synthetic class of this descriptor, which starts with the name of `namesake`. */
  syntheticClass(descriptor: string, namesake: JvmClass): DesugaredClass | undefined {
    if (descriptor === dummyArgumentOf(namesake.descriptor)) {
      const isUsed = this.bridgesIn(namesake.descriptor).some(({ name }) => name === "<init>");
      return isUsed ? syntheticClass(descriptor, namesake.origin) : undefined;
    }
    const merged = [...this.outlines.values()]
      .filter((numbered) => numbered.descriptor === descriptor)
      .map(({ outline }) => outline.build(descriptor, namesake.origin));
    return merged.length > 0 ? { ...merged[0], methods: merged.flatMap(({ methods }) => methods) } : undefined;
  }

  private get members(): ClassDesugarer[] {
    return (this.bridgesAccess ? this.nest.classes : [this.first]).map((file) => this.desugarerOf(file));
  }

  private get outlines(): ReadonlyMap<string, NumberedOutline> {
    this.numbered ??= numberOutlines(this.members);
    return this.numbered;
  }
}

const distinct = (methods: readonly JvmMethod[]): JvmMethod[] => [
  ...new Map(methods.map((method) => [methodDescriptor(method), method])).values(),
];
