// What the eight boxes share. Their instance methods are bytecode that reads `value`, and at most hands it to the
// static method of the same name, so compiled code inlines them as ART's does.
import { isWideType, PRIMITIVE_NAMES } from "../../dex/descriptors.ts";
import { ELEMENT_BYTES } from "../../runtime/heap.ts";
import type { GuestObject } from "../../runtime/values.ts";
import type { Vm } from "../../runtime/vm.ts";
import { COMPARABLE_BRIDGE, EMPTY_CONSTRUCTOR, forwarding, moveSuffix } from "../bytecode.ts";
import { ABSTRACT, ANY_MEMBER, type CoreClass, type CoreClasses, type Methods } from "../declarations.ts";
import { descriptorOf } from "../signatures.ts";

type Fields = NonNullable<CoreClass["fields"]>;

export interface Box extends GuestObject {
  value: number;
}

export const LEAST_CACHED = -128;
export const CACHE_SIZE = 256;

const NUMERIC_TYPES = ["byte", "short", "int", "long", "float", "double"];

/** The suffix of the iget or iput for a primitive. */
function fieldSuffix(type: string): string {
  return "ZBCS".includes(type) ? `-${PRIMITIVE_NAMES[type]}` : moveSuffix(type);
}

const registersFrom = (first: number, type: string): string =>
  isWideType(type) ? `v${first}, v${first + 1}` : `v${first}`;

const load = (type: string, register: number, box: string): string =>
  `iget${fieldSuffix(type)} v${register}, ${box}, LSelf;->value:${type}`;

/** Converts v0 as a cast does. */
function convert(from: string, to: string): string {
  if (from === to) return "";
  const [source, target] = [from, to].map((type) => (type === "byte" || type === "short" ? "int" : type));
  const isNarrowed = to === "byte" || (to === "short" && from !== "byte");
  return `${source === target ? "" : `${source}-to-${target} v0, v0`}\n${isNarrowed ? `int-to-${to} v0, v0` : ""}`;
}

function accessor(from: string, to: string): [signature: string, body: string] {
  const [source, target] = [descriptorOf(from), descriptorOf(to)];
  const locals = isWideType(source) || isWideType(target) ? 2 : 1;
  return [
    `${to} ${to}Value()`,
    `.locals ${locals}\n${load(source, 0, "p0")}\n${convert(from, to)}\nreturn${moveSuffix(target)} v0`,
  ];
}

function delegate(name: string, type: string, result: string): string {
  return `
    .locals 2
    ${load(type, 0, "p0")}
    invoke-static {${registersFrom(0, type)}}, LSelf;->${name}(${type})${result}
    move-result${moveSuffix(result)} v0
    return${moveSuffix(result)} v0`;
}

/** Leaves in v0 the order of this box and the one in p1. */
const compareBoxes = (type: string): string => `
  ${load(type, 0, "p0")}
  ${load(type, 2, "p1")}
  invoke-static {${registersFrom(0, type)}, ${registersFrom(2, type)}}, LSelf;->compare(${type}${type})I
  move-result v0`;

function equals(type: string): string {
  const test = "JFD".includes(type)
    ? `${compareBoxes(type)}\nif-nez v0, :different`
    : `${load(type, 0, "p0")}\n${load(type, 1, "p1")}\nif-ne v0, v1, :different`;
  return `
    .locals 4
    instance-of v0, p1, LSelf;
    if-eqz v0, :different
    check-cast p1, LSelf;
    ${test}
    const/4 v0, 1
    return v0
    :different
    const/4 v0, 0
    return v0`;
}

/** The methods that take text, given the name of the static method that parses it. */
export function fromText(primitive: string, parser: string, takesRadix = false): Methods {
  const type = descriptorOf(primitive);
  const parse = (text: string, radix = ""): string => `
    .locals 2
    invoke-static {${text}${radix && `, ${radix}`}}, LSelf;->${parser}(Ljava/lang/String;${radix && "I"})${type}
    move-result${moveSuffix(type)} v0`;
  const box = `
    invoke-static {${registersFrom(0, type)}}, LSelf;->valueOf(${type})LSelf;
    move-result-object v0
    return-object v0`;
  return {
    "void <init>(String)": `${parse("p1")}
      invoke-direct {p0, ${registersFrom(0, type)}}, LSelf;-><init>(${type})V
      return-void`,
    "static Self valueOf(String)": parse("p0") + box,
    ...(takesRadix && { "static Self valueOf(String, int)": parse("p0", "p1") + box }),
  };
}

export const delegated = (primitive: string, ...names: string[]): Methods =>
  Object.fromEntries(names.map((name) => [`boolean ${name}()`, delegate(name, descriptorOf(primitive), "Z")]));

