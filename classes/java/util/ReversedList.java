package java.util;

import barebean.internal.collections.Checks;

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

    public Iterator<E> iterator() {
        return new Descending<>(list);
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
