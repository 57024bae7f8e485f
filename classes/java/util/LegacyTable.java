package java.util;

import barebean.internal.collections.Checks;

/** A Hashtable's contents: any number of chains, newest key first, walked from the last chain down. */
@SuppressWarnings("unchecked")
final class LegacyTable<K, V> extends FailFastMap<K, V> {
    private final Hashtable<K, V> owner;
    private final float loadFactor;
    private HashMap.Node<K, V>[] chains;
    private int size;
    private int threshold;
    private int changes;

    private static final class Node<K, V> extends HashMap.Node<K, V> {
        Node(K key, V value) {
            super(key, value);
        }

        public V setValue(V replacement) {
            return super.setValue(Objects.requireNonNull(replacement));
        }
    }

    LegacyTable(Hashtable<K, V> owner, int capacity, float loadFactor) {
        this.owner = owner;
        this.loadFactor = loadFactor;
        allocate(capacity);
    }

    private void allocate(int capacity) {
        chains = (HashMap.Node<K, V>[]) new HashMap.Node<?, ?>[capacity];
        threshold = (int) (capacity * loadFactor);
    }

    private int slot(int hash) {
        return (hash & Integer.MAX_VALUE) % chains.length;
    }

    private void push(HashMap.Node<K, V> node) {
        int slot = slot(node.hash);
        node.next = chains[slot];
        chains[slot] = node;
    }

    private void unlink(HashMap.Node<K, V> node) {
        ChainIndex.detach(node, chains, slot(node.hash));
        size--;
        changes++;
    }

    void grow() {
        HashMap.Node<K, V>[] old = chains;
        allocate(old.length * 2 + 1);
        changes++;
        for (int i = old.length - 1; i >= 0; i--) {
            for (HashMap.Node<K, V> node = old[i], next; node != null; node = next) {
                next = node.next;
                push(node);
            }
        }
    }

    LegacyTable<K, V> copyFor(Hashtable<K, V> clone) {
        LegacyTable<K, V> copy = new LegacyTable<>(clone, chains.length, loadFactor);
        copy.size = size;
        Object[] nodes = entrySet().toArray();
        for (int i = nodes.length - 1; i >= 0; i--) {
            HashMap.Node<K, V> node = (HashMap.Node<K, V>) nodes[i];
            copy.add(node.key, node.value, node.hash);
        }
        return copy;
    }

    private void add(K key, V value, int hash) {
        HashMap.Node<K, V> node = new Node<>(key, value);
        node.hash = hash;
        push(node);
    }

    HashMap.Node<K, V> entryFor(Object key) {
        int hash = key.hashCode();
        HashMap.Node<K, V> node = chains[slot(hash)];
        while (node != null && (node.hash != hash || !node.key.equals(key))) {
            node = node.next;
        }
        return node;
    }

    boolean discard(Object key) {
        return remove(key) != null;
    }

    public int size() {
        return size;
    }

    int changes() {
        return changes;
    }

    public boolean containsValue(Object value) {
        return super.containsValue(Objects.requireNonNull(value));
    }

    public V putIfAbsent(K key, V value) {
        return super.putIfAbsent(key, Objects.requireNonNull(value));
    }

    public boolean remove(Object key, Object value) {
        return super.remove(key, Objects.requireNonNull(value));
    }

    public V replace(K key, V value) {
        return super.replace(key, Objects.requireNonNull(value));
    }

    public boolean replace(K key, V expected, V value) {
        return super.replace(key, Objects.requireNonNull(expected), Objects.requireNonNull(value));
    }

    public V put(K key, V value) {
        return store(key, value);
    }

    V store(K key, V value) {
        Objects.requireNonNull(value);
        HashMap.Node<K, V> node = entryFor(key);
        if (node != null) {
            return node.setValue(value);
        }
        if (size >= threshold) {
            owner.rehash();
        }
        add(key, value, key.hashCode());
        size++;
        changes++;
        return null;
    }

    public V remove(Object key) {
        HashMap.Node<K, V> node = entryFor(key);
        if (node == null) {
            return null;
        }
        unlink(node);
        return node.value;
    }

    public void clear() {
        allocate(chains.length);
        size = 0;
        changes++;
    }

    public Set<Entry<K, V>> entrySet() {
        return new MapView<>(this, ENTRIES);
    }

    <T> Iterator<T> iterate(int part) {
        return new Nodes<>(part);
    }

    /** As an Enumeration it does not mind changes. */
    final class Nodes<T> implements Iterator<T>, Enumeration<T> {
        private final int part;
        private final HashMap.Node<K, V>[] walked = chains;
        private int slot = walked.length;
        private int expected = changes;
        private HashMap.Node<K, V> next;
        private HashMap.Node<K, V> last;

        Nodes(int part) {
            this.part = part;
        }

        public boolean hasMoreElements() {
            while (next == null && slot > 0) {
                next = walked[--slot];
            }
            return next != null;
        }

        public T nextElement() {
            if (!hasMoreElements()) {
                throw new NoSuchElementException("Hashtable Enumerator");
            }
            last = next;
            next = last.next;
            return select(last, part);
        }

        public boolean hasNext() {
            return hasMoreElements();
        }

        public T next() {
            Checks.unchanged(expected, changes);
            return nextElement();
        }

        public void remove() {
            Checks.state(last != null);
            Checks.unchanged(expected, changes);
            unlink(last);
            last = null;
            expected = changes;
        }
    }
}
