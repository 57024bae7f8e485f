package java.util;

import barebean.internal.collections.Checks;

/** A window on a list. Its modCount is the parent's as of the last change made through it. */
class SubList<E> extends AbstractList<E> {
    private final AbstractList<E> parent;
    private final int offset;
    /** How many of the parent's elements lie outside the window. */
    private final int outside;

    SubList(AbstractList<E> parent, int from, int to) {
        this.parent = parent;
        offset = from;
        outside = parent.size() - (to - from);
        modCount = parent.modCount;
    }

    public int size() {
        Checks.unchanged(modCount, parent.modCount);
        return parent.size() - outside;
    }

    public E get(int index) {
        return parent.get(offset + Objects.checkIndex(index, size()));
    }

    public E set(int index, E element) {
        return parent.set(offset + Objects.checkIndex(index, size()), element);
    }

    public void add(int index, E element) {
        Checks.position(index, size());
        parent.add(offset + index, element);
        modCount = parent.modCount;
    }

    public E remove(int index) {
        E removed = parent.remove(offset + Objects.checkIndex(index, size()));
        modCount = parent.modCount;
        return removed;
    }

    public boolean addAll(Collection<? extends E> other) {
        return addAll(size(), other);
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        Checks.position(index, size());
        boolean changed = parent.addAll(offset + index, other);
        modCount = parent.modCount;
        return changed;
    }

    protected void removeRange(int from, int to) {
        Checks.unchanged(modCount, parent.modCount);
        parent.removeRange(offset + from, offset + to);
        modCount = parent.modCount;
    }

    public Iterator<E> iterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        if (this instanceof RandomAccess) {
            return super.listIterator(index);
        }
        Checks.position(index, size());
        ListIterator<E> each = parent.listIterator(offset + index);
        return new ListIterator<>() {
            public boolean hasNext() {
                return nextIndex() < size();
            }

            public boolean hasPrevious() {
                return nextIndex() > 0;
            }

            public int nextIndex() {
                return each.nextIndex() - offset;
            }

            public int previousIndex() {
                return nextIndex() - 1;
            }

            public E next() {
                Checks.present(hasNext());
                return each.next();
            }

            public E previous() {
                Checks.present(hasPrevious());
                return each.previous();
            }

            public void set(E element) {
                each.set(element);
            }

            public void remove() {
                each.remove();
                modCount = parent.modCount;
            }

            public void add(E element) {
                each.add(element);
                modCount = parent.modCount;
            }
        };
    }

    static final class Indexed<E> extends SubList<E> implements RandomAccess {
        Indexed(AbstractList<E> parent, int from, int to) {
            super(parent, from, to);
        }
    }
}
