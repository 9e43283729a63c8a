import java.lang.ref.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.stream.*;

// Fork and join, timers, synchronizers and reference queues.
public class Coordination {
    static class Fibonacci extends RecursiveTask<Integer> {
        final int n;

        Fibonacci(int n) { this.n = n; }

        @Override protected Integer compute() {
            if (n < 2) return n;
            ForkJoinTask<Integer> other = new Fibonacci(n - 1).fork();
            return new Fibonacci(n - 2).compute() + other.join();
        }
    }

    static long guarded;

    public static void main(String[] args) throws Exception {
        ForkJoinPool forks = new ForkJoinPool(3);
        Show.all(forks.invoke(new Fibonacci(9)), forks.submit(() -> IntStream.range(0, 99).parallel().sum()).get());
        Show.all(IntStream.range(0, 60).boxed().parallel().collect(Collectors.groupingBy(n -> n % 3, Collectors.counting())));
        Show.failures(() -> forks.submit(() -> 1 / args.length).get());
        forks.shutdown();
        Show.all(forks.awaitTermination(1, TimeUnit.MINUTES));

        Executor later = CompletableFuture.delayedExecutor(10, TimeUnit.MILLISECONDS);
        Show.all(CompletableFuture.supplyAsync(() -> 6, later).thenApplyAsync(n -> n * 7).join());
        Show.failures(() -> new CompletableFuture<>().orTimeout(10, TimeUnit.MILLISECONDS).join());

        Timer timer = new Timer();
        Semaphore ticks = new Semaphore(0);
        timer.scheduleAtFixedRate(new TimerTask() { public void run() { ticks.release(); } }, 5, 5);
        ticks.acquire(3);
        timer.cancel();

        ExecutorService pool = Executors.newCachedThreadPool();
        Phaser phaser = new Phaser(4);
        Exchanger<Integer> exchanger = new Exchanger<>();
        ReadWriteLock fair = new ReentrantReadWriteLock(true);
        StampedLock stamped = new StampedLock();
        LongAdder draws = new LongAdder();
        List<Callable<Integer>> parties = new ArrayList<>();
        for (int party = 0; party < 4; party++) {
            int own = party;
            parties.add(() -> {
                for (Lock lock : List.of(fair.writeLock(), stamped.asWriteLock())) {
                    lock.lock();
                    long seen = guarded;
                    Thread.yield();
                    guarded = seen + 1;
                    lock.unlock();
                    draws.add(ThreadLocalRandom.current().nextInt(1, 2));
                    phaser.arriveAndAwaitAdvance();
                }
                return own < 2 ? exchanger.exchange(own) : own;
            });
        }
        for (Future<Integer> result : pool.invokeAll(parties)) Show.all(result.get());
        Show.all(guarded, draws, phaser.getPhase());
        Show.failures(() -> exchanger.exchange(0, 5, TimeUnit.MILLISECONDS));

        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        Reference<Object> reference = new WeakReference<>(pool, queue);
        Show.all(queue.remove(5));
        Future<Boolean> removed = pool.submit(() -> queue.remove() == reference);
        Show.all(reference.enqueue(), removed.get());
        Cleaner.create().register(pool, pool::shutdownNow).clean();
        Show.all(pool.awaitTermination(1, TimeUnit.MINUTES));
    }
}
