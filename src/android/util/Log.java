package android.util;

import android.internal.Simulator;
import java.io.PrintWriter;
import java.io.StringWriter;

/** Writes each line to stderr, as "D/Tag: text". */
public final class Log {
    public static final int VERBOSE = 2, DEBUG = 3, INFO = 4, WARN = 5, ERROR = 6, ASSERT = 7;

    private Log() {}

    public static int v(String tag, String message) { return println(VERBOSE, tag, message); }
    public static int v(String tag, String message, Throwable thrown) { return print(VERBOSE, tag, message, thrown); }
    public static int d(String tag, String message) { return println(DEBUG, tag, message); }
    public static int d(String tag, String message, Throwable thrown) { return print(DEBUG, tag, message, thrown); }
    public static int i(String tag, String message) { return println(INFO, tag, message); }
    public static int i(String tag, String message, Throwable thrown) { return print(INFO, tag, message, thrown); }
    public static int w(String tag, String message) { return println(WARN, tag, message); }
    public static int w(String tag, String message, Throwable thrown) { return print(WARN, tag, message, thrown); }
    public static int e(String tag, String message) { return println(ERROR, tag, message); }
    public static int e(String tag, String message, Throwable thrown) { return print(ERROR, tag, message, thrown); }
    public static int wtf(String tag, String message) { return println(ASSERT, tag, message); }
    public static int wtf(String tag, String message, Throwable thrown) { return print(ASSERT, tag, message, thrown); }
    public static int w(String tag, Throwable thrown) { return println(WARN, tag, getStackTraceString(thrown)); }
    public static int wtf(String tag, Throwable thrown) { return print(ASSERT, tag, thrown.getMessage(), thrown); }

    /** As on a phone, this only advises the caller: a message of any level is written. */
    public static boolean isLoggable(String tag, int level) { return level >= INFO; }

    public static String getStackTraceString(Throwable thrown) {
        if (thrown == null) return "";
        StringWriter text = new StringWriter();
        thrown.printStackTrace(new PrintWriter(text));
        return text.toString();
    }

    public static int println(int priority, String tag, String message) {
        if (message == null) throw new NullPointerException("println needs a message");
        char letter = priority < VERBOSE || priority > ASSERT ? '?' : "VDIWEF".charAt(priority - VERBOSE);
        String prefix = letter + "/" + (tag == null ? "" : tag) + ": ";
        String lines = message.endsWith("\n") ? message.substring(0, message.length() - 1) : message;
        String text = prefix + lines.replace("\n", "\n" + prefix) + "\n";
        Simulator.log(text);
        return text.length();
    }

    private static int print(int priority, String tag, String message, Throwable thrown) {
        return println(priority, tag, message + "\n" + getStackTraceString(thrown));
    }
}
