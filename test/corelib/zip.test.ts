// Both directions against zlib, in pieces of any size.
import { deflateRawSync, deflateSync, inflateRawSync, inflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Deflation, FLUSH } from "../../src/corelib/zip/deflation.ts";
import { DamagedData, Inflation } from "../../src/corelib/zip/inflation.ts";

const repeats = fc.tuple(fc.uint8Array({ minLength: 1, maxLength: 300, size: "max" }), fc.nat(40_000));
const pieces = fc.array(
  repeats.map(([pattern, length]) => Buffer.alloc(length, pattern)),
  { maxLength: 5 },
);
const level = fc.integer({ min: -1, max: 9 });
const size = fc.integer({ min: 1, max: 700 });
const RUNS = { numRuns: 40 };

function unpack(bytes, isBare, step, room) {
  const [stream, output, parts] = [new Inflation(isBare), new Uint8Array(room), []];
  let at = 0;
  do {
    stream.advance(bytes.subarray(at, at + step), output);
    at += stream.read;
    parts.push(output.slice(0, stream.written));
  } while (stream.state === "running" && stream.read + stream.written > 0);
  return { plain: Buffer.concat(parts), unread: bytes.length - at, state: stream.state };
}

test("what zlib packs is unpacked, and what follows it is left unread", () => {
  const property = fc.property(pieces, level, fc.boolean(), size, size, (all, level, isBare, step, room) => {
    const text = Buffer.concat(all);
    const packed = (isBare ? deflateRawSync : deflateSync)(text, { level });
    const { plain, ...rest } = unpack(Buffer.concat([packed, Buffer.alloc(9)]), isBare, step, room);
    expect({ isSame: plain.equals(text), ...rest }).toEqual({ isSame: true, unread: 9, state: "finished" });
  });
  fc.assert(property, RUNS);
});

test("zlib unpacks what is packed, through flushes and changes of level", () => {
  const flushes = fc.infiniteStream(fc.constantFrom(FLUSH.none, FLUSH.sync, FLUSH.full, "level"));
  const property = fc.property(pieces, level, fc.boolean(), flushes, (all, level, isBare, flushes) => {
    const stream = new Deflation(level, isBare);
    for (const piece of all) {
      const flush = flushes.next().value;
      if (flush === "level") stream.setLevel(piece.length % 10);
      stream.write(piece, flush === "level" ? FLUSH.none : flush);
    }
    stream.write(new Uint8Array(), FLUSH.finish);
    const output = new Uint8Array(300_000);
    const packed = output.subarray(0, stream.read(output));
    expect((isBare ? inflateRawSync : inflateSync)(packed).equals(Buffer.concat(all))).toBe(true);
  });
  fc.assert(property, RUNS);
});

test("a damaged stream never finishes with other bytes", () => {
  const text = Buffer.from(Array.from({ length: 200 }, (_, index) => index ** 3).join());
  const packed = deflateSync(text);
  for (let at = 0; at < packed.length; at += 3) {
    try {
      const { state, plain } = unpack(packed.with(at, packed[at] ^ 0x11), false, 64, 64);
      expect(state !== "finished" || plain.equals(text)).toBe(true);
    } catch (error) {
      expect(error).toBeInstanceOf(DamagedData);
    }
  }
});
