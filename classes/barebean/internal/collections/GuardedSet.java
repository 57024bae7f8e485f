package barebean.internal.collections;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.Map;
import java.util.SequencedSet;
import java.util.Set;

@SuppressWarnings("serial")
public class GuardedSet<E> extends GuardedCollection<E> implements Set<E> {
    public GuardedSet(Set<? extends E> items, int mode) {
        super(items, mode);
    }

    public static final class Sequenced<E> extends GuardedSet<E> implements SequencedSet<E> {
        public Sequenced(SequencedSet<? extends E> items, int mode) {
            super(items, mode);
        }

        public SequencedSet<E> reversed() {
            return new GuardedSet.Sequenced<>(((SequencedSet<E>) items).reversed(), mode);
        }
    }

    /** The entries of a read-only or checked map, which must not let setValue past the guard. */
    static final class Entries<K, V> extends GuardedSet<Map.Entry<K, V>> {
        private final GuardedMap<K, V> map;

        Entries(GuardedMap<K, V> map) {
            super(map.map.entrySet(), map.mode);
            this.map = map;
        }

        public Iterator<Map.Entry<K, V>> iterator() {
            return new GuardedIterator<>(this, items.iterator()) {
                public Map.Entry<K, V> next() {
                    return guarded(each.next());
                }
            };
        }

        private Map.Entry<K, V> guarded(Map.Entry<K, V> entry) {
            return new LiveEntry<>(entry) {
                public K getKey() {
                    return entry.getKey();
                }

                public V setValue(V value) {
                    writing();
                    return entry.setValue(map.admitValue(value));
                }

                public boolean equals(Object other) {
                    return entry.equals(other);
                }

                public int hashCode() {
                    return entry.hashCode();
                }
            };
        }

        public Object[] toArray() {
            return toArray(new Object[0]);
        }

        public <T> T[] toArray(T[] array) {
            ArrayList<Object> entries = new ArrayList<>();
            for (Object entry : this) {
                entries.add(entry);
            }
            return entries.toArray(array);
        }
    }
}
