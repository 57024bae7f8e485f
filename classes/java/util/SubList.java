package java.util;

import barebean.internal.collections.Checks;
import java.util.function.Predicate;

/**
 * A window on a list. Its modCount is the list's as of the last change made through it. A window on a window
 * refers straight to the list, so that reading costs the same at any depth.
 */
class SubList<E> extends AbstractList<E> {
    private final AbstractList<E> root;
    /** The window that this one was cut from, or null. */
    private final SubList<E> outer;
    private final int offset;
    /** How many of the list's elements lie outside the window. */
    private final int outside;

    SubList(AbstractList<E> parent, int from, int to) {
        outer = parent instanceof SubList<E> window ? window : null;
        root = outer == null ? parent : outer.root;
        offset = outer == null ? from : outer.offset + from;
        outside = root.size() - (to - from);
        modCount = root.modCount;
    }

    /** Accepts a change made through this window, in it and in those round it. */
    private void changed() {
        for (SubList<E> window = this; window != null; window = window.outer) {
            window.modCount = root.modCount;
        }
    }

    public int size() {
        Checks.unchanged(modCount, root.modCount);
        return root.size() - outside;
    }

    public E get(int index) {
        return root.get(offset + Objects.checkIndex(index, size()));
    }

    public E set(int index, E element) {
        return root.set(offset + Objects.checkIndex(index, size()), element);
    }

    public void add(int index, E element) {
        Checks.position(index, size());
        root.add(offset + index, element);
        changed();
    }

    public E remove(int index) {
        E removed = root.remove(offset + Objects.checkIndex(index, size()));
        changed();
        return removed;
    }

    public boolean addAll(Collection<? extends E> other) {
        return addAll(size(), other);
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        Checks.position(index, size());
        boolean changed = root.addAll(offset + index, other);
        changed();
        return changed;
    }

    protected void removeRange(int from, int to) {
        Checks.unchanged(modCount, root.modCount);
        root.removeRange(offset + from, offset + to);
        changed();
    }

    boolean removeWhere(Collection<?> other, boolean contained) {
        return removeIf(Sieve.membership(other, contained));
    }

    public boolean removeIf(Predicate<? super E> filter) {
        int end = offset + size();
        boolean removed = root instanceof ArrayList<E> list ? list.removeMatches(filter, offset, end)
                : root instanceof Vector<E> vector          ? vector.removeMatches(filter, offset, end)
                                                            : super.removeIf(filter);
        changed();
        return removed;
    }

    public Iterator<E> iterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        if (this instanceof RandomAccess) {
            return super.listIterator(index);
        }
        Checks.position(index, size());
        ListIterator<E> each = root.listIterator(offset + index);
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
                changed();
            }

            public void add(E element) {
                each.add(element);
                changed();
            }
        };
    }

    static final class Indexed<E> extends SubList<E> implements RandomAccess {
        Indexed(AbstractList<E> parent, int from, int to) {
            super(parent, from, to);
        }
    }
}
