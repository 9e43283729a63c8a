// Each pass has a table of cases in passes/, and passes/harness.ts says how they are run.
import { describe } from "vitest";

describe.each([
  "constant-folding",
  "simplification",
  "dead-code",
  "value-numbering",
  "loop-invariants",
  "bounds-checks",
  "loads-and-stores",
  "hierarchy-guards",
  "type-propagation",
])("%s", async (pass) => {
  await import(`./passes/${pass}.ts`);
});
