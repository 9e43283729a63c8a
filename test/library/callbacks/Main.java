import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** Two workers take turns from inside each kind of callback. A native that pinned its thread would bury one of them. */
public class Main {
  interface Job { Object run() throws Exception; }

  static final Object turns = new Object();
  static int arrivals;

  /** Each worker needs the other to go on twice, whichever of them came first. */
  public static int meet() {
    synchronized (turns) {
      for (int round = 0; round < 2; round++) {
        int mine = ++arrivals;
        turns.notifyAll();
        try {
          while (mine % 2 == 1 && arrivals == mine) turns.wait();
        } catch (InterruptedException e) { throw new AssertionError(e); }
      }
    }
    return 7;
  }

  static class Polite implements CharSequence {
    public Polite() {}
    public String toString() { return "p" + meet(); }
    public int hashCode() { return meet(); }
    public boolean equals(Object other) { return meet() > 0; }
    public int length() { return meet() - 5; }
    public char charAt(int index) { return (char) ('a' + meet() + index); }
    public CharSequence subSequence(int start, int end) { meet(); return this; }
  }

  static class Made { public Made() { meet(); } }
  static class Hashed { public int hashCode() { return meet(); } }
  static class Named1 { static int value = meet(); }
  static class Named2 { static int value = meet(); }
  static class Read1 { static int value = meet(); }
  static class Read2 { static int value = meet(); }
  enum Kind1 { A; static { meet(); } }
  enum Kind2 { A; static { meet(); } }

  static class Failure extends Exception {
    public Throwable fillInStackTrace() { meet(); return this; }
    public String getMessage() { return "m" + meet(); }
    public Throwable getCause() { meet(); return null; }
  }

  static class Sink extends OutputStream {
    final StringBuilder text = new StringBuilder();
    public void write(int b) { meet(); text.append(b == '\n' ? '|' : (char) b); }
    public void flush() { meet(); }
    public void close() { meet(); }
  }

  static Thread start(String name, Job job, Object[] results, int index) {
    Thread thread = new Thread(() -> {
      try { results[index] = job.run(); } catch (Exception e) { results[index] = e; }
    }, name);
    thread.start();
    return thread;
  }

  static void both(String name, Job job) throws Exception {
    Object[] results = new Object[2];
    Thread first = start("1", job, results, 0), second = start("2", job, results, 1);
    first.join();
    second.join();
    System.out.println(name + ": " + results[0] + " " + results[1]);
  }

  static Class<?> own(String name, boolean initializes) throws Exception {
    return Class.forName("Main$" + name + Thread.currentThread().getName(), initializes, Main.class.getClassLoader());
  }

  /** The job must not get at the object between the holder's two writes. */
  static <T extends Appendable> void held(T target, Job job) throws Exception {
    Thread thread;
    synchronized (target) {
      target.append('<');
      thread = start("1", job, new Object[1], 0);
      Thread.sleep(20);
      target.append('>');
    }
    thread.join();
  }

  @SuppressWarnings({"deprecation", "unchecked", "rawtypes"})
  public static void main(String[] args) throws Exception {
    Polite p = new Polite();
    both("invoke", () -> Main.class.getMethod("meet").invoke(null));
    both("constructor", () -> Made.class.getConstructor().newInstance() != null);
    both("newInstance", () -> Made.class.newInstance() != null);
    both("proxy", () -> ((Job) Proxy.newProxyInstance(Main.class.getClassLoader(), new Class<?>[] {Job.class}, (o, m, a) -> meet())).run());
    both("forName", () -> own("Named", true).getName());
    both("field", () -> own("Read", false).getDeclaredField("value").get(null));
    both("enum", () -> Enum.valueOf((Class) own("Kind", false), "A"));
    both("loader", () -> new ClassLoader() {
      protected Class<?> findClass(String name) { meet(); return Made.class; }
    }.loadClass("Absent"));
    both("toString", () -> new Hashed().toString());
    both("join", () -> String.join(p, p, p) + String.join(p, Arrays.asList(p, p)));
    both("string", () -> "p7".contains(p) + " " + "hi".contentEquals(p) + " " + "xp7".replace(p, p) + CharSequence.compare(p, "hi"));
    both("builder", () -> new StringBuilder(p).append(p).append((Object) p).append(p, 1, 2).insert(0, p).insert(0, (Object) p));
    both("buffer", () -> new StringBuffer(p).append(p).append((Object) p).insert(0, (Object) p));
    both("arrays", () -> {
      Object[] nested = {p, new Object[] {p, new int[] {1}}}, other = {"", new Object[] {"", new int[] {1}}};
      return Arrays.toString(new Object[] {p, 1}) + Arrays.deepToString(nested) + Arrays.deepHashCode(nested) + Objects.deepEquals(nested, other);
    });
    both("sort", () -> {
      Integer[] numbers = {3, 1, 2};
      Arrays.sort(numbers, (a, b) -> meet() * (a - b));
      return Arrays.toString(numbers);
    });
    both("throwable", () -> new RuntimeException(new Failure()).getMessage() + new AssertionError(p).getMessage());
    both("stream", () -> {
      Sink sink = new Sink();
      try (PrintStream stream = new PrintStream(new FilterOutputStream(sink), true)) {
        stream.println(p);
        stream.append(p, 0, 1).printf("%s", p).write('!');
        new Failure().printStackTrace(stream);
      }
      return sink.text;
    });

    StringBuffer buffer = new StringBuffer();
    held(buffer, () -> buffer.append("text"));
    held(buffer, () -> buffer.append(buffer.length()));
    held(buffer, () -> buffer.append(new String(buffer).length()));
    System.out.println(buffer);
    held(System.out, () -> { System.out.println("line"); return null; });

    StringBuilder letters = new StringBuilder();
    PrintStream slow = new PrintStream(new OutputStream() {
      public void write(int b) { Thread.yield(); letters.append((char) b); }
    });
    both("shared", () -> { slow.print("abc"); return slow.printf("%s%s", "ab", "c").checkError(); });
    System.out.println(letters);
  }
}
