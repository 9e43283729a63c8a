import fc from "fast-check";
import { expect, test } from "vitest";
import { floatText, readReal } from "../../src/corelib/numbers/real-text.ts";
import { descriptorOf } from "../../src/corelib/signatures.ts";
import { createVm, methodOf, outcomeOf } from "./recorded-calls.ts";

const vm = createVm();

function call(signature, ...values) {
  const method = methodOf(vm, signature);
  vm.initialize(method.klass);
  return vm.invoke(method, ...values.map((value) => (typeof value === "string" ? vm.heap.newString(value) : value)));
}

function newArray(type, elements) {
  const array = vm.heap.newArray(vm.classOf(descriptorOf(type)), elements.length);
  Object.assign(array.data, elements);
  return array;
}

const anyText = fc.array(fc.nat(0xffff), { maxLength: 5 }).map((chars) => String.fromCharCode(...chars));

test("a builder reads the same before and after it moves from a string to an array", () => {
  const piece = fc.oneof(
    anyText,
    anyText.map((text) => text.repeat(90)),
  );
  const edit = fc.tuple(
    fc.constantFrom("append", "append", "char", "replace", "length", "set"),
    fc.nat(),
    fc.nat(9),
    piece,
  );
  fc.assert(
    fc.property(fc.array(edit, { minLength: 60, maxLength: 120 }), fc.boolean(), (edits, setsChars) => {
      const builder = vm.heap.newObject(vm.classOf("Ljava/lang/StringBuilder;"));
      let model = "";
      for (const [kind, place, span, text] of edits) {
        const at = place % (model.length + 1);
        if (kind === "append") {
          call("StringBuilder.append(String)", builder, text);
          model += text;
        } else if (kind === "char") {
          call("StringBuilder.append(char)", builder, place & 0xffff);
          model += String.fromCharCode(place);
        } else if (kind === "replace") {
          call("StringBuilder.replace(int, int, String)", builder, at, at + span, text);
          model = model.slice(0, at) + text + model.slice(at + span);
        } else if (kind === "length") {
          call("StringBuilder.setLength(int)", builder, at + span);
          model = model.slice(0, at + span).padEnd(at + span, "\0");
        } else if (setsChars && at < model.length) {
          call("StringBuilder.setCharAt(int, char)", builder, at, 0x21);
          model = `${model.slice(0, at)}!${model.slice(at + 1)}`;
        }
        expect(call("StringBuilder.toString()", builder).value).toBe(model);
      }
    }),
    { numRuns: 30 },
  );
});

test("arraycopy within and between arrays copies as if through a third", () => {
  const place = fc.nat(40);
  fc.assert(
    fc.property(
      fc.constantFrom("int[]", "String[]"),
      place,
      place,
      place,
      fc.boolean(),
      (type, from, to, count, isSame) => {
        const elements = Array.from({ length: 80 }, (_, index) =>
          type === "int[]" ? index : vm.heap.intern(`${index}`),
        );
        const source = newArray(type, elements);
        const target = isSame ? source : newArray(type, elements);
        call("System.arraycopy(Object, int, Object, int, int)", source, from, target, to, count);
        const expected = elements.toSpliced(to, count, ...elements.slice(from, from + count));
        expect(expected.every((element, index) => element === target.data[index])).toBe(true);
      },
    ),
  );
});

test("the natives that take a long in halves agree with whole arithmetic", () => {
  const long = fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n);
  fc.assert(
    fc.property(long, long, fc.integer(), (value, other, distance) => {
      const bits = BigInt.asUintN(64, value).toString(2).padStart(64, "0");
      const read = (digits) => BigInt.asIntN(64, BigInt(`0b${digits}`));
      const turned = read(bits.slice(distance & 63) + bits.slice(0, distance & 63));
      expect(call("Long.rotateLeft(long, int)", value, distance)).toBe(turned);
      expect(call("Long.rotateRight(long, int)", turned, distance)).toBe(value);
      expect(call("Long.reverse(long)", value)).toBe(read([...bits].reverse().join("")));
      expect(call("Long.bitCount(long)", value)).toBe(bits.replaceAll("0", "").length);
      expect(call("Long.numberOfLeadingZeros(long)", value)).toBe(`${bits}1`.indexOf("1"));
      expect(call("Long.compare(long, long)", value, other)).toBe(Math.sign(Number(value - other)));
      expect(call("Math.max(long, long)", value, other)).toBe(value - other > 0n ? value : other);
      expect(call("Math.abs(long)", value)).toBe(BigInt.asIntN(64, value < 0n ? -value : value));
    }),
  );
});

