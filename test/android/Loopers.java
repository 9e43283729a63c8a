import android.os.*;
import android.view.Choreographer;
import java.util.concurrent.CountDownLatch;

/** Each public method is one case, which main picks by name. */
public class Loopers {
    static void say(Object text) { System.out.println(text); }
    static Runnable saying(Object text) { return () -> say(text); }
    static Handler onMain() { return new Handler(Looper.getMainLooper()); }

    static void attempt(Runnable task) {
        try { task.run(); say("ok"); } catch (RuntimeException e) { say(e.getClass().getSimpleName()); }
    }

    static Thread started(boolean isDaemon, Runnable task) {
        Thread thread = new Thread(task);
        thread.setDaemon(isDaemon);
        thread.start();
        return thread;
    }

    static Handler onWorker() {
        HandlerThread worker = new HandlerThread("worker");
        worker.start();
        return new Handler(worker.getLooper());
    }

    public static void main(String[] args) throws Throwable { Loopers.class.getMethod(args[0]).invoke(null); }

    public static void order() {
        Handler handler = onMain();
        handler.postDelayed(() -> say("late@" + SystemClock.uptimeMillis() / 1000), 3000);
        handler.postAtTime(saying("tie1"), 500);
        handler.postAtTime(saying("tie2"), 500);
        handler.post(saying("first"));
        handler.postDelayed(saying("second"), -5);
        handler.postDelayed(saying("never"), Long.MAX_VALUE);
        handler.postAtFrontOfQueue(saying("front2"));
        handler.postAtFrontOfQueue(saying("front1"));
        Looper.myQueue().addIdleHandler(() -> { say("idle"); return false; });
        say("main");
    }

    public static void messages() {
        Handler handler = new Handler(Looper.myLooper(), message -> message.what == 1) {
            @Override public void handleMessage(Message message) { say(message.what + ":" + message.obj); }
        };
        Runnable task = saying("task");
        for (int what = 1; what <= 3; what++) handler.sendEmptyMessage(what);
        handler.obtainMessage(4, "kept").sendToTarget();
        handler.obtainMessage(4, "dropped").sendToTarget();
        handler.postDelayed(task, "dropped", 0);
        handler.removeMessages(3);
        onMain().removeCallbacksAndMessages(null);
        say(handler.hasCallbacks(task) + "," + handler.hasMessages(2) + "," + handler.hasMessages(3));
        handler.removeCallbacksAndMessages("dropped");
        Message last = handler.obtainMessage(5);
        handler.sendMessage(last);
        attempt(() -> handler.sendMessage(last));
    }

    public static void quitting() throws Exception {
        for (boolean isSafe : new boolean[] {true, false}) {
            Handler handler = onWorker();
            handler.post(() -> {
                handler.post(saying("due"));
                handler.postDelayed(saying("later"), 1000);
                if (isSafe) Looper.myLooper().quitSafely(); else Looper.myLooper().quit();
            });
            handler.getLooper().getThread().join();
            say(handler.post(saying("dead")));
        }
        attempt(Looper.getMainLooper()::quit);
        started(false, () -> { attempt(Handler::new); attempt(Looper::loop); attempt(Choreographer::getInstance); });
    }

    public static void prepared() {
        Looper.prepare();
        attempt(Looper::prepare);
        new Handler().post(Looper.myLooper()::quit);
        Looper.loop();
        say("returned");
    }

    public static void loopAtRest() {
        Runtime.getRuntime().addShutdownHook(new Thread(saying("hook")));
        onWorker().postDelayed(() -> onMain().post(saying("reply")), 600_000);
        Looper.loop();
        say("returned");
    }

    public static void workerAtRest() { onWorker().post(saying("work")); }

    public static void lateUse() {
        started(false, () -> {
            SystemClock.sleep(100);
            onMain().post(() -> say(Thread.currentThread().getName() + "," + Thread.currentThread().isAlive()));
        });
    }

    public static void daemons() {
        Handler handler = onMain();
        started(true, () -> { for (;;) SystemClock.sleep(1000); });
        started(true, () -> { SystemClock.sleep(5000); handler.post(saying("reply")); });
    }

    public static void stuck() {
        started(false, () -> { try { new CountDownLatch(1).await(); } catch (InterruptedException e) {} });
        Looper.loop();
    }

    public static void throwing() {
        onWorker();
        onMain().post(() -> { throw new ArithmeticException(); });
    }

    static int frames;

    static void draw(long nanos) {
        say(nanos / 1_000_000);
        if (++frames < 3) Choreographer.getInstance().postFrameCallback(Loopers::draw);
    }

    public static void animation() { Choreographer.getInstance().postFrameCallback(Loopers::draw); }

    public static void delayedFrame() {
        Choreographer.FrameCallback removed = nanos -> say("removed");
        Choreographer.getInstance().postFrameCallback(removed);
        Choreographer.getInstance().postFrameCallbackDelayed(nanos -> say(nanos / 1_000_000), 40);
        Choreographer.getInstance().removeFrameCallback(removed);
    }

    static void entry(int iteration) {
        say(iteration);
        onMain().post(saying("posted"));
        onMain().postDelayed(saying("late"), 10_000);
    }
}
