// The interpreter's inner loop. A case that ends in `continue` has run its instruction; one that ends in `break`
// has changed nothing, and leaves it to the slow path, which links it or throws.

import { canonical } from "../dex/bits.ts";
import {
  borrow,
  carry,
  compareFloats,
  compareLongs,
  divideLongs,
  doubleToInt,
  doubleToLong,
  longToDouble,
  longToFloat,
  productHigh,
  shiftLongLeft,
  shiftLongRight,
  shiftLongRightUnsigned,
} from "../runtime/arithmetic.ts";
import type { Meter } from "../runtime/clock.ts";
import type { GuestArray, GuestObject, PrimitiveStorage, Reference, Word } from "../runtime/values.ts";
import type { Vm } from "../runtime/vm.ts";
import type { LinkedInvoke } from "./linked-invoke.ts";
import { type Link, type QuickCode, STRIDE } from "./quick-code.ts";

/** What the loop needs of the code that it runs. */
export interface Script extends Pick<QuickCode, "words" | "links"> {
  /** The thread's site number for each instruction. */
  readonly sites: readonly number[];
  readonly meter: Meter;
  readonly call: Caller;
  /** Takes note that an instruction missed in the look-up cache, and returns the cycles that this costs. */
  miss(index: number): number;
  readonly runSlowly: (index: number, base: number, depth: number) => void;
}

const misses = (array: Reference, index: number): boolean =>
  array === null || index >>> 0 >= (array as GuestArray).length;

/** Runs from the instruction at `start` until the method returns, throws, moves into OSR code, or is suspended. */
export type DispatchLoop = (script: Script, base: number, depth: number, start: number) => Word | undefined;

/** Runs an invoke of the frame at `base`, or else changes nothing and returns false. It also does if the stack is unwinding. */
export type Caller = (site: LinkedInvoke, base: number, depth: number) => boolean;

