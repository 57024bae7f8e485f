package java.util.concurrent;

import barebean.internal.concurrent.LockedQueue;
import java.util.Collection;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Spliterator;
import java.util.Spliterators;

@SuppressWarnings({"exports", "serial"})
public class PriorityBlockingQueue<E> extends LockedQueue<E> implements BlockingQueue<E> {
    public PriorityBlockingQueue() {
        this(4, null);
    }

    public PriorityBlockingQueue(int capacity) {
        this(capacity, null);
    }

    public PriorityBlockingQueue(int capacity, Comparator<? super E> order) {
        super(new PriorityQueue<>(capacity, order), Integer.MAX_VALUE);
    }

    public PriorityBlockingQueue(Collection<? extends E> source) {
        super(copyOf(source), Integer.MAX_VALUE);
    }

    private static <E> PriorityQueue<E> copyOf(Collection<? extends E> source) {
        if (!(source instanceof PriorityBlockingQueue<? extends E> queue)) {
            return new PriorityQueue<>(source);
        }
        synchronized (queue.items) {
            return new PriorityQueue<>(queue.items);
        }
    }

    public Comparator<? super E> comparator() {
        return ((PriorityQueue<E>) items).comparator();
    }

    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(toArray(), Spliterator.NONNULL);
    }

    public void put(E element) {
        offer(element);
    }

    public boolean offer(E element, long timeout, TimeUnit unit) {
        return offer(element);
    }
}
