// The constants of the binary formats.
import { Flag } from "./rules.ts";

export const MAGIC = "pro\0";
/** Of format 015: the magic, the version and the number of sections, and then a row for each section. */
export const HEADER_BYTES = 12;
export const TABLE_ROW_BYTES = 16;
export const Section = { dexFiles: 0, extraDescriptors: 1, classes: 2, methods: 3 } as const;
export const CacheKind = { missing: 6, megamorphic: 7 } as const;
/** The flags that have a plane in the bitmap, in order. A method is hot by having an entry. */
export const BITMAP_FLAGS = [Flag.startup, Flag.postStartup];
/** ART's limit on the header and the inflated sections together. */
export const MAX_BYTES = 1_500_000;
/** No index reaches it. As a count of type ids, it stands for one that format 010 left unknown. */
export const NO_INDEX = 0xffff;
