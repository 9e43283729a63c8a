// Arithmetic with about twice a double's precision, by Dekker's and Knuth's exact sums and products.

/** A number held as `high + low`: `high` is the nearest double, and `low` is what that leaves out. */
export interface Wide {
  readonly high: number;
  readonly low: number;
}

const SPLITTER = 2 ** 27 + 1;

/** The top 26 bits. Their product with another such half, or with an integer that short, is exact. */
export const upperHalf = (value: number): number => SPLITTER * value - (SPLITTER * value - value);

/** What rounding takes from a sum. */
export function sumError(left: number, right: number): number {
  const taken = left + right - left;
  return left - (left + right - taken) + (right - taken);
}

/** What rounding takes from a product. */
export function productError(left: number, right: number): number {
  const leftTop = upperHalf(left);
  const rightTop = upperHalf(right);
  const leftRest = left - leftTop;
  const rightRest = right - rightTop;
  return leftTop * rightTop - left * right + leftTop * rightRest + leftRest * rightTop + leftRest * rightRest;
}

export const wide = (large: number, small = 0): Wide => ({ high: large + small, low: small - (large + small - large) });

export const add = (left: Wide, right: Wide): Wide =>
  wide(left.high + right.high, sumError(left.high, right.high) + left.low + right.low);

export const multiply = (left: Wide, right: Wide): Wide =>
  wide(left.high * right.high, productError(left.high, right.high) + left.high * right.low + left.low * right.high);

export function divide(dividend: Wide, { high, low }: Wide): Wide {
  const quotient = dividend.high / high;
  const rest = dividend.high - quotient * high - productError(quotient, high) + dividend.low - quotient * low;
  return wide(quotient, rest / high);
}
