package java.util;

import barebean.internal.collections.Checks;
import barebean.internal.collections.LiveEntry;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;

/** A HashMap whose keys are weak references. Cleared ones are dropped when the map is next used. */
@SuppressWarnings("unchecked")
public class WeakHashMap<K, V> extends AbstractMap<K, V> implements Map<K, V> {
    private final HashMap<Key, V> table;
    private final ReferenceQueue<Object> cleared = new ReferenceQueue<>();

    private static final class Key extends WeakReference<Object> {
        /** Stands for the null key. A class is never collected while its code runs. */
        private static Object mask(Object key) {
            return key == null ? Key.class : key;
        }

        private final int hash;

        Key(Object key, ReferenceQueue<Object> queue) {
            super(mask(key), queue);
            hash = Objects.hashCode(key);
        }

        public boolean equals(Object other) {
            Object key = get();
            return this == other || key != null && Objects.equals(key, ((Key) other).get());
        }

        public int hashCode() {
            return hash;
        }
    }

    /** An entry, which keeps its key alive. */
    private static final class Mapping<K, V> extends LiveEntry<K, V> {
        private final K key;

        Mapping(K key, Entry<Key, V> node) {
            super(node);
            this.key = key;
        }

        public K getKey() {
            return key;
        }
    }

    public WeakHashMap() {
        table = new HashMap<>();
    }

    public WeakHashMap(int capacity) {
        table = new HashMap<>(Checks.notNegative(capacity, "Illegal Initial Capacity: "));
    }

    public WeakHashMap(int capacity, float loadFactor) {
        table = new HashMap<>(capacity, loadFactor);
    }

    public WeakHashMap(Map<? extends K, ? extends V> source) {
        this();
        putAll(source);
    }

    public static <K, V> WeakHashMap<K, V> newWeakHashMap(int mappings) {
        return new WeakHashMap<>(HashMap.capacityFor(mappings));
    }

    /** Dropping dead keys is no change as far as iterators are concerned: their next node is alive. */
    private HashMap<Key, V> live() {
        for (Object key; (key = cleared.poll()) != null;) {
            HashMap.Node<Key, V> node = table.entryFor(key);
            if (node != null) {
                table.unlink(node, true);
                table.changes--;
            }
        }
        return table;
    }

    final Entry<K, V> entryFor(Object key) {
        HashMap.Node<Key, V> node = live().entryFor(new Key(key, null));
        return node == null ? null : new Mapping<>((K) key, node);
    }

    final boolean discard(Object key) {
        return live().discard(new Key(key, null));
    }

    public int size() {
        return live().size;
    }

    public V put(K key, V value) {
        return live().put(new Key(key, cleared), value);
    }

    public V remove(Object key) {
        return live().remove(new Key(key, null));
    }

    public void clear() {
        table.clear();
    }

    public Set<Entry<K, V>> entrySet() {
        return new MapView<>(this, ENTRIES);
    }

    final <T> Iterator<T> iterate(int part) {
        return new Iterator<>() {
            private HashMap.Node<Key, V> next;
            /** Keeps the next node's key alive. */
            private Object nextKey;
            private Mapping<K, V> last;
            private int expected = table.changes;

            { advance(); }

            private void advance() {
                do {
                    next = table.following(next, false);
                } while (next != null && (nextKey = next.key.get()) == null);
            }

            public boolean hasNext() {
                return next != null;
            }

            public T next() {
                Checks.unchanged(expected, table.changes);
                Checks.present(next != null);
                last = new Mapping<>(nextKey == Key.class ? null : (K) nextKey, next);
                advance();
                return select(last, part);
            }

            public void remove() {
                Checks.state(last != null);
                Checks.unchanged(expected, table.changes);
                table.unlink((HashMap.Node<Key, V>) last.source, true);
                last = null;
                expected = table.changes;
            }
        };
    }
}
