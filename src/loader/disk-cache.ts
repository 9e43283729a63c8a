// Keeps what is slow to make in the user's cache folder, under the hash of all that it was made from.
// The cache only saves time: where it cannot be read or written, everything still works.
import { mkdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { writeWhole } from "./whole-files.ts";

type Ingredient = string | Uint8Array;

const DIGEST_SIZE = 32;

function digestOf(parts: readonly Ingredient[]): Buffer {
  const hash = process.getBuiltinModule("node:crypto").createHash("sha256");
  for (const part of parts) hash.update(`${Buffer.byteLength(part)}:`).update(part);
  return hash.digest();
}

function cacheFolder(): string {
  const { XDG_CACHE_HOME = "", LOCALAPPDATA } = process.env;
  if (isAbsolute(XDG_CACHE_HOME)) return join(XDG_CACHE_HOME, "tierlab");
  if (process.platform === "win32" && LOCALAPPDATA) return join(LOCALAPPDATA, "tierlab", "Cache");
  return join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache", "tierlab");
}

/** An entry opens with the digest of its content, so that a damaged one is made again. */
export function cachedOnDisk(ingredients: readonly Ingredient[], make: () => string): string {
  const name = digestOf(ingredients).toString("hex");
  const entry = ifPossible(() => readFileSync(join(cacheFolder(), name)));
  const kept = entry?.subarray(DIGEST_SIZE);
  if (kept && entry?.subarray(0, DIGEST_SIZE).equals(digestOf([kept]))) return kept.toString();
  const made = make();
  ifPossible(() => store(name, Buffer.concat([digestOf([made]), Buffer.from(made)])));
  return made;
}

/** Runs that race each other write equal bytes, and a reader sees all of them or none. */
function store(name: string, entry: Uint8Array): void {
  const folder = cacheFolder();
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeWhole([[join(folder, name), entry]]);
}

function ifPossible<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
