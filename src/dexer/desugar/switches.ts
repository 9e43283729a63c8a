// A switch on patterns calls a bootstrap method for the first label that matches, starting at a given index: after a
// failed `when` clause it calls again. That call becomes a static method, a chain of tests that is entered at the
// index.
import { BOXES, isReferenceType, OBJECT, parameterTypes, returnType, STRING } from "../../dex/descriptors.ts";
import type { CallSite, EncodedValue } from "../../dex/model.ts";
import type { JvmInstruction, Label } from "../class-file/model.ts";
import { NUMBER, unbox } from "./conversions.ts";
import { call, cast, int, invoke, jumpIf, label, load, returning, text } from "./snippets.ts";
import { announce, type SiteDesugaring, staticOutline } from "./synthetic.ts";

const ENUM = "Ljava/lang/Enum;";
const SELECTOR = load(OBJECT, 0);

/** Goes on to `otherwise` unless the selector matches. */
type Test = (otherwise: Label) => JvmInstruction[];

const DISPATCHER = { name: "switchDispatch", proto: `(${OBJECT}I)I` };

export function desugarSwitch(site: CallSite): SiteDesugaring | undefined {
  const [selector, restart, ...others] = parameterTypes(site.proto);
  if (restart !== "I" || others.length > 0 || returnType(site.proto) !== "I") return undefined;
  const enumType = site.bootstrap.member.name === "enumSwitch" ? selector : undefined;
  const alternatives = site.arguments.map((value) => testsFor(value, enumType));
  // Primitive patterns are a preview feature.
  if (!isReferenceType(selector) || alternatives.some((tests) => tests.length === 0)) return undefined;
  return {
    outline: staticOutline("TypeSwitch", JSON.stringify([enumType, site.arguments]), DISPATCHER, () =>
      chain(alternatives),
    ),
    replace: (place, owner) => ({
      instructions: [invoke({ dispatch: "static", method: { owner, ...DISPATCHER } })],
      synthetics: [announce("type-switch", place.method, [owner], [{ owner, ...DISPATCHER }])],
    }),
  };
}

/** A label matches if any of its tests does. */
function testsFor(value: EncodedValue, enumType: string | undefined): Test[] {
  switch (value.kind) {
    case "type":
      return isReferenceType(value.value) ? [isInstance(value.value)] : [];
    case "string":
      return [enumType ? isConstant(enumType, value.value) : equalsText(value.value, [SELECTOR])];
    case "enum":
      return [isConstant(value.value.owner, value.value.name)];
    case "int":
      return [holdsInt(NUMBER, "I", value.value), holdsInt(BOXES.C, "C", value.value)];
    default:
      return [];
  }
}

function isInstance(type: string): Test {
  return (otherwise) => [SELECTOR, { op: "instanceof", type }, jumpIf("int", "eq", 1, otherwise)];
}

function equalsText(expected: string, actual: JvmInstruction[]): Test {
  const equals = call("virtual", STRING, "equals", `(${OBJECT})Z`);
  return (otherwise) => [text(expected), ...actual, equals, jumpIf("int", "eq", 1, otherwise)];
}

/** By name, since the constant's field may not be set yet, or be gone from a newer version of the enum. */
function isConstant(type: string, name: string): Test {
  const hasName = equalsText(name, [SELECTOR, cast(ENUM), call("virtual", ENUM, "name", `()${STRING}`)]);
  return (otherwise) => [...isInstance(type)(otherwise), ...hasName(otherwise)];
}

function holdsInt(box: string, primitive: string, expected: number): Test {
  const compared = [SELECTOR, cast(box), unbox(primitive, box), int(expected)];
  return (otherwise) => [...isInstance(box)(otherwise), ...compared, jumpIf("int", "ne", 2, otherwise)];
}

/** The tests of label `n` start at the code label `n`. */
function chain(alternatives: readonly Test[][]): JvmInstruction[] {
  const keys = [...alternatives.keys()];
  const none = keys.length;
  let lastLabel = none;
  const notNull = ++lastLabel;
  const answer = (index: number): JvmInstruction[] => [int(index), returning("I")];
  const attempt = (test: Test, index: number): JvmInstruction[] => {
    const otherwise = ++lastLabel;
    return [...test(otherwise), ...answer(index), label(otherwise)];
  };
  // biome-ignore format: a statement on each line
  return [
    SELECTOR, jumpIf("ref", "ne", 1, notNull), ...answer(-1),
    label(notNull), load("I", 1), { op: "switch", keys, targets: keys, fallback: none },
    ...alternatives.flatMap((tests, index) => [label(index), ...tests.flatMap((test) => attempt(test, index))]),
    label(none), ...answer(none),
  ];
}
