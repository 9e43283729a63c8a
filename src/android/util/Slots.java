package android.util;

/** What the collections that lie in sorted arrays have in common. */
final class Slots {
    private Slots() {}

    static int checked(int index, int size) {
        if (index < 0 || index >= size) throw new ArrayIndexOutOfBoundsException(index);
        return index;
    }

    static int capacityAfter(int size) { return size < 4 ? 4 : size * 2; }

    /** Makes room at the index. The array must have a free slot. */
    static void open(Object array, int index, int size) { System.arraycopy(array, index, array, index + 1, size - index); }

    static void close(Object array, int index, int size) {
        System.arraycopy(array, index + 1, array, index, size - index - 1);
    }
}
