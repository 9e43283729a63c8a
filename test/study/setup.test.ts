import { expect, test } from "vitest";
import { describeWithJdk, runJava } from "../support/jdk.ts";

const SOURCE = `
  abstract class Base { int[] data; void fill() { data = new int[] { 5 }; } }
  class Other { static int step = 1; void configure() { step = 10; } }
  public class Main extends Base {
    void prepare() { data = new int[] { 1 }; }
    void needs(int size) {}
    void sum() { System.out.println(data == null ? Other.step : data[0]++); }
  }`;
const run = (setup, entry = "Main.sum") => runJava(SOURCE, { entry, setup, iterations: entry && 2 });

describeWithJdk("--setup", () => {
  test.each([
    ["Main.prepare", "1\n2\n"],
    ["Base.fill", "5\n6\n"],
    ["Other.configure", "10\n10\n"],
  ])("calls %s once, and it is no frame", (setup, printed) => {
    const { stdout, report } = run(setup);
    expect([stdout, report.frames.count]).toEqual([printed, 2]);
  });

  test("is refused with an argument, or without --entry", () => {
    expect(() => run("Main.needs")).toThrow("--setup: LMain;->needs(I)V must take no argument");
    expect(() => runJava(SOURCE, { setup: "Main.prepare" })).toThrow("--setup needs --entry");
  });
});
