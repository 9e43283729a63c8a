package android.os;

import android.internal.Simulator;

/** The virtual clock. The phone booted as the run began, and never sleeps deeply. */
public final class SystemClock {
    private SystemClock() {}

    public static long uptimeMillis() { return Simulator.uptimeMillis(); }
    public static long uptimeNanos() { return System.nanoTime(); }
    public static long elapsedRealtime() { return Simulator.uptimeMillis(); }
    public static long elapsedRealtimeNanos() { return System.nanoTime(); }
    public static long currentThreadTimeMillis() { return Simulator.threadNanos() / Simulator.NANOS_PER_MILLI; }

    /** It fails, since an app has no permission to set the clock. */
    public static boolean setCurrentTimeMillis(long millis) { return false; }

    /** An interrupt does not end the sleep, and is kept for later. */
    public static void sleep(long millis) {
        long end = Simulator.uptimeAfter(millis);
        boolean wasInterrupted = false;
        for (long left = millis; left > 0; left = end - Simulator.uptimeMillis()) {
            try {
                Thread.sleep(left);
            } catch (InterruptedException e) {
                wasInterrupted = true;
            }
        }
        if (wasInterrupted) Thread.currentThread().interrupt();
    }
}
