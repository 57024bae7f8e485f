package java.util.concurrent;

import barebean.internal.collections.Checks;
import barebean.internal.concurrent.LockedQueue;
import java.util.ArrayDeque;
import java.util.Collection;

@SuppressWarnings({"exports", "serial"})
public class ArrayBlockingQueue<E> extends LockedQueue<E> implements BlockingQueue<E> {
    public ArrayBlockingQueue(int capacity) {
        this(capacity, false);
    }

    public ArrayBlockingQueue(int capacity, boolean fair) {
        super(new ArrayDeque<>(capacity), capacity, fair);
    }

    public ArrayBlockingQueue(int capacity, boolean fair, Collection<? extends E> source) {
        this(capacity, fair);
        Checks.argument(source.size() <= capacity);
        addAll(source);
    }
}
