package java.util.concurrent;

import barebean.internal.collections.Checks;
import barebean.internal.collections.MapSet;
import barebean.internal.collections.WriteThroughEntry;
import java.io.Serializable;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Writers take one lock and readers none: growing copies the nodes that it would otherwise relink. When the
 * table grows, and how its chains split, are chosen so that iteration has OpenJDK's order.
 */
@SuppressWarnings({"exports", "serial", "unchecked"})
public class ConcurrentHashMap<K, V> extends AbstractMap<K, V> implements ConcurrentMap<K, V>, Serializable {
    private static final int LONG_CHAIN = 8;
    private static final int SMALLEST_CROWDED_TABLE = 64;
    private final Object lock = new Object();
    private volatile Node<K, V>[] table;
    private volatile int size;
    private int firstLength = 16;
    /** The absent keys whose values the lock's owner is computing, the innermost first. */
    private Node<K, V> computing;

    private static final class Node<K, V> {
        final int hash;
        final K key;
        volatile V value;
        volatile Node<K, V> next;

        Node(int hash, K key, V value, Node<K, V> next) {
            this.hash = hash;
            this.key = key;
            this.value = value;
            this.next = next;
        }
    }

    public ConcurrentHashMap() {}

    public ConcurrentHashMap(int capacity) {
        Checks.argument(capacity >= 0);
        firstLength = tableLength(Math.max(capacity, 1) * 4L / 3 + 1);
    }

    public ConcurrentHashMap(int capacity, float loadFactor) {
        this(capacity, loadFactor, 1);
    }

    public ConcurrentHashMap(int capacity, float loadFactor, int writers) {
        Checks.argument(capacity >= 0 && loadFactor > 0 && writers > 0);
        firstLength = tableLength((long) (Math.max(capacity, writers) / loadFactor) + 1);
    }

    public ConcurrentHashMap(Map<? extends K, ? extends V> source) {
        putAll(source);
    }

    public static <K> KeySetView<K, Boolean> newKeySet() {
        return new ConcurrentHashMap<K, Boolean>().keySet(true);
    }

    public static <K> KeySetView<K, Boolean> newKeySet(int capacity) {
        return new ConcurrentHashMap<K, Boolean>(capacity).keySet(true);
    }

    private static int tableLength(long capacity) {
        int length = 1;
        while (length < capacity && length < 1 << 30) {
            length <<= 1;
        }
        return length;
    }

    private static int hash(Object key) {
        int hash = key.hashCode();
        return hash ^ hash >>> 16;
    }

    private int threshold() {
        return table.length - (table.length >> 2);
    }

    private Node<K, V> find(Object key) {
        int hash = hash(key);
        Node<K, V>[] slots = table;
        Node<K, V> node = slots == null ? null : slots[hash & slots.length - 1];
        while (node != null && (node.hash != hash || node.key != key && !key.equals(node.key))) {
            node = node.next;
        }
        return node;
    }

    private static int lengthOf(Node<?, ?> chain) {
        int length = 0;
        for (; chain != null; chain = chain.next) {
            length++;
        }
        return length;
    }

    private void reserve(int count) {
        int wanted = tableLength(count + (count >> 1) + 1L);
        if (table == null) {
            table = (Node<K, V>[]) new Node<?, ?>[Math.max(firstLength, wanted)];
        }
        while (threshold() < wanted) {
            grow();
        }
    }

    /** Keeps each chain's last run of nodes that stay together. The others go before it, in reverse. */
    private void grow() {
        int half = table.length;
        Node<K, V>[] slots = (Node<K, V>[]) new Node<?, ?>[half * 2];
        for (Node<K, V> chain : table) {
            if (chain == null) {
                continue;
            }
            if (half >= SMALLEST_CROWDED_TABLE && lengthOf(chain) > LONG_CHAIN) {
                for (; chain != null; chain = chain.next) {
                    append(slots, new Node<>(chain.hash, chain.key, chain.value, null));
                }
                continue;
            }
            Node<K, V> run = chain;
            for (Node<K, V> node = chain; node != null; node = node.next) {
                if (((node.hash ^ run.hash) & half) != 0) {
                    run = node;
                }
            }
            slots[run.hash & 2 * half - 1] = run;
            for (; chain != run; chain = chain.next) {
                int slot = chain.hash & 2 * half - 1;
                slots[slot] = new Node<>(chain.hash, chain.key, chain.value, slots[slot]);
            }
        }
        table = slots;
    }

