package barebean.internal.concurrent;

import java.util.ArrayList;
import java.util.Collection;

/**
 * Threads that wait for their turn. Only the first is woken, and it wakes the next as it leaves.
 *
 * <p>The links are those of vm/runtime/thread/queue.h: {@code next} leads through all, and {@code previous} makes a ring
 * of the waiters of one rank, so a change steps over whole ranks.
 */
public final class WaitQueue {
    private final boolean isFair;
    private Waiter first;
    private int size;

    /** A fair queue is in order of arrival. In any other, a more urgent thread goes ahead. */
    public WaitQueue(boolean isFair) {
        this.isFair = isFair;
    }

    public boolean isFair() {
        return isFair;
    }

    /** Null if none waits. */
    public Waiter first() {
        return first;
    }

    public int size() {
        return size;
    }

    /** Whether a thread that has just come must queue without trying. */
    public boolean forbidsBarging() {
        return isFair && first != null;
    }

    public void wakeFirst() {
        Waiter waiter = first;
        if (waiter != null) {
            waiter.wake();
        }
    }

    /** The last waiter of a higher rank, or null. */
    private Waiter ahead(int rank) {
        Waiter last = null;
        for (Waiter group = first; group != null && group.rank > rank; group = last.next) {
            last = group.previous;
        }
        return last;
    }

    private Waiter after(Waiter waiter) {
        return waiter == null ? first : waiter.next;
    }

    private void link(Waiter waiter, Waiter next) {
        if (waiter == null) {
            first = next;
        } else {
            waiter.next = next;
        }
    }

    public synchronized void add(Waiter waiter) {
        waiter.rank = isFair ? 0 : waiter.thread.getPriority();
        Waiter before = ahead(waiter.rank);
        Waiter group = after(before);
        waiter.previous = waiter;
        if (group != null && group.rank == waiter.rank) {
            before = waiter.previous = group.previous;
            group.previous = waiter;
        }
        waiter.next = after(before);
        link(before, waiter);
        waiter.queue = this;
        size++;
    }

    /** Returns false if it was not here. */
    public synchronized boolean remove(Waiter waiter) {
        if (waiter.queue != this) {
            return false;
        }
        Waiter before = ahead(waiter.rank);
        Waiter group = after(before);
        Waiter next = waiter.next;
        link(waiter == group ? before : waiter.previous, next);
        (next != null && next.rank == waiter.rank ? next : group).previous = waiter.previous;
        waiter.queue = null;
        size--;
        return true;
    }

    /** Removes the first, and returns it or null. */
    public synchronized Waiter poll() {
        Waiter waiter = first;
        return waiter != null && remove(waiter) ? waiter : null;
    }

    public synchronized Collection<Thread> threads() {
        Collection<Thread> threads = new ArrayList<>(size);
        for (Waiter waiter = first; waiter != null; waiter = waiter.next) {
            threads.add(waiter.thread);
        }
        return threads;
    }
}
