package java.util;

import barebean.internal.collections.Checks;
import barebean.internal.collections.Pair;
import java.io.Serializable;

/** A HashMap whose keys are wrapped, so that they compare by identity. */
@SuppressWarnings("serial")
public class IdentityHashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    private HashMap<Key<K>, Mapping<K, V>> table = new HashMap<>();

    private static final class Key<K> {
        final K key;

        Key(K key) {
            this.key = key;
        }

        public boolean equals(Object other) {
            return ((Key<?>) other).key == key;
        }

        public int hashCode() {
            return System.identityHashCode(key);
        }
    }

    private static final class Mapping<K, V> extends Pair<K, V> {
        Mapping(K key, V value) {
            super(key, value);
        }

        public boolean equals(Object other) {
            return other instanceof Entry<?, ?> entry && key == entry.getKey() && value == entry.getValue();
        }

        public int hashCode() {
            return System.identityHashCode(key) ^ System.identityHashCode(value);
        }
    }

    public IdentityHashMap() {}

    public IdentityHashMap(int expectedSize) {
        Checks.notNegative(expectedSize, "expectedMaxSize is negative: ");
    }

    public IdentityHashMap(Map<? extends K, ? extends V> source) {
        putAll(source);
    }

    final Pair<K, V> entryFor(Object key) {
        return table.get(new Key<>(key));
    }

    final boolean discard(Object key) {
        return table.discard(new Key<>(key));
    }

    public int size() {
        return table.size;
    }

    public boolean containsValue(Object value) {
        return seek(iterate(VALUES), value);
    }

    private static boolean seek(Iterator<?> each, Object value) {
        while (each.hasNext()) {
            if (each.next() == value) {
                return true;
            }
        }
        return false;
    }

    public V put(K key, V value) {
        Mapping<K, V> old = table.putIfAbsent(new Key<>(key), new Mapping<>(key, value));
        return old == null ? null : old.setValue(value);
    }

    public V remove(Object key) {
        Mapping<K, V> old = table.remove(new Key<>(key));
        return old == null ? null : old.value;
    }

    public void clear() {
        table.clear();
    }

    public Set<K> keySet() {
        return new View<>(KEYS) {
            public int hashCode() {
                int hash = 0;
                for (K key : this) {
                    hash += System.identityHashCode(key);
                }
                return hash;
            }
        };
    }

    public Set<Entry<K, V>> entrySet() {
        return new View<>(ENTRIES);
    }

    private class View<E> extends MapView<E> {
        View(int part) {
            super(IdentityHashMap.this, part);
        }

        /** The other collection decides what it holds, whichever of the two is larger. */
        public boolean removeAll(Collection<?> other) {
            return removeWhere(Objects.requireNonNull(other), true);
        }
    }

    final boolean discardValue(Object value) {
        Iterator<V> each = iterate(VALUES);
        boolean found = seek(each, value);
        if (found) {
            each.remove();
        }
        return found;
    }

    final <T> Iterator<T> iterate(int part) {
        return selecting(table.iterate(VALUES), part);
    }

    public boolean equals(Object other) {
        return other instanceof Map<?, ?> map && entrySet().equals(map.entrySet());
    }

    public int hashCode() {
        return super.hashCode();
    }

    public Object clone() {
        IdentityHashMap<K, V> copy = shallowCopy();
        copy.table = new HashMap<>();
        copy.putAll(this);
        return copy;
    }
}
