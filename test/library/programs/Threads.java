import java.util.*;
import java.util.concurrent.*;

// Thread and ThreadGroup.
public class Threads {
    static final InheritableThreadLocal<String> FAMILY = new InheritableThreadLocal<>() {
        @Override protected String childValue(String parents) { return parents + "+"; }
    };

    static void finish(Thread thread) throws InterruptedException {
        thread.start();
        thread.join();
    }

    static void awaitInterrupt() {
        try {
            new CountDownLatch(1).await();
        } catch (InterruptedException expected) {}
    }

    public static void main(String[] args) throws Exception {
        Thread main = Thread.currentThread();
        ThreadGroup home = main.getThreadGroup();
        Show.all(home, home.getParent(), home.getParent().getParent(), main.getUncaughtExceptionHandler() == home);

        ThreadGroup outer = new ThreadGroup("outer") {
            @Override public void uncaughtException(Thread thread, Throwable thrown) {
                Show.all("outer", thread.getName(), thrown);
                super.uncaughtException(thread, thrown);
            }
        };
        ThreadGroup inner = new ThreadGroup(outer, "inner");
        outer.setMaxPriority(4);
        inner.setMaxPriority(9);
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> Show.all("default", thread.isAlive()));
        Thread failing = new Thread(inner, () -> { throw new IllegalStateException("lost"); }, "failing", 1 << 20);
        failing.setPriority(10);
        Show.all(inner, failing.getPriority(), outer.parentOf(inner), inner.parentOf(outer), outer.activeGroupCount());
        finish(failing);
        Show.all(failing.getThreadGroup(), failing.getUncaughtExceptionHandler(), failing.getStackTrace());

        Thread first = new Thread(outer, Threads::awaitInterrupt), second = new Thread(inner, Threads::awaitInterrupt);
        first.start();
        second.start();
        while (second.getState() != Thread.State.WAITING) Thread.yield();
        Thread[] found = new Thread[3];
        Show.all(outer.activeCount(), outer.enumerate(found, false), found[0].getName(), Thread.enumerate(new Thread[2]));
        Show.all(Arrays.stream(Thread.getAllStackTraces().get(second)).anyMatch(at -> at.getMethodName().equals("awaitInterrupt")));
        outer.interrupt();
        first.join();
        second.join();
        Show.all(outer.activeCount(), outer.enumerate(new ThreadGroup[4]));
        inner.list();
        Show.failures(first::start, () -> new Thread((String) null), () -> new ThreadGroup(null, "orphan"));

        FAMILY.set("main");
        Runnable show = () -> Show.all(FAMILY.get());
        Thread child = new Thread(() -> {
            show.run();
            Show.failures(() -> finish(new Thread(show)));
        });
        FAMILY.set("later");
        finish(child);
        finish(new Thread(null, show, "stranger", 0, false));

        Show.all(main.getContextClassLoader() == ClassLoader.getSystemClassLoader());
        main.setContextClassLoader(null);
        Show.all(main.getContextClassLoader(), new Thread().getContextClassLoader());

        Runtime.getRuntime().addShutdownHook(new Thread(() -> Show.failures(main::join)));
    }
}
