package barebean.internal.concurrent;

import barebean.internal.collections.Checks;
import java.io.Serializable;
import java.util.AbstractQueue;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.Objects;
import java.util.Queue;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** All the concurrent queues: an ordinary queue, which is also the lock. Iterators walk a snapshot. */
@SuppressWarnings("serial")
public abstract class LockedQueue<E> extends AbstractQueue<E> implements Serializable {
    protected final Queue<E> items;
    private final int capacity;
    private final WaitQueue takers;
    private final WaitQueue givers;
    /** Counts the changes to the items. */
    int changes;
    /** Null unless an iterator has copied only a part. */
    private QueueRest rest;

    protected LockedQueue(Queue<E> items, int capacity) {
        this(items, capacity, false);
    }

    protected LockedQueue(Queue<E> items, int capacity, boolean fair) {
        Checks.argument(capacity > 0);
        this.items = items;
        this.capacity = capacity;
        takers = new WaitQueue(fair);
        givers = new WaitQueue(fair);
    }

    private final class Taker extends Waiter {
        private final boolean fromBack;
        private E element;

        Taker(boolean fromBack) {
            this.fromBack = fromBack;
        }

        @Override
        protected long attempt() {
            synchronized (items) {
                long delay = delay();
                if (delay <= 0) {
                    element = takeOut(fromBack);
                }
                return delay;
            }
        }
    }

    private final class Giver extends Waiter {
        private final E element;
        private final boolean atFront;

        Giver(E element, boolean atFront) {
            this.element = element;
            this.atFront = atFront;
        }

        @Override
        protected long attempt() {
            return insert(element, atFront) ? 0 : Waits.FOREVER;
        }
    }

    final QueueRest rest() {
        if (rest == null) {
            rest = new QueueRest(items);
        }
        return rest;
    }

    /** Call this as elements leave at the front. */
    final void countGone(int count) {
        if (rest != null) {
            rest.gone += count;
        }
    }

    /** Call this before any change but that, or an addition at the back. */
    final void beforeOtherChange() {
        if (rest != null) {
            rest.detach();
            rest = null;
        }
    }

    /** Call this under the lock, with whether anything was removed. With a delay, another element may now be due. */
    final boolean removed(boolean any) {
        if (any) {
            changes++;
            givers.wakeFirst();
            if (!items.isEmpty()) {
                takers.wakeFirst();
            }
        }
        return any;
    }

    /** Nanoseconds until an element may be taken, as things stand. */
    protected long delay() {
        return items.isEmpty() ? Waits.FOREVER : 0;
    }

    protected final boolean insert(E element, boolean atFront) {
        Objects.requireNonNull(element);
        synchronized (items) {
            if (items.size() >= capacity) {
                return false;
            }
            if (atFront) {
                beforeOtherChange();
                ((Deque<E>) items).addFirst(element);
            } else {
                items.offer(element);
            }
            changes++;
            takers.wakeFirst();
            return true;
        }
    }

    private E takeOut(boolean fromBack) {
        if (fromBack) {
            beforeOtherChange();
        }
        countGone(1);
        E element = fromBack ? ((Deque<E>) items).pollLast() : items.poll();
        removed(true);
        return element;
    }

    protected final E extract(boolean fromBack) {
        synchronized (items) {
            return delay() > 0 ? null : takeOut(fromBack);
        }
    }

    /** A deque heeds an interrupt only if it has to wait. */
    private void checkInterrupt() throws InterruptedException {
        if (!(this instanceof Deque)) {
            Waits.checkInterrupt();
        }
    }

    protected boolean insert(E element, boolean atFront, long nanos) throws InterruptedException {
        Objects.requireNonNull(element);
        checkInterrupt();
        return !givers.forbidsBarging() && insert(element, atFront)
                || nanos > 0 && new Giver(element, atFront).takeTurn(givers, nanos);
    }

    protected E extract(boolean fromBack, long nanos) throws InterruptedException {
        checkInterrupt();
        E element = takers.forbidsBarging() ? null : extract(fromBack);
        if (element != null || nanos <= 0) {
            return element;
        }
        Taker taker = new Taker(fromBack);
        taker.takeTurn(takers, nanos);
        return taker.element;
    }

    public boolean offer(E element) {
        return insert(element, false);
    }

    public E poll() {
        return extract(false);
    }

    public E peek() {
        synchronized (items) {
            return items.peek();
        }
    }

    public void put(E element) throws InterruptedException {
        insert(element, false, Waits.FOREVER);
    }

    public boolean offer(E element, long timeout, TimeUnit unit) throws InterruptedException {
        return insert(element, false, unit.toNanos(timeout));
    }

    public E take() throws InterruptedException {
        return extract(false, Waits.FOREVER);
    }

    public E poll(long timeout, TimeUnit unit) throws InterruptedException {
        return extract(false, unit.toNanos(timeout));
    }

    public int size() {
        synchronized (items) {
            return items.size();
        }
    }

    public int remainingCapacity() {
        return capacity == Integer.MAX_VALUE && !(items instanceof Deque) ? capacity : capacity - size();
    }

    public int drainTo(Collection<? super E> target) {
        return drainTo(target, Integer.MAX_VALUE);
    }

    public int drainTo(Collection<? super E> target, int limit) {
        Checks.argument(Objects.requireNonNull(target) != this);
        int count = 0;
        synchronized (items) {
            for (; count < limit && delay() <= 0; count++) {
                target.add(items.peek());
                takeOut(false);
            }
        }
        return count;
    }

    public boolean contains(Object element) {
        synchronized (items) {
            return items.contains(element);
        }
    }

    public Object[] toArray() {
        synchronized (items) {
            return items.toArray();
        }
    }

    public <T> T[] toArray(T[] array) {
        synchronized (items) {
            return items.toArray(array);
        }
    }

    public boolean remove(Object element) {
        synchronized (items) {
            beforeOtherChange();
            return removed(items.remove(element));
        }
    }

    public boolean removeIf(Predicate<? super E> filter) {
        synchronized (items) {
            beforeOtherChange();
            return removed(items.removeIf(filter));
        }
    }

    public boolean removeAll(Collection<?> other) {
        return removeIf(other::contains);
    }

    public boolean retainAll(Collection<?> other) {
        Objects.requireNonNull(other);
        return removeIf(element -> !other.contains(element));
    }

    public void clear() {
        synchronized (items) {
            countGone(items.size());
            items.clear();
            removed(true);
        }
    }

    public Iterator<E> iterator() {
        return new QueueSnapshot<>(this, false);
    }

    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(this,
                Spliterator.CONCURRENT | Spliterator.NONNULL | (items instanceof Deque ? Spliterator.ORDERED : 0));
    }
}
