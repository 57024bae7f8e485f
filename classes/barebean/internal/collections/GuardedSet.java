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
    static final class Entries<E> extends GuardedSet<E> {
        private final Map<?, ?> map;

        Entries(Set<E> items, int mode, Map<?, ?> map) {
            super(items, mode);
            this.map = map;
        }

        public Iterator<E> iterator() {
            return new GuardedIterator<>(this, items.iterator(), map);
        }

        public Object[] toArray() {
            return toArray(new Object[0]);
        }

        public <T> T[] toArray(T[] array) {
            ArrayList<E> entries = new ArrayList<>();
            for (E entry : this) {
                entries.add(entry);
            }
            return entries.toArray(array);
        }
    }
}
