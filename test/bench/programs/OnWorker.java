// Runs another benchmark's main on a worker thread.
public class OnWorker {
    public static void main(String[] args) throws Exception {
        var main = Class.forName(args[0]).getMethod("main", String[].class);
        Thread worker = new Thread(() -> {
            try {
                main.invoke(null, (Object) new String[] { args[1] });
            } catch (ReflectiveOperationException e) {
                throw new AssertionError(e);
            }
        });
        worker.start();
        worker.join();
    }
}
