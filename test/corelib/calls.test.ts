import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createVm, outcomeOf } from "./recorded-calls.ts";

const vm = createVm();

describe.each(["edges", "members"])("HotSpot's results for %s", (name) => {
  const lines = readFileSync(new URL(`calls/${name}.txt`, import.meta.url), "utf8")
    .split("\n")
    .filter((line) => line !== "" && !line.startsWith("#"));
  const ownerOf = (line) => /^(.+?)\.[\w<>]+\(/.exec(line)[1];

  test.each([...new Set(lines.map(ownerOf))])("%s", (owner) => {
    const recorded = lines.filter((line) => ownerOf(line) === owner);
    const calls = recorded.map((line) => line.split(" => ")[0]);
    expect(calls.map((call) => `${call} => ${outcomeOf(vm, call)}`)).toEqual(recorded);
  });
});

const ARRAYCOPY = "System.arraycopy(Object, int, Object, int, int)";

test.each([
  ['String.charAt(int) "hello" 82', 'StringIndexOutOfBoundsException "length=5; index=82"'],
  ['String.compareTo(String) "a" null', 'NullPointerException "rhs == null"'],
  [
    "String.<init>(char[], int, int) char[]{} 1 2",
    'StringIndexOutOfBoundsException "length=0; regionStart=1; regionLength=2"',
  ],
  [
    'String.getChars(int, int, char[], int) "hello" 0 2 char[]{"x"} 0',
    'ArrayIndexOutOfBoundsException "length=1; regionStart=0; regionLength=2"',
  ],
  ["Math.floorDiv(int, int) 1 0", 'ArithmeticException "divide by zero"'],
  [`${ARRAYCOPY} null 0 null 0 0`, 'NullPointerException "src == null"'],
  [`${ARRAYCOPY} "a" 0 null 0 0`, 'NullPointerException "dst == null"'],
  [`${ARRAYCOPY} int[]{} 0 "a" 0 0`, 'ArrayStoreException "destination of type java.lang.String is not an array"'],
  [
    `${ARRAYCOPY} int[]{1} 1 long[]{1 2} 0 2`,
    'ArrayIndexOutOfBoundsException "src.length=1 srcPos=1 dst.length=2 dstPos=0 length=2"',
  ],
  [`${ARRAYCOPY} int[]{} 0 long[]{} 0 0`, 'ArrayStoreException "Incompatible types: src=int[], dst=long[]"'],
  [
    `${ARRAYCOPY} Object[]{"a" Integer"1"} 0 String[]{null null} 0 2`,
    'ArrayStoreException "source[1] of type java.lang.Integer cannot be stored in destination array of type java.lang.String[]"',
  ],
  [
    "java.lang.reflect.Array.newInstance(Class, int[]) int.class int[]{1 -2}",
    'NegativeArraySizeException "Dimension 1: -2"',
  ],
])("ART's message for %s", (call, thrown) => {
  expect(outcomeOf(vm, call, { withMessage: true })).toBe(`throws ${thrown}`);
});

test.each([
  'String.repeat(int) "ab" 1000000000',
  'StringBuilder.setLength(int) StringBuilder"" 2147483647',
  'StringBuilder.ensureCapacity(int) StringBuilder"" 2147483647',
  "StringBuilder.<init>(int) 2147483647",
  "java.util.Arrays.copyOf(long[], int) long[]{} 2147483647",
  "java.lang.reflect.Array.newInstance(Class, int[]) int.class int[]{100000 100000}",
  "java.lang.reflect.Array.newInstance(Class, int[]) int.class int[]{100000 1000 0}",
])("%s runs out of the guest's memory, not the host's", (call) => {
  expect(outcomeOf(vm, call)).toBe("throws OutOfMemoryError");
});

test.each([
  "(a)\\1",
  "a++",
  "(?i)a",
  "(a*)*",
  "(?:(a)|b)+",
  "[a&&b]",
  "[a[b]]",
  "(?<=a+)b",
  "a{2,1}",
  "(a",
  "a)",
  "[a",
  "*",
  "\\",
])("the regular expression %s is refused", (regex) => {
  expect(outcomeOf(vm, `String.matches(String) "a" "${regex}"`)).toBe("unsupported");
});

test.each([
  'String.split(String) "%d83d%de00" "x*"',
  'String.matches(String) "" "%d83d"',
  'String.matches(String) "%00e9" "\\b."',
  'String.getBytes(String) "a" "UTF-16"',
  'Character.getNumericValue(char) "%216b"',
  'Class.forName(String) "java.util.HashMap"',
])("%s stops the run rather than give a wrong answer", (call) => {
  expect(outcomeOf(vm, call)).toBe("unsupported");
});
