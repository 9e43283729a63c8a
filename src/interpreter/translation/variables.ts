// A frame's registers as JavaScript variables.
//
// Register 3 has up to four: `i3` for an int or the low half of a long, `h3` for the high half, `f3` for a float or a double,
// and `r3` for a reference. A constant has no type until it is used, so it is written to each of those that the code reads.
import { realFromBits } from "../../dex/bits.ts";
import type { ValueType } from "../../dex/descriptors.ts";
import type { RegisterKind } from "../../dex/verifier/verified-code.ts";
import { FunctionText } from "../../runtime/generated/function-text.ts";
import { type Registers, slotOf } from "../../runtime/registers.ts";
import { highHalf, lowHalf, type Word } from "../../runtime/values.ts";

/** The first letters of the variables that hold a value of each kind. */
// biome-ignore format: a table
const LETTERS: Readonly<Record<RegisterKind, string>> = {
  int: "i", long: "ih", float: "f", double: "f", ref: "r", zero: "i", word: "if", wide: "ihf", unusable: "",
};

export class FrameText extends FunctionText {
  /** The lines that give a constant another type, by their place. Each is dropped if nothing else has its variable. */
  private readonly optional = new Map<number, string>();

  words(register: number, kind: RegisterKind): string[] {
    const letters = LETTERS[kind];
    const words: string[] = [];
    for (let at = 0; at < letters.length; at++) words.push(this.variable(letters[at] + register));
    return words;
  }

  int(register: number): string {
    return this.variable(`i${register}`);
  }

  ref(register: number): string {
    return this.variable(`r${register}`);
  }

  assign(register: number, kind: RegisterKind, values: readonly string[]): void {
    const words = this.words(register, kind);
    for (let at = 0; at < words.length; at++) this.line(`${words[at]} = ${values[at]};`);
  }

  assignConstant(register: number, bits: number | bigint): void {
    if (typeof bits === "bigint") this.assign(register, "long", [`${lowHalf(bits)}`, `${highHalf(bits)}`]);
    else this.assign(register, "int", [`${bits}`]);
    this.assignIfRead(`f${register}`, this.number(realFromBits(bits)));
    if (bits === 0) this.assignIfRead(`r${register}`, "null");
  }

  /** Call it once the last instruction is written. */
  settleVariables(): string[] {
    for (const [line, variable] of this.optional) if (!this.variables.has(variable)) this.lines[line] = "";
    return [...this.variables];
  }

  private assignIfRead(variable: string, value: string): void {
    this.optional.set(this.lines.length, variable);
    this.line(`${variable} = ${value};`);
  }
}

/** Puts the values of the named variables into a frame of the interpreter's loop. */
export function spill(
  registers: Registers,
  base: number,
  kinds: readonly RegisterKind[],
  names: readonly string[],
  values: readonly Word[],
): void {
  for (let register = 0; register < kinds.length; register++) {
    const kind = kinds[register];
    if (kind === "unusable") continue;
    const own = kind === "ref" || kind === "float" || kind === "double" ? names.indexOf(LETTERS[kind] + register) : -1;
    const slot = base + slotOf(register);
    // With no variable of its own type, the register can only hold a constant, whose bits are in the others.
    if (own >= 0) registers.write(slot, kind as ValueType, values[own], 0);
    else
      registers.write(
        slot,
        "long",
        values[names.indexOf(`i${register}`)],
        values[names.indexOf(`h${register}`)] as number,
      );
  }
}
