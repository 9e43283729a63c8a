// Keeps what is slow to make in the user's cache folder, under the hash of all that it was made from.
// The cache only saves time: where it cannot be read or written, everything still works.
import {
  closeSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";

export type Ingredient = string | Uint8Array;

export const MOST_CACHE_BYTES = 256 * 2 ** 20;
/** A run that writes an entry looks at the size of every other, so their number has a bound too. */
export const MOST_CACHE_ENTRIES = 4096;

/** Changes when the layout of the files does, so that two versions of tierlab do not keep replacing each other's. */
const LAYOUT = "seal, length, head and tail";
const SEAL_BYTES = 32;
/** The seal, and then the length of the head. */
const HEADER_BYTES = SEAL_BYTES + 4;
/** A file up to this size is read at once, so that a run with hundreds of jars keeps few files open. */
const SMALL_BYTES = 2 ** 20;
/** An entry, or a draft of one. No other file is ever removed. */
const OWN_FILE = /^[0-9a-f]{64}(?:\.[0-9a-f-]+)?$/;

const newHash = () => process.getBuiltinModule("node:crypto").createHash("sha256");

export function entryName(ingredients: readonly Ingredient[]): string {
  const hash = newHash().update(LAYOUT);
  for (const part of ingredients) hash.update(`${Buffer.byteLength(part)}:`).update(part);
  return hash.digest("hex");
}

/** An entry opens with this, so that one that is damaged, or lies under another's name, counts as missing. */
const sealOf = (name: string, head: Uint8Array): Buffer => newHash().update(name).update(head).digest();

function cacheFolder(): string {
  const { XDG_CACHE_HOME = "", LOCALAPPDATA } = process.env;
  if (isAbsolute(XDG_CACHE_HOME)) return join(XDG_CACHE_HOME, "tierlab");
  if (process.platform === "win32" && LOCALAPPDATA) return join(LOCALAPPDATA, "tierlab", "Cache");
  return join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache", "tierlab");
}

export function cachedOnDisk(ingredients: readonly Ingredient[], make: () => string): string {
  const name = entryName(ingredients);
  const kept = openEntry(name);
  kept?.close();
  if (kept) return kept.head;
  const made = make();
  writeEntry(name, Buffer.from(made));
  return made;
}

/** An open entry stays as it is, even if another run replaces or removes it. */
export interface OpenEntry {
  /** It has passed the check of its seal. */
  readonly head: string;
  /** The seal does not cover the tail, so that a run can read just a part of it. The caller must check that part. */
  readTail(offset: number, length: number): Uint8Array | undefined;
  close(): void;
}

export function openEntry(name: string): OpenEntry | undefined {
  const file = ifPossible(() => openFile(join(cacheFolder(), name)));
  const header = file?.read(0, HEADER_BYTES);
  const head = header && file?.read(HEADER_BYTES, header.readUInt32LE(SEAL_BYTES));
  if (!file || !head || !sealOf(name, head).equals(header.subarray(0, SEAL_BYTES))) {
    file?.close();
    return undefined;
  }
  const readTail = (offset: number, length: number) => file.read(HEADER_BYTES + head.length + offset, length);
  return { head: head.toString(), readTail, close: file.close };
}

function openFile(
  path: string,
): { read(offset: number, length: number): Buffer | undefined; close(): void } | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  // Opening a pipe could wait for ever.
  if (!stats?.isFile()) return undefined;
  // An entry's time is that of its last use.
  const now = new Date();
  ifPossible(() => utimesSync(path, now, now));
  if (stats.size <= SMALL_BYTES) {
    const whole = readFileSync(path);
    const read = (offset: number, length: number) =>
      offset + length <= whole.length ? whole.subarray(offset, offset + length) : undefined;
    return { read, close: () => {} };
  }
  const file = openSync(path, "r");
  const read = (offset: number, length: number): Buffer | undefined => {
    const bytes = Buffer.allocUnsafe(Math.min(length, MOST_CACHE_BYTES));
    return ifPossible(() => readSync(file, bytes, 0, length, offset)) === length ? bytes : undefined;
  };
  return { read, close: () => ifPossible(() => closeSync(file)) };
}

/** Of runs that race, the last one wins. A reader sees one whole entry or the other. */
export function writeEntry(name: string, head: Uint8Array, tail: readonly Uint8Array[] = []): void {
  ifPossible(() => {
    const folder = cacheFolder();
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const header = Buffer.concat([sealOf(name, head)], HEADER_BYTES);
    header.writeUInt32LE(head.length, SEAL_BYTES);
    const draft = join(folder, `${name}.${crypto.randomUUID()}`);
    try {
      writeFileSync(draft, Buffer.concat([header, head, ...tail]), { flag: "wx" });
      renameSync(draft, join(folder, name));
    } finally {
      rmSync(draft, { force: true });
      trim(folder);
    }
  });
}

/** Removes the entries that have gone unused the longest, until the rest are within the bounds. */
function trim(folder: string): void {
  const entries = readdirSync(folder)
    .filter((name) => OWN_FILE.test(name))
    .flatMap((name) => {
      const path = join(folder, name);
      const stats = lstatSync(path, { throwIfNoEntry: false });
      return stats?.isFile() ? { path, size: stats.size, lastUse: stats.mtimeMs } : [];
    })
    .sort((a, b) => b.lastUse - a.lastUse);
  let [bytes, count] = [0, 0];
  for (const { path, size } of entries) {
    bytes += size;
    if (bytes > MOST_CACHE_BYTES || ++count > MOST_CACHE_ENTRIES) ifPossible(() => rmSync(path));
  }
}

export function ifPossible<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