test("every float reads back from its text", () => {
  fc.assert(fc.property(fc.float(), (value) => Object.is(readReal(floatText(value), "float"), value)));
});

test("a power that a double can hold is exact", () => {
  for (let base = 3; base < 40; base++) {
    for (let count = 0, power = 1; power < 2 ** 53; count++, power *= base) {
      expect(call("Math.pow(double, double)", base, count)).toBe(power);
    }
  }
});

test.each([
  ["Integer.valueOf(int)", [-128, 127], [-129, 128]],
  ["Long.valueOf(long)", [-128n, 127n], [-129n, 128n, 2n ** 32n]],
  ["Short.valueOf(short)", [-128, 127], [128]],
  ["Byte.valueOf(byte)", [-128, 127], []],
  ["Character.valueOf(char)", [0, 127], [128]],
  ["Boolean.valueOf(boolean)", [0, 1], []],
  ["Double.valueOf(double)", [], [0]],
])("%s shares only the boxes that Java's does", (signature, shared, fresh) => {
  const isShared = (value) => new Set([call(signature, value), call(signature, value)]).size === 1;
  expect([...shared, ...fresh].filter(isShared)).toEqual(shared);
});

test("a quiet NaN keeps its bits", () => {
  expect(call("Float.floatToRawIntBits(float)", call("Float.intBitsToFloat(int)", -1))).toBe(-1);
  expect(call("Double.doubleToRawLongBits(double)", call("Double.longBitsToDouble(long)", -1n))).toBe(-1n);
});

test("an array that holds itself prints, and overflows the guest's stack when hashed", () => {
  const array = newArray("Object[]", [null]);
  array.data[0] = array;
  expect(call("java.util.Arrays.deepToString(Object[])", array).value).toBe("[[...]]");
  let thrown: unknown;
  try {
    call("java.util.Arrays.deepHashCode(Object[])", array);
  } catch (error) {
    thrown = error.klass.name;
  }
  expect(thrown).toBe("java.lang.StackOverflowError");
});

test("work on data is charged by its size, and a string's hash only once", () => {
  const cyclesOf = (signature, ...values) => {
    const start = vm.clock.now;
    call(signature, ...values);
    return vm.clock.now - start - vm.costs.coreCall;
  };
  const string = vm.heap.newString("x".repeat(1000));
  expect(cyclesOf("String.hashCode()", string)).toBeGreaterThan(1000 * vm.costs.interpreterDispatch);
  const short = vm.heap.newString("x");
  call("String.hashCode()", short);
  expect(cyclesOf("String.hashCode()", string)).toBe(cyclesOf("String.hashCode()", short));
  expect(cyclesOf("java.util.Arrays.fill(int[], int)", newArray("int[]", Array(50).fill(0)), 1)).toBe(
    50 * vm.costs.coreElement,
  );
});

test("time is the virtual clock's, and sleeping advances it", () => {
  const start = call("System.nanoTime()");
  call("Thread.sleep(long)", 250n);
  expect((call("System.nanoTime()") - start) / 1000n).toBe(250_000n);
  expect(call("System.currentTimeMillis()")).toBe(call("System.nanoTime()") / 1_000_000n);
});

test("each machine has its own random numbers and properties", () => {
  for (const machine of [createVm(), createVm()]) {
    expect(outcomeOf(machine, "Math.random()")).toBe("0.730967787376657");
    expect(outcomeOf(machine, 'System.setProperty(String, String) "key" "value"')).toBe("null");
    expect(outcomeOf(machine, 'System.getProperty(String) "key"')).toBe('"value"');
  }
});

test("a stack trace element hashes and prints as Java's does", () => {
  const element = vm.heap.newObject(vm.classOf("Ljava/lang/StackTraceElement;"));
  call("StackTraceElement.<init>(String, String, String, int)", element, "a.B", "c", "B.java", 7);
  expect(call("StackTraceElement.hashCode()", element)).toBe(479000875);
  expect(call("StackTraceElement.toString()", element).value).toBe("a.B.c(B.java:7)");
});

test("a trace keeps the innermost 1024 frames", () => {
  const deep = createVm(2000);
  const site = deep.sites.register([{ method: deep.methodOf("Ljava/lang/Enum;", "ordinal()I"), pc: 0 }], 2000);
  deep.stack.sites.set(Array.from({ length: 1500 }, (_, depth) => site + depth));
  deep.stack.depth = 1500;
  const { data } = deep.invoke(methodOf(deep, "Throwable.getStackTrace()"), deep.exceptions.create("Error"));
  expect([data.length, data[0].line, data.at(-1).line]).toEqual([1024, 1499, 476]);
});
