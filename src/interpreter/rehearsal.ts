// Runs each of the loop's operations on scratch registers, at no cost in cycles and in no frame of the program.
//
// V8 compiles only the paths that it has seen run, and starts over when it meets another. For the loop that
// would happen at the first use of each kind of instruction, so it would spend most of a warm-up uncompiled.

import { storageMaker } from "../runtime/array-storage.ts";
import { Meter } from "../runtime/clock.ts";
import { slotOf } from "../runtime/registers.ts";
import type { Vm } from "../runtime/vm.ts";
import type { DispatchLoop, Script } from "./loop.ts";
import { type Link, Op, STRIDE } from "./quick-code.ts";

const [RESULT, LEFT, RIGHT, ZERO, FIRST_ARRAY] = [0, 1, 2, 3, 4].map(slotOf);

const range = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, n) => first + n);

// By Dalvik's opcodes: comparisons, unary and binary operations, and those with a literal.
const ARITHMETIC = [...range(0x2d, 0x31), ...range(0x7b, 0xaf), ...range(0xd8, 0xe2)];
const MOVES = [Op.move, Op.moveWide, Op.moveObject, Op.constZero, Op.const, Op.constWide];
const BRANCHES = [...range(0x32, 0x3d), ...range(Op.ifSame, Op.ifNull + 1)];
const RETURNS = [...range(0x0e, 0x11), Op.returnFloat, Op.returnDouble];
// biome-ignore format: a table
const ARRAYS: readonly [kind: string, length: number, get: number, put: number][] = [
  ["I", 1, 0x44, 0x4b], ["I", 99, 0x44, 0x4b], ["J", 1, 0x45, 0x4c], ["L", 1, 0x46, 0x4d], ["Z", 1, 0x47, 0x4e],
  ["B", 1, 0x48, 0x4f], ["C", 1, 0x49, 0x50], ["S", 1, 0x4a, 0x51], ["F", 1, Op.agetFloat, Op.aputFloat],
  ["D", 1, Op.agetDouble, Op.aputDouble], ["D", 99, Op.agetDouble, Op.aputDouble],
];
/** The halves of two operands: small, large, equal, negative, and not a number. */
// biome-ignore format: a table
const OPERANDS = [
  [7, 0, 3, 0], [3, 0x40000001, 0x7fffffff, 0x3ff80000], [5, 5, 5, 5], [-9, -1, -0x7fffffff, -0x3ff00001],
  [-1, 0x7ff80000, 33, 0], [0, 0, 1, 1],
];
/**
 * Two different functions, on purpose. If V8 saw only one at the loop's call of a link, it would inline that one, and
 * throw the compiled loop away when a real link came.
 */
const PASSING: readonly Link[] = [() => true, () => true];
/** V8 starts to record the types that a function meets only after its first few calls. */
const TAKES = 2;

export function rehearse(vm: Vm, runLoop: DispatchLoop): void {
  const { lookUps } = vm;
  const { registers, maxDepth } = vm.stack;
  const base = registers.frameAt(maxDepth, FIRST_ARRAY + ARRAYS.length);
  const script = writeScript(vm, base);
  const { probes } = lookUps;
  for (let take = 0; take < TAKES; take++) {
    for (const [index, operands] of OPERANDS.entries()) {
      registers.ints.set(operands, base + LEFT);
      script.words[script.words.length - STRIDE] = RETURNS[index];
      runLoop(script, base, maxDepth, 0);
    }
  }
  lookUps.probes = probes;
}

function writeScript(vm: Vm, base: number): Script {
  const { heap, stack } = vm;
  const klass = vm.classOf("[Ljava/lang/Object;");
  const words: number[] = [];
  const links: unknown[] = [];
  const write = (operation: number, a: number, b = 0, c = 0, link?: Link | Map<number, number>): void => {
    words.push(operation | 0, a | 0, b | 0, c | 0);
    links.push(link);
  };
  for (const operation of [...MOVES, ...ARITHMETIC]) write(operation, RESULT, LEFT, RIGHT);
  write(Op.constObject, RESULT);
  for (const operation of BRANCHES) write(operation, LEFT, RIGHT, words.length + STRIDE);
  write(Op.switch, LEFT, 0, 0, new Map());
  for (const [index, [kind, length, get, put]] of ARRAYS.entries()) {
    const array = FIRST_ARRAY + slotOf(index);
    stack.registers.refs[base + array] = new heap.arrayShape(klass, length, storageMaker(kind)(length));
    // A NaN would turn a short array of doubles into a typed one.
    const value = kind === "D" && length === 1 ? ZERO : LEFT;
    for (const link of PASSING) write(put, value, array, ZERO, link);
    write(get, RESULT, array, ZERO);
    write(Op.arrayLength, RESULT, array);
  }
  for (const link of PASSING) {
    for (const operation of [Op.linked, Op.linkedAndPaid, Op.invoke, Op.backEdge])
      write(operation, words.length + STRIDE, 0, 0, link);
  }
  write(Op.slow, 0);
  write(Op.nop, RESULT);
  // No instruction of the program has this site, so each probe misses.
  const sites: number[] = [];
  while (sites.length < links.length) sites.push(-2);
  return {
    words,
    links,
    sites,
    meter: new Meter(),
    miss: () => 0,
    call: () => true,
    runSlowly: () => {},
  };
}
