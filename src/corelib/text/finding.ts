// Finds one text in another. A search can take the product of the two lengths, and JavaScript's `indexOf` can be
// neither charged for nor stopped. So it finds only the first few chars, and the rest are compared here.
import type { Vm } from "../../runtime/vm.ts";
import { charge } from "../guest.ts";
import { type Chars, codeAt } from "./chars.ts";

const HEAD_LENGTH = 8;

/** How many chars of `sought` are at that place, given that the first `known` are. */
function matchedLength(text: Chars, at: number, sought: string, known: number): number {
  let length = known;
  while (length < sought.length && codeAt(text, at + length) === sought.charCodeAt(length)) length++;
  return length;
}

function findHead(text: Chars, head: string, from: number, step: 1 | -1): number {
  if (typeof text === "string") return step > 0 ? text.indexOf(head, from) : text.lastIndexOf(head, from);
  for (let at = from; at >= 0 && at + head.length <= text.length; at += step) {
    if (matchedLength(text, at, head, 0) === head.length) return at;
  }
  return -1;
}

function find(vm: Vm, text: Chars, sought: string, from: number, step: 1 | -1): number {
  const head = sought.slice(0, HEAD_LENGTH);
  const last = text.length - sought.length;
  for (let at = from; at >= 0 && at <= last; ) {
    const found = findHead(text, head, at, step);
    if (found < 0 || found > last) {
      charge(vm, step > 0 ? text.length - at : at + 1);
      break;
    }
    const length = matchedLength(text, found, sought, head.length);
    const isWhole = length === sought.length;
    charge(vm, Math.abs(found - at) + (isWhole ? length - head.length : length));
    if (isWhole) return found;
    at = found + step;
  }
  return -1;
}

export const findForward = (vm: Vm, text: Chars, sought: string, from = 0): number =>
  find(vm, text, sought, Math.min(Math.max(0, from), text.length), 1);

export const findBackward = (vm: Vm, text: Chars, sought: string, from = text.length): number =>
  find(vm, text, sought, Math.min(from, text.length - sought.length), -1);
