// Moves between a register and a field.
import { valueTypeOf } from "../dex/descriptors.ts";
import { TUNING } from "../model/tuning.ts";
import type { Field } from "../runtime/members.ts";
import { narrow, narrowSource } from "../runtime/narrow-types.ts";
import { type Registers, registerWordsSource } from "../runtime/registers.ts";
import type { Slots, Word } from "../runtime/values.ts";
import type { Vm } from "../runtime/vm.ts";
import type { Link } from "./quick-code.ts";

/** Each field's store, then its load. */
const linksByAccess = (): Map<Field, Link[]> => new Map();

/**
 * The register is `a`, and the object `b`. Looking a property up by a variable key is slow, but so is generating code.
 * So `relink` gets a generated link only once the instruction has run often.
 */
export function fieldLink(vm: Vm, field: Field, isLoad: boolean, relink: (faster: Link) => void): Link {
  const { isStatic, klass } = field;
  const { registers } = vm.stack;
  let uses = 0;
  return (slot, object) => {
    const holder = isStatic ? klass.statics : (registers.refs[object] as Slots | null);
    if (holder === null || (isStatic && !klass.isReady)) return false;
    if (++uses === TUNING.generatesFieldAccessAfter) relink(generate(vm, field, isLoad));
    (isLoad ? load : store)(field, holder, registers, slot);
    return true;
  };
}

function load({ type, key, highKey }: Field, holder: Slots, registers: Registers, slot: number): void {
  registers.write(slot, valueTypeOf(type), holder[key], type === "J" ? (holder[highKey] as number) : 0);
}

function store({ type, key, highKey }: Field, holder: Slots, registers: Registers, slot: number): void {
  holder[key] = firstWord(type, registers, slot);
  if (type === "J") holder[highKey] = registers.ints[slot + 1];
}

function firstWord(type: string, { ints, floats, doubles, refs }: Registers, slot: number): Word {
  if (type.length > 1) return refs[slot];
  if (type === "F") return floats[slot];
  return type === "D" ? doubles[slot >> 1] : narrow(type, ints[slot]);
}

function generate(vm: Vm, field: Field, isLoad: boolean): Link {
  const { type, key, highKey, isStatic, klass } = field;
  const moves = registerWordsSource("registers", "slot", valueTypeOf(type)).map((register, half) => {
    const property = `holder.${half === 0 ? key : highKey}`;
    return isLoad ? `${register} = ${property};` : `${property} = ${narrowSource(type, register)};`;
  });
  const [holder, fails] = isStatic
    ? ["klass.statics", "!klass.isReady"]
    : ["registers.refs[object]", "holder === null"];
  const body = `const holder = ${holder}; if (${fails}) return false; ${moves.join(" ")} return true;`;
  const links = vm.local(linksByAccess);
  const pair = links.get(field) ?? [];
  links.set(field, pair);
  pair[Number(isLoad)] ??= new Function("klass", "registers", `return (slot, object) => { ${body} };`)(
    klass,
    vm.stack.registers,
  );
  return pair[Number(isLoad)];
}
