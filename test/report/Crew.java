// Threads in the situations that a report must describe. The first argument picks one.
public class Crew {
    static volatile long sink;

    static void spin() {
        while (true) sink++;
    }

    static void draw() {
        for (int i = 0; i < 100; i++) sink++;
    }

    static Thread started(String name, boolean isDaemon, Runnable body) {
        Thread thread = new Thread(body, name);
        thread.setDaemon(isDaemon);
        thread.start();
        return thread;
    }

    static synchronized void locked() {}

    static synchronized void deadlock() throws InterruptedException {
        started("<img src=x>\u001b[2J", false, Crew::locked).join();
    }

    public static void main(String[] args) throws InterruptedException {
        switch (args[0]) {
            case "alone" -> Thread.sleep(5);
            case "deadlock" -> deadlock();
            case "spin" -> {
                started("twin", false, Crew::spin);
                started("twin", false, Crew::spin);
                spin();
            }
            case "nap" -> {
                Thread worker = started("worker", true, Crew::spin);
                Thread.sleep(3);
                worker.setName("renamed");
            }
            case "pause" -> {
                started("worker", false, Crew::draw).join();
                Thread.sleep(5);
            }
            default -> {
                if (args[0].equals("busy")) started("worker", true, Crew::spin);
                for (int frame = 0; frame < 20; frame++) draw();
            }
        }
    }
}
