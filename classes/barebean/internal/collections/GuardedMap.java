package barebean.internal.collections;

import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The compound methods are Map's defaults, run under the lock and through this class's own checks. */
@SuppressWarnings({"serial", "unchecked"})
public class GuardedMap<K, V> extends Guard implements Map<K, V> {
    protected final Map<K, V> map;
    Class<?> valueType;

    public GuardedMap(Map<? extends K, ? extends V> map, int mode) {
        super(mode);
        this.map = (Map<K, V>) Objects.requireNonNull(map);
    }

    public static <G extends GuardedMap<?, ?>> G checked(G guard, Class<?> keyType, Class<?> valueType) {
        guard.valueType = Objects.requireNonNull(valueType);
        return checked(guard, keyType);
    }

    /** The views of an immutable map are only read-only: they may be asked for null. */
    final int viewMode() {
        return Math.min(mode, READ_ONLY);
    }

    public int size() {
        synchronized (lock) {
            return map.size();
        }
    }

    public boolean isEmpty() {
        synchronized (lock) {
            return map.isEmpty();
        }
    }

    public boolean containsKey(Object key) {
        if (mode != LOCKED) {
            return map.containsKey(sought(key));
        }
        synchronized (lock) {
            return map.containsKey(key);
        }
    }

    public boolean containsValue(Object value) {
        synchronized (lock) {
            return map.containsValue(sought(value));
        }
    }

    public V get(Object key) {
        if (mode != LOCKED) {
            return map.get(sought(key));
        }
        synchronized (lock) {
            return map.get(key);
        }
    }

    public V put(K key, V value) {
        synchronized (writing()) {
            return map.put(admit(key, type, " key", "map"), admit(value, valueType, " value", "map"));
        }
    }

    public V remove(Object key) {
        synchronized (writing()) {
            return map.remove(key);
        }
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        synchronized (writing()) {
            if (type == null) {
                map.putAll(other);
            } else {
                for (Entry<? extends K, ? extends V> entry : other.entrySet()) {
                    put(entry.getKey(), entry.getValue());
                }
            }
        }
    }

    public void clear() {
        synchronized (writing()) {
            map.clear();
        }
    }

    public Set<K> keySet() {
        return share(new GuardedSet<>(map.keySet(), viewMode()));
    }

    public Collection<V> values() {
        return share(new GuardedCollection<>(map.values(), viewMode()));
    }

    public Set<Entry<K, V>> entrySet() {
        return share(mode == LOCKED ? new GuardedSet<>(map.entrySet(), mode)
                                    : new GuardedSet.Entries<>(map.entrySet(), viewMode(), this));
    }

    public boolean equals(Object other) {
        synchronized (lock) {
            return other == this || map.equals(other);
        }
    }

    public int hashCode() {
        synchronized (lock) {
            return map.hashCode();
        }
    }

    public String toString() {
        synchronized (lock) {
            return map.toString();
        }
    }

    public V getOrDefault(Object key, V fallback) {
        synchronized (lock) {
            return map.getOrDefault(sought(key), fallback);
        }
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        if (mode != LOCKED) {
            map.forEach(action);
        } else {
            synchronized (lock) {
                map.forEach(action);
            }
        }
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        synchronized (writing()) {
            if (type == null) {
                map.replaceAll(function);
            } else {
                Map.super.replaceAll(function);
            }
        }
    }

    public V putIfAbsent(K key, V value) {
        synchronized (writing()) {
            return type == null ? map.putIfAbsent(key, value) : Map.super.putIfAbsent(key, value);
        }
    }

    public boolean remove(Object key, Object value) {
        synchronized (writing()) {
            return map.remove(key, value);
        }
    }

    public boolean replace(K key, V expected, V value) {
        synchronized (writing()) {
            return type == null ? map.replace(key, expected, value) : Map.super.replace(key, expected, value);
        }
    }

    public V replace(K key, V value) {
        synchronized (writing()) {
            return type == null ? map.replace(key, value) : Map.super.replace(key, value);
        }
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        synchronized (writing()) {
            return type == null ? map.computeIfAbsent(key, function)
                                : Map.super.computeIfAbsent(key, function);
        }
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        synchronized (writing()) {
            return type == null ? map.computeIfPresent(key, function)
                                : Map.super.computeIfPresent(key, function);
        }
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        synchronized (writing()) {
            return type == null ? map.compute(key, function) : Map.super.compute(key, function);
        }
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        synchronized (writing()) {
            return type == null ? map.merge(key, value, function) : Map.super.merge(key, value, function);
        }
    }

    public static final class Sequenced<K, V> extends GuardedMap<K, V> implements SequencedMap<K, V> {
        public Sequenced(SequencedMap<? extends K, ? extends V> map, int mode) {
            super(map, mode);
        }

        public SequencedMap<K, V> reversed() {
            return new Sequenced<>(((SequencedMap<K, V>) map).reversed(), mode);
        }
    }
}
