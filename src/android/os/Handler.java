package android.os;

import android.internal.Simulator;

public class Handler {
    public interface Callback {
        boolean handleMessage(Message message);
    }

    private final Looper looper;
    private final MessageQueue queue;
    private final Callback callback;
    private boolean isAsynchronous;

    public Handler() { this(currentLooper(), null); }
    public Handler(Callback callback) { this(currentLooper(), callback); }
    public Handler(Looper looper) { this(looper, null); }

    public Handler(Looper looper, Callback callback) {
        this.looper = looper;
        this.queue = looper.getQueue();
        this.callback = callback;
    }

    private static Looper currentLooper() {
        Looper looper = Looper.myLooper();
        if (looper != null) return looper;
        throw new RuntimeException(
            "Can't create handler inside thread " + Thread.currentThread() + " that has not called Looper.prepare()");
    }

    public static Handler createAsync(Looper looper) { return createAsync(looper, null); }

    public static Handler createAsync(Looper looper, Callback callback) {
        Handler handler = new Handler(looper, callback);
        handler.isAsynchronous = true;
        return handler;
    }

    public final Looper getLooper() { return looper; }

    public void handleMessage(Message message) {}

    public void dispatchMessage(Message message) {
        if (message.callback != null) message.callback.run();
        else if (callback == null || !callback.handleMessage(message)) handleMessage(message);
    }

    public String getMessageName(Message message) {
        return message.callback != null ? message.callback.getClass().getName() : "0x" + Integer.toHexString(message.what);
    }

    public final Message obtainMessage() { return Message.obtain(this); }
    public final Message obtainMessage(int what) { return Message.obtain(this, what); }
    public final Message obtainMessage(int what, Object obj) { return Message.obtain(this, what, obj); }
    public final Message obtainMessage(int what, int arg1, int arg2) { return Message.obtain(this, what, arg1, arg2); }
    public final Message obtainMessage(int what, int arg1, int arg2, Object obj) { return Message.obtain(this, what, arg1, arg2, obj); }

    public final boolean post(Runnable task) { return postDelayed(task, null, 0); }
    public final boolean postDelayed(Runnable task, long delayMillis) { return postDelayed(task, null, delayMillis); }
    public final boolean postDelayed(Runnable task, Object token, long delayMillis) { return sendMessageDelayed(carrying(task, token), delayMillis); }
    public final boolean postAtTime(Runnable task, long uptimeMillis) { return postAtTime(task, null, uptimeMillis); }
    public final boolean postAtTime(Runnable task, Object token, long uptimeMillis) { return sendMessageAtTime(carrying(task, token), uptimeMillis); }
    public final boolean postAtFrontOfQueue(Runnable task) { return sendMessageAtFrontOfQueue(carrying(task, null)); }

    public final boolean sendEmptyMessage(int what) { return sendMessage(obtainMessage(what)); }
    public final boolean sendEmptyMessageDelayed(int what, long delayMillis) { return sendMessageDelayed(obtainMessage(what), delayMillis); }
    public final boolean sendEmptyMessageAtTime(int what, long uptimeMillis) { return sendMessageAtTime(obtainMessage(what), uptimeMillis); }
    public final boolean sendMessage(Message message) { return sendMessageDelayed(message, 0); }
    public final boolean sendMessageDelayed(Message message, long delayMillis) { return sendMessageAtTime(message, Simulator.uptimeAfter(delayMillis)); }
    public boolean sendMessageAtTime(Message message, long uptimeMillis) { return send(message, uptimeMillis, Simulator.nanosOf(uptimeMillis)); }
    public final boolean sendMessageAtFrontOfQueue(Message message) { return send(message, 0, -1); }

    /** For Choreographer. It is no part of Android's API, hence the name that no subclass will have. */
    public final boolean post$atNanos(Runnable task, long due) { return send(carrying(task, null), due / Simulator.NANOS_PER_MILLI, due); }

    public final boolean hasMessages(int what) { return hasMessages(what, null); }
    public final boolean hasMessages(int what, Object obj) { return queue.has(messages(what, obj)); }
    public final boolean hasCallbacks(Runnable task) { return queue.has(posts(task, null)); }
    public final void removeMessages(int what) { removeMessages(what, null); }
    public final void removeMessages(int what, Object obj) { queue.remove(messages(what, obj)); }
    public final void removeCallbacks(Runnable task) { removeCallbacks(task, null); }
    public final void removeCallbacks(Runnable task, Object token) { queue.remove(posts(task, token)); }
    public final void removeCallbacksAndMessages(Object token) { queue.remove(message -> owns(message, token)); }

    /** A posted task has the code 0, so removeMessages(0) removes it, as on a phone. */
    private MessageQueue.Filter messages(int what, Object obj) {
        return message -> message.what == what && owns(message, obj);
    }

    private MessageQueue.Filter posts(Runnable task, Object token) {
        return message -> task != null && message.callback == task && owns(message, token);
    }

    private boolean owns(Message message, Object token) {
        return message.target == this && (token == null || message.obj == token);
    }

    private Message carrying(Runnable task, Object token) {
        Message message = Message.obtain(this, task);
        message.obj = token;
        return message;
    }

    private boolean send(Message message, long when, long due) {
        if (isAsynchronous) message.setAsynchronous(true);
        return queue.add(message, this, when, due);
    }

    @Override
    public String toString() {
        return "Handler (" + getClass().getName() + ") {" + Integer.toHexString(System.identityHashCode(this)) + "}";
    }
}
