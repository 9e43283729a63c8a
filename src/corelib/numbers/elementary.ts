// The functions that HotSpot computes with code of its own, whose results are nearly always correctly rounded. V8's
// versions miss that by a unit in the last place for one argument in twenty or so, even for log(3) and 10 ** 308, and
// vary with its version. These take the nearest entry of a wide table, add a short series, and round once.
import { exponentOf, powerOfTwo } from "./real-bits.ts";
import { LN_2, LN_10, logAt, PI, PI_REST, powerAt, STEPS, sineAt } from "./series.ts";
import { add, divide, multiply, productError, sumError, upperHalf, type Wide, wide } from "./wide-real.ts";

// Constants in pieces, of which all but the last give an exact product with a count of steps.
const LN_2_TOP = upperHalf(LN_2.high);
const LN_2_REST = LN_2.high - LN_2_TOP + LN_2.low;
const PI_1 = upperHalf(PI.high);
const PI_2 = PI.high - PI_1;
const PI_3 = upperHalf(PI.low);
const PI_4 = PI.low - PI_3 + PI_REST;

/** Beyond these, a wide product overflows or loses its low half. */
const [SAFE_MIN, SAFE_MAX] = [1e-250, 1e250];
/** Past this, the exponential of either sign is out of range. */
const LARGEST_POWER = 746;
const LARGEST_MULTIPLIED = 64;
/** Larger angles have too many steps for an exact product, and are left to the host. */
const LARGEST_ANGLE = 2 ** 26 * ((2 * Math.PI) / STEPS);

const isFinitePositive = (value: number): boolean => value > 0 && value < Infinity;
const isSafe = (value: number): boolean => Math.abs(value) > SAFE_MIN && Math.abs(value) < SAFE_MAX;
const nearest = (value: number): number => Math.floor(value + 0.5) | 0;

/** In two steps where the factor is out of range, since the result may not be. */
function scale(value: number, exponent: number): number {
  if (Math.abs(exponent) < 1022) return value * powerOfTwo(exponent);
  return value * powerOfTwo(exponent >> 1) * powerOfTwo(exponent - (exponent >> 1));
}

function wideLog(value: number): Wide {
  const exponent =
    value < SAFE_MIN ? exponentOf(value * 2 ** 64 * Math.SQRT2) - 64 : exponentOf(value / Math.SQRT2) + 1;
  const mantissa = scale(value, -exponent);
  const step = nearest(mantissa * STEPS);
  const center = step / STEPS;
  const x = (mantissa - center) / center;
  const xLow = (mantissa - center - x * center - productError(x, center)) / center;
  const tail = x * x * (-1 / 2 + x * (1 / 3 + x * (-1 / 4 + x * (1 / 5 + x * (-1 / 6 + x / 7)))));
  const entry = logAt(step - STEPS / 2);
  const known = exponent * LN_2_TOP + entry.high;
  const errors = sumError(exponent * LN_2_TOP, entry.high) + sumError(known, x);
  return wide(known + x, errors + entry.low + xLow + exponent * LN_2_REST + tail);
}

function expOfSum(high: number, low: number): number {
  const steps = nearest(high * (STEPS / Math.LN2));
  const x = high - steps * (LN_2_TOP / STEPS) - steps * (LN_2_REST / STEPS) + low;
  const growth = x + x * x * (1 / 2 + x * (1 / 6 + x * (1 / 24 + x * (1 / 120))));
  const entry = powerAt(steps & (STEPS - 1));
  return scale(entry.high + (entry.low + entry.high * growth), Math.floor(steps / STEPS));
}

export const log = (value: number): number => (isFinitePositive(value) ? wideLog(value).high : Math.log(value));

export const log10 = (value: number): number =>
  isFinitePositive(value) ? divide(wideLog(value), LN_10).high : Math.log10(value);

export const exp = (power: number): number => (Math.abs(power) < LARGEST_POWER ? expOfSum(power, 0) : Math.exp(power));

/** Exact up to 106 bits, so that a result halfway between two doubles is rounded to even. */
function multiplyOut(base: number, count: number): Wide {
  let product = wide(base);
  for (let bit = 30 - Math.clz32(count); bit >= 0; bit--) {
    product = multiply(product, product);
    if ((count >> bit) & 1) product = multiply(product, wide(base));
  }
  return product;
}

export function pow(base: number, exponent: number): number {
  if (exponent === 2) return base * base;
  // The host agrees with Java on every special case, and on the sign.
  const rough = base ** exponent;
  if (!isFinitePositive(Math.abs(rough)) || exponent === 0 || Math.abs(base) === 1) return rough;
  if (exponent === 0.5) return Math.sqrt(base);
  const isSmallCount = Number.isInteger(exponent) && exponent > 0 && exponent <= LARGEST_MULTIPLIED;
  if (isSmallCount && isSafe(rough)) return multiplyOut(base, exponent).high;
  const { high, low } = wideLog(Math.abs(base));
  return Math.sign(rough) * expOfSum(high * exponent, productError(high, exponent) + low * exponent);
}

/** One step of Newton's method from the host's root. */
export function cbrt(value: number): number {
  const rough = Math.cbrt(value);
  return isSafe(value) ? rough - add(multiplyOut(rough, 3), wide(-value)).high / (3 * rough * rough) : rough;
}

/** The sine of `angle` plus `offset` steps of the table. A quarter of a circle gives the cosine. */
function wideSin(angle: number, offset: number): Wide {
  const steps = nearest(angle * (STEPS / (2 * Math.PI)));
  const halfTurns = steps * (2 / STEPS);
  const rough = angle - halfTurns * PI_1 - halfTurns * PI_2;
  const x = rough - halfTurns * PI_3;
  const xLow = sumError(rough, -halfTurns * PI_3) - halfTurns * PI_4;
  const square = x * x;
  const sineTail = xLow + x * square * (-1 / 6 + square * (1 / 120 - square * (1 / 5040)));
  const cosineTail = square * (-1 / 2 + square * (1 / 24 - square * (1 / 720)));
  const sine = sineAt((steps + offset) & (STEPS - 1));
  const cosine = sineAt((steps + offset + STEPS / 4) & (STEPS - 1));
  const errors = sumError(sine.high, cosine.high * x) + productError(cosine.high, x) + sine.low + cosine.low * x;
  return wide(sine.high + cosine.high * x, errors + cosine.high * sineTail + sine.high * cosineTail);
}

const isOrdinaryAngle = (angle: number): boolean => Math.abs(angle) > SAFE_MIN && Math.abs(angle) < LARGEST_ANGLE;

export const sin = (angle: number): number => (isOrdinaryAngle(angle) ? wideSin(angle, 0).high : Math.sin(angle));

export const cos = (angle: number): number =>
  isOrdinaryAngle(angle) ? wideSin(angle, STEPS / 4).high : Math.cos(angle);

export const tan = (angle: number): number =>
  isOrdinaryAngle(angle) ? divide(wideSin(angle, 0), wideSin(angle, STEPS / 4)).high : Math.tan(angle);
