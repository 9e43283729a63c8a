package android.util;

import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.IntFunction;

/** The storage of ArrayMap and ArraySet: keys in the order of their hashes, and then of their arrival, each with a value. */
final class HashedKeys {
    private int[] hashes = {};
    Object[] keys = {};
    Object[] values = {};
    int size;

    /** A negative result is the complement of the place where the key belongs. */
    int indexOf(Object key) { return indexOf(key, Objects.hashCode(key)); }

    private int indexOf(Object key, int hash) {
        int index = Arrays.binarySearch(hashes, 0, size, hash);
        if (index < 0) return index;
        while (index > 0 && hashes[index - 1] == hash) index--;
        for (; index < size && hashes[index] == hash; index++) if (Objects.equals(key, keys[index])) return index;
        return ~index;
    }

    /** Gives the key's index. A new key has the value null. */
    int add(Object key) {
        int hash = Objects.hashCode(key);
        int index = indexOf(key, hash);
        if (index >= 0) return index;
        index = ~index;
        if (size == hashes.length) ensureCapacity(Slots.capacityAfter(size));
        Slots.open(hashes, index, size);
        Slots.open(keys, index, size);
        Slots.open(values, index, size++);
        hashes[index] = hash;
        keys[index] = key;
        values[index] = null;
        return index;
    }

    void removeAt(int index) {
        Slots.close(hashes, index, size);
        Slots.close(keys, index, size);
        Slots.close(values, index, size--);
        keys[size] = values[size] = null;
    }

    void clear() {
        Arrays.fill(keys, 0, size, null);
        Arrays.fill(values, 0, size, null);
        size = 0;
    }

    void ensureCapacity(int capacity) {
        if (capacity <= hashes.length) return;
        hashes = Arrays.copyOf(hashes, capacity);
        keys = Arrays.copyOf(keys, capacity);
        values = Arrays.copyOf(values, capacity);
    }

    <T> Iterator<T> iterator(IntFunction<T> elementAt) {
        return new Iterator<T>() {
            private int index;
            private boolean mayRemove;

            public boolean hasNext() { return index < size; }

            public T next() {
                if (!hasNext()) throw new NoSuchElementException();
                mayRemove = true;
                return elementAt.apply(index++);
            }

            public void remove() {
                if (!mayRemove) throw new IllegalStateException();
                mayRemove = false;
                removeAt(--index);
            }
        };
    }
}
