package android.util;

import java.util.Arrays;

/** The keys lie in ascending order, and are found by binary search. */
public class SparseIntArray implements Cloneable {
    private int[] keys;
    private int[] values;
    private int size;

    public SparseIntArray() { this(0); }

    public SparseIntArray(int capacity) {
        keys = new int[capacity];
        values = new int[capacity];
    }

    public int size() { return size; }
    public int indexOfKey(int key) { return Arrays.binarySearch(keys, 0, size, key); }
    public int keyAt(int index) { return keys[Slots.checked(index, size)]; }
    public int valueAt(int index) { return values[Slots.checked(index, size)]; }
    public void setValueAt(int index, int value) { values[Slots.checked(index, size)] = value; }
    public int get(int key) { return get(key, 0); }
    public void append(int key, int value) { put(key, value); }

    public int get(int key, int fallback) {
        int index = Arrays.binarySearch(keys, 0, size, key);
        return index < 0 ? fallback : values[index];
    }

    public void put(int key, int value) {
        int index = Arrays.binarySearch(keys, 0, size, key);
        if (index < 0) insert(index = ~index, key);
        values[index] = value;
    }

    private void insert(int index, int key) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, Slots.capacityAfter(size));
            values = Arrays.copyOf(values, keys.length);
        }
        Slots.open(keys, index, size);
        Slots.open(values, index, size++);
        keys[index] = key;
    }

    public void delete(int key) {
        int index = Arrays.binarySearch(keys, 0, size, key);
        if (index >= 0) removeAt(index);
    }

    public void removeAt(int index) {
        Slots.close(keys, Slots.checked(index, size), size);
        Slots.close(values, index, size--);
    }

    public void clear() {
        size = 0;
    }

    public int indexOfValue(int value) {
        for (int i = 0; i < size; i++) if (values[i] == value) return i;
        return -1;
    }

    @Override
    public SparseIntArray clone() {
        try {
            SparseIntArray copy = (SparseIntArray) super.clone();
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
        for (int i = 0; i < size; i++) text.append(i > 0 ? ", " : "").append(keys[i]).append('=').append(values[i]);
        return text.append('}').toString();
    }
}
