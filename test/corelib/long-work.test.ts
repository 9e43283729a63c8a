// Natives on long or awkward data: they give Java's results, pay for their work, and can be stopped.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findBackward, findForward } from "../../src/corelib/text/finding.ts";
import { sortElements } from "../../src/corelib/util/primitive-arrays.ts";
import { Interruption, LimitError } from "../../src/model/errors.ts";
import { Clock } from "../../src/runtime/clock.ts";
import { createVm, methodOf, outcomeOf } from "./recorded-calls.ts";

const vm = createVm();

function callIn(vm, signature, ...values) {
  const method = methodOf(vm, signature);
  vm.initialize(method.klass);
  return vm.invoke(method, ...values.map((value) => (typeof value === "string" ? vm.heap.newString(value) : value)));
}

const call = (...parts) => callIn(vm, ...parts);
const textOver = (chars, maxLength) => fc.string({ unit: fc.constantFrom(...chars), maxLength, size: "max" });

test.each([
  ['"%d801%dc00" "i"', 55192],
  ['"i" "%d801%dc00"', -55192],
  ['"%d801%dc00" "i%20ac"', 66495],
  ['"%d801%dc00a" "%d801%dc28B"', -1],
  ['"%d801%dc00" "%d801%dc01"', -1],
  ['"%d801%dc00" "%d801"', 1],
  ['"%d801%dc00" "%d801a"', 66503],
])("compareToIgnoreCase of %s is Java's", (texts, order) => {
  expect(outcomeOf(vm, `String.compareToIgnoreCase(String) ${texts}`)).toBe(`${order}`);
});

test("a repeated group takes no exponential time, and a repeated class no stack", () => {
  expect(call("String.matches(String)", `${"some words ".repeat(9)}!`, "(\\w+\\s?)+")).toBe(0);
  expect(call("String.matches(String)", "\u20ac".repeat(10_000_000), ".*")).toBe(1);
});

test("patterns match as the host's do, where the two dialects agree", () => {
  const quantifier = fc.constantFrom("", "", "*", "+", "?", "*?", "+?", "??", "{2}", "{1,2}", "{2,}", "{0,2}?");
  const { choice } = fc.letrec((tie) => ({
    atom: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom("a", "b", ".", "[^a]", "\\w", " "),
      fc.tuple(fc.constantFrom("(", "(?:"), tie("choice")).map(([open, body]) => `${open}${body})`),
    ),
    term: fc.oneof(
      { arbitrary: fc.tuple(tie("atom"), quantifier).map((parts) => parts.join("")), weight: 6 },
      fc.constantFrom("^", "$", "\\b", "(?=a+b)", "(?!(?:ab)+ )", "(?<=a|b{2})", "(?<!ab?)"),
    ),
    choice: fc
      .array(fc.array(tie("term"), { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 2 })
      .map((branches) => branches.map((terms) => terms.join("")).join("|")),
  }));
  fc.assert(
    fc.property(choice, textOver("aab ", 9), (inner, text) => {
      const regex = `(${inner})`;
      const whole = outcomeOf(vm, `String.matches(String) "${text}" "${regex}"`);
      fc.pre(whole !== "unsupported");
      expect(whole).toBe(`${new RegExp(`^${regex}$`).test(text)}`);
      const last = `$${new RegExp(`${regex}|`).exec("").length - 1}`;
      expect(call("String.replaceAll(String, String)", text, regex, `<$1,${last}>`).value).toBe(
        text.replace(new RegExp(regex, "g"), `<$1,${last}>`),
      );
    }),
    { numRuns: 1500 },
  );
});

test("a search finds the same in a string and in a builder's chars, for the same cycles", () => {
  fc.assert(
    fc.property(
      textOver("aaaaaaab", 40),
      textOver("aaaaaaab", 12),
      fc.integer({ min: -2, max: 42 }),
      (text, sought, from) => {
        const results = [text, Uint16Array.from(text, (char) => char.charCodeAt(0))].map((chars) => {
          const before = vm.clock.now;
          const found = vm.runtimeWork.onBehalfOf(methodOf(vm, "String.indexOf(String)"), () =>
            [findForward, findBackward].map((find) => find(vm, chars, sought, from)),
          );
          return { found, cycles: vm.clock.now - before };
        });
        expect(results[0].found).toEqual([text.indexOf(sought, from), from < 0 ? -1 : text.lastIndexOf(sought, from)]);
        expect(results[1]).toEqual(results[0]);
        expect(call("String.replace(CharSequence, CharSequence)", text, sought, "-").value).toBe(
          text.replaceAll(sought, "-"),
        );
      },
    ),
    { numRuns: 300 },
  );
});

