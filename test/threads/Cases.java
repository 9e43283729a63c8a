import java.util.ArrayList;
import java.util.List;

// Each case is a method, named by the first argument.
public class Cases {
    interface Body { void run() throws Exception; }

    static Thread start(String name, Body body) {
        Thread thread = new Thread(() -> {
            try {
                body.run();
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        }, name);
        thread.start();
        return thread;
    }

    static final Object first = new Object(), second = new StringBuilder();
    static volatile boolean flag;
    static int count;

    static void lockOrder() throws Exception {
        start("left", () -> { synchronized (first) { Thread.sleep(5); synchronized (second) { count++; } } });
        start("right", () -> { synchronized (second) { Thread.sleep(5); synchronized (first) { count++; } } });
    }

    static class Hen { static { nap(); new Egg(); } }
    static class Egg { static { nap(); new Hen(); } }

    static void nap() {
        try {
            Thread.sleep(5);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    static void classOrder() {
        start("hen", () -> new Hen());
        start("egg", () -> new Egg());
    }

    static class Looping {
        static int value;
        // It links the instruction in `peek` while the class is half made.
        static { value = peek() + 1; nap(); value += 41; }
    }

    static int peek() { return Looping.value; }

    static void halfInitialized() throws Exception {
        Thread maker = start("maker", () -> peek());
        Thread.sleep(1);
        System.out.println(peek());
        maker.join();
    }

    static void greedyHolder() throws Exception {
        start("holder", () -> { while (!flag) synchronized (first) { Thread.sleep(1); } });
        Thread.sleep(3);
        synchronized (first) { flag = true; }
        System.out.println("got it");
    }

    static void contended() throws Exception {
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < 4; i++) threads.add(start("adder", () -> {
            for (int round = 0; round < 3000; round++) synchronized (first) { int old = count; for (int spin = 0; spin < 9; spin++) flag = !flag; count = old + 1; }
        }));
        for (Thread thread : threads) thread.join();
        System.out.println(count);
    }

    static int dive(int depth) {
        try {
            return dive(depth + 1);
        } catch (StackOverflowError e) {
            return depth;
        }
    }

    static int fromDepth(int depth) throws Exception {
        if (depth > 0) return fromDepth(depth - 1);
        start("diver", () -> count = dive(0)).join();
        return count;
    }

    static void ownStacks() throws Exception {
        System.out.println(fromDepth(0) == fromDepth(200));
    }

    static void manyThreads() throws Exception {
        int started = 0;
        try {
            for (;; started++) start("sleeper", () -> Thread.sleep(60_000));
        } catch (OutOfMemoryError e) {
            System.out.println(started);
        }
    }

    static void race() throws Exception {
        StringBuilder order = new StringBuilder();
        List<Thread> threads = new ArrayList<>();
        for (char name = 'a'; name < 'e'; name++) {
            char own = name;
            threads.add(start("racer", () -> { for (int i = 0; i < 3; i++) { order.append(own); Thread.yield(); } }));
        }
        for (Thread thread : threads) thread.join();
        System.out.println(order);
    }

    static int $noinline$missing() { return flag ? 1 : 0; }

    static void frame() throws Exception {
        start("worker", () -> { for (int i = 0; i < 50; i++) $noinline$missing(); }).join();
    }

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "lockOrder" -> lockOrder();
            case "classOrder" -> classOrder();
            case "halfInitialized" -> halfInitialized();
            case "greedyHolder" -> greedyHolder();
            case "contended" -> contended();
            case "ownStacks" -> ownStacks();
            case "manyThreads" -> manyThreads();
            case "race" -> race();
            default -> Thread.sleep(1000);
        }
    }
}
