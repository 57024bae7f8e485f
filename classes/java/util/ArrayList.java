package java.util;

import barebean.internal.collections.Checks;
import barebean.internal.stream.ObjectCursor;
import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

@SuppressWarnings({"serial", "unchecked"})
public class ArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    Object[] elements;
    int size;

    public ArrayList() {
        elements = new Object[0];
    }

    public ArrayList(int capacity) {
        elements = new Object[Checks.notNegative(capacity, "Illegal Capacity: ")];
    }

    public ArrayList(Collection<? extends E> source) {
        Object[] given = source.toArray();
        size = given.length;
        elements = Copies.of(given, size);
    }

    public void trimToSize() {
        modCount++;
        if (size < elements.length) {
            elements = Copies.of(elements, size);
        }
    }

    public void ensureCapacity(int capacity) {
        if (capacity > elements.length) {
            grow(capacity);
        }
    }

    private void grow(int capacity) {
        elements = Copies.of(elements, Math.max(capacity, size + (size >> 1) + 4));
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public boolean contains(Object element) {
        return indexOf(element) >= 0;
    }

    public int indexOf(Object element) {
        return find(element);
    }

    private int find(Object element) {
        for (int i = 0; i < size; i++) {
            if (element == null ? elements[i] == null : element.equals(elements[i])) {
                return i;
            }
        }
        return -1;
    }

    public Object clone() {
        try {
            ArrayList<?> copy = (ArrayList<?>) super.clone();
            copy.elements = Copies.of(elements, size);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    public Object[] toArray() {
        return Copies.of(elements, size);
    }

    public <T> T[] toArray(T[] array) {
        if (array.length < size) {
            array = Arrays.copyOf(array, size);
        } else if (array.length > size) {
            array[size] = null;
        }
        System.arraycopy(elements, 0, array, 0, size);
        return array;
    }

    public E get(int index) {
        if (index < 0 || index >= size) {
            Objects.checkIndex(index, size);
        }
        return (E) elements[index];
    }

    public E set(int index, E element) {
        if (index < 0 || index >= size) {
            Objects.checkIndex(index, size);
        }
        E old = (E) elements[index];
        elements[index] = element;
        return old;
    }

    public boolean add(E element) {
        int end = size;
        if (end == elements.length) {
            grow(end + 1);
        }
        elements[end] = element;
        size = end + 1;
        modCount++;
        return true;
    }

    public void add(int index, E element) {
        open(index, 1);
        elements[index] = element;
    }

    public boolean addAll(Collection<? extends E> other) {
        return insert(size, other.toArray());
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        return insert(index, other.toArray());
    }

    private boolean insert(int index, Object[] added) {
        open(index, added.length);
        System.arraycopy(added, 0, elements, index, added.length);
        return added.length > 0;
    }

    private void open(int index, int count) {
        Checks.position(index, size);
        if (size + count > elements.length) {
            grow(size + count);
        }
        System.arraycopy(elements, index, elements, index + count, size - index);
        size += count;
        modCount++;
    }

    public E remove(int index) {
        if (index < 0 || index >= size) {
            Objects.checkIndex(index, size);
        }
        E old = (E) elements[index];
        close(index, index + 1);
        return old;
    }

    public boolean remove(Object element) {
        int index = find(element);
        if (index >= 0) {
            close(index, index + 1);
        }
        return index >= 0;
    }

    public void clear() {
        close(0, size);
    }

    protected void removeRange(int from, int to) {
        Objects.checkFromToIndex(from, to, size);
        close(from, to);
    }

    private void close(int from, int to) {
        Object[] items = elements;
        int end = size;
        if (to != end) {
            System.arraycopy(items, to, items, from, end - to);
        }
        for (; from < to; from++) {
            items[--end] = null;
        }
        size = end;
        modCount++;
    }

    boolean removeWhere(Collection<?> other, boolean contained) {
        return removeMatches(Sieve.membership(other, contained), 0, size);
    }

    public boolean removeIf(Predicate<? super E> filter) {
        return removeMatches(filter, 0, size);
    }

    final boolean removeMatches(Predicate<? super E> filter, int from, int to) {
        int expected = modCount;
        int[] marks = Sieve.mark(elements, from, to - from, filter);
        Checks.unchanged(expected, modCount);
        int end = from + Sieve.compact(elements, from, to - from, marks);
        if (end < to) {
            close(end, to);
        }
        return end < to;
    }

    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int expected = modCount;
        for (int i = 0; i < size && modCount == expected; i++) {
            action.accept((E) elements[i]);
        }
        Checks.unchanged(expected, modCount);
    }

    public void sort(Comparator<? super E> order) {
        int expected = modCount;
        Arrays.sort((E[]) elements, 0, size, order);
        Checks.unchanged(expected, modCount++);
    }

    public Spliterator<E> spliterator() {
        return new ObjectCursor<>(new ArrayListSource(this), Spliterator.ORDERED);
    }

    public Iterator<E> iterator() {
        return new Elements<>(this);
    }

    private static final class Elements<E> implements Iterator<E> {
        private final ArrayList<E> list;
        private int next;
        private int expected;
        private boolean removable;

        Elements(ArrayList<E> list) {
            this.list = list;
            expected = list.modCount;
        }

        public boolean hasNext() {
            // Asked in two steps, so that compiled code need not test again in next().
            int size = list.size;
            return next < size || next > size;
        }

        public E next() {
            ArrayList<E> source = list;
            if (expected != source.modCount) {
                throw new ConcurrentModificationException();
            }
            if (next >= source.size) {
                throw new NoSuchElementException();
            }
            removable = true;
            return (E) source.elements[next++];
        }

        public void remove() {
            Checks.state(removable);
            Checks.unchanged(expected, list.modCount);
            list.remove(--next);
            removable = false;
            expected = list.modCount;
        }
    }
}
