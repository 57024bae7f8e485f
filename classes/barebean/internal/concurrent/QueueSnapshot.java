package barebean.internal.concurrent;

import barebean.internal.collections.Checks;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;

/**
 * Iterates over a copy of a concurrent queue, and removes from the queue itself. A long queue is copied in parts
 * of doubling size, so that a look at its front costs little.
 */
final class QueueSnapshot<E> implements Iterator<E> {
    private static final int FIRST_PART = 8;
    private final LockedQueue<E> queue;
    private final boolean descending;
    private Object[] copy;
    private int next;
    /** Null once the copy is whole. Until then, `place` is that of the first element that it lacks. */
    private QueueRest rest;
    private long place;
    private int removals;
    /** While nothing else changes a deque, an iterator over it keeps up, and a removal needs no search. */
    private int expectedChanges;
    private Iterator<E> follower;
    private int followed;

    QueueSnapshot(LockedQueue<E> queue, boolean descending) {
        this.queue = queue;
        this.descending = descending;
        synchronized (queue.items) {
            if (queue.items instanceof Deque && !descending && queue.items.size() > FIRST_PART) {
                copy = new Object[0];
                rest = queue.rest();
                rest.readers++;
                copyMore();
            } else {
                copy = queue.items.toArray();
            }
            expectedChanges = queue.changes;
        }
        for (int i = 0, j = copy.length - 1; descending && i < j; i++, j--) {
            Object first = copy[i];
            copy[i] = copy[j];
            copy[j] = first;
        }
    }

    private void copyMore() {
        synchronized (queue.items) {
            place = Math.max(place, rest.gone);
            int had = copy.length;
            int more = (int) Math.min(Math.max(had, FIRST_PART), rest.end() - place);
            copy = Arrays.copyOf(copy, had + more);
            rest.copy(place, copy, had);
            place += more;
            if (place == rest.end()) {
                rest.readers--;
                rest = null;
            }
        }
    }

    public boolean hasNext() {
        if (next == copy.length && rest != null) {
            copyMore();
        }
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
        synchronized (queue.items) {
            if (queue.items instanceof Deque && queue.changes == expectedChanges) {
                if (!descending && ++removals == next) {
                    queue.countGone(1);
                } else {
                    queue.beforeOtherChange();
                }
                removeByPosition();
                expectedChanges++;
            } else {
                queue.beforeOtherChange();
                removeBySearch(last);
            }
            queue.removed(true);
        }
    }

    private Iterator<E> walk() {
        return descending ? ((Deque<E>) queue.items).descendingIterator() : queue.items.iterator();
    }

    private void removeByPosition() {
        if (follower == null) {
            follower = walk();
        }
        for (; followed < next; followed++) {
            follower.next();
        }
        follower.remove();
    }

    /** Removes this very object after passing it as often as this iterator has, or as late as it still occurs. */
    private void removeBySearch(Object element) {
        int earlier = 0;
        for (int i = 0; i < next; i++) {
            earlier += copy[i] == element ? 1 : 0;
        }
        int present = 0;
        for (E item : queue.items) {
            present += item == element ? 1 : 0;
        }
        earlier = Math.min(earlier, present - 1);
        for (Iterator<E> each = walk(); earlier >= 0;) {
            if (each.next() == element && earlier-- == 0) {
                each.remove();
            }
        }
    }
}
