package java.util.concurrent;

import barebean.internal.concurrent.LockedQueue;
import java.util.Collection;
import java.util.Comparator;
import java.util.PriorityQueue;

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
        super(new PriorityQueue<>(
                      source instanceof PriorityBlockingQueue<? extends E> queue ? queue.items : source),
                Integer.MAX_VALUE);
    }

    public Comparator<? super E> comparator() {
        return ((PriorityQueue<E>) items).comparator();
    }

    public void put(E element) {
        offer(element);
    }

    public boolean offer(E element, long timeout, TimeUnit unit) {
        return offer(element);
    }
}
