package java.util;

import barebean.internal.collections.Checks;

/** Walks any list by index. */
final class IndexIterator<E> implements ListIterator<E> {
    private final AbstractList<E> list;
    private int next;
    private int last = -1;
    private int expected;

    IndexIterator(AbstractList<E> list, int next) {
        this.list = list;
        this.next = next;
        expected = list.modCount;
    }

    public boolean hasNext() {
        return next != list.size();
    }

    public boolean hasPrevious() {
        return next != 0;
    }

    public int nextIndex() {
        return next;
    }

    public int previousIndex() {
        return next - 1;
    }

    public E next() {
        E element = visit(next);
        next++;
        return element;
    }

    public E previous() {
        E element = visit(next - 1);
        next--;
        return element;
    }

    private E visit(int index) {
        Checks.unchanged(expected, list.modCount);
        Checks.present(index >= 0 && index < list.size());
        last = index;
        return list.get(index);
    }

    public void remove() {
        list.remove(current());
        moved(last);
    }

    public void set(E element) {
        list.set(current(), element);
        expected = list.modCount;
    }

    public void add(E element) {
        Checks.unchanged(expected, list.modCount);
        list.add(next, element);
        moved(next + 1);
    }

    private int current() {
        Checks.state(last >= 0);
        Checks.unchanged(expected, list.modCount);
        return last;
    }

    private void moved(int index) {
        next = index;
        last = -1;
        expected = list.modCount;
    }
}
