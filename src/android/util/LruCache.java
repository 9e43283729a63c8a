package android.util;

import java.util.LinkedHashMap;
import java.util.Map;

/** Its monitor guards it, as the reference promises. That is not held in calls of create and entryRemoved. */
public class LruCache<K, V> {
    /** The least recently used come first. */
    private final LinkedHashMap<K, V> entries = new LinkedHashMap<>(16, 0.75f, true);
    private int size, maxSize, hits, misses, puts, creations, evictions;

    public LruCache(int maxSize) { this.maxSize = positive(maxSize); }

    protected V create(K key) { return null; }
    protected int sizeOf(K key, V value) { return 1; }
    protected void entryRemoved(boolean evicted, K key, V oldValue, V newValue) {}

    public final V get(K key) {
        if (key == null) throw new NullPointerException("key == null");
        synchronized (this) {
            V found = entries.get(key);
            if (found != null) {
                hits++;
                return found;
            }
            misses++;
        }
        V created = create(key);
        return created == null ? null : keep(key, created);
    }

    /** A value that was put while this one was being created wins. */
    private V keep(K key, V created) {
        V rival;
        synchronized (this) {
            creations++;
            rival = entries.putIfAbsent(key, created);
            if (rival == null) size += checkedSize(key, created);
        }
        if (rival == null) trimToSize(maxSize());
        else entryRemoved(false, key, created, rival);
        return rival == null ? created : rival;
    }

    public final V put(K key, V value) {
        if (key == null || value == null) throw new NullPointerException("key == null || value == null");
        V old;
        synchronized (this) {
            puts++;
            size += checkedSize(key, value);
            old = entries.put(key, value);
            if (old != null) size -= checkedSize(key, old);
        }
        if (old != null) entryRemoved(false, key, old, value);
        trimToSize(maxSize());
        return old;
    }

    public final V remove(K key) {
        if (key == null) throw new NullPointerException("key == null");
        V old;
        synchronized (this) {
            old = entries.remove(key);
            if (old != null) size -= checkedSize(key, old);
        }
        if (old != null) entryRemoved(false, key, old, null);
        return old;
    }

    public void resize(int maxSize) {
        synchronized (this) {
            this.maxSize = positive(maxSize);
        }
        trimToSize(maxSize);
    }

    public void trimToSize(int limit) {
        for (Map.Entry<K, V> entry; (entry = evictOneOver(limit)) != null; ) entryRemoved(true, entry.getKey(), entry.getValue(), null);
    }

    private synchronized Map.Entry<K, V> evictOneOver(int limit) {
        if (size <= limit || entries.isEmpty()) return null;
        Map.Entry<K, V> eldest = entries.entrySet().iterator().next();
        entries.remove(eldest.getKey());
        size -= checkedSize(eldest.getKey(), eldest.getValue());
        evictions++;
        return eldest;
    }

    public final void evictAll() { trimToSize(-1); }
    public final synchronized int size() { return size; }
    public final synchronized int maxSize() { return maxSize; }
    public final synchronized int hitCount() { return hits; }
    public final synchronized int missCount() { return misses; }
    public final synchronized int putCount() { return puts; }
    public final synchronized int createCount() { return creations; }
    public final synchronized int evictionCount() { return evictions; }
    public final synchronized Map<K, V> snapshot() { return new LinkedHashMap<>(entries); }

    @Override
    public final synchronized String toString() {
        long rate = hits == 0 ? 0 : 100L * hits / (hits + misses);
        return "LruCache[maxSize=" + maxSize + ",hits=" + hits + ",misses=" + misses + ",hitRate=" + rate + "%]";
    }

    private int checkedSize(K key, V value) {
        int own = sizeOf(key, value);
        if (own < 0) throw new IllegalStateException("Negative size: " + key + "=" + value);
        return own;
    }

    private static int positive(int maxSize) {
        if (maxSize <= 0) throw new IllegalArgumentException("maxSize <= 0");
        return maxSize;
    }
}
