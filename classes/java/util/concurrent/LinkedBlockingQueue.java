package java.util.concurrent;

import barebean.internal.concurrent.LockedQueue;
import java.util.ArrayDeque;
import java.util.Collection;

@SuppressWarnings({"exports", "serial"})
public class LinkedBlockingQueue<E> extends LockedQueue<E> implements BlockingQueue<E> {
    public LinkedBlockingQueue() {
        this(Integer.MAX_VALUE);
    }

    public LinkedBlockingQueue(int capacity) {
        super(new ArrayDeque<>(), capacity);
    }

    public LinkedBlockingQueue(Collection<? extends E> source) {
        this();
        addAll(source);
    }
}