    private static <K, V> void append(Node<K, V>[] slots, Node<K, V> node) {
        int slot = node.hash & slots.length - 1;
        Node<K, V> last = slots[slot];
        if (last == null) {
            slots[slot] = node;
            return;
        }
        while (last.next != null) {
            last = last.next;
        }
        last.next = node;
    }

    /** Makes the key map to the value, or to nothing if that is null, and returns what it mapped to. */
    private V store(K key, V value) {
        synchronized (lock) {
            Node<K, V> node = find(key);
            V old = node == null ? null : node.value;
            if (node == null) {
                if (value != null) {
                    checkNotComputing(key);
                    insert(new Node<>(hash(key), key, value, null));
                }
            } else if (value == null) {
                unlink(node);
            } else {
                node.value = value;
            }
            return old;
        }
    }

    private void insert(Node<K, V> node) {
        if (table == null) {
            table = (Node<K, V>[]) new Node<?, ?>[firstLength];
        }
        int slot = node.hash & table.length - 1;
        int length = lengthOf(table[slot]);
        if (length > LONG_CHAIN && table.length >= SMALLEST_CROWDED_TABLE) {
            node.next = table[slot];
            table[slot] = node;
        } else {
            append(table, node);
        }
        size++;
        if (length >= LONG_CHAIN && table.length < SMALLEST_CROWDED_TABLE) {
            reserve(table.length * 2);
        }
        while (size >= threshold()) {
            grow();
        }
    }

    private void unlink(Node<K, V> node) {
        int slot = node.hash & table.length - 1;
        Node<K, V> before = table[slot];
        if (before == node) {
            table[slot] = node.next;
        } else {
            while (before.next != node) {
                before = before.next;
            }
            before.next = node.next;
        }
        node.value = null;
        size--;
    }

    private V valueOf(Object key) {
        Node<K, V> node = find(key);
        return node == null ? null : node.value;
    }

    public int size() {
        return size;
    }

    public long mappingCount() {
        return size;
    }

    public V get(Object key) {
        return valueOf(key);
    }

    public boolean containsKey(Object key) {
        return get(key) != null;
    }

    public boolean containsValue(Object value) {
        return super.containsValue(Objects.requireNonNull(value));
    }

    public boolean contains(Object value) {
        return containsValue(value);
    }

    public V put(K key, V value) {
        return store(key, Objects.requireNonNull(value));
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        synchronized (lock) {
            reserve(other.size());
        }
        super.putAll(other);
    }

    public V remove(Object key) {
        return store((K) key, null);
    }

    public void clear() {
        synchronized (lock) {
            for (int slot = 0; size > 0; slot++) {
                while (table[slot] != null) {
                    unlink(table[slot]);
                }
            }
        }
    }

    public V putIfAbsent(K key, V value) {
        Objects.requireNonNull(value);
        synchronized (lock) {
            V old = valueOf(key);
            return old != null ? old : store(key, value);
        }
    }

    public boolean remove(Object key, Object value) {
        synchronized (lock) {
            V old = valueOf(key);
            return old != null && old.equals(value) && store((K) key, null) != null;
        }
    }

    public boolean replace(K key, V expected, V value) {
        Objects.requireNonNull(value);
        synchronized (lock) {
            return expected.equals(valueOf(key)) && store(key, value) != null;
        }
    }

    public V replace(K key, V value) {
        Objects.requireNonNull(value);
        synchronized (lock) {
            return valueOf(key) == null ? null : store(key, value);
        }
    }

    private V settle(K key, V value) {
        store(key, value);
        return value;
    }

    private void checkNotComputing(K key) {
        for (Node<K, V> outer = computing; outer != null; outer = outer.next) {
            if (key.equals(outer.key)) {
                throw new IllegalStateException("Recursive update");
            }
        }
    }

    private V computeAbsent(K key, Function<? super K, ? extends V> function) {
        checkNotComputing(key);
        computing = new Node<>(0, key, null, computing);
        V value;
        try {
            value = function.apply(key);
        } finally {
            computing = computing.next;
        }
        return settle(key, value);
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Objects.requireNonNull(function);
        V value = valueOf(key);
        if (value != null) {
            return value;
        }
        synchronized (lock) {
            value = valueOf(key);
            return value != null ? value : computeAbsent(key, function);
        }
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        synchronized (lock) {
            V old = valueOf(key);
            return old == null ? null : settle(key, function.apply(key, old));
        }
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        synchronized (lock) {
            V old = valueOf(key);
            return old != null ? settle(key, function.apply(key, old))
                               : computeAbsent(key, absent -> function.apply(absent, null));
        }
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        Objects.requireNonNull(value);
        Objects.requireNonNull(function);
        synchronized (lock) {
            V old = valueOf(key);
            return settle(key, old == null ? value : function.apply(old, value));
        }
    }

