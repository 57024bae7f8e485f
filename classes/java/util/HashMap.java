package java.util;

import barebean.internal.collections.Checks;
import barebean.internal.collections.Pair;
import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Chains in a table whose length is a power of two. When the table grows, and where in its chain a new key
 * goes, are chosen so that iteration has OpenJDK's order. A long chain also gets a ChainIndex.
 */
@SuppressWarnings({"serial", "unchecked"})
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    private static final int LONG_CHAIN = 8;
    private static final int SMALLEST_INDEXED_TABLE = 64;
    private static final int LARGEST_TABLE = 1 << 30;
    /** The load factor is kept in fixed point, so that an ordinary map needs no floating point. */
    private static final int LOAD_SHIFT = 16;
    Node<K, V>[] table;
    /** By slot, or null while no chain has been long. */
    private ChainIndex<K, V>[] indexes;
    int size;
    int changes;
    /** The size above which the table grows. Before there is a table, its length or 0 for the default. */
    private int threshold;
    private int load = 3 << LOAD_SHIFT - 2;

    static class Node<K, V> extends Pair<K, V> {
        int hash;
        Node<K, V> next;

        Node(K key, V value) {
            super(key, value);
        }
    }

    public HashMap() {}

    public HashMap(int capacity) {
        threshold = tableLength(Checks.notNegative(capacity, "Illegal initial capacity: "));
    }

    public HashMap(int capacity, float loadFactor) {
        this(capacity);
        Checks.loadFactor(loadFactor, "Illegal load factor: ");
        load = Math.max(1, (int) (loadFactor * (1 << LOAD_SHIFT)));
    }

    public HashMap(Map<? extends K, ? extends V> source) {
        copyFrom(source);
    }

    public static <K, V> HashMap<K, V> newHashMap(int mappings) {
        return new HashMap<>(capacityFor(mappings));
    }

    static int capacityFor(int mappings) {
        return Checks.notNegative(mappings, "Negative number of mappings: ") + (mappings + 2) / 3;
    }

    private static int tableLength(int capacity) {
        int length = 1;
        while (length < capacity && length < LARGEST_TABLE) {
            length <<= 1;
        }
        return length;
    }

    private static int hash(Object key) {
        int hash = key == null ? 0 : key.hashCode();
        return hash ^ hash >>> 16;
    }

    final Node<K, V> entryFor(Object key) {
        return size == 0 ? null : find(key, hash(key));
    }

    private Node<K, V> find(Object key, int hash) {
        Node<K, V>[] slots = table;
        if (slots == null) {
            return null;
        }
        int slot = hash & slots.length - 1;
        if (indexes != null && indexes[slot] != null) {
            return indexes[slot].find(key, hash);
        }
        for (Node<K, V> node = slots[slot]; node != null; node = node.next) {
            // No two Integers share a hash, so a box that is only looked up need not even be made.
            if (node.hash == hash
                    && (key instanceof Integer ? node.key instanceof Integer
                                               : node.key == key || key != null && key.equals(node.key))) {
                return node;
            }
        }
        return null;
    }

    /** Makes the node for a key that is about to be added. */
    Node<K, V> create(K key, V value) {
        return new Node<>(key, value);
    }

    /** Called when an existing mapping is read or written. */
    void used(Node<K, V> node) {}

    /** Called after a mapping is added, except in copying. */
    void added() {}

    private Node<K, V> insert(K key, V value, int hash, boolean atFront) {
        if (table == null) {
            grow();
        }
        Node<K, V> node = create(key, value);
        node.hash = hash;
        int slot = hash & table.length - 1;
        Node<K, V> last = table[slot];
        size++;
        changes++;
        if (last == null) {
            table[slot] = node;
        } else if (indexes != null && indexes[slot] != null) {
            indexes[slot].add(node, table, slot);
        } else {
            int length = 2;
            for (; last.next != null; last = last.next) {
                length++;
            }
            if (atFront) {
                node.next = table[slot];
                table[slot] = node;
            } else {
                last.next = node;
            }
            if (length >= (atFront ? LONG_CHAIN : LONG_CHAIN + 1)) {
                if (table.length < SMALLEST_INDEXED_TABLE) {
                    grow();
                } else {
                    index(slot);
                }
            }
        }
        return node;
    }

    private void index(int slot) {
        if (indexes == null) {
            indexes = (ChainIndex<K, V>[]) new ChainIndex<?, ?>[table.length];
        }
        indexes[slot] = new ChainIndex<>(table, slot);
    }

    private void grow() {
        Node<K, V>[] old = table;
        int length = old != null ? old.length * 2 : threshold > 0 ? threshold : 16;
        Node<K, V>[] slots = (Node<K, V>[]) new Node<?, ?>[length];
        table = slots;
        threshold = old != null && length > 16 && threshold > 0 ? threshold * 2
                                                                : (int) ((long) length * load >> LOAD_SHIFT);
        if (old == null) {
            return;
        }
        ChainIndex<K, V>[] oldIndexes = indexes;
        indexes = null;
        int half = old.length;
        for (int slot = 0; slot < half; slot++) {
            Node<K, V> low = null;
            Node<K, V> high = null;
            for (Node<K, V> node = old[slot]; node != null; node = node.next) {
                if ((node.hash & half) == 0) {
                    if (low == null) {
                        slots[slot] = node;
                    } else {
                        low.next = node;
                    }
                    low = node;
                } else {
                    if (high == null) {
                        slots[slot + half] = node;
                    } else {
                        high.next = node;
                    }
                    high = node;
                }
            }
            if (low != null) {
                low.next = null;
            }
            if (high != null) {
                high.next = null;
            }
        }
        for (int slot = 0; oldIndexes != null && slot < length; slot++) {
            ChainIndex<K, V> index = oldIndexes[slot & half - 1];
            if (index != null && ChainIndex.isWorthKeeping(slots[slot])) {
                if (slots[slot ^ half] != null) {
                    index(slot);
                } else {
                    if (indexes == null) {
                        indexes = (ChainIndex<K, V>[]) new ChainIndex<?, ?>[length];
                    }
                    indexes[slot] = index;
                }
            }
        }
    }

    /** Removes a node. While an iterator is at work the rest of its chain has to keep its order. */
    void unlink(Node<K, V> node, boolean iterating) {
        int slot = node.hash & table.length - 1;
        if (indexes == null || indexes[slot] == null) {
            ChainIndex.detach(node, table, slot);
        } else if (!indexes[slot].remove(node, table, slot, iterating)) {
            indexes[slot] = null;
        }
        size--;
        changes++;
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public V get(Object key) {
        Node<K, V> node = find(key, hash(key));
        return node == null ? null : node.value;
    }

    public V getOrDefault(Object key, V fallback) {
        Node<K, V> node = entryFor(key);
        if (node == null) {
            return fallback;
        }
        used(node);
        return node.value;
    }

    public V put(K key, V value) {
        return store(key, value, true, true);
    }

    public V putIfAbsent(K key, V value) {
        return store(key, value, false, true);
    }

    final V store(K key, V value, boolean overwrite, boolean announce) {
        int hash = hash(key);
        Node<K, V> node = find(key, hash);
        if (node == null) {
            insert(key, value, hash, false);
            if (size > threshold) {
                grow();
            }
            if (announce) {
                added();
            }
            return null;
        }
        V old = node.value;
        if (overwrite || old == null) {
            node.value = value;
        }
        used(node);
        return old;
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        storeAll(other, true);
    }

    final void copyFrom(Map<? extends K, ? extends V> source) {
        storeAll(source, false);
    }

    private void storeAll(Map<? extends K, ? extends V> other, boolean announce) {
        int count = other.size();
        if (count == 0) {
            return;
        }
        if (table == null) {
            threshold = Math.max(threshold, tableLength((int) (((long) count << LOAD_SHIFT) / load) + 1));
        } else {
            while (count > threshold) {
                grow();
            }
        }
        for (Entry<? extends K, ? extends V> entry : other.entrySet()) {
            store(entry.getKey(), entry.getValue(), true, announce);
        }
    }

    public V remove(Object key) {
        Node<K, V> node = entryFor(key);
        if (node == null) {
            return null;
        }
        unlink(node, false);
        return node.value;
    }

    final boolean discard(Object key) {
        Node<K, V> node = entryFor(key);
        if (node != null) {
            unlink(node, false);
        }
        return node != null;
    }

    public boolean remove(Object key, Object value) {
        Node<K, V> node = entryFor(key);
        return node != null && Objects.equals(value, node.value) && discard(key);
    }

    public boolean replace(K key, V expected, V value) {
        Node<K, V> node = entryFor(key);
        if (node == null || !Objects.equals(node.value, expected)) {
            return false;
        }
        node.value = value;
        used(node);
        return true;
    }

    public V replace(K key, V value) {
        Node<K, V> node = entryFor(key);
        if (node == null) {
            return null;
        }
        used(node);
        return node.setValue(value);
    }

    public void clear() {
        changes++;
        size = 0;
        indexes = null;
        for (int i = 0; table != null && i < table.length; i++) {
            table[i] = null;
        }
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        int hash = hash(key);
        Node<K, V> node = prepare(key, hash, function);
        if (node != null && node.value != null) {
            used(node);
            return node.value;
        }
        int expected = changes;
        V value = function.apply(key);
        return settle(value == null ? null : node, key, hash, expected, value);
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        Node<K, V> node = entryFor(key);
        return node == null || node.value == null
                ? null
                : settle(node, key, 0, changes, function.apply(key, node.value));
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        int hash = hash(key);
        Node<K, V> node = prepare(key, hash, function);
        return settle(node, key, hash, changes, function.apply(key, node == null ? null : node.value));
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        Objects.requireNonNull(value);
        int hash = hash(key);
        Node<K, V> node = prepare(key, hash, function);
        return settle(node, key, hash, changes,
                node == null || node.value == null ? value : function.apply(node.value, value));
    }

    /** The computing methods grow the table before they add a key, and put that key first in its chain. */
    private Node<K, V> prepare(K key, int hash, Object function) {
        Objects.requireNonNull(function);
        if (table == null || size > threshold) {
            grow();
        }
        return find(key, hash);
    }

    private V settle(Node<K, V> node, K key, int hash, int expected, V value) {
        Checks.unchanged(expected, changes);
        if (node == null) {
            if (value != null) {
                insert(key, value, hash, true);
                added();
            }
        } else if (value == null) {
            unlink(node, false);
        } else {
            node.value = value;
            used(node);
        }
        return value;
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        int expected = changes;
        for (Node<K, V> node = following(null, false); node != null; node = following(node, false)) {
            action.accept(node.key, node.value);
            Checks.unchanged(expected, changes);
        }
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        int expected = changes;
        super.replaceAll(function);
        Checks.unchanged(expected, changes);
    }

    public Set<Entry<K, V>> entrySet() {
        return new MapView<>(this, ENTRIES);
    }

    public Object clone() {
        HashMap<K, V> copy = shallowCopy();
        copy.table = null;
        copy.threshold = 0;
        copy.forget();
        copy.copyFrom(this);
        return copy;
    }

    /** Drops what a copy shares with its original. */
    void forget() {
        size = 0;
        indexes = null;
    }

    /** The node that iteration visits after the given one, or first if that is null. */
    Node<K, V> following(Node<K, V> node, boolean backward) {
        if (node != null && node.next != null) {
            return node.next;
        }
        if (size == 0) {
            return null;
        }
        Node<K, V>[] slots = table;
        for (int slot = node == null ? 0 : (node.hash & slots.length - 1) + 1; slot < slots.length; slot++) {
            if (slots[slot] != null) {
                return slots[slot];
            }
        }
        return null;
    }

    final <T> Iterator<T> iterate(int part) {
        return new Nodes<>(part, false);
    }

    final class Nodes<T> implements Iterator<T> {
        private final int part;
        private final boolean backward;
        private Node<K, V> next;
        private Node<K, V> last;
        private int expected = changes;

        Nodes(int part, boolean backward) {
            this.part = part;
            this.backward = backward;
            next = following(null, backward);
        }

        public boolean hasNext() {
            return next != null;
        }

        public T next() {
            Node<K, V> node = next;
            if (expected != changes) {
                throw new ConcurrentModificationException();
            }
            if (node == null) {
                throw new NoSuchElementException();
            }
            last = node;
            next = following(node, backward);
            return (T) (part == KEYS ? node.key : part == VALUES ? node.value : node);
        }

        public void remove() {
            Checks.state(last != null);
            Checks.unchanged(expected, changes);
            unlink(last, true);
            last = null;
            expected = changes;
        }
    }
}
