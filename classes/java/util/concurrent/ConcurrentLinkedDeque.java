package java.util.concurrent;

import barebean.internal.concurrent.LockedDeque;
import java.util.Collection;
import java.util.Deque;

@SuppressWarnings({"exports", "serial"})
public class ConcurrentLinkedDeque<E> extends LockedDeque<E> implements Deque<E> {
    public ConcurrentLinkedDeque() {
        super(Integer.MAX_VALUE);
    }

    public ConcurrentLinkedDeque(Collection<? extends E> source) {
        this();
        addAll(source);
    }
}
