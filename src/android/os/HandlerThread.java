package android.os;

public class HandlerThread extends Thread {
    private final int priority;
    private Looper looper;
    private volatile int threadId = -1;

    public HandlerThread(String name) { this(name, Process.THREAD_PRIORITY_DEFAULT); }

    public HandlerThread(String name, int priority) {
        super(name);
        this.priority = priority;
    }

    protected void onLooperPrepared() {}

    @Override
    public void run() {
        threadId = Process.myTid();
        Process.setThreadPriority(priority);
        Looper.prepare();
        synchronized (this) {
            looper = Looper.myLooper();
            notifyAll();
        }
        onLooperPrepared();
        Looper.loop();
        threadId = -1;
    }

    /** Waits until the thread has made its looper. Gives null if the thread is not alive. */
    public Looper getLooper() {
        boolean wasInterrupted = false;
        synchronized (this) {
            while (isAlive() && looper == null) {
                try {
                    wait();
                } catch (InterruptedException e) {
                    wasInterrupted = true;
                }
            }
        }
        if (wasInterrupted) Thread.currentThread().interrupt();
        return isAlive() ? looper : null;
    }

    public int getThreadId() { return threadId; }

    public boolean quit() {
        Looper own = getLooper();
        if (own != null) own.quit();
        return own != null;
    }

    public boolean quitSafely() {
        Looper own = getLooper();
        if (own != null) own.quitSafely();
        return own != null;
    }
}
