package java.util;

@SuppressWarnings("serial")
public class LinkedHashMap<K, V> extends HashMap<K, V> implements SequencedMap<K, V> {
    private Link<K, V> first;
    private Link<K, V> last;
    private boolean accessOrder;

    private static final class Link<K, V> extends Node<K, V> {
        Link<K, V> before;
        Link<K, V> after;

        Link(K key, V value) {
            super(key, value);
        }
    }

    public LinkedHashMap() {}

    public LinkedHashMap(int capacity) {
        super(capacity);
    }

    public LinkedHashMap(int capacity, float loadFactor) {
        super(capacity, loadFactor);
    }

    public LinkedHashMap(int capacity, float loadFactor, boolean accessOrder) {
        super(capacity, loadFactor);
        this.accessOrder = accessOrder;
    }

    public LinkedHashMap(Map<? extends K, ? extends V> source) {
        copyFrom(source);
    }

    public static <K, V> LinkedHashMap<K, V> newLinkedHashMap(int mappings) {
        return new LinkedHashMap<>(capacityFor(mappings));
    }

    private void join(Link<K, V> before, Link<K, V> after) {
        if (before == null) {
            first = after;
        } else {
            before.after = after;
        }
        if (after == null) {
            last = before;
        } else {
            after.before = before;
        }
    }

    private void move(Link<K, V> link, boolean toFront) {
        if (link == (toFront ? first : last)) {
            return;
        }
        join(link.before, link.after);
        changes++;
        if (toFront) {
            join(link, first);
            join(null, link);
        } else {
            join(last, link);
            join(link, null);
        }
    }

    final Node<K, V> create(K key, V value) {
        Link<K, V> link = new Link<>(key, value);
        join(last, link);
        last = link;
        return link;
    }

    final void used(Node<K, V> node) {
        if (accessOrder) {
            move((Link<K, V>) node, false);
        }
    }

    final void added() {
        Link<K, V> eldest = first;
        if (removeEldestEntry(eldest)) {
            discard(eldest.key);
        }
    }

    final void unlink(Node<K, V> node, boolean iterating) {
        super.unlink(node, iterating);
        Link<K, V> link = (Link<K, V>) node;
        join(link.before, link.after);
    }

    final void forget() {
        super.forget();
        join(null, null);
    }

    final Node<K, V> following(Node<K, V> node, boolean backward) {
        Link<K, V> link = (Link<K, V>) node;
        return link == null ? backward ? last : first : backward ? link.before : link.after;
    }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
        return false;
    }

    public V get(Object key) {
        Node<K, V> node = entryFor(key);
        if (node == null) {
            return null;
        }
        used(node);
        return node.value;
    }

    public void clear() {
        super.clear();
        join(null, null);
    }

    public V putFirst(K key, V value) {
        return putAtEnd(key, value, true);
    }

    public V putLast(K key, V value) {
        return putAtEnd(key, value, false);
    }

    private V putAtEnd(K key, V value, boolean front) {
        int before = size;
        V old = store(key, value, true, false);
        move((Link<K, V>) entryFor(key), front);
        if (size > before) {
            added();
        }
        return old;
    }

    public SequencedMap<K, V> reversed() {
        return new Reversed();
    }

    private final class Reversed extends AbstractMap<K, V> implements SequencedMap<K, V> {
        public int size() {
            return size;
        }

        public Set<Entry<K, V>> entrySet() {
            return new MapView<>(this, ENTRIES);
        }

        Entry<K, V> entryFor(Object key) {
            return LinkedHashMap.this.entryFor(key);
        }

        boolean discard(Object key) {
            return LinkedHashMap.this.discard(key);
        }

        <T> Iterator<T> iterate(int part) {
            return new Nodes<>(part, true);
        }

        public V get(Object key) {
            return LinkedHashMap.this.get(key);
        }

        public V put(K key, V value) {
            return LinkedHashMap.this.put(key, value);
        }

        public V remove(Object key) {
            return LinkedHashMap.this.remove(key);
        }

        public void clear() {
            LinkedHashMap.this.clear();
        }

        public V putFirst(K key, V value) {
            return putAtEnd(key, value, false);
        }

        public V putLast(K key, V value) {
            return putAtEnd(key, value, true);
        }

        public SequencedMap<K, V> reversed() {
            return LinkedHashMap.this;
        }
    }
}
