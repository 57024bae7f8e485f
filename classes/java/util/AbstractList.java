package java.util;

import barebean.internal.collections.Checks;

@SuppressWarnings("unchecked")
public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    protected transient int modCount;

    protected AbstractList() {}

    public abstract E get(int index);

    public boolean add(E element) {
        add(size(), element);
        return true;
    }

    public E set(int index, E element) {
        throw Checks.unsupported();
    }

    public void add(int index, E element) {
        throw Checks.unsupported();
    }

    public E remove(int index) {
        throw Checks.unsupported();
    }

    public int indexOf(Object element) {
        ListIterator<E> each = listIterator();
        return seek(each, element) ? each.previousIndex() : -1;
    }

    public int lastIndexOf(Object element) {
        for (ListIterator<E> each = listIterator(size()); each.hasPrevious();) {
            if (Objects.equals(element, each.previous())) {
                return each.nextIndex();
            }
        }
        return -1;
    }

    public void clear() {
        removeRange(0, size());
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        Checks.position(index, size());
        Object[] added = other.toArray();
        for (Object element : added) {
            add(index++, (E) element);
        }
        return added.length > 0;
    }

    public Iterator<E> iterator() {
        return new IndexIterator<>(this, 0);
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        Checks.position(index, size());
        return new IndexIterator<>(this, index);
    }

    public List<E> subList(int from, int to) {
        if (from < 0) {
            throw new IndexOutOfBoundsException("fromIndex = " + from);
        }
        if (to > size()) {
            throw new IndexOutOfBoundsException("toIndex = " + to);
        }
        if (from > to) {
            throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        }
        return this instanceof RandomAccess ? new SubList.Indexed<>(this, from, to)
                                            : new SubList<>(this, from, to);
    }

    protected void removeRange(int from, int to) {
        for (ListIterator<E> each = listIterator(from); from < to; from++) {
            each.next();
            each.remove();
        }
    }

    public boolean equals(Object other) {
        if (other == this) {
            return true;
        }
        if (!(other instanceof List<?> list)) {
            return false;
        }
        Iterator<?> theirs = list.iterator();
        for (E element : this) {
            if (!theirs.hasNext() || !Objects.equals(element, theirs.next())) {
                return false;
            }
        }
        return !theirs.hasNext();
    }

    public int hashCode() {
        int hash = 1;
        for (E element : this) {
            hash = 31 * hash + Objects.hashCode(element);
        }
        return hash;
    }
}
