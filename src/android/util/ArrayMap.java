package android.util;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

@SuppressWarnings("unchecked")
public final class ArrayMap<K, V> extends AbstractMap<K, V> {
    private final HashedKeys table = new HashedKeys();

    public ArrayMap() {}
    public ArrayMap(int capacity) { ensureCapacity(capacity); }
    public ArrayMap(ArrayMap<K, V> other) { if (other != null) putAll(other); }

    public void ensureCapacity(int capacity) { table.ensureCapacity(capacity); }
    public int indexOfKey(Object key) { return table.indexOf(key); }
    public K keyAt(int index) { return (K) table.keys[Slots.checked(index, table.size)]; }
    public V valueAt(int index) { return (V) table.values[Slots.checked(index, table.size)]; }
    public void putAll(ArrayMap<? extends K, ? extends V> other) { super.putAll(other); }
    public boolean containsAll(Collection<?> keys) { return keySet().containsAll(keys); }
    public boolean removeAll(Collection<?> keys) { return keySet().removeAll(keys); }
    public boolean retainAll(Collection<?> keys) { return keySet().retainAll(keys); }

    public int indexOfValue(Object value) {
        for (int i = 0; i < table.size; i++) if (Objects.equals(value, table.values[i])) return i;
        return -1;
    }

    public V setValueAt(int index, V value) {
        V old = valueAt(index);
        table.values[index] = value;
        return old;
    }

    public V removeAt(int index) {
        V old = valueAt(index);
        table.removeAt(index);
        return old;
    }

    @Override public int size() { return table.size; }
    @Override public void clear() { table.clear(); }
    @Override public boolean containsKey(Object key) { return indexOfKey(key) >= 0; }
    @Override public boolean containsValue(Object value) { return indexOfValue(value) >= 0; }
    @Override public V put(K key, V value) { return setValueAt(table.add(key), value); }

    @Override
    public V get(Object key) {
        int index = indexOfKey(key);
        return index < 0 ? null : (V) table.values[index];
    }

    @Override
    public V remove(Object key) {
        int index = indexOfKey(key);
        return index < 0 ? null : removeAt(index);
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return new AbstractSet<Map.Entry<K, V>>() {
            public int size() { return table.size; }
            public Iterator<Map.Entry<K, V>> iterator() { return table.iterator(ArrayMap.this::entryAt); }
        };
    }

    private Map.Entry<K, V> entryAt(int index) {
        return new SimpleEntry<K, V>(keyAt(index), valueAt(index)) {
            @Override
            public V setValue(V value) {
                put(getKey(), value);
                return super.setValue(value);
            }
        };
    }
}
