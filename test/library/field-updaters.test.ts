import { expect, test } from "vitest";
import { describeWithJdk, runJava } from "../support/jdk.ts";

describeWithJdk("a field updater", () => {
  test("reaches another class's field only where Java's code could", () => {
    const { stdout } = runJava(`import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
      class Other { private volatile int hidden; volatile int shared; }
      public class Main {
        static class Nested { private volatile int hidden; }
        public static void main(String[] args) {
          System.out.println(AtomicIntegerFieldUpdater.newUpdater(Other.class, "shared").addAndGet(new Other(), 1));
          System.out.println(AtomicIntegerFieldUpdater.newUpdater(Nested.class, "hidden").addAndGet(new Nested(), 2));
          try {
            AtomicIntegerFieldUpdater.newUpdater(Other.class, "hidden");
          } catch (RuntimeException e) {
            System.out.println(e.getCause().getClass().getName());
          }
        }
      }`);
    expect(stdout).toBe("1\n2\njava.lang.IllegalAccessException\n");
  });
});
