// A cache polluted inside a map that the app ships
//
// Each Table holds one class of key, so to its reader every look-up is monomorphic. But all of them
// run the same Table.get, with one cache at its call of hashCode, and five kinds of key fill it.
// `tierlab explain` finds the five callers, and calls the cache polluted. The same five go through
// HashMap, which a phone has compiled ahead of time in its boot image. That code has no caches.
//
// Look for: the megamorphic cache in Table.get, and HashMap.getNode, which is aot from the start.
// Then try: --no-boot-image, where HashMap warms up like the app's code, and is polluted too.

import java.util.HashMap;
import java.util.Map;

public class SharedMap {
    static final int KEYS = 16;
    static final String[] NAMES = "a b c d e f g h i j k l m n o p".split(" ");

    /** A small map with open addressing, like those that libraries bring into an app. */
    static final class Table<K> {
        private static final int MASK = 4 * KEYS - 1;
        private final Object[] keys = new Object[MASK + 1];
        private final int[] values = new int[MASK + 1];

        void put(K key, int value) {
            int hash = key.hashCode();
            int slot = (hash ^ hash >>> 16) & MASK;
            while (keys[slot] != null) slot = (slot + 1) & MASK;
            keys[slot] = key;
            values[slot] = value;
        }

        /** Too big to inline, so the compiler cannot see which class of key a caller passes. */
        int get(K key) {
            if (key == null) return 0;
            int hash = key.hashCode();
            for (int slot = (hash ^ hash >>> 16) & MASK; keys[slot] != null; slot = (slot + 1) & MASK) {
                if (keys[slot] == key || key.equals(keys[slot])) return values[slot];
            }
            return 0;
        }
    }

    static final Table<Integer> byId = new Table<>();
    static final Table<Long> byTime = new Table<>();
    static final Table<Character> byGrade = new Table<>();
    static final Table<Short> byPort = new Table<>();
    static final Table<String> byName = new Table<>();

    static final Object[] MIXED = {1, 2L, 'c', (short) 4, "e"};
    static final Map<Object, Integer> byAnything = new HashMap<>();

    static int amountOf(int kind, int key) {
        return switch (kind) {
            case 0 -> byId.get(key);
            case 1 -> byTime.get((long) key);
            case 2 -> byGrade.get((char) key);
            case 3 -> byPort.get((short) key);
            default -> byName.get(NAMES[key]);
        };
    }

    static int total(int kind) {
        int total = 0;
        for (int key = 0; key < KEYS; key++) total += amountOf(kind, key) + byAnything.get(MIXED[kind]);
        return total;
    }

    public static void main(String[] args) {
        int kinds = args.length > 0 ? Integer.parseInt(args[0]) : 5;
        for (int key = 0; key < KEYS; key++) {
            byId.put(key, key);
            byTime.put((long) key, key);
            byGrade.put((char) key, key);
            byPort.put((short) key, key);
            byName.put(NAMES[key], key);
        }
        for (Object key : MIXED) byAnything.put(key, 1);

        long sum = 0;
        for (int round = 0; round < 30_000; round++) sum += total(round % kinds);
        System.out.println(sum);
    }
}
