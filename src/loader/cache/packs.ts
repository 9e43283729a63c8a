// A pack is one entry of the disk cache. It holds what runs have worked out about the classes of one jar or JDK, and
// grows when a run needs more.
//
// The entry's head is an index of the classes. In its tail, each class has two lines for each of its records: a key,
// and JSON. A class is read, and a record parsed, only when it is asked for.
import { DEXER_DIGEST } from "./code-digest.ts";
import { entryName, type Ingredient, type OpenEntry, openEntry, writeEntry } from "./disk-cache.ts";

/** A run that adds to a pack writes it whole, with its own classes first. What lies past this size is dropped. */
const MOST_PACK_BYTES = 32 * 2 ** 20;

interface Index {
  readonly descriptors: readonly string[];
  /** Where each class starts, and then where the last one ends. */
  readonly offsets: readonly number[];
  readonly checksums: readonly number[];
}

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

  /** Call it once, when the run is over. It also closes their files. */
  save(): void {
    for (const pack of this.opened.values()) pack.saveAndClose();
  }
}

export class Pack {
  private readonly stored: StoredPack;
  private readonly used = new Map<string, Records>();

  constructor(private readonly name: string) {
    this.stored = new StoredPack(name);
  }

  recordsOf(descriptor: string): Records {
    const records = this.used.get(descriptor) ?? new Records(this.stored.read(descriptor));
    this.used.set(descriptor, records);
    return records;
  }

  /** The pack is opened again first, to keep what other runs have added in the meantime. */
  saveAndClose(): void {
    this.stored.close();
    if (![...this.used.values()].some(({ hasChanged }) => hasChanged)) return;
    const latest = new StoredPack(this.name);
    const classes = new Map<string, Uint8Array>();
    let bytes = 0;
    for (const descriptor of new Set([...this.used.keys(), ...latest.descriptors])) {
      const stored = latest.read(descriptor);
      const content = this.used.get(descriptor)?.over(stored) ?? stored;
      bytes += content?.length ?? 0;
      if (bytes > MOST_PACK_BYTES) break;
      if (content) classes.set(descriptor, content);
    }
    latest.close();
    writePack(this.name, classes);
  }
}

class StoredPack {
  private entry: OpenEntry | undefined;
  private readonly index: Index;
  private readonly places = new Map<string, number>();

  constructor(name: string) {
    this.entry = openEntry(name);
    this.index = this.entry ? JSON.parse(this.entry.head) : { descriptors: [], offsets: [], checksums: [] };
    for (const descriptor of this.index.descriptors) this.places.set(descriptor, this.places.size);
  }

  get descriptors(): readonly string[] {
    return this.index.descriptors;
  }

  /** A class whose bytes are damaged counts as missing. */
  read(descriptor: string): Uint8Array | undefined {
    const { offsets, checksums } = this.index;
    const place = this.places.get(descriptor);
    if (place === undefined) return undefined;
    const bytes = this.entry?.readTail(offsets[place], offsets[place + 1] - offsets[place]);
    return bytes && checksumOf(bytes) === checksums[place] ? bytes : undefined;
  }

  close(): void {
    this.entry?.close();
    this.entry = undefined;
  }
}

function writePack(name: string, classes: ReadonlyMap<string, Uint8Array>): void {
  const tail = [...classes.values()];
  const offsets = [0];
  for (const { length } of tail) offsets.push(offsets[offsets.length - 1] + length);
  const index: Index = { descriptors: [...classes.keys()], offsets, checksums: tail.map(checksumOf) };
  writeEntry(name, Buffer.from(JSON.stringify(index)), tail);
}

const UTF8 = new TextDecoder();

const checksumOf = (bytes: Uint8Array): number => process.getBuiltinModule("node:zlib").crc32(bytes);

/** The records of one class. Each is plain data that JSON can hold. */
export class Records {
  hasChanged = false;
  private readonly texts: Map<string, string>;

  constructor(stored: Uint8Array | undefined) {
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
  over(stored: Uint8Array | undefined): Uint8Array {
    if (stored && !this.hasChanged) return stored;
    let text = "";
    for (const [key, json] of new Map([...textsIn(stored), ...this.texts])) text += `${key}\n${json}\n`;
    return Buffer.from(text);
  }
}

function textsIn(stored: Uint8Array | undefined): Map<string, string> {
  const texts = new Map<string, string>();
  const lines = UTF8.decode(stored).split("\n");
  for (let index = 0; index + 1 < lines.length; index += 2) texts.set(lines[index], lines[index + 1]);
  return texts;
}
