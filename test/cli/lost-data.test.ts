// A write that fails must say so, and leave the disk as it was.
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { writeWhole } from "../../src/loader/whole-files.ts";
import { scratchFolder, tierlab } from "./support.ts";

const file = scratchFolder();
const read = (name) => readFileSync(file(name), "utf8");
const classOf = (name, fields) =>
  `.class ${name}\n.super Ljava/lang/Object;\n${Array.from({ length: fields }, (_, index) => `.field f${index}:I\n`).join("")}`;

describe.skipIf(process.platform === "win32")("where no file may pass a kilobyte", () => {
  const limited = (redirection, ...args) => {
    const command = [process.execPath, "--import", "tsx", "src/cli/tierlab.ts", ...args];
    const env = { ...process.env, TSX_DISABLE_CACHE: "1" };
    return spawnSync("sh", ["-c", `ulimit -f 1; exec "$@" ${redirection}`, "-", ...command], { encoding: "utf8", env });
  };

  test("dex writes no file of a folder, not even those that fit", () => {
    const input = file("three.smali", classOf("LA;", 1) + classOf("La/B;", 1) + classOf("LZ;", 300));
    file("out/A.smali", "old");
    const { status, stderr } = limited("", "dex", input, "-o", file("out"));
    expect([status, stderr]).toEqual([2, `tierlab: ${file("out/Z.smali")}: file too large\n`]);
    expect([readdirSync(file("out")), read("out/A.smali")]).toEqual([["A.smali"], "old"]);
  });

  test("a report that stdout cuts short gives status 2", () => {
    const { status, stderr } = limited(`> "${file("help.txt")}"`, "run", "--help");
    expect([status, stderr]).toEqual([2, expect.stringContaining("the report cannot be written")]);
  });
});

test("text that fails half-way keeps the old file, and leaves no draft", () => {
  function* pieces() {
    yield "new";
    throw new Error("no space");
  }
  expect(() => writeWhole([[file("half/trace.json", "old"), pieces()]])).toThrow("trace.json: no space");
  expect([readdirSync(file("half")), read("half/trace.json")]).toEqual([["trace.json"], "old"]);
});

test("a replaced file keeps its mode, and a link to it stays a link", () => {
  chmodSync(file("private.json", "old"), 0o600);
  symlinkSync(file("private.json"), file("link.json"));
  writeWhole([[file("link.json"), "new"]]);
  expect([read("private.json"), statSync(file("private.json")).mode & 0o777]).toEqual(["new", 0o600]);
  expect(lstatSync(file("link.json")).isSymbolicLink()).toBe(true);
});

test("a folder in the way of one class stops them all", async () => {
  file("blocked/B.smali/other", "");
  const input = file("two.smali", classOf("LA;", 0) + classOf("LB;", 0));
  expect((await tierlab("dex", input, "-o", file("blocked"))).status).toBe(2);
  expect(existsSync(file("blocked/A.smali"))).toBe(false);
});
