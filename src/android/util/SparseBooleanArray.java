package android.util;

import java.util.Arrays;

/** The keys lie in ascending order, and are found by binary search. */
public class SparseBooleanArray implements Cloneable {
    private int[] keys;
    private boolean[] values;
    private int size;

    public SparseBooleanArray() { this(0); }

    public SparseBooleanArray(int capacity) {
        keys = new int[capacity];
        values = new boolean[capacity];
    }

    public int size() { return size; }
    public int indexOfKey(int key) { return Arrays.binarySearch(keys, 0, size, key); }
    public int keyAt(int index) { return keys[Slots.checked(index, size)]; }
    public boolean valueAt(int index) { return values[Slots.checked(index, size)]; }
    public void setValueAt(int index, boolean value) { values[Slots.checked(index, size)] = value; }
    public boolean get(int key) { return get(key, false); }
    public void append(int key, boolean value) { put(key, value); }

    public boolean get(int key, boolean fallback) {
        int index = Arrays.binarySearch(keys, 0, size, key);
        return index < 0 ? fallback : values[index];
    }

    public void put(int key, boolean value) {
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

    @Override
    public boolean equals(Object object) {
        if (!(object instanceof SparseBooleanArray other) || other.size != size) return false;
        for (int i = 0; i < size; i++) if (keys[i] != other.keys[i] || values[i] != other.values[i]) return false;
        return true;
    }

    @Override
    public int hashCode() {
        int hash = size;
        for (int i = 0; i < size; i++) hash = 31 * hash + 2 * keys[i] + (values[i] ? 1 : 0);
        return hash;
    }

    public void clear() {
        size = 0;
    }

    public int indexOfValue(boolean value) {
        for (int i = 0; i < size; i++) if (values[i] == value) return i;
        return -1;
    }

    @Override
    public SparseBooleanArray clone() {
        try {
            SparseBooleanArray copy = (SparseBooleanArray) super.clone();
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
