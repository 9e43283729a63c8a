// Programs with several threads and no race. Each thread runs a generated program in classes of its own, and adds its
// checksums to one total under a lock. A sum does not depend on the order, so neither does the output.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { programs } from "./programs.ts";

const TALLY = readFileSync(new URL("tally.smali", import.meta.url), "utf8");
const PRINT = "invoke-virtual {v0, v1}, Ljava/io/PrintStream;->println(I)V";

function threadOf(program, index) {
  const names = [...program.matchAll(/^\.class .* L(\w+);$/gm)].map(([, name]) => name);
  const renamed = program.replace(new RegExp(`L(${names.join("|")});`, "g"), `L$1_${index};`);
  return `${renamed.replace(PRINT, "invoke-static {v1}, LTally;->add(I)V")}
    .class public LWorker${index};
    .super LWorker;
    .method work()V
      .locals 1
      const/4 v0, 0
      invoke-static {v0}, LMain_${index};->main([Ljava/lang/String;)V
      return-void
    .end method`;
}

function write(parts) {
  const each = (line) => parts.map((_, index) => line(index)).join("\n");
  return `${parts.map(threadOf).join("\n")}
    ${TALLY}
    .class public LStart;
    .super Ljava/lang/Object;
    .method public static main([Ljava/lang/String;)V
      .locals ${parts.length}
      ${each((index) => `new-instance v${index}, LWorker${index};\ninvoke-direct {v${index}}, LWorker${index};-><init>()V`)}
      ${each((index) => `invoke-virtual {v${index}}, LWorker;->start()V`)}
      const/16 v0, ${parts.length}
      invoke-static {v0}, LTally;->printWhenDone(I)V
      return-void
    .end method`;
}

/** Their main class is Start. */
export const threadedPrograms = fc.array(programs, { minLength: 2, maxLength: 3 }).map(write);
