import { expect, test } from "vitest";
import { describeWithJdk, JDK_RELEASE, runJava } from "../support/jdk.ts";

const run = (body) => runJava(`public class Main { public static void main(String[] a) throws Exception { ${body} } }`);

describeWithJdk("Thread", () => {
  test("dumps its stack", () => {
    const { stderr } = run("Thread.dumpStack();");
    expect(stderr).toMatch(/^java.lang.Exception: Stack trace\n\tat java.lang.Thread.dumpStack.*\n\tat Main.main/);
  });

  test.skipIf(JDK_RELEASE < 19)("sleeps for a Duration, unless it is negative", () => {
    const { stdout } = run(`
      for (long time : new long[] {1234, -1234}) {
        java.time.Duration duration = java.time.Duration.ofMillis(time);
        long start = System.nanoTime();
        Thread.sleep(duration);
        System.out.println((System.nanoTime() - start) / 1_000_000);
      }`);
    expect(stdout).toBe("1234\n0\n");
  });

  test("stops the run if it polls for a thread that it has buried", () => {
    const body = `
      Thread main = Thread.currentThread();
      new Thread(Thread::getAllStackTraces) {
        public int hashCode() {
          while (main.isAlive()) java.util.concurrent.locks.LockSupport.parkNanos(1_000_000);
          return 0;
        }
      }.start();
      Thread.sleep(5);`;
    expect(() => run(body)).toThrow(/^waiting for thread "main" in a call from /);
  });

  test("is found deadlocked, though a Cleaner's thread waits too", () => {
    const { status, report } = run("java.lang.ref.Cleaner.create(); Thread.currentThread().join();");
    expect(status).toBe(3);
    expect(JSON.stringify(report.outcome)).toContain("deadlock");
  });

  test("names its group until it has ended", () => {
    const { stdout } = run(`
      Thread thread = new Thread(new ThreadGroup("crew"), "mate");
      System.out.println(thread);
      thread.start();
      thread.join();
      System.out.println(thread);`);
    expect(stdout).toBe("Thread[mate,5,crew]\nThread[mate,5,]\n");
  });

  test.skipIf(JDK_RELEASE < 21)("comes from a builder, and is joined for a Duration", () => {
    const { stdout } = run(`
      Thread thread = Thread.ofPlatform().daemon().priority(3).start(java.util.concurrent.locks.LockSupport::park);
      System.out.println(thread + " " + thread.isDaemon());
      for (long time : new long[] {-1, 0, 5}) System.out.println(thread.join(java.time.Duration.ofMillis(time)));
      thread.interrupt();
      System.out.println(thread.join(java.time.Duration.ofDays(1)));`);
    expect(stdout).toBe("Thread[Thread-0,3,main] true\nfalse\nfalse\nfalse\ntrue\n");
  });

  test
    .skipIf(JDK_RELEASE < 21)
    .each(["Thread.startVirtualThread(() -> {})", "java.util.concurrent.Executors.newVirtualThreadPerTaskExecutor()"])(
    "refuses %s",
    (call) => {
      expect(() => run(`${call};`)).toThrow("a virtual thread is unsupported. Android has none");
    },
  );
});
