package android.os;

import android.internal.Simulator;
import android.util.Printer;

public final class Looper {
    private static final Looper MAIN = new Looper(Simulator.mainThread());
    private static final ThreadLocal<Looper> OF_OTHER_THREADS = new ThreadLocal<>();

    private final MessageQueue queue = new MessageQueue();
    private final Thread thread;
    private boolean isPrepared;
    private boolean mayQuit;
    private volatile Printer logging;

    private Looper(Thread thread) {
        this.thread = thread;
    }

    public static Looper getMainLooper() { return MAIN; }
    public static Looper myLooper() { return MAIN.isCurrentThread() ? MAIN : OF_OTHER_THREADS.get(); }
    public static MessageQueue myQueue() { return myLooper().getQueue(); }

    /** A main method that is written for a bare runtime prepares its own looper. It gets the main one. */
    public static void prepare() {
        if (myLooper() == null) OF_OTHER_THREADS.set(new Looper(Thread.currentThread()));
        Looper looper = myLooper();
        if (looper.isPrepared) throw new RuntimeException("Only one Looper may be created per thread");
        looper.isPrepared = looper.mayQuit = true;
    }

    public static void prepareMainLooper() {
        if (!MAIN.isCurrentThread()) throw new IllegalStateException("The main Looper has already been prepared.");
        prepare();
        MAIN.mayQuit = false;
    }

    public static void loop() {
        Looper looper = myLooper();
        if (looper == null) throw new RuntimeException("No Looper; Looper.prepare() wasn't called on this thread.");
        while (looper.deliverNext(true)) {}
        // No thread has work left. A phone would wait here for ever, so the run ends.
        if (!looper.queue.isQuitting()) System.exit(0);
    }

    /** The launcher calls this when main has returned. */
    private static void loopUntilRest() {
        while (MAIN.deliverNext(true)) {}
    }

    /** The launcher calls this between two calls of an entry. Messages that never stop coming must not hold up the frames. */
    private static void deliverDue() {
        long end = Simulator.nextVsync();
        while (MAIN.deliverNext(false) && System.nanoTime() < end) {}
    }

    private boolean deliverNext(boolean mayWait) {
        Message message = queue.take(mayWait);
        if (message == null) return false;
        Printer printer = logging;
        if (printer != null) printer.println(">>>>> Dispatching to " + message.target + " " + message.callback + ": " + message.what);
        message.target.dispatchMessage(message);
        if (printer != null) printer.println("<<<<< Finished to " + message.target + " " + message.callback);
        message.clear();
        return true;
    }

    public MessageQueue getQueue() {
        if (this == MAIN) Simulator.useMainLooper();
        return queue;
    }

    public Thread getThread() { return thread; }
    public boolean isCurrentThread() { return Thread.currentThread() == thread; }
    public void setMessageLogging(Printer printer) { logging = printer; }
    public void quit() { quitAfter(Long.MIN_VALUE); }
    public void quitSafely() { quitAfter(System.nanoTime()); }

    private void quitAfter(long time) {
        if (!mayQuit) throw new IllegalStateException("Main thread not allowed to quit.");
        queue.quit(time);
    }

    @Override
    public String toString() {
        return "Looper (" + thread.getName() + ", tid " + thread.getId() + ") {" + Integer.toHexString(hashCode()) + "}";
    }
}
