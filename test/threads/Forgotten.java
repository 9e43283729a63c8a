import java.util.concurrent.Executors;

/** Never shuts its executor down, so on a JVM it never ends. */
public class Forgotten {
  public static void main(String[] args) {
    Executors.newFixedThreadPool(1).execute(() -> {});
  }
}
