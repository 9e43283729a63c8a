// Two threads hand a turn back and forth through a monitor.
public class PingPong {
    static final Object table = new Object();
    static int turn;

    static void play(int me, int rounds) {
        for (int round = 0; round < rounds; round++) {
            synchronized (table) {
                try {
                    while (turn % 2 != me) table.wait();
                } catch (InterruptedException e) {
                    throw new AssertionError(e);
                }
                turn++;
                table.notifyAll();
            }
        }
    }

    public static void main(String[] args) throws Exception {
        int rounds = Integer.parseInt(args[0]) / 2;
        Thread[] players = { new Thread(() -> play(0, rounds)), new Thread(() -> play(1, rounds)) };
        for (Thread player : players) player.start();
        for (Thread player : players) player.join();
        System.out.println(turn);
    }
}