/** Call it once for a run: V8 treats captured variables as constants if a function has only one closure. */
export function createLoop({ clock, stack, lookUps }: Vm): DispatchLoop {
  const { ints, floats, doubles, refs } = stack.registers;

  // The verifier vouches for these views of `refs`.
  const numbers = refs as GuestArray<PrimitiveStorage>[];
  const objects = refs as GuestArray<Reference[]>[];

  return function runLoop(script, base, depth, start) {
    const { words, links, sites, meter } = script;
    let next = (start * STRIDE) | 0;
    let cycles = 0;
    let low = 0;

    for (;;) {
      const index = next >> 2;
      // The operands as literals or branch targets, then as slots. Each `| 0` spares V8 a check.
      const word = words[next];
      const i = words[(next + 1) | 0] | 0;
      const j = words[(next + 2) | 0] | 0;
      const k = words[(next + 3) | 0] | 0;
      const a = (base + i) | 0;
      const b = (base + j) | 0;
      const c = (base + k) | 0;
      next = (next + STRIDE) | 0;
      cycles = (cycles + (word >> 8)) | 0;

      // biome-ignore format: a table, with a line or two for each operation
      switch (word & 0xff) {
        case 0x00: /* nop */ continue;
        case 0x01: /* move */ ints[a] = ints[b]; continue;
        case 0x04: /* move-wide */ ints[a] = ints[b]; ints[a + 1] = ints[b + 1]; continue;
        case 0x07: /* move-object */ refs[a] = refs[b]; continue;
        case 0x12: /* const 0 */ ints[a] = 0; refs[a] = null; continue;
        case 0x14: /* const */ ints[a] = j; continue;
        case 0x18: /* const-wide */ ints[a] = j; ints[a + 1] = k; continue;
        case 0x1a: // const-string, const-class
          if (k >= 0 && !lookUps.probe(k, sites[index])) cycles = (cycles + script.miss(index)) | 0;
          refs[a] = links[index] as GuestObject; continue;

        case 0x0e: /* return-void */ clock.spend(meter, cycles); return undefined;
        case 0x0f: /* return */ clock.spend(meter, cycles); return ints[a];
        case 0x10: /* return-wide */ clock.spend(meter, cycles); stack.resultHigh = ints[a + 1]; return ints[a];
        case 0x11: /* return-object */ clock.spend(meter, cycles); return refs[a];
        case 0xe3: /* return a float */ clock.spend(meter, cycles); return floats[a];
        case 0xe4: /* return a double */ clock.spend(meter, cycles); return doubles[a >> 1];

        case 0x28: /* goto */ next = i; continue;
        case 0x2b: /* switch */ next = ((links[index] as Map<number, number>).get(ints[a]) ?? next) | 0; continue;
        case 0x32: /* if-eq */ if (ints[a] === ints[b]) next = k; continue;
        case 0x33: /* if-ne */ if (ints[a] !== ints[b]) next = k; continue;
        case 0x34: /* if-lt */ if (ints[a] < ints[b]) next = k; continue;
        case 0x35: /* if-ge */ if (ints[a] >= ints[b]) next = k; continue;
        case 0x36: /* if-gt */ if (ints[a] > ints[b]) next = k; continue;
        case 0x37: /* if-le */ if (ints[a] <= ints[b]) next = k; continue;
        case 0x38: /* if-eqz */ if (ints[a] === 0) next = k; continue;
        case 0x39: /* if-nez */ if (ints[a] !== 0) next = k; continue;
        case 0x3a: /* if-ltz */ if (ints[a] < 0) next = k; continue;
        case 0x3b: /* if-gez */ if (ints[a] >= 0) next = k; continue;
        case 0x3c: /* if-gtz */ if (ints[a] > 0) next = k; continue;
        case 0x3d: /* if-lez */ if (ints[a] <= 0) next = k; continue;
        case 0xe5: /* if-eq on objects */ if (refs[a] === refs[b]) next = k; continue;
        case 0xe6: /* if-ne on objects */ if (refs[a] !== refs[b]) next = k; continue;
        case 0xe7: /* if-eqz on an object */ if (refs[a] === null) next = k; continue;
        case 0xe8: /* if-nez on an object */ if (refs[a] !== null) next = k; continue;

        case 0x52: // a linked instruction that cannot look at the clock or the stack
          if (k >= 0 && !lookUps.probe(k, sites[index])) cycles = (cycles + script.miss(index)) | 0;
          if ((links[index] as Link)(a, b, depth)) continue;
          break;
        case 0x23: // one that can
          if (k >= 0 && !lookUps.probe(k, sites[index])) cycles = (cycles + script.miss(index)) | 0;
          clock.spend(meter, cycles); cycles = 0;
          stack.sites[depth] = sites[index];
          if ((links[index] as Link)(a, b, depth)) continue;
          break;
        case 0x6e: // invoke
          if (k >= 0 && !lookUps.probe(k, sites[index])) cycles = (cycles + script.miss(index)) | 0;
          clock.spend(meter, cycles); cycles = 0;
          stack.sites[depth] = sites[index];
          if (script.call(links[index] as LinkedInvoke, base, depth)) continue;
          break;
        case 0x79: // a taken backward branch
          clock.spend(meter, cycles); cycles = 0; next = i;
          if ((links[index] as Link)(base, j, depth)) continue;
          return undefined;

        // Each kind of array has a case of its own, so that V8 sees one kind of storage in each.
        case 0x21: // array-length
          if (refs[b] === null) break;
          ints[a] = numbers[b].length; continue;
        case 0x44: // aget
          if (misses(refs[b], ints[c])) break;
          ints[a] = numbers[b].cells[ints[c]]; continue;
        case 0x47: // aget-boolean
          if (misses(refs[b], ints[c])) break;
          ints[a] = numbers[b].cells[ints[c]]; continue;
        case 0x48: // aget-byte
          if (misses(refs[b], ints[c])) break;
          ints[a] = numbers[b].cells[ints[c]]; continue;
        case 0x49: // aget-char
          if (misses(refs[b], ints[c])) break;
          ints[a] = numbers[b].cells[ints[c]]; continue;
        case 0x4a: // aget-short
          if (misses(refs[b], ints[c])) break;
          ints[a] = numbers[b].cells[ints[c]]; continue;
        case 0x45: // aget-wide
          if (misses(refs[b], ints[c])) break;
          low = 2 * ints[c]; ints[a] = numbers[b].cells[low]; ints[a + 1] = numbers[b].cells[low + 1]; continue;
        case 0x46: // aget-object
          if (misses(refs[b], ints[c])) break;
          refs[a] = objects[b].cells[ints[c]]; continue;
        case 0xe9: // aget a float
          if (misses(refs[b], ints[c])) break;
          floats[a] = numbers[b].cells[ints[c]]; continue;
        case 0xea: // aget a double
          if (misses(refs[b], ints[c])) break;
          doubles[a >> 1] = numbers[b].cells[ints[c]]; continue;
        case 0x4b: // aput
          if (misses(refs[b], ints[c])) break;
          numbers[b].cells[ints[c]] = ints[a]; continue;
        case 0x4e: // aput-boolean
          if (misses(refs[b], ints[c])) break;
          numbers[b].cells[ints[c]] = ints[a]; continue;
        case 0x4f: // aput-byte
          if (misses(refs[b], ints[c])) break;
          numbers[b].cells[ints[c]] = ints[a]; continue;
        case 0x50: // aput-char
          if (misses(refs[b], ints[c])) break;
          numbers[b].cells[ints[c]] = ints[a]; continue;
        case 0x51: // aput-short
          if (misses(refs[b], ints[c])) break;
          numbers[b].cells[ints[c]] = ints[a]; continue;
        case 0x4c: // aput-wide
          if (misses(refs[b], ints[c])) break;
          low = 2 * ints[c]; numbers[b].cells[low] = ints[a]; numbers[b].cells[low + 1] = ints[a + 1]; continue;
        case 0x4d: // aput-object
          if (misses(refs[b], ints[c]) || !(links[index] as Link)(a, b, depth)) break;
          objects[b].cells[ints[c]] = refs[a]; continue;
        case 0xeb: // aput a float
          if (misses(refs[b], ints[c])) break;
          numbers[b].cells[ints[c]] = floats[a]; continue;
        case 0xec: // aput a double
          if (misses(refs[b], ints[c])) break;
          if (Number.isNaN(doubles[a >> 1])) numbers[b].data[ints[c]] = doubles[a >> 1];
          else numbers[b].cells[ints[c]] = doubles[a >> 1];
          continue;

        case 0x2d: /* cmpl-float */ ints[a] = compareFloats(floats[b], floats[c], -1); continue;
        case 0x2e: /* cmpg-float */ ints[a] = compareFloats(floats[b], floats[c], 1); continue;
        case 0x2f: /* cmpl-double */ ints[a] = compareFloats(doubles[b >> 1], doubles[c >> 1], -1); continue;
        case 0x30: /* cmpg-double */ ints[a] = compareFloats(doubles[b >> 1], doubles[c >> 1], 1); continue;
        case 0x31: /* cmp-long */ ints[a] = compareLongs(ints[b], ints[b + 1], ints[c], ints[c + 1]); continue;

        // Storing into `ints` wraps to 32 bits, and storing into `floats` rounds.
        case 0x7b: /* neg-int */ ints[a] = -ints[b]; continue;
        case 0x7c: /* not-int */ ints[a] = ~ints[b]; continue;
        case 0x7d: // neg-long
          ints[a + 1] = ~ints[b + 1] + (ints[b] === 0 ? 1 : 0); ints[a] = -ints[b]; continue;
        case 0x7e: /* not-long */ ints[a] = ~ints[b]; ints[a + 1] = ~ints[b + 1]; continue;
        case 0x7f: /* neg-float */ ints[a] = ints[b] ^ (1 << 31); continue;
        case 0x80: /* neg-double */ ints[a] = ints[b]; ints[a + 1] = ints[b + 1] ^ (1 << 31); continue;
        case 0x81: /* int-to-long */ ints[a] = ints[b]; ints[a + 1] = ints[b] >> 31; continue;
        case 0x82: /* int-to-float */ floats[a] = ints[b]; continue;
        case 0x83: /* int-to-double */ doubles[a >> 1] = ints[b]; continue;
        case 0x84: /* long-to-int */ ints[a] = ints[b]; continue;
        case 0x85: /* long-to-float */ floats[a] = longToFloat(ints[b], ints[b + 1]); continue;
        case 0x86: /* long-to-double */ doubles[a >> 1] = longToDouble(ints[b], ints[b + 1]); continue;
        case 0x87: /* float-to-int */ ints[a] = doubleToInt(floats[b]); continue;
        case 0x88: // float-to-long
          ints[a] = doubleToLong(stack, floats[b]); ints[a + 1] = stack.resultHigh; continue;
        case 0x89: /* float-to-double */ doubles[a >> 1] = floats[b]; continue;
        case 0x8a: /* double-to-int */ ints[a] = doubleToInt(doubles[b >> 1]); continue;
        case 0x8b: // double-to-long
          ints[a] = doubleToLong(stack, doubles[b >> 1]); ints[a + 1] = stack.resultHigh; continue;
        case 0x8c: /* double-to-float */ floats[a] = doubles[b >> 1]; continue;
        case 0x8d: /* int-to-byte */ ints[a] = (ints[b] << 24) >> 24; continue;
        case 0x8e: /* int-to-char */ ints[a] = ints[b] & 0xffff; continue;
        case 0x8f: /* int-to-short */ ints[a] = (ints[b] << 16) >> 16; continue;

        case 0x90: /* add-int */ ints[a] = ints[b] + ints[c]; continue;
        case 0x91: /* sub-int */ ints[a] = ints[b] - ints[c]; continue;
        case 0x92: /* mul-int */ ints[a] = Math.imul(ints[b], ints[c]); continue;
        case 0x93: /* div-int */ if (ints[c] === 0) break; ints[a] = ints[b] / ints[c]; continue;
        case 0x94: /* rem-int */ if (ints[c] === 0) break; ints[a] = ints[b] % ints[c]; continue;
        case 0x95: /* and-int */ ints[a] = ints[b] & ints[c]; continue;
        case 0x96: /* or-int */ ints[a] = ints[b] | ints[c]; continue;
        case 0x97: /* xor-int */ ints[a] = ints[b] ^ ints[c]; continue;
        case 0x98: /* shl-int */ ints[a] = ints[b] << ints[c]; continue;
        case 0x99: /* shr-int */ ints[a] = ints[b] >> ints[c]; continue;
        case 0x9a: /* ushr-int */ ints[a] = ints[b] >>> ints[c]; continue;

        case 0xd8: /* add-int/lit */ ints[a] = ints[b] + k; continue;
        case 0xd9: /* rsub-int/lit */ ints[a] = k - ints[b]; continue;
        case 0xda: /* mul-int/lit */ ints[a] = Math.imul(ints[b], k); continue;
        case 0xdb: /* div-int/lit */ if (k === 0) break; ints[a] = ints[b] / k; continue;
        case 0xdc: /* rem-int/lit */ if (k === 0) break; ints[a] = ints[b] % k; continue;
        case 0xdd: /* and-int/lit */ ints[a] = ints[b] & k; continue;
        case 0xde: /* or-int/lit */ ints[a] = ints[b] | k; continue;
        case 0xdf: /* xor-int/lit */ ints[a] = ints[b] ^ k; continue;
        case 0xe0: /* shl-int/lit */ ints[a] = ints[b] << k; continue;
        case 0xe1: /* shr-int/lit */ ints[a] = ints[b] >> k; continue;
        case 0xe2: /* ushr-int/lit */ ints[a] = ints[b] >>> k; continue;

        case 0x9b: // add-long
          low = (ints[b] + ints[c]) | 0;
          ints[a + 1] = ints[b + 1] + ints[c + 1] + carry(ints[b], ints[c], low); ints[a] = low; continue;
        case 0x9c: // sub-long
          low = (ints[b] - ints[c]) | 0;
          ints[a + 1] = ints[b + 1] - ints[c + 1] - borrow(ints[b], ints[c], low); ints[a] = low; continue;
        case 0x9d: // mul-long
          ints[a + 1] = productHigh(ints[b], ints[b + 1], ints[c], ints[c + 1]);
          ints[a] = Math.imul(ints[b], ints[c]); continue;
        case 0x9e: // div-long
        case 0x9f: // rem-long
          if ((ints[c] | ints[c + 1]) === 0) break;
          ints[a] = divideLongs(stack, ints[b], ints[b + 1], ints[c], ints[c + 1], (word & 0xff) === 0x9f);
          ints[a + 1] = stack.resultHigh; continue;
        case 0xa0: /* and-long */ ints[a] = ints[b] & ints[c]; ints[a + 1] = ints[b + 1] & ints[c + 1]; continue;
        case 0xa1: /* or-long */ ints[a] = ints[b] | ints[c]; ints[a + 1] = ints[b + 1] | ints[c + 1]; continue;
        case 0xa2: /* xor-long */ ints[a] = ints[b] ^ ints[c]; ints[a + 1] = ints[b + 1] ^ ints[c + 1]; continue;
        case 0xa3: // shl-long
          ints[a] = shiftLongLeft(stack, ints[b], ints[b + 1], ints[c]); ints[a + 1] = stack.resultHigh;
          continue;
        case 0xa4: // shr-long
          ints[a] = shiftLongRight(stack, ints[b], ints[b + 1], ints[c]); ints[a + 1] = stack.resultHigh;
          continue;
        case 0xa5: // ushr-long
          ints[a] = shiftLongRightUnsigned(stack, ints[b], ints[b + 1], ints[c]); ints[a + 1] = stack.resultHigh;
          continue;

        case 0xa6: /* add-float */ floats[a] = canonical(floats[b] + floats[c]); continue;
        case 0xa7: /* sub-float */ floats[a] = canonical(floats[b] - floats[c]); continue;
        case 0xa8: /* mul-float */ floats[a] = canonical(floats[b] * floats[c]); continue;
        case 0xa9: /* div-float */ floats[a] = canonical(floats[b] / floats[c]); continue;
        case 0xaa: /* rem-float */ floats[a] = canonical(floats[b] % floats[c]); continue;
        case 0xab: /* add-double */ doubles[a >> 1] = canonical(doubles[b >> 1] + doubles[c >> 1]); continue;
        case 0xac: /* sub-double */ doubles[a >> 1] = canonical(doubles[b >> 1] - doubles[c >> 1]); continue;
        case 0xad: /* mul-double */ doubles[a >> 1] = canonical(doubles[b >> 1] * doubles[c >> 1]); continue;
        case 0xae: /* div-double */ doubles[a >> 1] = canonical(doubles[b >> 1] / doubles[c >> 1]); continue;
        case 0xaf: /* rem-double */ doubles[a >> 1] = canonical(doubles[b >> 1] % doubles[c >> 1]); continue;
      }

      clock.spend(meter, cycles);
      cycles = 0;
      stack.sites[depth] = sites[index];
      stack.depth = depth + 1;
      script.runSlowly(index, base, depth);
      if (stack.isUnwinding) return undefined;
    }
  };
}
