// Keeps what is slow to make in the user's cache folder, under the hash of all that it was made from.
// The cache only saves time: where it cannot be read or written, everything still works.
import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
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
const LAYOUT = "sealed with its name";
const SEAL_BYTES = 32;
/** An entry, or a draft of one. No other file is ever removed. */
const OWN_FILE = /^[0-9a-f]{64}(?:\.[0-9a-f-]+)?$/;

const newHash = () => process.getBuiltinModule("node:crypto").createHash("sha256");

export function entryName(ingredients: readonly Ingredient[]): string {
  const hash = newHash().update(LAYOUT);
  for (const part of ingredients) hash.update(`${Buffer.byteLength(part)}:`).update(part);
  return hash.digest("hex");
}

/** An entry opens with this, so that one that is damaged, or lies under another's name, counts as missing. */
const sealOf = (name: string, content: Uint8Array): Buffer => newHash().update(name).update(content).digest();

function cacheFolder(): string {
  const { XDG_CACHE_HOME = "", LOCALAPPDATA } = process.env;
  if (isAbsolute(XDG_CACHE_HOME)) return join(XDG_CACHE_HOME, "tierlab");
  if (process.platform === "win32" && LOCALAPPDATA) return join(LOCALAPPDATA, "tierlab", "Cache");
  return join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache", "tierlab");
}

export function cachedOnDisk(ingredients: readonly Ingredient[], make: () => string): string {
  const name = entryName(ingredients);
  const kept = readEntry(name);
  if (kept) return kept.toString();
  const made = make();
  writeEntry(name, Buffer.from(made));
  return made;
}

export function readEntry(name: string): Buffer | undefined {
  return ifPossible(() => {
    const path = join(cacheFolder(), name);
    // Reading a pipe would never end.
    if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
    const entry = readFileSync(path);
    const content = entry.subarray(SEAL_BYTES);
    if (!sealOf(name, content).equals(entry.subarray(0, SEAL_BYTES))) return undefined;
    // An entry's time is that of its last use.
    const now = new Date();
    ifPossible(() => utimesSync(path, now, now));
    return content;
  });
}

/** Of runs that race, the last one wins. A reader sees one whole entry or the other. */
export function writeEntry(name: string, content: Uint8Array): void {
  ifPossible(() => {
    const folder = cacheFolder();
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const draft = join(folder, `${name}.${crypto.randomUUID()}`);
    try {
      writeFileSync(draft, Buffer.concat([sealOf(name, content), content]), { flag: "wx" });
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
