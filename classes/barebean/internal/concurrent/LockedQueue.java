package barebean.internal.concurrent;

import barebean.internal.collections.Checks;
import java.io.Serializable;
import java.util.AbstractQueue;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.TimeUnit;

/** All the concurrent queues: an ordinary queue, which is also the lock. Iterators walk a snapshot. */
@SuppressWarnings("serial")
public abstract class LockedQueue<E> extends AbstractQueue<E> implements Serializable {
    protected final Queue<E> items;
    private final int capacity;

    protected LockedQueue(Queue<E> items, int capacity) {
        Checks.argument(capacity > 0);
        this.items = items;
        this.capacity = capacity;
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
                ((Deque<E>) items).addFirst(element);
            } else {
                items.offer(element);
            }
            items.notifyAll();
            return true;
        }
    }

    protected final E extract(boolean fromBack) {
        synchronized (items) {
            if (delay() > 0) {
                return null;
            }
            items.notifyAll();
            return fromBack ? ((Deque<E>) items).pollLast() : items.poll();
        }
    }

    protected boolean insert(E element, boolean atFront, long nanos) throws InterruptedException {
        if (capacity != Integer.MAX_VALUE || items instanceof Deque) {
            Waits.checkInterrupt();
        }
        synchronized (items) {
            for (; !insert(element, atFront); nanos = Waits.await(items, nanos)) {
                if (nanos <= 0) {
                    return false;
                }
            }
            return true;
        }
    }

    protected E extract(boolean fromBack, long nanos) throws InterruptedException {
        Waits.checkInterrupt();
        synchronized (items) {
            for (long delay; (delay = delay()) > 0 && nanos > 0;) {
                long pause = Math.min(delay, nanos);
                long left = Waits.await(items, pause);
                if (nanos != Waits.FOREVER) {
                    nanos -= pause - left;
                }
            }
            return extract(fromBack);
        }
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
                extract(false);
            }
        }
        return count;
    }

    public boolean remove(Object element) {
        synchronized (items) {
            items.notifyAll();
            return items.remove(element);
        }
    }

    public void clear() {
        synchronized (items) {
            items.notifyAll();
            items.clear();
        }
    }

    public Iterator<E> iterator() {
        return snapshot(false);
    }

    protected final Iterator<E> snapshot(boolean descending) {
        Object[] copy;
        synchronized (items) {
            copy = items.toArray();
        }
        for (int i = 0, j = copy.length - 1; descending && i < j; i++, j--) {
            Object first = copy[i];
            copy[i] = copy[j];
            copy[j] = first;
        }
        return new Iterator<>() {
            private int next;

            public boolean hasNext() {
                return next < copy.length;
            }

            @SuppressWarnings("unchecked")
            public E next() {
                Checks.present(hasNext());
                return (E) copy[next++];
            }

            public void remove() {
                Checks.state(next > 0 && copy[next - 1] != null);
                Object last = copy[next - 1];
                copy[next - 1] = null;
                int earlier = 0;
                for (int i = 0; i < next; i++) {
                    earlier += copy[i] == last ? 1 : 0;
                }
                removeOccurrence(last, earlier, descending);
            }
        };
    }

    /** Removes this very object after passing it so many times, or as late as it still occurs. */
    private void removeOccurrence(Object element, int earlier, boolean descending) {
        synchronized (items) {
            int present = 0;
            for (E item : items) {
                present += item == element ? 1 : 0;
            }
            earlier = Math.min(earlier, present - 1);
            for (Iterator<E> each = descending ? ((Deque<E>) items).descendingIterator() : items.iterator();
                    earlier >= 0;) {
                if (each.next() == element && earlier-- == 0) {
                    each.remove();
                }
            }
            items.notifyAll();
        }
    }
}
