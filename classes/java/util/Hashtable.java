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

    public Hashtable() {
        this(11);
    }

    public Hashtable(int capacity) {
        this(capacity, 0.75f);
    }

    public Hashtable(int capacity, float loadFactor) {
        Checks.notNegative(capacity, "Illegal Capacity: ");
        Checks.loadFactor(loadFactor, "Illegal Load: ");
        table = new LegacyTable<>(Math.max(capacity, 1), loadFactor);
    }

    public Hashtable(Map<? extends K, ? extends V> source) {
        this(Math.max(2 * source.size(), 11));
        putAll(source);
    }

    /** For Properties, which keeps its keys in another order. */
    Hashtable(Map<K, V> table, Void unused) {
        this.table = table;
    }

    Map<K, V> copyTable() {
        return ((LegacyTable<K, V>) table).copy();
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
        return table.containsValue(Objects.requireNonNull(value));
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
            copy.table = copyTable();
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

    public Collection<V> values() {
        return Guard.locked(new GuardedCollection<>(table.values(), Guard.LOCKED), this);
    }

    public synchronized boolean equals(Object other) {
        return other == this || table.equals(other);
    }

    public synchronized int hashCode() {
        return table.hashCode();
    }

    public synchronized void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        Map.super.replaceAll((key, value) -> Objects.requireNonNull(function.apply(key, value)));
    }

    public synchronized V putIfAbsent(K key, V value) {
        return Map.super.putIfAbsent(key, value);
    }

    public synchronized boolean remove(Object key, Object value) {
        return Map.super.remove(key, value);
    }

    public synchronized boolean replace(K key, V expected, V value) {
        return Map.super.replace(key, expected, value);
    }

    public synchronized V replace(K key, V value) {
        return Map.super.replace(key, value);
    }

    public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        return Map.super.computeIfAbsent(key, function);
    }

    public synchronized V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return Map.super.computeIfPresent(key, function);
    }

    public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return Map.super.compute(key, function);
    }

    public synchronized V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        return Map.super.merge(key, value, function);
    }

    public synchronized void forEach(BiConsumer<? super K, ? super V> action) {
        Map.super.forEach(action);
    }
}
