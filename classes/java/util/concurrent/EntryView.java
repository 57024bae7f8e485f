package java.util.concurrent;

import java.util.AbstractSet;
import java.util.Map;

/** The entry set of a concurrent map. */
abstract class EntryView<K, V> extends AbstractSet<Map.Entry<K, V>> {
    private final Map<K, V> map;

    EntryView(Map<K, V> map) {
        this.map = map;
    }

    public int size() {
        return map.size();
    }

    public void clear() {
        map.clear();
    }

    public boolean contains(Object element) {
        return element instanceof Map.Entry<?, ?> entry && entry.getKey() != null && entry.getValue() != null
                && entry.getValue().equals(map.get(entry.getKey()));
    }

    public boolean remove(Object element) {
        return element instanceof Map.Entry<?, ?> entry && entry.getKey() != null
                && map.remove(entry.getKey(), entry.getValue());
    }
}
