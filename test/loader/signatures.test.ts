// Java that is compiled against a dex, or that stands in for a class of the JDK.
import { expect, test } from "vitest";
import { writeDex } from "../../src/dex/writer/write-dex.ts";
import { Program } from "../../src/loader/program.ts";
import { describeWithJdk, runJava } from "../support/jdk.ts";

const LIBRARY = `package shop;
  import java.lang.annotation.*;
  import java.util.*;
  public class Shelf<T extends Comparable<T>> implements Comparable<Shelf<T>> {
    public static final int LATE = Integer.parseInt("4"), SIZE = 3;
    public static final long BIG = -5_000_000_000L;
    public static final double HALF = 0.5;
    public static final String NAME = "sh\\u00e9lf\\0";
    public final List<T> items = new ArrayList<>();
    public enum Kind { WOOD, STEEL }
    @Retention(RetentionPolicy.RUNTIME) public @interface Tag { Kind kind() default Kind.STEEL; int[] sizes() default { 1 }; }
    public interface Visitor<T, R> { R visit(T item) throws java.io.IOException; default String name() { return "visitor"; } }
    public class Slot { public T first() { return items.get(0); } }
    @SafeVarargs public final Shelf<T> with(T... more) { items.addAll(Arrays.asList(more)); return this; }
    public <R> R accept(Visitor<T, R> visitor) throws java.io.IOException { return visitor.visit(items.get(0)); }
    public int compareTo(Shelf<T> other) { return 0; }
  }`;

describeWithJdk("Java compiles against", () => {
  test("a dex, with its generic types, nested classes, constants and annotations", () => {
    const dex = {
      name: "shop.dex",
      content: writeDex(new Program([{ name: "Shelf.java", content: LIBRARY }]).ownClasses())[0],
    };
    const driver = `import shop.Shelf;
      @Shelf.Tag public class Main {
        public static void main(String[] args) {
          Shelf<String> shelf = new Shelf<String>().with("one", "two");
          try { int length = shelf.accept(item -> item.length()); System.out.println(length); } catch (java.io.IOException e) {}
          switch (shelf.new Slot().first().length()) { case Shelf.SIZE -> System.out.println(Shelf.LATE + " " + Shelf.BIG + " " + Shelf.HALF + " " + Shelf.NAME.length()); }
          switch (Main.class.getAnnotation(Shelf.Tag.class).kind()) { case STEEL -> System.out.println(shelf.compareTo(shelf)); default -> {} }
        }
      }`;
    expect(runJava(driver, { libraries: [dex] }).stdout).toBe("3\n4 -5000000000 0.5 6\n0\n");
  });

  test("smali whose signatures name a class that is missing, and its synthetic methods", () => {
    const content = `.class public LWidget;\n.super Ljava/lang/Object;
      .method public static size(Landroid/view/View;)I\n.locals 1\nconst/4 v0, 1\nreturn v0\n.end method
      .method public static synthetic size(Ljava/lang/String;)I\n.locals 1\nconst/4 v0, 2\nreturn v0\n.end method`;
    const driver = `public class Main { public static void main(String[] args) { System.out.println(Widget.size("")); } }`;
    expect(runJava(driver, { libraries: [{ name: "Widget.smali", content }] }).stdout).toBe("2\n");
  });

  test("the JDK, while a stub stands in for one of its classes", () => {
    const sources = {
      "InetAddress.java": `package java.net; public class InetAddress { public static InetAddress getByName(String name) { return new InetAddress(); } public String getHostName() { return "stub"; } }`,
      "Main.java": `public class Main { public static void main(String[] args) throws Exception { System.out.println(java.net.InetAddress.getByName("x").getHostName()); } }`,
    };
    expect(runJava(sources).stdout).toBe("stub\n");
  });
});
