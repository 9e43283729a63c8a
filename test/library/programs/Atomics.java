import java.lang.invoke.*;
import java.nio.ByteOrder;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.stream.*;

public class Atomics {
    volatile long total;
    byte small;
    static int flags;

    public static void main(String[] args) throws Exception {
        AtomicLong counter = new AtomicLong(-1);
        AtomicLongArray cells = new AtomicLongArray(2);
        AtomicReference<String> state = new AtomicReference<>("");
        LongAdder adder = new LongAdder();
        Map<Integer, Integer> map = new ConcurrentHashMap<>(), sorted = new ConcurrentSkipListMap<>();
        for (int i = 0; i < 40; i++) {
            cells.addAndGet(i % 2, counter.addAndGet(1L << 31));
            state.updateAndGet(text -> text.length() < 3 ? text + "x" : "");
            adder.add(i);
            map.merge(i % 17, i, Integer::sum);
            sorted.put(-i % 5, i);
        }
        Show.all(counter, counter.compareAndExchange(1, 2), cells, state, adder, map, sorted);

        Atomics object = new Atomics();
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        VarHandle small = lookup.findVarHandle(Atomics.class, "small", byte.class);
        VarHandle flags = lookup.findStaticVarHandle(Atomics.class, "flags", int.class);
        VarHandle view = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
        byte[] bytes = new byte[10];
        view.set(bytes, 1, 0x0102030405060708L);
        small.getAndAdd(object, (byte) 100);
        Show.all(small.getAndAdd(object, (byte) 100), object.small, (long) flags.getAndBitwiseOr(5), flags.get());
        Show.all(bytes, view.get(bytes, 2), AtomicLongFieldUpdater.newUpdater(Atomics.class, "total").addAndGet(object, 9));
        Show.failures(() -> flags.set(1L), () -> flags.set("text"), () -> small.get("text"), () -> small.get(), () -> cells.get(2));

        ReentrantLock lock = new ReentrantLock();
        lock.lock();
        Show.all(lock.tryLock(), lock.getHoldCount(), lock.newCondition().await(2, TimeUnit.MILLISECONDS));
        ThreadLocal<Integer> local = ThreadLocal.withInitial(() -> 4);
        local.set(local.get() + 1);
        Show.all(local.get(), new ConcurrentLinkedQueue<>(List.of(1, 2)).poll());

        CompletableFuture<Integer> future = new CompletableFuture<>(), next = future.thenApply(n -> n + 1);
        future.complete(1);
        Show.all(next.get(), IntStream.range(0, 50).parallel().map(n -> n % 7).distinct().boxed().toList());
        Show.all(new ForkJoinPool(2).submit(() -> 7).get(), ForkJoinPool.commonPool().submit(() -> {}).get());

        Thread unstarted = new Thread();
        unstarted.setPriority(Thread.MAX_PRIORITY);
        unstarted.join();
        Show.all(unstarted.getPriority(), unstarted.getState(), Thread.currentThread().getState());
        Show.failures(() -> unstarted.setPriority(11), () -> unstarted.join(-1));
        unstarted.join(60_000);
        long start = System.nanoTime();
        Thread.currentThread().join(20);
        Show.all(System.nanoTime() - start >= 20_000_000, Thread.activeCount() > 0);
    }
}
