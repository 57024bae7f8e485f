package java.util;

import barebean.internal.collections.Checks;
import barebean.internal.collections.Pair;
import java.io.Serializable;

@SuppressWarnings({"exports", "serial", "unchecked"})
public abstract class AbstractMap<K, V> implements Map<K, V> {
    static final int KEYS = 0;
    static final int VALUES = 1;
    static final int ENTRIES = 2;
    private Set<K> keys;
    private Collection<V> values;

    protected AbstractMap() {}

    public abstract Set<Entry<K, V>> entrySet();

    public int size() {
        return entrySet().size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean containsValue(Object value) {
        return AbstractCollection.seek(iterate(VALUES), value);
    }

    public boolean containsKey(Object key) {
        return entryFor(key) != null;
    }

    public V get(Object key) {
        Entry<K, V> entry = entryFor(key);
        return entry == null ? null : entry.getValue();
    }

    public V put(K key, V value) {
        throw Checks.unsupported();
    }

    public V remove(Object key) {
        for (Iterator<Entry<K, V>> each = entrySet().iterator(); each.hasNext();) {
            Entry<K, V> entry = each.next();
            if (Objects.equals(key, entry.getKey())) {
                V old = entry.getValue();
                each.remove();
                return old;
            }
        }
        return null;
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        for (Entry<? extends K, ? extends V> entry : other.entrySet()) {
            put(entry.getKey(), entry.getValue());
        }
    }

    public void clear() {
        entrySet().clear();
    }

    public Set<K> keySet() {
        if (keys == null) {
            keys = new MapView<>(this, KEYS);
        }
        return keys;
    }

    public Collection<V> values() {
        if (values == null) {
            values = new AbstractCollection<>() {
                public int size() {
                    return AbstractMap.this.size();
                }

                public boolean isEmpty() {
                    return AbstractMap.this.isEmpty();
                }

                public Spliterator<V> spliterator() {
                    return Spliterators.spliterator(this, ordering());
                }

                public Iterator<V> iterator() {
                    return iterate(VALUES);
                }

                public boolean contains(Object value) {
                    return containsValue(value);
                }

                public boolean remove(Object value) {
                    return discardValue(value);
                }

                public void clear() {
                    AbstractMap.this.clear();
                }
            };
        }
        return values;
    }

    /** What the views' spliterators say about the order. */
    final int ordering() {
        return this instanceof SequencedMap ? Spliterator.ORDERED : 0;
    }

    /** Looks a key up without counting as a use of it. The library's maps override the search. */
    Entry<K, V> entryFor(Object key) {
        for (Entry<K, V> entry : entrySet()) {
            if (Objects.equals(key, entry.getKey())) {
                return entry;
            }
        }
        return null;
    }

    /** Removes a key for a view, and tells whether it was there. */
    boolean discard(Object key) {
        return AbstractCollection.removeNext(iterate(KEYS), key);
    }

    /** Removes one mapping to a value for a view, and tells whether there was one. */
    boolean discardValue(Object value) {
        return AbstractCollection.removeNext(iterate(VALUES), value);
    }

    /** Walks the KEYS, VALUES or ENTRIES. A map whose entry set is a MapView must override this. */
    <T> Iterator<T> iterate(int part) {
        return selecting(entrySet().iterator(), part);
    }

    static <T> Iterator<T> selecting(Iterator<? extends Entry<?, ?>> each, int part) {
        return new Iterator<>() {
            public boolean hasNext() {
                return each.hasNext();
            }

            public T next() {
                return select(each.next(), part);
            }

            public void remove() {
                each.remove();
            }
        };
    }

    static <T> T select(Entry<?, ?> entry, int part) {
        return (T) (part == KEYS ? entry.getKey() : part == VALUES ? entry.getValue() : entry);
    }

    public boolean equals(Object other) {
        if (other == this) {
            return true;
        }
        if (!(other instanceof Map<?, ?> map) || map.size() != size()) {
            return false;
        }
        try {
            for (Entry<K, V> entry : entrySet()) {
                V value = entry.getValue();
                if (!Objects.equals(value, map.get(entry.getKey()))
                        || value == null && !map.containsKey(entry.getKey())) {
                    return false;
                }
            }
            return true;
        } catch (ClassCastException | NullPointerException foreign) {
            return false;
        }
    }

    public int hashCode() {
        int hash = 0;
        for (Entry<K, V> entry : entrySet()) {
            hash += entry.hashCode();
        }
        return hash;
    }

    public String toString() {
        return describe(this);
    }

    /** The text of this map, in which the given object counts as the map itself. */
    final String describe(Object self) {
        StringBuilder text = new StringBuilder("{");
        String separator = "";
        for (Entry<K, V> entry : entrySet()) {
            Object key = entry.getKey();
            Object value = entry.getValue();
            text.append(separator)
                    .append(key == self ? "(this Map)" : key)
                    .append('=')
                    .append(value == self ? "(this Map)" : value);
            separator = ", ";
        }
        return text.append('}').toString();
    }

    protected Object clone() throws CloneNotSupportedException {
        AbstractMap<?, ?> copy = (AbstractMap<?, ?>) super.clone();
        copy.keys = null;
        copy.values = null;
        return copy;
    }

    /** A field-by-field copy of a Cloneable map. */
    final <M> M shallowCopy() {
        try {
            AbstractMap<?, ?> copy = (AbstractMap<?, ?>) super.clone();
            copy.keys = null;
            copy.values = null;
            return (M) copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    public static class SimpleEntry<K, V> extends Pair<K, V> implements Entry<K, V>, Serializable {
        public SimpleEntry(K key, V value) {
            super(key, value);
        }

        public SimpleEntry(Entry<? extends K, ? extends V> entry) {
            super(entry.getKey(), entry.getValue());
        }
    }

    public static class SimpleImmutableEntry<K, V> extends Pair<K, V> implements Entry<K, V>, Serializable {
        public SimpleImmutableEntry(K key, V value) {
            super(key, value);
        }

        public SimpleImmutableEntry(Entry<? extends K, ? extends V> entry) {
            super(entry.getKey(), entry.getValue());
        }

        public V setValue(V value) {
            throw Checks.unsupported();
        }
    }
}
