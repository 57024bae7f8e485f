package java.util;

import barebean.internal.collections.Checks;
import java.util.function.Predicate;

final class ReversedList<E> extends AbstractList<E> {
    private final List<E> list;

    ReversedList(List<E> list) {
        this.list = list;
    }

    public int size() {
        return list.size();
    }

    public E get(int index) {
        return list.get(mirror(index));
    }

    public E set(int index, E element) {
        return list.set(mirror(index), element);
    }

    public void add(int index, E element) {
        Checks.position(index, size());
        list.add(size() - index, element);
    }

    public E remove(int index) {
        return list.remove(mirror(index));
    }

    public boolean addAll(Collection<? extends E> other) {
        return addAll(size(), other);
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        Checks.position(index, size());
        return list.addAll(size() - index, new ArrayList<>(other).reversed());
    }

    public void clear() {
        list.clear();
    }

    boolean removeWhere(Collection<?> other, boolean contained) {
        return contained ? list.removeAll(other) : list.retainAll(other);
    }

    public boolean removeIf(Predicate<? super E> filter) {
        return list.removeIf(filter);
    }

    public Iterator<E> iterator() {
        return new Descending<>(list);
    }

    public List<E> subList(int from, int to) {
        Objects.checkFromToIndex(from, to, size());
        return list.subList(size() - to, size() - from).reversed();
    }

    public List<E> reversed() {
        return list;
    }

    private int mirror(int index) {
        int size = size();
        return size - 1 - Objects.checkIndex(index, size);
    }

    private static final class Descending<E> implements Iterator<E> {
        private final ListIterator<E> each;

        Descending(List<E> list) {
            each = list.listIterator(list.size());
        }

        public boolean hasNext() {
            return each.hasPrevious();
        }

        public E next() {
            return each.previous();
        }

        public void remove() {
            each.remove();
        }
    }
}
