// The body of a file, as the sections that its map lists. Each holds the items of one kind.
import { ByteWriter } from "./byte-writer.ts";

/** The map's code for each kind of item, and its alignment. */
// biome-ignore format: a table reads better than a column
const ITEMS = {
  header: [0, 4], stringId: [1, 4], typeId: [2, 4], protoId: [3, 4], fieldId: [4, 4], methodId: [5, 4],
  classDef: [6, 4], callSiteId: [7, 4], methodHandle: [8, 4],
  map: [0x1000, 4], typeList: [0x1001, 4], annotationSet: [0x1003, 4],
  classData: [0x2000, 1], code: [0x2001, 4], stringData: [0x2002, 1], debugInfo: [0x2003, 1],
  annotation: [0x2004, 1], encodedArray: [0x2005, 1], annotationDirectory: [0x2006, 4],
} as const;

export type ItemKind = keyof typeof ITEMS;

export interface Section {
  readonly kind: ItemKind;
  readonly offset: number;
  count: number;
}

/** Items of one kind must be added together. */
export class Sections {
  readonly list: Section[] = [];
  private readonly out = new ByteWriter();
  private readonly shared = new Map<string, number>();

  /** `start` is where in the file these lie, a multiple of 4. */
  constructor(readonly start: number) {}

  get bytes(): Uint8Array {
    return this.out.bytes;
  }

  /** Gives the item's offset in the file. */
  add(kind: ItemKind, item: Uint8Array): number {
    const offset = this.start + this.out.align(ITEMS[kind][1]).length;
    const last = this.list.at(-1);
    if (last?.kind === kind) last.count++;
    else this.list.push({ kind, offset, count: 1 });
    this.out.append(item);
    return offset;
  }

  /** Like `add`, but equal items are stored once. */
  share(kind: ItemKind, item: Uint8Array): number {
    const key = kind + Buffer.from(item).toString("latin1");
    const offset = this.shared.get(key) ?? this.add(kind, item);
    this.shared.set(key, offset);
    return offset;
  }

  /** Ends the file with its map, which lists the `earlier` sections, these, and itself. */
  addMap(earlier: readonly Section[]): number {
    const offset = this.add("map", new Uint8Array());
    const sections = [...earlier, ...this.list];
    this.out.u32(sections.length);
    for (const section of sections) this.out.u32(ITEMS[section.kind][0], section.count, section.offset);
    return offset;
  }
}
