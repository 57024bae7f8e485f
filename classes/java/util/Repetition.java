package java.util;

import barebean.internal.collections.Checks;
import java.io.Serializable;

/** The empty list, the singleton list and nCopies. Like OpenJDK's, they refuse only real changes. */
@SuppressWarnings("serial")
final class Repetition<E> extends AbstractList<E> implements RandomAccess, Serializable {
    private final int count;
    private final E element;

    Repetition(int count, E element) {
        this.count = count;
        this.element = element;
    }

    public int size() {
        return count;
    }

    public E get(int index) {
        if (index < 0 || index >= count) {
            throw count == 0 ? new IndexOutOfBoundsException("Index: " + index)
                             : Checks.outside(index, count);
        }
        return element;
    }

    public boolean contains(Object sought) {
        return count > 0 && Objects.equals(sought, element);
    }

    public int indexOf(Object sought) {
        return contains(sought) ? 0 : -1;
    }

    public int lastIndexOf(Object sought) {
        return contains(sought) ? count - 1 : -1;
    }

    public void sort(Comparator<? super E> order) {}

    static final class OfSet<E> extends AbstractSet<E> implements Serializable {
        private final List<E> elements;

        OfSet(List<E> elements) {
            this.elements = elements;
        }

        public int size() {
            return elements.size();
        }

        public Iterator<E> iterator() {
            return elements.iterator();
        }
    }

    static final class OfMap<K, V> extends AbstractMap<K, V> implements Serializable {
        private final Set<Entry<K, V>> entries;

        OfMap(Set<Entry<K, V>> entries) {
            this.entries = entries;
        }

        public Set<Entry<K, V>> entrySet() {
            return entries;
        }
    }
}
