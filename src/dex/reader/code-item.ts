import { decodeInstructions } from "../codec/decode.ts";
import { blaming, Malformed } from "../malformed.ts";
import type { CatchHandler, Code, Instruction, LineEntry, TryBlock } from "../model.ts";
import type { Cursor } from "./cursor.ts";
import { ownGetters } from "./lazy.ts";
import { readLineTable } from "./line-table.ts";
import type { Pools } from "./pools.ts";

const NO_TRIES: readonly TryBlock[] = [];

/** `place` names the file and the method. */
export function readCode(offset: number, pools: Pools, place: () => string): Code {
  return new DexCode(pools.image.at(offset, "the code"), pools, place);
}

class DexCode implements Code {
  readonly registers: number;
  readonly ins: number;
  readonly codeUnits: number;
  readonly instructions: readonly Instruction[];
  readonly tries: readonly TryBlock[];
  readonly #pools: Pools;
  readonly #place: () => string;
  readonly #linesAt: number;
  #lines: readonly LineEntry[] | undefined;

  constructor(item: Cursor, pools: Pools, place: () => string) {
    this.#pools = pools;
    this.#place = place;
    this.registers = item.u16();
    this.ins = item.u16();
    item.u16(); // The words of outgoing arguments are not needed.
    const tryCount = item.u16();
    this.#linesAt = item.u32();
    this.codeUnits = item.u32();
    this.instructions = decodeInstructions(item.takeUnits(this.codeUnits), pools, place());
    this.tries = tryCount === 0 ? NO_TRIES : readTries(item, tryCount, this.codeUnits, pools);
    addCodeGetters(this);
  }

  get lines(): readonly LineEntry[] {
    if (this.#linesAt === 0) return [];
    const read = () => readLineTable(this.#pools.image.at(this.#linesAt, "the line table"), this.codeUnits);
    this.#lines ??= blaming(this.#place, read);
    return this.#lines;
  }
}

const addCodeGetters = ownGetters(DexCode.prototype, ["lines"]);

function readTries(item: Cursor, count: number, codeUnits: number, pools: Pools): TryBlock[] {
  if (codeUnits % 2 !== 0) item.u16();
  const ranges = item.list(count, () => ({ start: item.u32(), length: item.u16(), handlersAt: item.u16() }));
  const base = item.offset;
  const handlerLists = new Map(
    item.list(item.uleb(), () => [item.offset - base, readHandlers(item, codeUnits, pools)]),
  );
  let previousEnd = 0;
  return ranges.map(({ start, length, handlersAt }) => {
    const end = start + length;
    const handlers = handlerLists.get(handlersAt);
    if (start < previousEnd) throw new Malformed(`the try block at pc ${start} starts before the previous one ends`);
    if (end > codeUnits) throw new Malformed(`the try block at pc ${start} runs past the end of the code`);
    if (!handlers) throw new Malformed(`the try block at pc ${start} points at no list of handlers`);
    previousEnd = end;
    return { start, end, handlers };
  });
}

function readHandlers(item: Cursor, codeUnits: number, pools: Pools): CatchHandler[] {
  const readPc = (): number => {
    const pc = item.uleb();
    if (pc >= codeUnits) throw new Malformed(`the handler at pc ${pc} lies past the end of the code`);
    return pc;
  };
  const size = item.sleb();
  const handlers = item.list<CatchHandler>(Math.abs(size), () => ({ type: pools.type(item.uleb()), pc: readPc() }));
  if (size <= 0) handlers.push({ pc: readPc() });
  return handlers;
}
