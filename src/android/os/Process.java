package android.os;

import android.internal.Simulator;
import java.util.HashMap;

/** One app's process, with fixed ids. A priority is kept, but the scheduler gives every thread equal turns. */
public class Process {
    public static final int THREAD_PRIORITY_URGENT_AUDIO = -19, THREAD_PRIORITY_AUDIO = -16, THREAD_PRIORITY_VIDEO = -10,
        THREAD_PRIORITY_URGENT_DISPLAY = -8, THREAD_PRIORITY_DISPLAY = -4, THREAD_PRIORITY_FOREGROUND = -2,
        THREAD_PRIORITY_MORE_FAVORABLE = -1, THREAD_PRIORITY_DEFAULT = 0, THREAD_PRIORITY_LESS_FAVORABLE = 1,
        THREAD_PRIORITY_BACKGROUND = 10, THREAD_PRIORITY_LOWEST = 19;
    public static final int INVALID_UID = -1, ROOT_UID = 0, SYSTEM_UID = 1000, PHONE_UID = 1001, SHELL_UID = 2000,
        FIRST_APPLICATION_UID = 10000, LAST_APPLICATION_UID = 19999;
    public static final int SIGNAL_QUIT = 3, SIGNAL_KILL = 9, SIGNAL_USR1 = 10;

    private static final int PID = 4000;
    private static final int HIGHEST_PRIORITY = -20;
    private static final HashMap<Integer, Integer> PRIORITIES = new HashMap<>();

    public static final int myPid() { return PID; }
    public static final int myTid() { return PID + Simulator.threadNumber(); }
    public static final int myUid() { return FIRST_APPLICATION_UID; }
    public static String myProcessName() { return "app"; }
    public static final boolean is64Bit() { return true; }
    public static final boolean isIsolated() { return false; }
    public static boolean isApplicationUid(int uid) { return uid >= FIRST_APPLICATION_UID && uid <= LAST_APPLICATION_UID; }
    public static long getStartUptimeMillis() { return 0; }
    public static long getStartElapsedRealtime() { return 0; }

    public static final void setThreadPriority(int priority) { setThreadPriority(0, priority); }

    /** The id 0 is the caller's. */
    public static final void setThreadPriority(int tid, int priority) {
        synchronized (PRIORITIES) {
            PRIORITIES.put(tid == 0 ? myTid() : tid, Math.max(HIGHEST_PRIORITY, Math.min(priority, THREAD_PRIORITY_LOWEST)));
        }
    }

    public static final int getThreadPriority(int tid) {
        synchronized (PRIORITIES) {
            return PRIORITIES.getOrDefault(tid == 0 ? myTid() : tid, THREAD_PRIORITY_DEFAULT);
        }
    }

    /** An app may kill only itself. The status is the one that a shell gives for that signal. */
    public static final void killProcess(int pid) {
        if (pid == PID) Runtime.getRuntime().halt(128 + SIGNAL_KILL);
    }
}
