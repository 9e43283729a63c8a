import { Malformed } from "../malformed.ts";
import { type Annotation, VISIBILITIES } from "../model.ts";
import { readEncodedAnnotation } from "./encoded-values.ts";
import { cached } from "./lazy.ts";
import type { Pools } from "./pools.ts";

/** The offsets of a class's annotation sets; its members' are keyed by field or method index. */
export interface AnnotationDirectory {
  readonly ofClass: number;
  readonly fields: ReadonlyMap<number, number>;
  readonly methods: ReadonlyMap<number, number>;
  /** These are offsets of lists of sets. */
  readonly parameters: ReadonlyMap<number, number>;
}

/** Reads by offset, where 0 stands for none. */
export class AnnotationReader {
  constructor(private readonly pools: Pools) {}

  readonly directory = cached((offset): AnnotationDirectory => {
    if (offset === 0) return { ofClass: 0, fields: new Map(), methods: new Map(), parameters: new Map() };
    const item = this.pools.image.at(offset, "an annotation directory");
    const [ofClass, fieldCount, methodCount, listCount] = [item.u32(), item.u32(), item.u32(), item.u32()];
    const readSets = (count: number): Map<number, number> => new Map(item.list(count, () => [item.u32(), item.u32()]));
    const directory = {
      ofClass,
      fields: readSets(fieldCount),
      methods: readSets(methodCount),
      parameters: readSets(listCount),
    };
    this.pools.image.spend(fieldCount + methodCount + listCount);
    return directory;
  });

  readonly set = cached((offset): readonly Annotation[] => {
    if (offset === 0) return [];
    const item = this.pools.image.at(offset, "an annotation set");
    const annotations = item.list(item.u32(), () => this.annotation(item.u32()));
    this.pools.image.spend(annotations.length);
    return annotations;
  });

  readonly sets = cached((offset): (readonly Annotation[])[] => {
    if (offset === 0) return [];
    const item = this.pools.image.at(offset, "a list of annotation sets");
    const sets = item.list(item.u32(), () => this.set(item.u32()));
    this.pools.image.spend(sets.length);
    return sets;
  });

  private readonly annotation = cached((offset): Annotation => {
    const item = this.pools.image.at(offset, "an annotation");
    const code = item.u8();
    const visibility = VISIBILITIES.at(code);
    if (!visibility) throw new Malformed(`an annotation has the unknown visibility ${code}`);
    return { visibility, ...readEncodedAnnotation(item, this.pools) };
  });
}
