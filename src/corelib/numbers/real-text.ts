// Floats and doubles from and to text.
//
// A number prints as the shortest decimal of at least two digits that reads back as it, and of those the closest, as
// the JDK has specified since version 19. Older ones sometimes print a digit more.
import { type Precision, realValue } from "../../smali/reals.ts";
import { exponentOf, powerOfTwo } from "./real-bits.ts";

const DECIMAL = /(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?/;
const PLAIN_DECIMAL = /^-?\d+(?:\.\d+)?$/;
const HEXADECIMAL = /0[xX](?:[\da-fA-F]+(?:\.[\da-fA-F]*)?|\.[\da-fA-F]+)[pP][-+]?\d+/;
const REAL = new RegExp(`^([-+]?(?:NaN|Infinity))$|^([-+]?(?:${DECIMAL.source}|${HEXADECIMAL.source}))[fFdD]?$`);

/** More digits than it takes to tell on which side of a short decimal a float lies. */
const EXACT_DIGITS = 40;

/** Takes a decimal. Rounding it to a double first does harm only if that lands halfway between two floats. */
function readFloat(decimal: string): number {
  const value = Number(decimal);
  const isClear = Math.fround(value * (1 - Number.EPSILON)) === Math.fround(value * (1 + Number.EPSILON));
  return isClear ? Math.fround(value) : realValue(decimal, "float");
}

/** Absent if the text is not a number. */
export function readReal(text: string, precision: Precision): number | undefined {
  if (precision === "double" && PLAIN_DECIMAL.test(text)) return Number(text);
  const parts = REAL.exec(text);
  if (!parts) return undefined;
  const number = (parts[1] ?? parts[2]).toLowerCase();
  if (parts[1] !== undefined || number.includes("x")) return realValue(number, precision);
  return precision === "float" ? readFloat(number) : Number(number);
}

/** From `1.25e+2` to `125` and 2. */
function splitExponential(exponential: string): [digits: string, exponent: number] {
  const [mantissa, exponent] = exponential.split("e");
  return [mantissa.replace(".", ""), Number(exponent)];
}

function shortestDouble(magnitude: number): string {
  const shortest = magnitude.toExponential();
  return shortest[1] === "e" ? magnitude.toExponential(1) : shortest;
}

function shortestFloat(magnitude: number): string {
  const [digits, exponent] = splitExponential(magnitude.toExponential(EXACT_DIGITS));
  const half = "5".padEnd(EXACT_DIGITS, "0");
  for (let count = 2; ; count++) {
    const below = Number(digits.slice(0, count));
    const rest = digits.slice(count).padEnd(EXACT_DIGITS, "0");
    const isAboveCloser = rest > half || (rest === half && below % 2 === 1);
    for (const candidate of isAboveCloser ? [below + 1, below] : [below, below + 1]) {
      const decimal = `${candidate}e${exponent - count + 1}`;
      if (readFloat(decimal) === magnitude) return Number(decimal).toExponential();
    }
  }
}

function layOut(value: number, shortest: (magnitude: number) => string): string {
  if (!Number.isFinite(value)) return `${value}`;
  if (value < 0 || Object.is(value, -0)) return `-${layOut(-value, shortest)}`;
  if (Number.isInteger(value) && value < 1e7) return `${value}.0`;
  const [padded, exponent] = splitExponential(shortest(value));
  const digits = padded.replace(/0+$/, "");
  if (exponent < -3 || exponent >= 7) return `${digits[0]}.${digits.slice(1) || "0"}E${exponent}`;
  if (exponent < 0) return `0.${"0".repeat(-exponent - 1)}${digits}`;
  return `${digits.slice(0, exponent + 1)}.${digits.slice(exponent + 1)}`;
}

export const doubleText = (value: number): string =>
  // JavaScript spells these as Java does.
  value >= 1e-3 && value < 1e7 && !Number.isInteger(value) ? `${value}` : layOut(value, shortestDouble);
export const floatText = (value: number): string => layOut(value, shortestFloat);

export function hexText(value: number, precision: Precision): string {
  if (!Number.isFinite(value)) return `${value}`;
  if (value < 0 || Object.is(value, -0)) return `-${hexText(-value, precision)}`;
  const exponent = value === 0 ? 0 : Math.max(exponentOf(value), precision === "float" ? -126 : -1022);
  const [whole, fraction = "0"] = (value / powerOfTwo(exponent)).toString(16).split(".");
  return `0x${whole}.${fraction}p${exponent}`;
}
