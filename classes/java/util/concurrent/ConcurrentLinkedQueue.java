package java.util.concurrent;

import barebean.internal.concurrent.LockedQueue;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Queue;

@SuppressWarnings({"exports", "serial"})
public class ConcurrentLinkedQueue<E> extends LockedQueue<E> implements Queue<E> {
    public ConcurrentLinkedQueue() {
        super(new ArrayDeque<>(), Integer.MAX_VALUE);
    }

    public ConcurrentLinkedQueue(Collection<? extends E> source) {
        this();
        addAll(source);
    }
}
