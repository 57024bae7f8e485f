package java.util.concurrent;

import barebean.internal.collections.Checks;
import barebean.internal.concurrent.LockedQueue;
import barebean.internal.concurrent.Rendezvous;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;

@SuppressWarnings({"exports", "serial", "unchecked"})
public class SynchronousQueue<E> extends LockedQueue<E> implements BlockingQueue<E> {
    private static final int GIVER = 1;
    private static final int TAKER = -1;
    private final Rendezvous place = new Rendezvous();

    public SynchronousQueue() {
        super(new ArrayDeque<>(1), 1);
    }

    /** Waiting threads always go in order of arrival. */
    public SynchronousQueue(boolean fair) {
        this();
    }

    private E itemOf(Rendezvous.Party party) {
        return party == null ? null : (E) party.item;
    }

    protected final boolean insert(E element, boolean atFront, long nanos) throws InterruptedException {
        return place.meet(Objects.requireNonNull(element), GIVER, nanos) != null;
    }

    protected final E extract(boolean fromBack, long nanos) throws InterruptedException {
        return itemOf(place.meet(null, TAKER, nanos));
    }

    public boolean offer(E element) {
        return place.meet(Objects.requireNonNull(element), GIVER) != null;
    }

    public E poll() {
        return itemOf(place.meet(null, TAKER));
    }

    public Spliterator<E> spliterator() {
        return Spliterators.emptySpliterator();
    }

    public int remainingCapacity() {
        return 0;
    }

    public int drainTo(Collection<? super E> target, int limit) {
        Checks.argument(Objects.requireNonNull(target) != this);
        int count = 0;
        for (E element; count < limit && (element = poll()) != null; count++) {
            target.add(element);
        }
        return count;
    }
}
