package android.os;

public final class Message {
    public int what;
    public int arg1;
    public int arg2;
    public Object obj;

    Handler target;
    Runnable callback;
    long when;
    /** The same time in nanoseconds, which orders the queue. A vsync falls between two milliseconds. */
    long due;
    /** Set when it is sent or recycled, and never cleared: there is no pool that would hand the message out again. */
    boolean isInUse;
    Message next;
    private boolean isAsynchronous;

    public static Message obtain() { return new Message(); }
    public static Message obtain(Handler target) { return obtain(target, 0, 0, 0, null); }
    public static Message obtain(Handler target, int what) { return obtain(target, what, 0, 0, null); }
    public static Message obtain(Handler target, int what, Object obj) { return obtain(target, what, 0, 0, obj); }
    public static Message obtain(Handler target, int what, int arg1, int arg2) { return obtain(target, what, arg1, arg2, null); }

    public static Message obtain(Handler target, int what, int arg1, int arg2, Object obj) {
        Message message = new Message();
        message.target = target;
        message.what = what;
        message.arg1 = arg1;
        message.arg2 = arg2;
        message.obj = obj;
        return message;
    }

    public static Message obtain(Handler target, Runnable callback) {
        Message message = obtain(target);
        message.callback = callback;
        return message;
    }

    public static Message obtain(Message original) {
        Message message = obtain(original.target, original.what, original.arg1, original.arg2, original.obj);
        message.callback = original.callback;
        return message;
    }

    public long getWhen() { return when; }
    public Handler getTarget() { return target; }
    public void setTarget(Handler target) { this.target = target; }
    public Runnable getCallback() { return callback; }
    public boolean isAsynchronous() { return isAsynchronous; }
    public void setAsynchronous(boolean isAsynchronous) { this.isAsynchronous = isAsynchronous; }
    public void sendToTarget() { target.sendMessage(this); }

    public void copyFrom(Message other) {
        what = other.what;
        arg1 = other.arg1;
        arg2 = other.arg2;
        obj = other.obj;
        isAsynchronous = other.isAsynchronous;
    }

    public void recycle() {
        if (isInUse) throw new IllegalStateException("This message cannot be recycled because it is still in use.");
        clear();
    }

    /** A program that keeps a message after its delivery finds it blank, as on a phone. */
    void clear() {
        what = arg1 = arg2 = 0;
        when = 0;
        obj = null;
        target = null;
        callback = null;
        next = null;
        isInUse = true;
    }

    @Override
    public String toString() {
        String content = callback == null ? "what=" + what : "callback=" + callback.getClass().getName();
        return "{ when=" + when + " " + content + " arg1=" + arg1 + " arg2=" + arg2 + " obj=" + obj + " }";
    }
}
