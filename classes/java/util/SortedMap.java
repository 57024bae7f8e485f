package java.util;

public interface SortedMap<K, V> extends SequencedMap<K, V> {
    Comparator<? super K> comparator();

    SortedMap<K, V> subMap(K from, K to);

    SortedMap<K, V> headMap(K to);

    SortedMap<K, V> tailMap(K from);

    K firstKey();

    K lastKey();

    /** An unmodifiable copy rather than a view, unless the map is navigable. */
    default SortedMap<K, V> reversed() {
        TreeMap<K, V> copy = new TreeMap<>(this);
        return Collections.unmodifiableSortedMap(copy.descendingMap());
    }
}