    public Collection<V> values() {
        return new ValueView<>(this);
    }

    public KeySetView<K, V> keySet() {
        return new KeySetView<>(this, null);
    }

    public KeySetView<K, V> keySet(V mark) {
        return new KeySetView<>(this, Objects.requireNonNull(mark));
    }

    public Enumeration<K> keys() {
        return new Nodes<>(true);
    }

    public Enumeration<V> elements() {
        return Collections.enumeration(values());
    }

    public Set<Entry<K, V>> entrySet() {
        return new EntryView<>(this) {
            public Iterator<Entry<K, V>> iterator() {
                return new Nodes<>(false);
            }

            public boolean add(Entry<K, V> entry) {
                return put(entry.getKey(), entry.getValue()) == null;
            }
        };
    }

    public void forEach(long threshold, BiConsumer<? super K, ? super V> action) {
        forEach(action);
    }

    public void forEachKey(long threshold, Consumer<? super K> action) {
        keySet().forEach(action);
    }

    public void forEachValue(long threshold, Consumer<? super V> action) {
        values().forEach(action);
    }

    public void forEachEntry(long threshold, Consumer<? super Entry<K, V>> action) {
        entrySet().forEach(action);
    }

    public <U> U search(long threshold, BiFunction<? super K, ? super V, ? extends U> function) {
        Objects.requireNonNull(function);
        for (Entry<K, V> entry : entrySet()) {
            U found = function.apply(entry.getKey(), entry.getValue());
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    public <U> U reduce(long threshold, BiFunction<? super K, ? super V, ? extends U> transformer,
            BiFunction<? super U, ? super U, ? extends U> reducer) {
        Objects.requireNonNull(transformer);
        Objects.requireNonNull(reducer);
        U result = null;
        for (Entry<K, V> entry : entrySet()) {
            U next = transformer.apply(entry.getKey(), entry.getValue());
            if (next != null) {
                result = result == null ? next : reducer.apply(result, next);
            }
        }
        return result;
    }

    public V reduceValues(long threshold, BiFunction<? super V, ? super V, ? extends V> reducer) {
        Objects.requireNonNull(reducer);
        V result = null;
        for (V value : values()) {
            result = result == null ? value : reducer.apply(result, value);
        }
        return result;
    }

    /** Walks the table that there was at the start. Once that is outgrown, values come from the new one. */
    private final class Nodes<T> implements Iterator<T>, Enumeration<T> {
        private final Node<K, V>[] walked = table;
        private final boolean keys;
        private int slot;
        private Node<K, V> next;
        private V nextValue;
        private K last;

        Nodes(boolean keys) {
            this.keys = keys;
            advance();
        }

        private void advance() {
            do {
                next = next == null ? null : next.next;
                while (next == null && walked != null && slot < walked.length) {
                    next = walked[slot++];
                }
            } while (next != null && (nextValue = walked == table ? next.value : valueOf(next.key)) == null);
        }

        public boolean hasNext() {
            return next != null;
        }

        public T next() {
            last = Checks.found(next).key;
            V value = walked == table && next.value != null ? next.value : nextValue;
            Object result = keys ? last
                                 : new WriteThroughEntry<>(
                                         ConcurrentHashMap.this, last, value == null ? nextValue : value);
            advance();
            return (T) result;
        }

        public boolean hasMoreElements() {
            return hasNext();
        }

        public T nextElement() {
            return next();
        }

        public void remove() {
            Checks.state(last != null);
            store(last, null);
            last = null;
        }
    }

    public static class KeySetView<K, V> extends MapSet<K> implements Set<K> {
        KeySetView(ConcurrentHashMap<K, V> map, V mark) {
            super(map, mark);
        }

        public V getMappedValue() {
            return (V) mark;
        }

        public ConcurrentHashMap<K, V> getMap() {
            return (ConcurrentHashMap<K, V>) map;
        }

        public boolean add(K key) {
            if (mark == null) {
                throw Checks.unsupported();
            }
            return map.putIfAbsent(key, mark) == null;
        }

        public Iterator<K> iterator() {
            return getMap().new Nodes<K>(true);
        }

        public Spliterator<K> spliterator() {
            return Spliterators.spliterator(this, EntryView.FLAGS);
        }
    }
}
