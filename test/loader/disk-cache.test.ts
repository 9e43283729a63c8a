// The cache folder: its seals and its bounds. cached-classes.test.ts has what runs keep in it.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  entryName,
  MOST_CACHE_BYTES,
  MOST_CACHE_ENTRIES,
  openEntry,
  writeEntry,
} from "../../src/loader/cache/disk-cache.ts";
import { Packs } from "../../src/loader/cache/packs.ts";
import { scratchFolder } from "../cli/support.ts";

const file = scratchFolder();
let folder = "";
beforeEach(({ task }) => {
  vi.stubEnv("XDG_CACHE_HOME", file(task.id));
  folder = file(`${task.id}/tierlab`);
  mkdirSync(folder, { recursive: true });
});
afterEach(() => vi.unstubAllEnvs());

const nameOf = (label) => entryName([`${label}`]);
function readEntry(name) {
  const entry = openEntry(name);
  entry?.close();
  return entry?.head;
}
const isKept = (label) => existsSync(join(folder, nameOf(label)));

/** The file is sparse, so it takes no room. */
function oldFile(name, bytes, lastUse) {
  const path = join(folder, name);
  writeFileSync(path, "");
  truncateSync(path, bytes);
  utimesSync(path, lastUse, lastUse);
}

test("an entry under another's name counts as missing", () => {
  writeEntry(nameOf("a"), Buffer.from("first"));
  copyFileSync(join(folder, nameOf("a")), join(folder, nameOf("b")));
  expect([readEntry(nameOf("a")), readEntry(nameOf("b"))]).toEqual(["first", undefined]);
});

test("an entry that cannot be written leaves no draft", () => {
  mkdirSync(join(folder, nameOf("a"), "in the way"), { recursive: true });
  writeEntry(nameOf("a"), Buffer.from("lost"));
  expect([readEntry(nameOf("a")), readdirSync(folder)]).toEqual([undefined, [nameOf("a")]]);
});

test("past the bound on size, the entries that were used longest ago go, and no file of anyone else's", () => {
  writeEntry(nameOf("read again"), Buffer.from("small"));
  utimesSync(join(folder, nameOf("read again")), 1, 1);
  oldFile(`${nameOf("draft")}.0123-abcd`, 10, 2);
  for (const lastUse of [10, 20, 30]) oldFile(nameOf(lastUse), MOST_CACHE_BYTES * 0.375, lastUse);
  oldFile("notes.txt", 10, 3);
  readEntry(nameOf("read again"));
  writeEntry(nameOf("new"), Buffer.from("small"));

  expect(readdirSync(folder).sort()).toEqual(["notes.txt", ...["read again", "new", 20, 30].map(nameOf)].sort());
  const sizes = readdirSync(folder).map((name) => statSync(join(folder, name)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(MOST_CACHE_BYTES);
});

test("the number of entries has a bound too", () => {
  for (let lastUse = 1; lastUse <= MOST_CACHE_ENTRIES; lastUse++) oldFile(nameOf(lastUse), 0, lastUse);
  writeEntry(nameOf("new"), Buffer.from("small"));
  expect(readdirSync(folder)).toHaveLength(MOST_CACHE_ENTRIES);
  expect([1, 2, "new"].map(isKept)).toEqual([false, true, true]);
});

const recordsOf = (packs, descriptor) => packs.open(["a jar"]).recordsOf(descriptor);

test("runs that overlap each add their records to a pack", () => {
  const [first, second] = [new Packs(), new Packs()];
  recordsOf(first, "LA;").set("x", "two\nlines \ud800");
  recordsOf(second, "LA;").set("y", [2]);
  recordsOf(second, "LÉ;").set("x", null);
  first.save();
  second.save();
  const later = new Packs();
  const found = [recordsOf(later, "LA;").get("x"), recordsOf(later, "LA;").get("y"), recordsOf(later, "LÉ;").get("x")];
  expect(found).toEqual(["two\nlines \ud800", [2], null]);
});

test("a pack that grows too big keeps the classes of the last run", () => {
  for (const descriptor of ["LA;", "LB;"]) {
    const packs = new Packs();
    recordsOf(packs, descriptor).set("x", "x".repeat(17 * 2 ** 20));
    packs.save();
  }
  const later = new Packs();
  expect(["LA;", "LB;"].map((descriptor) => !!recordsOf(later, descriptor).get("x"))).toEqual([false, true]);
});

test("damage to any byte of a pack loses records, and changes none", () => {
  const packs = new Packs();
  for (const descriptor of ["LA;", "LB;"]) recordsOf(packs, descriptor).set("x", descriptor);
  packs.save();
  const path = join(folder, readdirSync(folder)[0]);
  const whole = readFileSync(path);
  const outcomes = new Set();
  for (let at = 0; at < whole.length; at++) {
    for (const damaged of [whole.with(at, whole[at] ^ 1), whole.subarray(0, at)]) {
      writeFileSync(path, damaged);
      const later = new Packs();
      outcomes.add(["LA;", "LB;"].map((descriptor) => recordsOf(later, descriptor).get("x") ?? "lost").join(" "));
      later.save();
    }
  }
  expect(outcomes).toEqual(new Set(["lost lost", "lost LB;", "LA; lost"]));
});

test("a big pack is read in parts, and stays whole for a run while another replaces it", () => {
  const save = (descriptor, text) => {
    const packs = new Packs();
    recordsOf(packs, descriptor).set("x", text);
    packs.save();
  };
  save("LBig;", "x".repeat(2 ** 21));
  save("LA;", "a");
  const running = new Packs();
  running.open(["a jar"]);
  save("LB;", "moves the others");
  expect(["LA;", "LB;"].map((descriptor) => recordsOf(running, descriptor).get("x"))).toEqual(["a", undefined]);
  running.save();
  const path = join(folder, readdirSync(folder)[0]);
  truncateSync(path, statSync(path).size - 1);
  const later = new Packs();
  expect(["LA;", "LBig;"].map((descriptor) => recordsOf(later, descriptor).get("x"))).toEqual(["a", undefined]);
  later.save();
});