/** The static methods that are alike in the boxes of a byte, short or char, and in those of the wider numbers. */
function statics(primitive: string): Methods {
  const type = descriptorOf(primitive);
  const pair = `(${primitive}, ${primitive})`;
  const hash = "BCSI".includes(type) && { [`static int hashCode(${primitive})`]: ".locals 0\nreturn p0" };
  if ("BCS".includes(type))
    return { ...hash, [`static int compare${pair}`]: ".locals 1\nsub-int v0, p0, p1\nreturn v0" };
  if (type === "Z") return {};
  const [second, both] = isWideType(type) ? ["p2", "p0, p1, p2, p3"] : ["p1", "p0, p1"];
  const ofMath = (name: string): string =>
    forwarding("static", both, `Ljava/lang/Math;->${name}(${type}${type})${type}`);
  return {
    ...hash,
    [`static ${primitive} sum${pair}`]: `.locals 0\nadd-${primitive}/2addr p0, ${second}\nreturn${moveSuffix(type)} p0`,
    [`static ${primitive} min${pair}`]: ofMath("min"),
    [`static ${primitive} max${pair}`]: ofMath("max"),
  };
}

/** Returns the hash of the long in v0. */
export const FOLD_HALVES = `
  const/16 v2, 32
  ushr-long v2, v0, v2
  xor-long/2addr v0, v2
  long-to-int v0, v0
  return v0`;

/** `own` must have valueOf, the static toString, and the static hashCode and compare where `statics` has none. */
export function declareBox(primitive: string, own: { fields: Fields; methods: Methods }): CoreClass {
  const type = descriptorOf(primitive);
  const isNumber = NUMERIC_TYPES.includes(primitive);
  const accessors = (isNumber ? NUMERIC_TYPES : [primitive]).map((to) => accessor(primitive, to));
  const constants = [
    "java.lang.constant.Constable",
    ...("IJFD".includes(type) ? ["java.lang.constant.ConstantDesc"] : []),
  ];
  return {
    modifiers: "final",
    extends: isNumber ? "Number" : "Object",
    borrows: ANY_MEMBER,
    implements: [...(isNumber ? [] : ["java.io.Serializable"]), "Comparable", ...constants],
    fields: {
      [`private final ${primitive} value`]: undefined,
      "static final Class TYPE": { kind: "type", value: type },
      ...(primitive !== "boolean" && {
        "static final int BYTES": { kind: "int", value: ELEMENT_BYTES[type] },
        "static final int SIZE": { kind: "int", value: 8 * ELEMENT_BYTES[type] },
      }),
      ...own.fields,
    },
    methods: {
      [`void <init>(${primitive})`]: `
        .locals 0
        invoke-direct {p0}, Ljava/lang/${isNumber ? "Number" : "Object"};-><init>()V
        iput${fieldSuffix(type)} p1, p0, LSelf;->value:${type}
        return-void`,
      ...Object.fromEntries(accessors),
      "String toString()": delegate("toString", type, "Ljava/lang/String;"),
      "int hashCode()": "BCSI".includes(type) ? accessor(primitive, primitive)[1] : delegate("hashCode", type, "I"),
      "boolean equals(Object)": equals(type),
      "int compareTo(Self)": `.locals 4\n${compareBoxes(type)}\nreturn v0`,
      ...COMPARABLE_BRIDGE,
      ...statics(primitive),
      ...own.methods,
    },
  };
}

export const integerConstants = (kind: "byte" | "short" | "char" | "int", least: number, most: number): Fields => ({
  [`static final ${kind} MIN_VALUE`]: { kind, value: least },
  [`static final ${kind} MAX_VALUE`]: { kind, value: most },
});

export const boxConstructor = <T extends Box>(vm: Vm, name: string): (new () => T) =>
  vm.heap.constructorOf(vm.classOf(descriptorOf(name))) as new () => T;

/** The valueOf of a box that holds an int or less. Small values have one box each. */
export function cachedValueOf(name: string): { perVm(vm: Vm): (vm: Vm, value: number) => Box } {
  return {
    perVm(vm) {
      const Box = boxConstructor(vm, name);
      const box = (value: number): Box => {
        const made = new Box();
        made.value = value;
        return made;
      };
      const cache = Array.from({ length: CACHE_SIZE }, (_, index) => box(index + LEAST_CACHED));
      const allocate = (value: number): Box => {
        vm.runtimeWork.charge(vm.costs.allocate);
        return box(value);
      };
      return (_, value) =>
        value >= LEAST_CACHED && value < LEAST_CACHED + CACHE_SIZE ? cache[value - LEAST_CACHED] : allocate(value);
    },
  };
}

const narrowedIntValue = (primitive: string): string => `
  .locals 1
  invoke-virtual {p0}, LSelf;->intValue()I
  move-result v0
  int-to-${primitive} v0, v0
  return v0`;

export const NUMBER: CoreClasses = {
  Number: () => ({
    modifiers: "abstract",
    implements: ["java.io.Serializable"],
    methods: {
      "void <init>()": EMPTY_CONSTRUCTOR,
      "byte byteValue()": narrowedIntValue("byte"),
      "short shortValue()": narrowedIntValue("short"),
      "int intValue()": ABSTRACT,
      "long longValue()": ABSTRACT,
      "float floatValue()": ABSTRACT,
      "double doubleValue()": ABSTRACT,
    },
  }),
};
