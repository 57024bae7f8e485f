package barebean.internal.collections;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

@SuppressWarnings({"serial", "unchecked"})
public class GuardedMap<K, V> extends Guard implements Map<K, V> {
    protected Map<K, V> map;
    Class<?> valueType;
    /** Kept, because it equals only itself. */
    private Collection<V> values;

    public GuardedMap(Map<? extends K, ? extends V> map, int mode) {
        super(mode);
        this.map = (Map<K, V>) Objects.requireNonNull(map);
    }

    public static <G extends GuardedMap<?, ?>> G checked(G guard, Class<?> keyType, Class<?> valueType) {
        guard.valueType = Objects.requireNonNull(valueType);
        return checked(guard, keyType);
    }

    private K admitKey(K key) {
        return admit(key, type, " key", "map");
    }

    final V admitValue(V value) {
        return admit(value, valueType, " value", "map");
    }

    private <A, B> BiFunction<A, B, ? extends V> admitting(BiFunction<A, B, ? extends V> function) {
        Objects.requireNonNull(function);
        return type == null ? function : (first, second) -> admitValue(function.apply(first, second));
    }

    /** Nothing can be added to a view, so it checks no types. */
    private <G extends Guard> G unchecked(G view) {
        share(view).type = null;
        return view;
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
            return map.put(admitKey(key), admitValue(value));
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
                return;
            }
            // All or nothing.
            ArrayList<Pair<K, V>> admitted = new ArrayList<>();
            for (Entry<? extends K, ? extends V> entry : other.entrySet()) {
                admitted.add(new Pair<>(admitKey(entry.getKey()), admitValue(entry.getValue())));
            }
            for (Pair<K, V> entry : admitted) {
                map.put(entry.key, entry.value);
            }
        }
    }

    public void clear() {
        synchronized (writing()) {
            map.clear();
        }
    }

    public Set<K> keySet() {
        return unchecked(new GuardedSet<>(map.keySet(), mode));
    }

    public Collection<V> values() {
        if (values == null) {
            values = unchecked(new GuardedCollection<>(map.values(), mode));
        }
        return values;
    }

    public Set<Entry<K, V>> entrySet() {
        return mode == LOCKED ? share(new GuardedSet<>(map.entrySet(), mode))
                              : new GuardedSet.Entries<>(this);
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
            map.replaceAll(admitting(function));
        }
    }

    public V putIfAbsent(K key, V value) {
        synchronized (writing()) {
            return map.putIfAbsent(admitKey(key), admitValue(value));
        }
    }

    public boolean remove(Object key, Object value) {
        synchronized (writing()) {
            return map.remove(key, value);
        }
    }

    public boolean replace(K key, V expected, V value) {
        synchronized (writing()) {
            return map.replace(admitKey(key), expected, admitValue(value));
        }
    }

    public V replace(K key, V value) {
        synchronized (writing()) {
            return map.replace(admitKey(key), admitValue(value));
        }
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        synchronized (writing()) {
            Objects.requireNonNull(function);
            return map.computeIfAbsent(
                    admitKey(key), type == null ? function : k -> admitValue(function.apply(k)));
        }
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        synchronized (writing()) {
            return map.computeIfPresent(key, admitting(function));
        }
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        synchronized (writing()) {
            return map.compute(admitKey(key), admitting(function));
        }
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        synchronized (writing()) {
            return map.merge(admitKey(key), admitValue(value), admitting(function));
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
