package java.util.concurrent;

import barebean.internal.concurrent.LockedQueue;
import barebean.internal.concurrent.Waits;
import java.util.Collection;
import java.util.PriorityQueue;
import java.util.Queue;

/** The overrides give the methods the descriptors that the bound on E calls for. */
@SuppressWarnings({"exports", "serial"})
public class DelayQueue<E extends Delayed> extends LockedQueue<E> implements BlockingQueue<E> {
    public DelayQueue() {
        this(new PriorityQueue<>(), Integer.MAX_VALUE);
    }

    DelayQueue(Queue<E> items, int capacity) {
        super(items, capacity);
    }

    public DelayQueue(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    protected final long delay() {
        return items.isEmpty() ? Waits.FOREVER : items.peek().getDelay(TimeUnit.NANOSECONDS);
    }

    public boolean add(E element) {
        return offer(element);
    }

    public boolean offer(E element) {
        return super.offer(element);
    }

    public void put(E element) {
        offer(element);
    }

    public boolean offer(E element, long timeout, TimeUnit unit) {
        return offer(element);
    }

    public E poll() {
        return super.poll();
    }

    public E take() throws InterruptedException {
        return super.take();
    }

    public E poll(long timeout, TimeUnit unit) throws InterruptedException {
        return super.poll(timeout, unit);
    }

    public E peek() {
        return super.peek();
    }
}
