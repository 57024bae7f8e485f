package barebean.internal.collections;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.SequencedCollection;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Predicate;

@SuppressWarnings({"serial", "unchecked"})
public class GuardedCollection<E> extends Guard implements Collection<E> {
    protected Collection<E> items;

    public GuardedCollection(Collection<? extends E> items, int mode) {
        super(mode);
        this.items = (Collection<E>) Objects.requireNonNull(items);
    }

    protected final E admit(E element) {
        return admit(element, type, " element", "collection");
    }

    final Collection<? extends E> admitAll(Collection<? extends E> other) {
        if (type == null) {
            return other;
        }
        ArrayList<E> copy = new ArrayList<>(other);
        for (E element : copy) {
            admit(element);
        }
        return copy;
    }

    public int size() {
        if (mode != LOCKED) {
            return items.size();
        }
        synchronized (lock) {
            return items.size();
        }
    }

    public boolean isEmpty() {
        if (mode != LOCKED) {
            return items.isEmpty();
        }
        synchronized (lock) {
            return items.isEmpty();
        }
    }

    public boolean contains(Object element) {
        if (mode != LOCKED) {
            return items.contains(sought(element));
        }
        synchronized (lock) {
            return items.contains(element);
        }
    }

    public boolean containsAll(Collection<?> other) {
        if (mode != IMMUTABLE) {
            synchronized (lock) {
                return items.containsAll(other);
            }
        }
        for (Object element : other) {
            if (!contains(element)) {
                return false;
            }
        }
        return true;
    }

    public Iterator<E> iterator() {
        return mode < READ_ONLY ? items.iterator() : new GuardedIterator<>(this, items.iterator());
    }

    /** Goes through this guard's iterator, but describes the elements as their own collection does. */
    public Spliterator<E> spliterator() {
        // Set.of and Map.of have an order here, but promise none.
        int hidden =
                Spliterator.SORTED | (mode == IMMUTABLE && !(this instanceof List) ? Spliterator.ORDERED : 0);
        return Spliterators.spliterator(this, items.spliterator().characteristics() & ~hidden);
    }

    public Object[] toArray() {
        synchronized (lock) {
            return items.toArray();
        }
    }

    public <T> T[] toArray(T[] array) {
        synchronized (lock) {
            return items.toArray(array);
        }
    }

    public void forEach(Consumer<? super E> action) {
        if (mode != LOCKED) {
            Collection.super.forEach(action);
        } else {
            synchronized (lock) {
                items.forEach(action);
            }
        }
    }

    public boolean add(E element) {
        synchronized (writing()) {
            return items.add(admit(element));
        }
    }

    public boolean remove(Object element) {
        synchronized (writing()) {
            return items.remove(element);
        }
    }

    public boolean addAll(Collection<? extends E> other) {
        synchronized (writing()) {
            return items.addAll(admitAll(other));
        }
    }

    public boolean removeAll(Collection<?> other) {
        synchronized (writing()) {
            return items.removeAll(other);
        }
    }

    public boolean retainAll(Collection<?> other) {
        synchronized (writing()) {
            return items.retainAll(other);
        }
    }

    public boolean removeIf(Predicate<? super E> filter) {
        synchronized (writing()) {
            return items.removeIf(filter);
        }
    }

    public void clear() {
        synchronized (writing()) {
            items.clear();
        }
    }

    public boolean equals(Object other) {
        synchronized (lock) {
            return other == this || hasValueEquality() && items.equals(other);
        }
    }

    public int hashCode() {
        synchronized (lock) {
            return hasValueEquality() ? items.hashCode() : super.hashCode();
        }
    }

    private boolean hasValueEquality() {
        return this instanceof List || this instanceof Set;
    }

    public String toString() {
        synchronized (lock) {
            return items.toString();
        }
    }

    /** A sequenced collection that is neither a list nor a set. */
    public static class Sequenced<E> extends GuardedCollection<E> implements SequencedCollection<E> {
        public Sequenced(SequencedCollection<? extends E> items, int mode) {
            super(items, mode);
        }

        public SequencedCollection<E> reversed() {
            return new Sequenced<>(((SequencedCollection<E>) items).reversed(), mode);
        }
    }

    /** A queue, or a deque seen as a stack. It takes no lock. */
    public static final class OfQueue<E> extends GuardedCollection<E> implements Queue<E> {
        private final boolean stack;

        public OfQueue(Queue<E> items, boolean stack) {
            super(items, OPEN);
            this.stack = stack;
        }

        public boolean add(E element) {
            if (!stack) {
                return super.add(element);
            }
            ((Deque<E>) items).addFirst(element);
            return true;
        }

        public boolean addAll(Collection<? extends E> other) {
            if (!stack) {
                return super.addAll(other);
            }
            for (E element : other) {
                add(element);
            }
            return !other.isEmpty();
        }

        public boolean offer(E element) {
            return stack ? ((Deque<E>) items).offerFirst(element) : ((Queue<E>) items).offer(admit(element));
        }

        public E remove() {
            return ((Queue<E>) items).remove();
        }

        public E poll() {
            return ((Queue<E>) items).poll();
        }

        public E element() {
            return ((Queue<E>) items).element();
        }

        public E peek() {
            return ((Queue<E>) items).peek();
        }
    }
}
