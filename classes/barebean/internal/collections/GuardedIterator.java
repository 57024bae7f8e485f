package barebean.internal.collections;

import java.util.Iterator;
import java.util.ListIterator;
import java.util.Map;

/** An iterator under a guard's checks. It is a ListIterator only if the one that it wraps is. */
@SuppressWarnings("unchecked")
final class GuardedIterator<E> implements ListIterator<E> {
    private final GuardedCollection<E> guard;
    private final Iterator<E> each;
    /** If the elements are a guarded map's entries, that map. */
    private final Map<Object, Object> map;

    GuardedIterator(GuardedCollection<E> guard, Iterator<E> each, Map<?, ?> map) {
        this.guard = guard;
        this.each = each;
        this.map = (Map<Object, Object>) map;
    }

    public boolean hasNext() {
        return each.hasNext();
    }

    public E next() {
        E element = each.next();
        return map != null && element instanceof Map.Entry<?, ?> entry
                ? (E) new WriteThroughEntry<>(map, entry.getKey(), entry.getValue())
                : element;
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

    public void remove() {
        guard.writing();
        each.remove();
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
