package android.util;

import java.util.Arrays;

/** The keys lie in ascending order, and are found by binary search. */
@SuppressWarnings("unchecked")
public class LongSparseArray<E> implements Cloneable {
    private long[] keys;
    private Object[] values;
    private int size;

    public LongSparseArray() { this(0); }

    public LongSparseArray(int capacity) {
        keys = new long[capacity];
        values = new Object[capacity];
    }

    public int size() { return size; }
    public int indexOfKey(long key) { return Arrays.binarySearch(keys, 0, size, key); }
    public long keyAt(int index) { return keys[Slots.checked(index, size)]; }
    public E valueAt(int index) { return (E) values[Slots.checked(index, size)]; }
    public void setValueAt(int index, E value) { values[Slots.checked(index, size)] = value; }
    public E get(long key) { return get(key, null); }
    public void append(long key, E value) { put(key, value); }
    public void remove(long key) { delete(key); }

    public E get(long key, E fallback) {
        int index = Arrays.binarySearch(keys, 0, size, key);
        return index < 0 ? fallback : (E) values[index];
    }

    public void put(long key, E value) {
        int index = Arrays.binarySearch(keys, 0, size, key);
        if (index < 0) insert(index = ~index, key);
        values[index] = value;
    }

    private void insert(int index, long key) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, Slots.capacityAfter(size));
            values = Arrays.copyOf(values, keys.length);
        }
        Slots.open(keys, index, size);
        Slots.open(values, index, size++);
        keys[index] = key;
    }

    public void delete(long key) {
        int index = Arrays.binarySearch(keys, 0, size, key);
        if (index >= 0) removeAt(index);
    }

    public void removeAt(int index) {
        Slots.close(keys, Slots.checked(index, size), size);
        Slots.close(values, index, size--);
        values[size] = null;
    }

    public void clear() {
        Arrays.fill(values, 0, size, null);
        size = 0;
    }

    /** It compares by identity, as the reference says. */
    public int indexOfValue(E value) {
        for (int i = 0; i < size; i++) if (values[i] == value) return i;
        return -1;
    }

    @Override
    public LongSparseArray<E> clone() {
        try {
            LongSparseArray<E> copy = (LongSparseArray<E>) super.clone();
            copy.keys = keys.clone();
            copy.values = values.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("{");
        for (int i = 0; i < size; i++) text.append(i > 0 ? ", " : "").append(keys[i]).append('=').append(values[i] == this ? "(this Map)" : values[i]);
        return text.append('}').toString();
    }
}
