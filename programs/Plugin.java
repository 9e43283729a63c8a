// A worker loads a class, and the main thread deoptimizes
//
// Item has no subclass yet, so the optimizer inlines price into total with no test of the class.
// Then a worker makes the first Discounted, which loads that class and invalidates the code. The
// main thread is in the middle of total just then, waiting for its turn. It never meets a
// Discounted, but when it gets the core back, it deoptimizes at its next guard.
//
// Look for: the invalidation on the thread "loader", and the deoptimization on "main".
// Then try: --html run.html, whose timeline shows who had the core.

public class Plugin {
    static class Item {
        int price() { return 3; }
    }

    static class Discounted extends Item {
        @Override int price() { return 2; }
    }

    static Item offer;

    static int total(Item[] cart) {
        int total = 0;
        for (Item item : cart) total += item.price();
        return total;
    }

    public static void main(String[] args) throws InterruptedException {
        Item[] cart = new Item[500];
        for (int i = 0; i < cart.length; i++) cart[i] = new Item();
        Thread loader = new Thread(() -> offer = new Discounted(), "loader");
        long sum = 0;
        for (int round = 0; round < 10_000; round++) {
            if (round == 5_000) loader.start();
            sum += total(cart);
        }
        loader.join();
        System.out.println(sum + " " + offer.price());
    }
}
