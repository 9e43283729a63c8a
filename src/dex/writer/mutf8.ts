import { ByteWriter } from "./byte-writer.ts";

/** Modified UTF-8: each UTF-16 unit on its own, and NUL in two bytes. */
export function modifiedUtf8(text: string): Uint8Array {
  const out = new ByteWriter();
  const continuation = (bits: number): number => 0x80 | (bits & 0x3f);
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (unit > 0 && unit < 0x80) out.u8(unit);
    else if (unit < 0x800) out.u8(0xc0 | (unit >> 6)).u8(continuation(unit));
    else
      out
        .u8(0xe0 | (unit >> 12))
        .u8(continuation(unit >> 6))
        .u8(continuation(unit));
  }
  return out.bytes;
}
