package java.util;

import barebean.internal.collections.Checks;
import java.io.Serializable;
import java.util.function.Predicate;

@SuppressWarnings({"serial", "unchecked"})
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
    /** A ring that is never empty. Unused slots are null. */
    private Object[] ring;
    private int head;
    private int size;

    public ArrayDeque() {
        this(4);
    }

    public ArrayDeque(int capacity) {
        ring = new Object[Math.max(capacity, 1)];
    }

    public ArrayDeque(Collection<? extends E> source) {
        this(source.size());
        addAll(source);
    }

    private int slot(int index) {
        index += head;
        return index < ring.length ? index : index - ring.length;
    }

    /** The rare part of adding: it refuses null, and otherwise grows the ring, which is full. */
    private void makeRoom(E element) {
        if (element == null) {
            throw new NullPointerException();
        }
        Object[] larger = new Object[size + (size >> 1) + 2];
        System.arraycopy(ring, head, larger, 0, size - head);
        System.arraycopy(ring, 0, larger, size - head, head);
        ring = larger;
        head = 0;
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void addFirst(E element) {
        if (element == null || size == ring.length) {
            makeRoom(element);
        }
        head = (head == 0 ? ring.length : head) - 1;
        ring[head] = element;
        size++;
    }

    public void addLast(E element) {
        if (element == null || size == ring.length) {
            makeRoom(element);
        }
        ring[slot(size++)] = element;
    }

    public boolean add(E element) {
        addLast(element);
        return true;
    }

    public E pollFirst() {
        E first = (E) ring[head];
        if (first != null) {
            ring[head] = null;
            head = head + 1 < ring.length ? head + 1 : 0;
            size--;
        }
        return first;
    }

    public E pollLast() {
        if (size == 0) {
            return null;
        }
        int slot = slot(--size);
        E last = (E) ring[slot];
        ring[slot] = null;
        return last;
    }

    public E peekFirst() {
        return (E) ring[head];
    }

    public E peekLast() {
        return size == 0 ? null : (E) ring[slot(size - 1)];
    }

    public void clear() {
        while (size > 0) {
            ring[slot(--size)] = null;
        }
    }

    /** Closes the gap from the nearer end. */
    private void delete(int index) {
        if (index < size >> 1) {
            for (; index > 0; index--) {
                ring[slot(index)] = ring[slot(index - 1)];
            }
            ring[head] = null;
            head = slot(1);
            size--;
        } else {
            for (size--; index < size; index++) {
                ring[slot(index)] = ring[slot(index + 1)];
            }
            ring[slot(size)] = null;
        }
    }

    boolean removeWhere(Collection<?> other, boolean contained) {
        return removeMatches(Sieve.membership(other, contained));
    }

    public boolean removeIf(Predicate<? super E> filter) {
        return removeMatches(filter);
    }

    private boolean removeMatches(Predicate<? super E> filter) {
        int start = head;
        int count = size;
        int[] marks = Sieve.mark(ring, start, count, filter);
        checkUnchanged(start, count);
        for (int kept = Sieve.compact(ring, start, count, marks); size > kept;) {
            ring[slot(--size)] = null;
        }
        return size < count;
    }

    private void checkUnchanged(int expectedHead, int expectedSize) {
        Checks.unchanged(expectedHead, head);
        Checks.unchanged(expectedSize, size);
    }

    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(this, Spliterator.ORDERED | Spliterator.NONNULL);
    }

    public Iterator<E> iterator() {
        return new Elements(0, 1);
    }

    public Iterator<E> descendingIterator() {
        return new Elements(size - 1, -1);
    }

    public ArrayDeque<E> clone() {
        try {
            ArrayDeque<E> copy = (ArrayDeque<E>) super.clone();
            copy.ring = ring.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    private final class Elements implements Iterator<E> {
        private final int step;
        private int next;
        private int last = -1;
        private int expectedHead = head;
        private int expected = size;

        Elements(int next, int step) {
            this.next = next;
            this.step = step;
        }

        public boolean hasNext() {
            return next >= 0 && next < expected;
        }

        public E next() {
            int index = next;
            if (index < 0 || index >= expected) {
                throw new NoSuchElementException();
            }
            if (expectedHead != head || expected != size) {
                throw new ConcurrentModificationException();
            }
            last = index;
            next = index + step;
            return (E) ring[slot(index)];
        }

        public void remove() {
            Checks.state(last >= 0);
            checkUnchanged(expectedHead, expected);
            delete(last);
            if (step > 0) {
                next--;
            }
            last = -1;
            expectedHead = head;
            expected--;
        }
    }
}
