// A stream is a chain of virtual calls
//
// Both methods add up the same prices. The loop is the app's code, so it gets caches, and the
// optimizer inlines most of its calls. The stream passes each element from stage to stage through
// the class library, which a phone has compiled ahead of time in its boot image. That code is fast
// from its first call, but it has no caches and never learns: it calls each lambda to the end.
//
// Look for: the stages' aot cycles, the lambdas among the hottest methods, and caches only in withLoop.
// Then try: --no-boot-image, where the stages warm up, and are inlined with their lambdas.

import java.util.ArrayList;
import java.util.List;

public class Streams {
    record Item(int price, boolean inStock) {}

    static int withLoop(List<Item> items) {
        int total = 0;
        for (Item item : items) if (item.inStock()) total += item.price();
        return total;
    }

    static int withStream(List<Item> items) {
        return items.stream().filter(Item::inStock).mapToInt(Item::price).sum();
    }

    public static void main(String[] args) {
        List<Item> items = new ArrayList<>();
        for (int i = 0; i < 200; i++) items.add(new Item(i, i % 4 != 0));

        long looped = 0, streamed = 0;
        for (int round = 0; round < 5_000; round++) {
            looped += withLoop(items);
            streamed += withStream(items);
        }
        System.out.println(looped + " " + streamed);
    }
}
