import android.os.Build;
import android.text.TextUtils;
import android.util.*;
import java.util.*;

/** Holds the collections against the JDK's under seeded operations, then prints what the reference fixes. */
public class Utilities {
    static void same(Object own, Object expected) {
        if (!Objects.equals(own, expected)) throw new AssertionError(own + " is not " + expected);
    }

    static void sparse(Random random) {
        TreeMap<Integer, Integer> model = new TreeMap<>();
        SparseArray<Integer> objects = new SparseArray<>();
        LongSparseArray<Integer> wide = new LongSparseArray<>(1);
        SparseIntArray ints = new SparseIntArray();
        SparseLongArray longs = new SparseLongArray();
        SparseBooleanArray flags = new SparseBooleanArray();
        for (int step = 0; step < 300; step++) {
            int key = random.nextInt(24) - 12;
            same(objects.get(key), model.get(key));
            same(wide.get(key, -1), model.getOrDefault(key, -1));
            same(flags.get(key), model.containsKey(key));
            same(ints.indexOfKey(key), model.containsKey(key) ? model.headMap(key).size() : ~model.headMap(key).size());
            if (random.nextInt(3) > 0) {
                model.put(key, step); objects.put(key, step); wide.append(key, step);
                ints.put(key, step); longs.put(key, step); flags.put(key, true);
            } else {
                model.remove(key); objects.remove(key); wide.delete(key); ints.delete(key); longs.delete(key); flags.delete(key);
            }
            for (Object each : List.of(objects, wide, ints.clone(), longs)) same(each.toString(), model.toString());
        }
    }

    static void hashed(Random random) {
        String[] keys = {null, "", "Aa", "BB", "AaAa", "BBBB", "AaBB", "x", "y", "polygenelubricants"};
        Map<String, Integer> model = new HashMap<>();
        ArrayMap<String, Integer> map = new ArrayMap<>();
        ArraySet<String> set = new ArraySet<>();
        for (int step = 0; step < 300; step++) {
            String key = keys[random.nextInt(keys.length)];
            switch (random.nextInt(4)) {
                case 0 -> { same(set.remove(key), model.containsKey(key)); same(map.remove(key), model.remove(key)); }
                case 1 -> {
                    for (Set<String> view : List.of(set, map.keySet(), model.keySet())) view.removeIf(each -> Objects.equals(each, key));
                    for (Map<String, Integer> each : List.of(map, model)) each.replaceAll((name, value) -> value + 1);
                }
                default -> { same(set.add(key), !model.containsKey(key)); same(map.put(key, step), model.put(key, step)); }
            }
            same(map, model);
            same(model.keySet(), set);
            same(map.hashCode(), model.hashCode());
            for (int i = 0; i < map.size(); i++) same(map.indexOfKey(set.valueAt(i)), i);
        }
    }

    static void cache(Random random) {
        Map<Integer, Integer> model = new LinkedHashMap<>(8, 1, true) {
            @Override protected boolean removeEldestEntry(Map.Entry<Integer, Integer> eldest) { return size() > 4; }
        };
        LruCache<Integer, Integer> cache = new LruCache<>(8) {
            @Override protected int sizeOf(Integer key, Integer value) { return 2; }
        };
        for (int step = 0; step < 300; step++) {
            int key = random.nextInt(8);
            switch (random.nextInt(5)) {
                case 0 -> same(cache.remove(key), model.remove(key));
                case 1, 2 -> same(cache.get(key), model.get(key));
                default -> same(cache.put(key, step), model.put(key, step));
            }
            same(cache.snapshot().toString(), model.toString());
            same(cache.size(), 2 * model.size());
        }
    }

    public static void main(String[] args) {
        Random random = new Random(15);
        sparse(random);
        hashed(random);
        cache(random);
        LruCache<Integer, String> made = new LruCache<>(1) {
            @Override protected String create(Integer key) { return "v" + key; }
            @Override protected void entryRemoved(boolean evicted, Integer key, String old, String next) { System.out.println(evicted + " " + old); }
        };
        System.out.println(made.get(1) + made.get(1) + made.get(2) + " " + made);
        System.out.println(Build.VERSION.SDK_INT + " " + Build.VERSION_CODES.O + " " + Pair.create(1, null).equals(new Pair<>(1, null)));
        System.out.println(TextUtils.join("|", TextUtils.split("a,,b,", ",")) + " " + TextUtils.split("", ",").length + " " + TextUtils.htmlEncode("<'&"));
        Log.w("Tag", "two\nlines");
    }
}
