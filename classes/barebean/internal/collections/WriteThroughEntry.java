package barebean.internal.collections;

import java.util.Map;

/** A copy of a mapping whose setValue is a put, with all of the map's checks. */
public final class WriteThroughEntry<K, V> extends Pair<K, V> {
    private final Map<K, V> map;

    public WriteThroughEntry(Map<K, V> map, K key, V value) {
        super(key, value);
        this.map = map;
    }

    public V setValue(V replacement) {
        map.put(key, replacement);
        return super.setValue(replacement);
    }
}
