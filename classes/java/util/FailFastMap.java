package java.util;

import barebean.internal.collections.Checks;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * The compound methods of TreeMap and Hashtable. They notice a function that changes the map, and call no
 * method that an application can override, so a subclass may build its get or put on them.
 */
abstract class FailFastMap<K, V> extends AbstractMap<K, V> {
    /** How often keys have come or gone. */
    abstract int changes();

    /** What put does. */
    abstract V store(K key, V value);

    private static <V> V valueOf(Entry<?, V> entry) {
        return entry == null ? null : entry.getValue();
    }

    public V putIfAbsent(K key, V value) {
        V old = valueOf(entryFor(key));
        return old == null ? store(key, value) : old;
    }

    public V replace(K key, V value) {
        Entry<K, V> entry = entryFor(key);
        return entry == null ? null : entry.setValue(value);
    }

    public boolean replace(K key, V expected, V value) {
        Entry<K, V> entry = entryFor(key);
        if (entry == null || !Objects.equals(expected, entry.getValue())) {
            return false;
        }
        entry.setValue(value);
        return true;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Objects.requireNonNull(function);
        V old = valueOf(entryFor(key));
        return old != null ? old : settle(null, key, changes(), function.apply(key));
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        Entry<K, V> entry = entryFor(key);
        V old = valueOf(entry);
        return old == null ? null : settle(entry, key, changes(), function.apply(key, old));
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Entry<K, V> entry = entryFor(key);
        return settle(entry, key, changes(), function.apply(key, valueOf(entry)));
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        Objects.requireNonNull(value);
        Entry<K, V> entry = entryFor(key);
        V old = valueOf(entry);
        return settle(entry, key, changes(), old == null ? value : function.apply(old, value));
    }

    /** Stores a function's result. Null removes the entry, if one is given. */
    private V settle(Entry<K, V> entry, K key, int expected, V value) {
        Checks.unchanged(expected, changes());
        if (value == null) {
            if (entry != null) {
                discard(key);
            }
        } else if (entry == null) {
            store(key, value);
        } else {
            entry.setValue(value);
        }
        return value;
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        int expected = changes();
        super.forEach(action);
        Checks.unchanged(expected, changes());
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        int expected = changes();
        super.replaceAll(function);
        Checks.unchanged(expected, changes());
    }
}
