package java.util;

/** The methods that follow from others are defaults here, so that the library's maps share them. */
public interface NavigableMap<K, V> extends SortedMap<K, V> {
    Entry<K, V> lowerEntry(K key);

    Entry<K, V> floorEntry(K key);

    Entry<K, V> ceilingEntry(K key);

    Entry<K, V> higherEntry(K key);

    NavigableMap<K, V> descendingMap();

    NavigableSet<K> navigableKeySet();

    NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive);

    NavigableMap<K, V> headMap(K to, boolean inclusive);

    NavigableMap<K, V> tailMap(K from, boolean inclusive);

    default K lowerKey(K key) {
        return TreeMap.keyOf(lowerEntry(key));
    }

    default K floorKey(K key) {
        return TreeMap.keyOf(floorEntry(key));
    }

    default K ceilingKey(K key) {
        return TreeMap.keyOf(ceilingEntry(key));
    }

    default K higherKey(K key) {
        return TreeMap.keyOf(higherEntry(key));
    }

    default NavigableSet<K> descendingKeySet() {
        return descendingMap().navigableKeySet();
    }

    default SortedMap<K, V> subMap(K from, K to) {
        return subMap(from, true, to, false);
    }

    default SortedMap<K, V> headMap(K to) {
        return headMap(to, false);
    }

    default SortedMap<K, V> tailMap(K from) {
        return tailMap(from, true);
    }

    default NavigableMap<K, V> reversed() {
        return descendingMap();
    }
}
