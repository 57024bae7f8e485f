package barebean.internal.concurrent;

import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;

/**
 * What iterators have yet to copy of a first-in, first-out queue. While elements only join at the back and leave at
 * the front, counting finds an iterator's place again. Before any other change this takes a copy of its own.
 * The queue's lock guards it.
 */
final class QueueRest {
    private Collection<?> items;
    /** How many have left at the front since this was made. */
    long gone;
    /** The iterators that may still ask for more. */
    int readers;

    QueueRest(Collection<?> items) {
        this.items = items;
    }

    void detach() {
        if (readers > 0) {
            items = Arrays.asList(items.toArray());
        }
    }

    /** The place after the last element. */
    long end() {
        return gone + items.size();
    }

    /** Fills the array from an index on, with the elements from a place on. */
    void copy(long place, Object[] array, int from) {
        Iterator<?> each = items.iterator();
        for (long at = gone; at < place; at++) {
            each.next();
        }
        for (int i = from; i < array.length; i++) {
            array[i] = each.next();
        }
    }
}
