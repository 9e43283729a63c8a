// ART's 32-bit key for a call site that is reached through inlined frames (InlineCache::EncodeDexPc).
//
// The outermost pc takes the low bits, as many as that method's last pc needs. Each inlined level takes a field as
// wide as the inline limit, and holds its pc plus one, so that [p] and [p, 0] stay apart.
import type { Path } from "../model/decisions.ts";

const KEY_BITS = 32;
/** ART's kNoDexPc. */
const NO_KEY = 0xffffffff;

export interface KeyLayout {
  readonly outerBits: number;
  readonly stepBits: number;
  readonly maxDepth: number;
}

const isWithin = (value: number, low: number, high: number): boolean =>
  Number.isInteger(value) && low <= value && value <= high;

const bitsOf = (value: number): number => KEY_BITS - Math.clz32(value);

export function keyLayout(outerCodeUnits: number, inlineMaxCodeUnits: number): KeyLayout {
  if (!isWithin(outerCodeUnits, 1, NO_KEY)) throw new RangeError(`a method cannot have ${outerCodeUnits} code units`);
  if (!isWithin(inlineMaxCodeUnits, 0, NO_KEY)) throw new RangeError(`${inlineMaxCodeUnits} is no inline limit`);
  const outerBits = bitsOf(outerCodeUnits - 1);
  const stepBits = bitsOf(inlineMaxCodeUnits);
  return { outerBits, stepBits, maxDepth: stepBits === 0 ? 0 : Math.floor((KEY_BITS - outerBits) / stepBits) };
}

/** How many inlined levels a key can hold. */
export function maxEncodingDepth(outerCodeUnits: number, inlineMaxCodeUnits: number): number {
  return keyLayout(outerCodeUnits, inlineMaxCodeUnits).maxDepth;
}

/**
 * The key of a path, or undefined if it has none.
 * @throws RangeError for an empty path, or a pc that does not fit its field.
 */
export function encodeDexPc(path: Path, outerCodeUnits: number, inlineMaxCodeUnits: number): number | undefined {
  const { outerBits, stepBits, maxDepth } = keyLayout(outerCodeUnits, inlineMaxCodeUnits);
  if (path.length === 0) throw new RangeError("a path needs at least one pc");
  if (path.length - 1 > maxDepth) return undefined;
  let key = 0;
  // Multiplying, where ART shifts, keeps the key unsigned.
  let scale = 1;
  for (const [level, pc] of path.entries()) {
    const [bits, bias] = level === 0 ? [outerBits, 0] : [stepBits, 1];
    const highest = 2 ** bits - 1 - bias;
    if (!isWithin(pc, 0, highest)) {
      throw new RangeError(`pc ${pc} does not fit the ${bits} bits of level ${level}, which hold 0 to ${highest}`);
    }
    key += (pc + bias) * scale;
    scale *= 2 ** bits;
  }
  return key === NO_KEY ? undefined : key;
}

/** For the JIT. An override can inline a callee whose pcs do not fit their field, and a call in there has no key. */
export function keyOfPath(path: Path, outerCodeUnits: number, inlineMaxCodeUnits: number): number | undefined {
  const fits = path.every((pc, level) => level === 0 || pc + 1 < 2 ** bitsOf(inlineMaxCodeUnits));
  return fits ? encodeDexPc(path, outerCodeUnits, inlineMaxCodeUnits) : undefined;
}

/**
 * The path of a key.
 * @throws RangeError for a number that no path encodes to.
 */
export function decodeDexPc(dexPc: number, outerCodeUnits: number, inlineMaxCodeUnits: number): number[] {
  const { outerBits, stepBits, maxDepth } = keyLayout(outerCodeUnits, inlineMaxCodeUnits);
  const refuse = (why: string): RangeError => new RangeError(`no path encodes to ${dexPc}: ${why}`);
  if (!isWithin(dexPc, 0, NO_KEY - 1)) throw refuse(`keys are whole numbers from 0 to ${NO_KEY - 1}`);
  const path = [dexPc % 2 ** outerBits];
  for (let rest = Math.floor(dexPc / 2 ** outerBits); rest > 0; rest = Math.floor(rest / 2 ** stepBits)) {
    if (path.length > maxDepth) throw refuse(`it has bits above the ${maxDepth} inlined levels that fit`);
    const field = rest % 2 ** stepBits;
    if (field === 0) throw refuse(`level ${path.length} is empty, though a deeper one is not`);
    path.push(field - 1);
  }
  return path;
}
