// Faults that generated programs have shown, each cut down to its cause.
import { expect, test } from "vitest";
import { runSmali } from "../support/run.ts";

const AT_ONCE = { syncJit: true, warmupThreshold: 0, optimizeThreshold: 0 };

/** A program that prints `probe` of each argument. */
const probing = (members, args) => `
  .class public LMain;
  .super Ljava/lang/Object;
  .method public static main([Ljava/lang/String;)V
    .registers 3
    sget-object v0, Ljava/lang/System;->out:Ljava/io/PrintStream;
    ${args
      .map(
        (arg) => `const v1, ${arg}
    invoke-static {v1}, LMain;->$noinline$probe(I)I
    move-result v1
    invoke-virtual {v0, v1}, Ljava/io/PrintStream;->println(I)V`,
      )
      .join("\n")}
    return-void
  .end method
  ${members}`;

function printedBy(smali, options = AT_ONCE) {
  const { stdout, report } = runSmali(smali, options);
  expect(report.cycles.baseline + report.cycles.optimized).toBeGreaterThan(0);
  return stdout.trimEnd().split("\n").map(Number);
}

test("a dense switch can end at the greatest int", () => {
  const probe = `
    .method static $noinline$probe(I)I
      .registers 1
      packed-switch p0, :table
      const/4 p0, 0
      return p0
    :even
      const/4 p0, 2
      return p0
    :odd
      const/4 p0, 1
      return p0
    :table
      .packed-switch 0x7ffffff8
        :even :odd :even :odd :even :odd :even :odd
      .end packed-switch
    .end method`;
  const args = [0, 0x7ffffff7, 0x7ffffff8, 0x7ffffffe, 0x7fffffff, -0x80000000];
  expect(printedBy(probing(probe, args))).toEqual([0, 0, 2, 2, 1, 0]);
});

test("a loop that is never entered may have phis that only feed each other", () => {
  const probe = `
    .method static $noinline$probe(I)I
      .registers 4
      const/4 v0, 0
      const/4 v1, 5
      if-eqz v0, :done
    :again
      move v2, v1
      move v1, p0
      move p0, v2
      if-ne p0, v1, :again
    :done
      return p0
    .end method`;
  expect(printedBy(probing(probe, [3, 4]))).toEqual([3, 4]);
});

test("constants that are different NaNs stay apart, and are folded by their bits", () => {
  const probe = `
    .method static $noinline$probe(I)I
      .registers 3
      const v0, 0x7fc00001
      if-eqz p0, :done
      const v0, 0x7fc00002
      neg-float v0, v0
      if-gtz p0, :done
      add-float v0, v0, v0
    :done
      invoke-static {v0}, Ljava/lang/Float;->floatToRawIntBits(F)I
      move-result v0
      return v0
    .end method`;
  expect(printedBy(probing(probe, [0, 1, -1]))).toEqual([0x7fc00001, 0xffc00002 | 0, 0x7fc00000]);
});
