package android.util;

import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;

@SuppressWarnings("unchecked")
public final class ArraySet<E> extends AbstractSet<E> {
    private final HashedKeys table = new HashedKeys();

    public ArraySet() {}
    public ArraySet(int capacity) { ensureCapacity(capacity); }
    public ArraySet(ArraySet<E> other) { this((Collection<E>) other); }
    public ArraySet(Collection<? extends E> other) { if (other != null) addAll(other); }
    public ArraySet(E[] elements) { if (elements != null) addAll(Arrays.asList(elements)); }

    public void ensureCapacity(int capacity) { table.ensureCapacity(capacity); }
    public int indexOf(Object element) { return table.indexOf(element); }
    public E valueAt(int index) { return (E) table.keys[Slots.checked(index, table.size)]; }
    public void addAll(ArraySet<? extends E> other) { super.addAll(other); }
    public boolean removeAll(ArraySet<? extends E> other) { return super.removeAll(other); }

    public E removeAt(int index) {
        E old = valueAt(index);
        table.removeAt(index);
        return old;
    }

    @Override public int size() { return table.size; }
    @Override public void clear() { table.clear(); }
    @Override public boolean contains(Object element) { return indexOf(element) >= 0; }
    @Override public Iterator<E> iterator() { return table.iterator(this::valueAt); }

    @Override
    public boolean add(E element) {
        int before = table.size;
        table.add(element);
        return table.size > before;
    }

    @Override
    public boolean remove(Object element) {
        int index = indexOf(element);
        if (index >= 0) table.removeAt(index);
        return index >= 0;
    }

    /** Android writes this set in braces. */
    @Override
    public String toString() {
        String listed = super.toString();
        return "{" + listed.substring(1, listed.length() - 1) + "}";
    }
}
