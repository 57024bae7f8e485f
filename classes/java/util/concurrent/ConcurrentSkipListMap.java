package java.util.concurrent;

import barebean.internal.collections.GuardedSortedMap;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A TreeMap under a lock. Iterators look for the next key afresh, so they never mind changes. */
@SuppressWarnings({"exports", "serial"})
public class ConcurrentSkipListMap<K, V>
        extends GuardedSortedMap<K, V> implements ConcurrentNavigableMap<K, V>, Cloneable {
    public ConcurrentSkipListMap() {
        this((Comparator<K>) null);
    }

    public ConcurrentSkipListMap(Comparator<? super K> order) {
        this(new TreeMap<>(order), new Object());
    }

    public ConcurrentSkipListMap(Map<? extends K, ? extends V> source) {
        this();
        putAll(source);
    }

    public ConcurrentSkipListMap(SortedMap<K, ? extends V> source) {
        this(source.comparator());
        putAll(source);
    }

    private ConcurrentSkipListMap(SortedMap<K, V> tree, Object lock) {
        super(tree, LOCKED);
        this.lock = lock;
    }

    protected final NavigableMap<K, V> view(SortedMap<K, V> part) {
        return new ConcurrentSkipListMap<>(part, lock);
    }

    public V put(K key, V value) {
        return super.put(Objects.requireNonNull(key), Objects.requireNonNull(value));
    }

    public V putIfAbsent(K key, V value) {
        return super.putIfAbsent(Objects.requireNonNull(key), Objects.requireNonNull(value));
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        other.forEach(this::put);
    }

    public boolean containsValue(Object value) {
        return super.containsValue(Objects.requireNonNull(value));
    }

    public V replace(K key, V value) {
        return super.replace(key, Objects.requireNonNull(value));
    }

    public boolean replace(K key, V expected, V value) {
        return super.replace(key, Objects.requireNonNull(expected), Objects.requireNonNull(value));
    }

    // These run the function outside the lock, where it may change the map.

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        return ConcurrentNavigableMap.super.computeIfAbsent(key, function);
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return ConcurrentNavigableMap.super.computeIfPresent(key, function);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return ConcurrentNavigableMap.super.compute(key, function);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        return ConcurrentNavigableMap.super.merge(key, value, function);
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        ConcurrentNavigableMap.super.replaceAll(function);
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        for (Entry<K, V> entry : entrySet()) {
            action.accept(entry.getKey(), entry.getValue());
        }
    }

    @SuppressWarnings("unchecked")
    public ConcurrentSkipListMap<K, V> clone() {
        try {
            ConcurrentSkipListMap<K, V> copy = (ConcurrentSkipListMap<K, V>) super.clone();
            synchronized (lock) {
                copy.map = new TreeMap<>((SortedMap<K, V>) map);
            }
            copy.lock = new Object();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    public NavigableSet<K> keySet() {
        return navigableKeySet();
    }

    public NavigableSet<K> navigableKeySet() {
        return new ConcurrentSkipListSet<>(((NavigableMap<K, V>) map).navigableKeySet(), lock);
    }

    public Collection<V> values() {
        return new ValueView<>(this);
    }

    public Set<Entry<K, V>> entrySet() {
        return new EntryView<>(this) {
            public Iterator<Entry<K, V>> iterator() {
                return new Stepper<>(firstEntry()) {
                    Entry<K, V> after(Entry<K, V> entry) {
                        return higherEntry(entry.getKey());
                    }

                    void delete(Entry<K, V> entry) {
                        ConcurrentSkipListMap.this.remove(entry.getKey());
                    }
                };
            }
        };
    }

    public ConcurrentNavigableMap<K, V> descendingMap() {
        return (ConcurrentNavigableMap<K, V>) super.descendingMap();
    }

    public ConcurrentNavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        return (ConcurrentNavigableMap<K, V>) super.subMap(from, fromInclusive, to, toInclusive);
    }

    public ConcurrentNavigableMap<K, V> headMap(K to, boolean inclusive) {
        return (ConcurrentNavigableMap<K, V>) super.headMap(to, inclusive);
    }

    public ConcurrentNavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return (ConcurrentNavigableMap<K, V>) super.tailMap(from, inclusive);
    }

    public ConcurrentNavigableMap<K, V> subMap(K from, K to) {
        return subMap(from, true, to, false);
    }

    public ConcurrentNavigableMap<K, V> headMap(K to) {
        return headMap(to, false);
    }

    public ConcurrentNavigableMap<K, V> tailMap(K from) {
        return tailMap(from, true);
    }
}
