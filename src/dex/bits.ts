// Numbers as registers and instructions hold them.

/** A signed number for one register, and a signed bigint for two. */
export type Bits = number | bigint;

/** Shared by the functions below. None of them leaves a value in it for later. */
const scratch = new DataView(new ArrayBuffer(8));

export function realToBits(value: number, type: "float" | "double"): Bits {
  if (type === "float") scratch.setFloat32(0, value);
  else scratch.setFloat64(0, value);
  return type === "float" ? scratch.getInt32(0) : scratch.getBigInt64(0);
}

export function realFromBits(bits: Bits): number {
  if (typeof bits === "number") scratch.setInt32(0, bits);
  else scratch.setBigInt64(0, bits);
  return typeof bits === "number" ? scratch.getFloat32(0) : scratch.getFloat64(0);
}

/**
 * Arithmetic gives Java's canonical NaN. The bits of the NaN that V8 makes depend on how far V8 has optimized the code,
 * and a program's output must not.
 */
// biome-ignore lint: this form is short enough for V8 to inline everywhere
export const canonical = (value: number): number => (value === value ? value : NaN);

function flipSign(value: number): number {
  scratch.setFloat64(0, value);
  scratch.setUint8(0, scratch.getUint8(0) ^ 0x80);
  return scratch.getFloat64(0);
}

/** It flips the sign of a NaN too, as a processor does. V8's minus does so only in some of its tiers. */
export const negateReal = (value: number): number => (Number.isNaN(value) ? flipSign(value) : -value);

/** Whether an int survives being cut to so many bits, and extended by its sign. */
export const fitsBits = (value: number, bits: number): boolean => (value << (32 - bits)) >> (32 - bits) === value;
