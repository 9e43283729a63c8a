// Writes files so that a failure, such as a full disk, leaves the old ones as they were.
import {
  chmodSync,
  closeSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { onFile } from "./input-files.ts";

/** Long text can come in pieces, so that it is never in memory all at once. */
export type Content = string | Uint8Array | Generator<string>;

export const statOf = (path: string): Stats | undefined => statSync(path, { throwIfNoEntry: false });

/** A pipe or a device is written to, never replaced. So is an open descriptor, even if it leads to a file. */
export const isSpecial = (path: string): boolean =>
  /^\/dev\/(?:std|fd\/)/.test(path) || statOf(path)?.isFile() === false;

/**
 * Each file is written to a temporary one beside it, and none is replaced until all are whole. Missing folders are
 * made.
 */
export function writeWhole(files: Iterable<readonly [path: string, content: Content]>): void {
  const made: string[] = [];
  const moves: (() => void)[] = [];
  const prepare = (path: string, content: Content): void => {
    const folder = mkdirSync(dirname(path), { recursive: true });
    if (folder) made.push(folder);
    if (isSpecial(path)) {
      writeAndClose(openSync(path, "a"), content, false);
      return;
    }
    const old = statOf(path);
    // A link stays a link, and a private file stays private.
    const target = old ? realpathSync(path) : endOfLinks(path);
    const draft = join(dirname(target), `.tierlab-${crypto.randomUUID()}`);
    const descriptor = openSync(draft, "wx", old?.mode);
    made.push(draft);
    writeAndClose(descriptor, content, true);
    if (old) chmodSync(draft, old.mode);
    moves.push(() => onFile(path, () => renameSync(draft, target)));
  };
  try {
    for (const [path, content] of files) onFile(path, () => prepare(path, content));
    for (const move of moves) move();
  } catch (error) {
    for (const path of made) rmSync(path, { recursive: true, force: true });
    throw error;
  }
}

function writeAndClose(descriptor: number, content: Content, isOnDisk: boolean): void {
  try {
    const pieces = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
    // Unlike writeSync, this retries after a partial write, and so throws when the disk is full.
    for (const piece of pieces) writeFileSync(descriptor, piece);
    if (isOnDisk) fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** For a path at which there is no file yet. */
const endOfLinks = (path: string): string =>
  lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
    ? endOfLinks(resolve(dirname(path), readlinkSync(path)))
    : path;
