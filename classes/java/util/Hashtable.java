package java.util;

import barebean.internal.collections.Checks;
import barebean.internal.collections.Guard;
import barebean.internal.collections.GuardedCollection;
import barebean.internal.collections.GuardedSet;
import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

@SuppressWarnings({"serial", "unchecked"})
public class Hashtable<K, V> extends Dictionary<K, V> implements Map<K, V>, Cloneable, Serializable {
    Map<K, V> table;
    private Collection<V> values;
    /** Set while hashCode runs, so that a table within itself counts as zero. */
    private boolean hashing;

    public Hashtable() {
        this(11);
    }

    public Hashtable(int capacity) {
        this(capacity, 0.75f);
    }

    public Hashtable(int capacity, float loadFactor) {
        Checks.notNegative(capacity, "Illegal Capacity: ");
        Checks.loadFactor(loadFactor, "Illegal Load: ");
        table = new LegacyTable<>(this, Math.max(capacity, 1), loadFactor);
    }

    public Hashtable(Map<? extends K, ? extends V> source) {
        this(Math.max(2 * source.size(), 11));
        putAll(source);
    }

    /** For Properties, which keeps its keys in another order. */
    Hashtable(Map<K, V> table, Void unused) {
        this.table = table;
    }

    Map<K, V> copyTable(Hashtable<K, V> clone) {
        return ((LegacyTable<K, V>) table).copyFor(clone);
    }

    public synchronized int size() {
        return table.size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public synchronized Enumeration<K> keys() {
        return ((LegacyTable<K, V>) table).new Nodes<>(AbstractMap.KEYS);
    }

    public synchronized Enumeration<V> elements() {
        return ((LegacyTable<K, V>) table).new Nodes<>(AbstractMap.VALUES);
    }

    public synchronized boolean contains(Object value) {
        return table.containsValue(value);
    }

    public boolean containsValue(Object value) {
        return contains(value);
    }

    public synchronized boolean containsKey(Object key) {
        return table.containsKey(key);
    }

    public synchronized V get(Object key) {
        return table.get(key);
    }

    protected void rehash() {
        if (table instanceof LegacyTable<K, V> legacy) {
            legacy.grow();
        }
    }

    public synchronized V put(K key, V value) {
        return table.put(key, value);
    }

    public synchronized V remove(Object key) {
        return table.remove(key);
    }

    public synchronized void putAll(Map<? extends K, ? extends V> other) {
        for (Map.Entry<? extends K, ? extends V> entry : other.entrySet()) {
            put(entry.getKey(), entry.getValue());
        }
    }

    public synchronized void clear() {
        table.clear();
    }

    public synchronized Object clone() {
        try {
            Hashtable<K, V> copy = (Hashtable<K, V>) super.clone();
            copy.table = copyTable(copy);
            copy.values = null;
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    public synchronized String toString() {
        return table instanceof LegacyTable<K, V> legacy ? legacy.describe(this) : table.toString();
    }

    public Set<K> keySet() {
        return Guard.locked(new GuardedSet<>(table.keySet(), Guard.LOCKED), this);
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return Guard.locked(new GuardedSet<>(table.entrySet(), Guard.LOCKED), this);
    }

    public synchronized Collection<V> values() {
        if (values == null) {
            values = Guard.locked(new GuardedCollection<>(table.values(), Guard.LOCKED), this);
        }
        return values;
    }

    public synchronized boolean equals(Object other) {
        return other == this || table.equals(other);
    }

    public synchronized int hashCode() {
        if (hashing) {
            return 0;
        }
        hashing = true;
        try {
            return table.hashCode();
        } finally {
            hashing = false;
        }
    }

    public synchronized void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        table.replaceAll(function);
    }

    public synchronized V putIfAbsent(K key, V value) {
        return table.putIfAbsent(key, value);
    }

    public synchronized boolean remove(Object key, Object value) {
        return table.remove(key, value);
    }

    public synchronized boolean replace(K key, V expected, V value) {
        return table.replace(key, expected, value);
    }

    public synchronized V replace(K key, V value) {
        return table.replace(key, value);
    }

    public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        return table.computeIfAbsent(key, function);
    }

    public synchronized V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return table.computeIfPresent(key, Objects.requireNonNull(function));
    }

    public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return table.compute(key, function);
    }

    public synchronized V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        return table.merge(key, value, Objects.requireNonNull(function));
    }

    public synchronized void forEach(BiConsumer<? super K, ? super V> action) {
        table.forEach(action);
    }
}
