// A pack is one entry of the disk cache. It holds what runs have worked out about the classes of one jar or JDK, and
// grows when a run needs more.
//
// It is text. The first line lists the classes and the bytes that each takes. Then each class has two lines for each
// of its records: a key, and JSON. A class is split into lines, and a record parsed, only when it is asked for.
import { DEXER_DIGEST } from "./code-digest.ts";
import { entryName, type Ingredient, readEntry, writeEntry } from "./disk-cache.ts";

/** Every run reads its packs whole. One that outgrows this starts again from the classes of the current run. */
const MOST_PACK_BYTES = 16 * 2 ** 20;

type Index = readonly (readonly [descriptor: string, bytes: number])[];

/** The packs that one run uses. */
export class Packs {
  private readonly opened = new Map<string, Pack>();

  /** `ingredients` must cover all that the records are made from, other than the code of the loader and the dexer. */
  open(ingredients: readonly Ingredient[]): Pack {
    const name = entryName([DEXER_DIGEST, ...ingredients]);
    const pack = this.opened.get(name) ?? new Pack(name);
    this.opened.set(name, pack);
    return pack;
  }

  save(): void {
    for (const pack of this.opened.values()) pack.save();
  }
}

export class Pack {
  private readonly stored: ReadonlyMap<string, Buffer>;
  private readonly used = new Map<string, Records>();

  constructor(private readonly name: string) {
    this.stored = readPack(name);
  }

  recordsOf(descriptor: string): Records {
    const records = this.used.get(descriptor) ?? new Records(this.stored.get(descriptor));
    this.used.set(descriptor, records);
    return records;
  }

  /** The pack is read again first, to keep what other runs have added in the meantime. */
  save(): void {
    if (![...this.used.values()].some(({ hasChanged }) => hasChanged)) return;
    const latest = readPack(this.name);
    const own = new Map(
      [...this.used].map(([descriptor, records]) => [descriptor, records.over(latest.get(descriptor))]),
    );
    const whole = packOf(new Map([...latest, ...own]));
    const content = whole.length > MOST_PACK_BYTES ? packOf(own) : whole;
    writeEntry(this.name, content);
  }
}

/** The records of one class. Each is plain data that JSON can hold. */
export class Records {
  hasChanged = false;
  private readonly texts: Map<string, string>;

  constructor(stored: Buffer | undefined) {
    this.texts = textsIn(stored);
  }

  get<T>(key: string): T | undefined {
    const text = this.texts.get(key);
    return text === undefined ? undefined : JSON.parse(text);
  }

  set<T>(key: string, record: T): T {
    this.texts.set(key, JSON.stringify(record));
    this.hasChanged = true;
    return record;
  }

  /** Nothing is kept if `make` throws, so every run meets a damaged class for itself. */
  remember<T>(key: string, make: () => T): T {
    const record = this.get<T>(key);
    return record === undefined ? this.set(key, make()) : record;
  }

  /** These records together with the stored ones, as they lie in a pack. */
  over(stored: Buffer | undefined): Buffer {
    if (stored && !this.hasChanged) return stored;
    let text = "";
    for (const [key, json] of new Map([...textsIn(stored), ...this.texts])) text += `${key}\n${json}\n`;
    return Buffer.from(text);
  }
}

function textsIn(stored: Buffer | undefined): Map<string, string> {
  const texts = new Map<string, string>();
  const lines = stored?.toString().split("\n") ?? [];
  for (let index = 0; index + 1 < lines.length; index += 2) texts.set(lines[index], lines[index + 1]);
  return texts;
}

function readPack(name: string): Map<string, Buffer> {
  const classes = new Map<string, Buffer>();
  const content = readEntry(name);
  if (!content) return classes;
  let offset = content.indexOf("\n") + 1;
  const index: Index = JSON.parse(content.toString("utf8", 0, offset));
  for (const [descriptor, bytes] of index) {
    classes.set(descriptor, content.subarray(offset, offset + bytes));
    offset += bytes;
  }
  return classes;
}

function packOf(classes: ReadonlyMap<string, Buffer>): Buffer {
  const index: Index = [...classes].map(([descriptor, { length }]) => [descriptor, length]);
  return Buffer.concat([Buffer.from(`${JSON.stringify(index)}\n`), ...classes.values()]);
}
