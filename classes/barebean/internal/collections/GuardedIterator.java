package barebean.internal.collections;

import java.util.Iterator;
import java.util.ListIterator;

/** An iterator under a guard's checks. */
class GuardedIterator<E> implements Iterator<E> {
    final GuardedCollection<E> guard;
    final Iterator<E> each;

    GuardedIterator(GuardedCollection<E> guard, Iterator<E> each) {
        this.guard = guard;
        this.each = each;
    }

    public boolean hasNext() {
        return each.hasNext();
    }

    public E next() {
        return each.next();
    }

    public void remove() {
        guard.writing();
        each.remove();
    }

    static final class OfList<E> extends GuardedIterator<E> implements ListIterator<E> {
        OfList(GuardedCollection<E> guard, ListIterator<E> each) {
            super(guard, each);
        }

        public boolean hasPrevious() {
            return ((ListIterator<E>) each).hasPrevious();
        }

        public E previous() {
            return ((ListIterator<E>) each).previous();
        }

        public int nextIndex() {
            return ((ListIterator<E>) each).nextIndex();
        }

        public int previousIndex() {
            return nextIndex() - 1;
        }

        public void set(E element) {
            guard.writing();
            ((ListIterator<E>) each).set(guard.admit(element));
        }

        public void add(E element) {
            guard.writing();
            ((ListIterator<E>) each).add(guard.admit(element));
        }
    }
}
