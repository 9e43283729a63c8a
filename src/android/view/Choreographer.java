package android.view;

import android.internal.Simulator;
import android.os.Handler;
import android.os.Looper;
import java.util.ArrayList;

/** Calls back at the run's vsyncs, through its thread's looper. */
public final class Choreographer {
    public interface FrameCallback {
        void doFrame(long frameTimeNanos);
    }

    private static final class Request {
        final FrameCallback callback;
        /** The callback runs in the first frame at or after this time. */
        final long earliest;

        Request(FrameCallback callback, long earliest) {
            this.callback = callback;
            this.earliest = earliest;
        }
    }

    private static final ThreadLocal<Choreographer> INSTANCES = new ThreadLocal<>();

    private final Handler handler = Handler.createAsync(Looper.myLooper());
    private final Runnable frame = this::doFrame;
    /** Earliest first. Its monitor guards the field below too. */
    private final ArrayList<Request> requests = new ArrayList<>();
    private boolean isFrameScheduled;

    private Choreographer() {}

    public static Choreographer getInstance() {
        if (Looper.myLooper() == null) throw new IllegalStateException("The current thread must have a looper!");
        if (INSTANCES.get() == null) INSTANCES.set(new Choreographer());
        return INSTANCES.get();
    }

    public void postFrameCallback(FrameCallback callback) { postFrameCallbackDelayed(callback, 0); }

    public void postFrameCallbackDelayed(FrameCallback callback, long delayMillis) {
        if (callback == null) throw new IllegalArgumentException("callback must not be null");
        synchronized (requests) {
            Request request = new Request(callback, Simulator.uptimeAfter(delayMillis));
            int index = requests.size();
            while (index > 0 && requests.get(index - 1).earliest > request.earliest) index--;
            requests.add(index, request);
            if (delayMillis <= 0) scheduleFrame();
            else handler.postAtTime(this::scheduleFrame, callback, request.earliest);
        }
    }

    public void removeFrameCallback(FrameCallback callback) {
        if (callback == null) throw new IllegalArgumentException("callback must not be null");
        synchronized (requests) {
            requests.removeIf(request -> request.callback == callback);
            handler.removeCallbacksAndMessages(callback);
        }
    }

    private void scheduleFrame() {
        synchronized (requests) {
            if (!isFrameScheduled) isFrameScheduled = handler.post$atNanos(frame, Simulator.nextVsync());
        }
    }

    /** What a callback posts waits for the next frame. */
    private void doFrame() {
        long frameTime = Simulator.beginFrame();
        try {
            for (Request request : takeDue()) request.callback.doFrame(frameTime);
        } finally {
            Simulator.endFrame();
        }
    }

    private Request[] takeDue() {
        synchronized (requests) {
            isFrameScheduled = false;
            long now = Simulator.uptimeMillis();
            int count = 0;
            while (count < requests.size() && requests.get(count).earliest <= now) count++;
            Request[] due = requests.subList(0, count).toArray(new Request[count]);
            requests.subList(0, count).clear();
            return due;
        }
    }
}
