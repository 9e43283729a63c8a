package android.util;

import java.util.Arrays;
import java.util.Objects;

/** The keys lie in ascending order, and are found by binary search. */
@SuppressWarnings("unchecked")
public class SparseArray<E> implements Cloneable {
    private int[] keys;
    private Object[] values;
    private int size;

    public SparseArray() { this(0); }

    public SparseArray(int capacity) {
        keys = new int[capacity];
        values = new Object[capacity];
    }

    public int size() { return size; }
    public int indexOfKey(int key) { return Arrays.binarySearch(keys, 0, size, key); }
    public int keyAt(int index) { return keys[Slots.checked(index, size)]; }
    public E valueAt(int index) { return (E) values[Slots.checked(index, size)]; }
    public void setValueAt(int index, E value) { values[Slots.checked(index, size)] = value; }
    public E get(int key) { return get(key, null); }
    public void append(int key, E value) { put(key, value); }
    public void remove(int key) { delete(key); }
    public void set(int key, E value) { put(key, value); }
    public boolean contains(int key) { return indexOfKey(key) >= 0; }

    public E get(int key, E fallback) {
        int index = Arrays.binarySearch(keys, 0, size, key);
        return index < 0 ? fallback : (E) values[index];
    }

    public void put(int key, E value) {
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
        values[size] = null;
    }

    public void removeAtRange(int index, int count) {
        for (int at = index + Math.min(count, size - index) - 1; at >= index; at--) removeAt(at);
    }

    public boolean contentEquals(SparseArray<?> other) {
        if (other == null || other.size != size) return false;
        for (int i = 0; i < size; i++) if (keys[i] != other.keys[i] || !Objects.equals(values[i], other.values[i])) return false;
        return true;
    }

    public int contentHashCode() {
        int hash = 0;
        for (int i = 0; i < size; i++) hash = 31 * (31 * hash + keys[i]) + Objects.hashCode(values[i]);
        return hash;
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
    public SparseArray<E> clone() {
        try {
            SparseArray<E> copy = (SparseArray<E>) super.clone();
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