test("sorting in parts orders as sorting at once does", () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(0, -0, 1, 2, 3, -7, NaN, Infinity), { maxLength: 40 }), (values) => {
      const elements = Float64Array.from(values);
      sortElements(vm, elements, 2);
      expect([...elements]).toEqual([...Float64Array.from(values).sort()]);
    }),
  );
});

function builderOf(text) {
  const builder = vm.heap.newObject(vm.classOf("Ljava/lang/StringBuilder;"));
  return call("StringBuilder.append(String)", builder, text);
}

test.each([
  ["substring", (page) => call("String.substring(int, int)", page, 0, 20)],
  ["trim", (page) => call("String.trim()", page)],
  ["split", (page) => call("String.split(String)", page, " {9,}")],
  ["replaceAll", (page) => call("String.replaceAll(String, String)", page, " +", "")],
  ["append", (page) => call("StringBuilder.append(CharSequence, int, int)", builderOf(""), page, 0, 20)],
  ["a builder's substring", (page) => call("StringBuilder.substring(int, int)", builderOf(page), 0, 20)],
  ["delete", (page) => call("StringBuilder.delete(int, int)", builderOf(page), 20, page.length)],
])("what %s returns does not keep a long text alive", (_, shorten) => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  collect();
  const before = process.memoryUsage().heapUsed;
  const kept = Array.from({ length: 16 }, (_, index) => shorten(`${index}`.padEnd(20, "x").padEnd(500_000)));
  collect();
  expect((process.memoryUsage().heapUsed - before) / kept.length).toBeLessThan(250_000);
});

function dag(vm) {
  let array = null;
  for (let depth = 0; depth < 60; depth++) {
    const parent = vm.heap.newArray(vm.classOf("[Ljava/lang/Object;"), 2);
    parent.data.fill(array);
    array = parent;
  }
  return array;
}

const [HAYSTACK, NEEDLE] = ["a".repeat(2_000_000), `${"a".repeat(1_000_000)}b`];

const ENDLESS = [
  ["String.indexOf(String)", () => [HAYSTACK, NEEDLE]],
  ["String.lastIndexOf(String)", () => [HAYSTACK, NEEDLE]],
  ["String.replace(CharSequence, CharSequence)", () => [HAYSTACK, NEEDLE, ""]],
  ["String.matches(String)", () => [HAYSTACK, "a*a*a*a*b"]],
  ["java.util.Arrays.deepToString(Object[])", (vm) => [dag(vm)]],
  ["java.util.Arrays.deepHashCode(Object[])", (vm) => [dag(vm)]],
  ["java.util.Arrays.deepEquals(Object[], Object[])", (vm) => [dag(vm), dag(vm)]],
];

test.each(ENDLESS)("a limit of cycles and the heartbeat each stop %s", (signature, argumentsFor) => {
  const limited = createVm();
  limited.clock.stopAt(100_000, "100000 cycles");
  expect(() => callIn(limited, signature, ...argumentsFor(limited))).toThrow(LimitError);

  const interrupted = createVm();
  interrupted.clock.pollIfDue();
  interrupted.clock.heartbeat = () => {
    throw new Interruption();
  };
  expect(() => callIn(interrupted, signature, ...argumentsFor(interrupted))).toThrow(Interruption);
});

test("in the middle of a native, only the alarm that ends the run rings", () => {
  const clock = new Clock(() => {});
  const rung = [];
  clock.setAlarm(10, () => rung.push("install"));
  clock.stopAt(20, "20 cycles");
  clock.spendMany(clock.newMeter(), 15);
  clock.stopIfDue();
  clock.spendMany(clock.newMeter(), 15);
  expect(() => clock.stopIfDue()).toThrow(LimitError);
  expect(rung).toEqual([]);
});
