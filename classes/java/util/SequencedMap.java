package java.util;

import barebean.internal.collections.Checks;

public interface SequencedMap<K, V> extends Map<K, V> {
    SequencedMap<K, V> reversed();

    default Entry<K, V> firstEntry() {
        return first(this, false);
    }

    default Entry<K, V> lastEntry() {
        return first(reversed(), false);
    }

    default Entry<K, V> pollFirstEntry() {
        return first(this, true);
    }

    default Entry<K, V> pollLastEntry() {
        return first(reversed(), true);
    }

    default V putFirst(K key, V value) {
        throw Checks.unsupported();
    }

    default V putLast(K key, V value) {
        throw Checks.unsupported();
    }

    default SequencedSet<K> sequencedKeySet() {
        return new SequencedView.OfSet<>(this, keySet(), AbstractMap.KEYS);
    }

    default SequencedCollection<V> sequencedValues() {
        return new SequencedView<>(this, values(), AbstractMap.VALUES);
    }

    default SequencedSet<Entry<K, V>> sequencedEntrySet() {
        return new SequencedView.OfSet<>(this, entrySet(), AbstractMap.ENTRIES);
    }

    private static <K, V> Entry<K, V> first(Map<K, V> map, boolean remove) {
        Iterator<Entry<K, V>> each = map.entrySet().iterator();
        if (!each.hasNext()) {
            return null;
        }
        Entry<K, V> first = new AbstractMap.SimpleImmutableEntry<>(each.next());
        if (remove) {
            each.remove();
        }
        return first;
    }
}
