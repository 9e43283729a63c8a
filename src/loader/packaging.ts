// The dex files that a phone would have for the program. A real one counts alone, and all other inputs count as one.
import type { Packaging } from "../runtime/environment.ts";
import { CodeLayout } from "./code-layout.ts";
import type { Program } from "./program.ts";
import { TypeIds } from "./type-ids.ts";

export function packagingOf(program: Program, layoutSeed: number): Packaging {
  const [layout, typeIds] = [new CodeLayout(program, layoutSeed), new TypeIds(program)];
  return {
    addressOf: (holder, method) => layout.addressOf(holder, method),
    names: (holder, descriptor) => typeIds.has(holder, descriptor),
  };
}
