// The constants of the binary formats.
import { Flag } from "./rules.ts";

export const MAGIC = "pro\0";
/** Of format 015: the magic, the version and the number of sections, and then a row for each section. */
export const HEADER_BYTES = 12;
export const TABLE_ROW_BYTES = 16;
export const Section = { dexFiles: 0, extraDescriptors: 1, classes: 2, methods: 3 } as const;
export const CacheKind = { missing: 6, megamorphic: 7 } as const;
/**
 * The flags for which the bitmap has a bit per method, in order. Hot is not one: hot methods have a list of their own.
 */
export const BITMAP_FLAGS = [Flag.startup, Flag.postStartup];
/** ART's limit on the header and the inflated sections together. */
export const MAX_BYTES = 1_500_000;
/**
 * It is above every index. As a dex file's number of types it means "unknown", since format 010 does not store that.
 */
export const NO_INDEX = 0xffff;
