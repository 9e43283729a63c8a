// Makes the calls in calls/*.txt, where Recorder.java has written what HotSpot does for each:
//
//     String.substring(int, int) "hello" 1 3 => "el"
//
// A value is a primitive, null, a "string" or "c"har with %hhhh escapes, int.class, int[]{1 2}, or an object made from
// a string, such as StringBuilder"text". An outcome is a value or an exception, then the arguments that changed.
import { createCoreLibrary } from "../../src/corelib/core-library.ts";
import { doubleText, floatText } from "../../src/corelib/numbers/real-text.ts";
import { descriptorOf } from "../../src/corelib/signatures.ts";
import { elementsOf } from "../../src/corelib/util/primitive-arrays.ts";
import { isReferenceType, javaTypeName, OBJECT, STRING, THROWABLE } from "../../src/dex/descriptors.ts";
import { Jit } from "../../src/jit/jit.ts";
import { UnsupportedError } from "../../src/model/errors.ts";
import { resolveJitOptions } from "../../src/model/run-options.ts";
import { isGuestException } from "../../src/runtime/values.ts";
import { Vm } from "../../src/runtime/vm.ts";
import { CapturedOutput } from "../../src/workers/outputs.ts";

const UNWORDED = /^(?:NullPointer|\w*IndexOutOfBounds|ArrayStore|NegativeArraySize|ClassCast)Exception$|^OutOfMemory/;

export function createVm(maxCallDepth = 200) {
  const options = resolveJitOptions({});
  const setup = { classPath: { find: () => undefined }, core: createCoreLibrary(), output: new CapturedOutput() };
  return new Vm(
    {
      ...setup,
      costs: options.costs,
      maxCallDepth,
      hasBootImage: true,
      schedule: { seed: 0, quantum: 1e6, isStressed: false },
    },
    (vm) => new Jit(vm, options, {}),
  );
}

const quote = (text) =>
  `"${text.replace(/[^ -~]|["%]/g, (char) => `%${char.charCodeAt(0).toString(16).padStart(4, "0")}`)}"`;

const unquote = (token) =>
  token.slice(1, -1).replace(/%(.{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

const nameOf = (descriptor) => javaTypeName(descriptor).replace(/^java\.lang\.(?=[A-Z])/, "");

function construct(vm, initializer, values) {
  const object = vm.heap.newObject(initializer.klass);
  vm.invoke(initializer, object, ...values);
  return object;
}

const storageOf = (array) => (Array.isArray(array.data) ? array.data : elementsOf(array));

function read(vm, type, tokens) {
  const token = tokens.shift();
  if (type === "Z") return Number(token === "true");
  if (type === "C") return unquote(token).charCodeAt(0);
  if (type === "J") return BigInt(token);
  if (!isReferenceType(type)) return type === "F" ? Math.fround(Number(token)) : Number(token);
  if (token === "null") return null;
  if (token[0] === '"') return vm.heap.newString(unquote(token));
  if (token.endsWith(".class")) return vm.heap.mirrorOf(vm.classOf(descriptorOf(token.slice(0, -".class".length))));
  const named = descriptorOf(token);
  if (named[0] !== "[") {
    const from = token === "Character" ? "C" : STRING;
    return construct(vm, vm.methodOf(named, `<init>(${from})V`), [read(vm, from, tokens)]);
  }
  const elements = [];
  for (tokens.shift(); tokens[0] !== "}"; ) elements.push(read(vm, named.slice(1), tokens));
  tokens.shift();
  const array = vm.heap.newArray(vm.classOf(named), elements.length);
  Object.assign(storageOf(array), elements);
  return array;
}

const textFrom = (vm, owner, getter, object) => vm.invokeVirtual(vm.methodOf(owner, `${getter}()${STRING}`), object);

function show(vm, value, type) {
  if (type === "V") return "void";
  if (type === "Z") return `${value === 1}`;
  if (type === "C") return quote(String.fromCharCode(value));
  if (type === "F" || type === "D") return (type === "F" ? floatText : doubleText)(value);
  if (!isReferenceType(type) || value === null) return `${value}`;
  const { descriptor, component } = value.klass;
  if (descriptor === STRING) return quote(value.value);
  if (value.reflected) return `${nameOf(value.reflected.descriptor)}.class`;
  if (!component) return nameOf(descriptor) + quote(textFrom(vm, OBJECT, "toString", value).value);
  const elements = Array.from(storageOf(value), (element) => show(vm, element, component.descriptor));
  return `${nameOf(descriptor)}{${elements.join(" ")}}`;
}

function showThrown(vm, thrown, withMessage) {
  if (thrown instanceof UnsupportedError) return "unsupported";
  if (!isGuestException(thrown)) throw thrown;
  const name = nameOf(thrown.klass.descriptor);
  const message = show(vm, textFrom(vm, THROWABLE, "getMessage", thrown), STRING);
  const isUnworded = UNWORDED.test(name) || message === '"divide by zero"';
  return isUnworded && !withMessage ? `throws ${name}` : `throws ${name} ${message}`;
}

/** The notation leaves out the return type, so a bridge gives way to the method that it calls. */
export function methodOf(vm, call) {
  const [, owner, name, list] = /^(.+?)\.([\w<>]+)\((.*?)\)/.exec(call);
  const start = `${name}(${list.split(", ").filter(Boolean).map(descriptorOf).join("")})`;
  const declared = vm
    .classOf(descriptorOf(owner))
    .ancestors.toReversed()
    .flatMap(({ methods }) => [...methods.values()]);
  return declared.find(({ signature }) => signature.startsWith(start));
}

export function outcomeOf(vm, call, { withMessage = false } = {}) {
  const method = methodOf(vm, call);
  const isConstructor = method.name === "<init>";
  const types = method.argumentTypes.slice(isConstructor ? 1 : 0);
  const tokens = call.slice(call.indexOf(")") + 1).match(/"[^"]*"|[{}]|[^\s{}"]+/g);
  const values = types.map((type) => read(vm, type, tokens));
  const showAll = () => values.map((value, index) => show(vm, value, types[index]));
  const before = showAll();
  try {
    vm.initialize(method.klass);
    const outcome = isConstructor
      ? show(vm, construct(vm, method, values), OBJECT)
      : show(vm, vm.invoke(method.isVirtual ? vm.targetOf(method, values[0]) : method, ...values), method.returnType);
    const changed = showAll().filter((after, index) => after !== before[index] && after !== outcome);
    return [outcome, ...changed].join(" leaving ");
  } catch (thrown) {
    return showThrown(vm, thrown, withMessage);
  }
}
