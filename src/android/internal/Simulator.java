package android.internal;

/** What these classes need of the run. The bodies are in corelib/jdk/android.ts. Times are those of System.nanoTime. */
public final class Simulator {
    public static final long NANOS_PER_MILLI = 1_000_000;
    public static final long NEVER = Long.MAX_VALUE;

    private Simulator() {}

    /** Writes to the run's own stderr, since System.setErr does not move a phone's log either. */
    public static native void log(String text);

    public static native Thread mainThread();

    /** Counts the threads in the order of their start, from 0. */
    public static native int threadNumber();

    public static native long threadNanos();

    /** From now on the main thread delivers messages, also when the program does not tell it to. */
    public static native void useMainLooper();

    /** Waits for a signal, or until the time. Gives false, to the main thread only, once no thread has work left. */
    public static native boolean awaitSignal(Object queue, long until);

    /** Wakes the thread that waits on the queue. If none does, the next wait ends at once. */
    public static native void signal(Object queue);

    public static native long nextVsync();

    /** Gives the time of the latest vsync, to which this thread's work belongs until endFrame. */
    public static native long beginFrame();

    public static native void endFrame();

    /** The classes here do not ask SystemClock, which a user's stub may have replaced. */
    public static long uptimeMillis() {
        return System.nanoTime() / NANOS_PER_MILLI;
    }

    /** Programs write Long.MAX_VALUE for a delay with no end, so the sum must not overflow. */
    public static long uptimeAfter(long delayMillis) {
        long now = uptimeMillis();
        return now + Math.min(Math.max(delayMillis, 0), NEVER - now);
    }

    public static long nanosOf(long millis) {
        return millis >= NEVER / NANOS_PER_MILLI ? NEVER : Math.max(millis, 0) * NANOS_PER_MILLI;
    }
}
