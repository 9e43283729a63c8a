import { isWide, type RegisterType } from "./register-types.ts";
import type { Subtyping } from "./subtyping.ts";

type Chunk = readonly RegisterType[];

/**
 * The types of all registers at one pc. It is immutable, and an operation that changes nothing returns the same state.
 * Registers lie in chunks of about the square root of their number, and states share the chunks that they agree on, so
 * a write costs little even in a method with thousands of registers.
 */
export class RegisterState {
  private constructor(
    private readonly chunkBits: number,
    private readonly chunks: readonly Chunk[],
  ) {}

  static unset(registers: number): RegisterState {
    const chunkBits = Math.max(4, Math.ceil(Math.log2(registers) / 2));
    const chunk = new Array<RegisterType>(Math.min(registers, 1 << chunkBits)).fill("unset");
    return new RegisterState(chunkBits, new Array<Chunk>(Math.ceil(registers / chunk.length)).fill(chunk));
  }

  get(register: number): RegisterType {
    return this.chunks[register >> this.chunkBits][register & ((1 << this.chunkBits) - 1)];
  }

  /** A wide type takes the next register too. Overwriting either half of a pair breaks it. */
  write(register: number, type: RegisterType): RegisterState {
    const unpaired = register > 0 && isWide(this.get(register - 1)) ? this.with(register - 1, "half") : this;
    const written = unpaired.with(register, type);
    return isWide(type) ? written.with(register + 1, "half") : written;
  }

  replaceAll(old: RegisterType, type: RegisterType): RegisterState {
    const replaceIn = (chunk: Chunk): Chunk => mapShared(chunk, (held) => (held === old ? type : held));
    return this.withChunks(mapShared(this.chunks, replaceIn));
  }

  join(incoming: RegisterState, subtyping: Subtyping): RegisterState {
    return this.withChunks(
      mapShared(this.chunks, (chunk, index) => {
        const other = incoming.chunks[index];
        return chunk === other ? chunk : mapShared(chunk, (type, slot) => subtyping.join(type, other[slot]));
      }),
    );
  }

  private with(register: number, type: RegisterType): RegisterState {
    if (this.get(register) === type) return this;
    const index = register >> this.chunkBits;
    // V8's `slice` is several times as fast as its `with`.
    const chunks = this.chunks.slice();
    const chunk = chunks[index].slice();
    chunk[register & ((1 << this.chunkBits) - 1)] = type;
    chunks[index] = chunk;
    return new RegisterState(this.chunkBits, chunks);
  }

  private withChunks(chunks: readonly Chunk[]): RegisterState {
    return chunks === this.chunks ? this : new RegisterState(this.chunkBits, chunks);
  }
}

/** Like `map`, but gives back `items` itself if no item changes. */
function mapShared<T>(items: readonly T[], change: (item: T, index: number) => T): readonly T[] {
  let copy: T[] | undefined;
  for (let index = 0; index < items.length; index++) {
    const item = change(items[index], index);
    if (item === items[index]) continue;
    copy ??= items.slice();
    copy[index] = item;
  }
  return copy ?? items;
}
