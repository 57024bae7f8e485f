package java.util;

import barebean.internal.collections.Checks;

@SuppressWarnings("unchecked")
public abstract class AbstractSequentialList<E> extends AbstractList<E> {
    protected AbstractSequentialList() {}

    public abstract ListIterator<E> listIterator(int index);

    public Iterator<E> iterator() {
        return listIterator();
    }

    public E get(int index) {
        return before(index).next();
    }

    public E set(int index, E element) {
        ListIterator<E> each = before(index);
        E old = each.next();
        each.set(element);
        return old;
    }

    public void add(int index, E element) {
        listIterator(index).add(element);
    }

    public E remove(int index) {
        ListIterator<E> each = before(index);
        E old = each.next();
        each.remove();
        return old;
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        ListIterator<E> each = listIterator(index);
        Object[] added = other.toArray();
        for (Object element : added) {
            each.add((E) element);
        }
        return added.length > 0;
    }

    private ListIterator<E> before(int index) {
        ListIterator<E> each = listIterator(index);
        if (!each.hasNext()) {
            throw Checks.outside(index, size());
        }
        return each;
    }
}
