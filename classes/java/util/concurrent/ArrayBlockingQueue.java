package java.util.concurrent;

import barebean.internal.collections.Checks;
import barebean.internal.concurrent.LockedQueue;
import java.util.ArrayDeque;
import java.util.Collection;

@SuppressWarnings({"exports", "serial"})
public class ArrayBlockingQueue<E> extends LockedQueue<E> implements BlockingQueue<E> {
    public ArrayBlockingQueue(int capacity) {
        super(new ArrayDeque<>(capacity), capacity);
    }

    /** Waiting threads always go in order of priority, and then of arrival. */
    public ArrayBlockingQueue(int capacity, boolean fair) {
        this(capacity);
    }

    public ArrayBlockingQueue(int capacity, boolean fair, Collection<? extends E> source) {
        this(capacity);
        Checks.argument(source.size() <= capacity);
        addAll(source);
    }
}
