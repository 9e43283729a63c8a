import java.util.concurrent.locks.ReentrantLock;

/** Main waits for a lock that a sleeper keeps. With an argument the sleeper keeps waking, so it is no deadlock. */
public class Hangs {
  public static void main(String[] args) throws Exception {
    ReentrantLock lock = new ReentrantLock();
    new Thread(() -> {
      lock.lock();
      while (true) java.util.concurrent.locks.LockSupport.parkNanos(args.length > 0 ? 1_000_000 : Long.MAX_VALUE);
    }, "keeper").start();
    Thread.sleep(1);
    lock.lock();
  }
}
