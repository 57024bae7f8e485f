package java.util;

import barebean.internal.collections.Checks;
import barebean.internal.collections.Ordering;
import java.io.Serializable;
import java.util.function.Predicate;

/** A binary heap in an array. */
@SuppressWarnings({"serial", "unchecked"})
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    private final Comparator<? super E> order;
    private Object[] heap;
    private int size;
    private int changes;

    public PriorityQueue() {
        this(4, null);
    }

    public PriorityQueue(int capacity) {
        this(capacity, null);
    }

    public PriorityQueue(Comparator<? super E> order) {
        this(4, order);
    }

    public PriorityQueue(int capacity, Comparator<? super E> order) {
        Checks.argument(capacity > 0);
        heap = new Object[capacity];
        this.order = order;
    }

    public PriorityQueue(PriorityQueue<? extends E> source) {
        this((Collection<? extends E>) source);
    }

    public PriorityQueue(SortedSet<? extends E> source) {
        this((Collection<? extends E>) source);
    }

    public PriorityQueue(Collection<? extends E> source) {
        order = (Comparator<? super E>) (source instanceof SortedSet<?> set ? set.comparator()
                        : source instanceof PriorityQueue<?> queue          ? queue.comparator()
                                                                            : null);
        heap = new ArrayList<>(source).elements;
        size = heap.length;
        for (Object element : heap) {
            Objects.requireNonNull(element);
        }
        heapify();
    }

    private void heapify() {
        for (int i = (size >> 1) - 1; i >= 0; i--) {
            sink(i, heap[i]);
        }
    }

    private int rise(int index, Object element) {
        Object[] items = heap;
        while (index > 0) {
            int parent = (index - 1) >> 1;
            Object above = items[parent];
            if (Ordering.compare(order, element, above) >= 0) {
                break;
            }
            items[index] = above;
            index = parent;
        }
        items[index] = element;
        return index;
    }

    private int sink(int index, Object element) {
        Object[] items = heap;
        int last = size - 1;
        for (int child = 2 * index + 1; child <= last; child += child + 1) {
            Object below = items[child];
            if (child < last) {
                Object sibling = items[child + 1];
                if (Ordering.compare(order, below, sibling) > 0) {
                    below = sibling;
                    child++;
                }
            }
            if (Ordering.compare(order, element, below) <= 0) {
                break;
            }
            items[index] = below;
            index = child;
        }
        items[index] = element;
        return index;
    }

    /** Fills the hole with the last element, and returns that if it ended up before the hole. */
    private Object delete(int index) {
        changes++;
        Object last = heap[--size];
        heap[size] = null;
        return index < size && sink(index, last) == index && rise(index, last) < index ? last : null;
    }

    public boolean offer(E element) {
        Objects.requireNonNull(order == null ? (Comparable<?>) element : element);
        if (size == heap.length) {
            heap = Copies.of(heap, size + (size >> 1) + 2);
        }
        changes++;
        rise(size, element);
        size++;
        return true;
    }

    public E peek() {
        return size == 0 ? null : (E) heap[0];
    }

    public E poll() {
        if (size == 0) {
            return null;
        }
        E first = (E) heap[0];
        changes++;
        Object last = heap[--size];
        heap[size] = null;
        if (size > 0) {
            sink(0, last);
        }
        return first;
    }

    public int size() {
        return size;
    }

    public void clear() {
        changes++;
        while (size > 0) {
            heap[--size] = null;
        }
    }

    public Comparator<? super E> comparator() {
        return order;
    }

    boolean removeWhere(Collection<?> other, boolean contained) {
        return removeMatches(Sieve.membership(other, contained));
    }

    public boolean removeIf(Predicate<? super E> filter) {
        return removeMatches(filter);
    }

    private boolean removeMatches(Predicate<? super E> filter) {
        int expected = changes;
        int[] marks = Sieve.mark(heap, 0, size, filter);
        Checks.unchanged(expected, changes);
        int kept = Sieve.compact(heap, 0, size, marks);
        if (kept == size) {
            return false;
        }
        changes++;
        Arrays.fill(heap, kept, size, null);
        size = kept;
        heapify();
        return true;
    }

    public final Spliterator<E> spliterator() {
        return Spliterators.spliterator(this, Spliterator.NONNULL);
    }

    public Iterator<E> iterator() {
        return new Iterator<>() {
            private int next;
            private int expected = changes;
            private Object last;
            /** Elements that a removal moved behind the iterator. They come at the end. */
            private ArrayDeque<Object> skipped;
            private boolean inHeap;

            public boolean hasNext() {
                return next < size || skipped != null && !skipped.isEmpty();
            }

            public E next() {
                Checks.unchanged(expected, changes);
                Checks.present(hasNext());
                inHeap = next < size;
                last = inHeap ? heap[next++] : skipped.pollFirst();
                return (E) last;
            }

            public void remove() {
                Checks.unchanged(expected, changes);
                Checks.state(last != null);
                if (inHeap) {
                    Object moved = delete(next - 1);
                    if (moved == null) {
                        next--;
                    } else {
                        if (skipped == null) {
                            skipped = new ArrayDeque<>();
                        }
                        skipped.add(moved);
                    }
                } else {
                    int index = 0;
                    while (heap[index] != last) {
                        index++;
                    }
                    delete(index);
                }
                last = null;
                expected = changes;
            }
        };
    }
}
