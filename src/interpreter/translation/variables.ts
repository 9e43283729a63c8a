// A frame's registers as JavaScript variables.
//
// Register 3 has up to four: `i3` for an int or the low half of a long, `h3` for the high half, `f3` for a float or a double,
// and `r3` for a reference. A constant has no type until it is used, so it is written to each of those that the code reads.
import { realFromBits } from "../../dex/bits.ts";
import type { ValueType } from "../../dex/descriptors.ts";
import type { RegisterKind } from "../../dex/verifier/verified-code.ts";
import { FunctionText } from "../../runtime/generated/function-text.ts";
import { registerWordsSource, slotOf } from "../../runtime/registers.ts";
import { highHalf, lowHalf } from "../../runtime/values.ts";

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

  /** Takes a register over from the loop's frame at `base`. */
  load(register: number, kind: RegisterKind, registers: string): void {
    const from = (type: ValueType): string[] => registerWordsSource(registers, `base + ${slotOf(register)}`, type);
    if (kind === "zero") this.assignConstant(register, 0);
    else if (kind === "word") this.assign(register, kind, [...from("int"), ...from("float")]);
    else if (kind === "wide") this.assign(register, kind, [...from("long"), ...from("double")]);
    else if (kind !== "unusable") this.assign(register, kind, from(kind));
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
