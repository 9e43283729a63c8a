package android.os;

import android.internal.Simulator;
import java.util.ArrayList;

/** A linked list in the order of delivery. Only views put barriers in it, so being asynchronous changes nothing. */
public final class MessageQueue {
    public interface IdleHandler {
        boolean queueIdle();
    }

    interface Filter {
        boolean accepts(Message message);
    }

    private final ArrayList<IdleHandler> idleHandlers = new ArrayList<>();
    private final Object lock = new Object();
    private Message first;
    private Message last;
    private boolean isQuitting;
    /** The idle handlers run once between two messages. */
    private boolean hasIdled;

    MessageQueue() {}

    public void addIdleHandler(IdleHandler handler) {
        if (handler == null) throw new NullPointerException("Can't add a null IdleHandler");
        synchronized (lock) {
            idleHandlers.add(handler);
        }
    }

    public void removeIdleHandler(IdleHandler handler) {
        synchronized (lock) {
            idleHandlers.remove(handler);
        }
    }

    public boolean isIdle() {
        synchronized (lock) {
            return first == null || first.due > System.nanoTime();
        }
    }

    boolean add(Message message, Handler target, long when, long due) {
        synchronized (lock) {
            if (message.isInUse) throw new IllegalStateException(message + " This message is already in use.");
            if (isQuitting) return false;
            message.isInUse = true;
            message.target = target;
            message.when = when;
            message.due = due;
            Message before = placeFor(due);
            if (before == null) {
                message.next = first;
                first = message;
                Simulator.signal(this);
            } else {
                message.next = before.next;
                before.next = message;
            }
            if (message.next == null) last = message;
            return true;
        }
    }

    /** The message that a new one goes after. Null means the front of the queue, which a negative time asks for. */
    private Message placeFor(long due) {
        if (first == null || due < 0 || due < first.due) return null;
        if (due >= last.due) return last;
        Message before = first;
        while (before.next.due <= due) before = before.next;
        return before;
    }

    boolean has(Filter filter) {
        synchronized (lock) {
            for (Message message = first; message != null; message = message.next) if (filter.accepts(message)) return true;
            return false;
        }
    }

    void remove(Filter filter) {
        synchronized (lock) {
            Message oldFirst = first;
            first = last = null;
            for (Message message = oldFirst, next; message != null; message = next) {
                next = message.next;
                message.next = null;
                if (filter.accepts(message)) message.clear();
                else if (last == null) first = last = message;
                else last = last.next = message;
            }
            if (first != oldFirst) Simulator.signal(this);
        }
    }

    /** Drops the messages that are due after that time. */
    void quit(long keptUntil) {
        synchronized (lock) {
            if (isQuitting) return;
            isQuitting = true;
            remove(message -> message.due > keptUntil);
            Simulator.signal(this);
        }
    }

    boolean isQuitting() {
        synchronized (lock) {
            return isQuitting;
        }
    }

    /** Gives null after a quit, when no thread has work left, or if no message is due and mayWait is false. */
    Message take(boolean mayWait) {
        for (;;) {
            long due;
            Object[] idlers = null;
            synchronized (lock) {
                due = first == null ? Simulator.NEVER : first.due;
                if (due <= System.nanoTime()) return takeFirst();
                if (isQuitting) return null;
                if (!hasIdled && !idleHandlers.isEmpty()) idlers = idleHandlers.toArray();
                hasIdled = true;
            }
            if (idlers != null) runIdleHandlers(idlers);
            else if (!mayWait || !Simulator.awaitSignal(this, due)) break;
        }
        hasIdled = false;
        return null;
    }

    private Message takeFirst() {
        Message message = first;
        first = message.next;
        if (first == null) last = null;
        hasIdled = false;
        return message;
    }

    private void runIdleHandlers(Object[] idlers) {
        for (Object each : idlers) {
            IdleHandler handler = (IdleHandler) each;
            if (!handler.queueIdle()) removeIdleHandler(handler);
        }
    }
}
