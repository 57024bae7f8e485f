package barebean.internal.concurrent;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;

@SuppressWarnings("serial")
public abstract class LockedDeque<E> extends LockedQueue<E> implements Deque<E> {
    protected LockedDeque(int capacity) {
        super(new ArrayDeque<>(), capacity);
    }

    private static void requireRoom(boolean added) {
        if (!added) {
            throw new IllegalStateException("Deque full");
        }
    }

    public boolean add(E element) {
        addLast(element);
        return true;
    }

    public void addFirst(E element) {
        requireRoom(offerFirst(element));
    }

    public void addLast(E element) {
        requireRoom(offerLast(element));
    }

    public boolean offerFirst(E element) {
        return insert(element, true);
    }

    public boolean offerLast(E element) {
        return insert(element, false);
    }

    public E pollFirst() {
        return extract(false);
    }

    public E pollLast() {
        return extract(true);
    }

    public E peekFirst() {
        return super.peek();
    }

    public E peekLast() {
        synchronized (items) {
            return ((Deque<E>) items).peekLast();
        }
    }

    public Iterator<E> descendingIterator() {
        return new QueueSnapshot<>(this, true);
    }

    public boolean removeLastOccurrence(Object element) {
        synchronized (items) {
            beforeOtherChange();
            return removed(((Deque<E>) items).removeLastOccurrence(element));
        }
    }
}
