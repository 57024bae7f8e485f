package java.util.concurrent;

import barebean.internal.concurrent.LockedDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.Objects;

@SuppressWarnings({"exports", "serial"})
public class ConcurrentLinkedDeque<E> extends LockedDeque<E> implements Deque<E> {
    public ConcurrentLinkedDeque() {
        super(Integer.MAX_VALUE);
    }

    public ConcurrentLinkedDeque(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public boolean remove(Object element) {
        return super.remove(Objects.requireNonNull(element));
    }

    public boolean removeLastOccurrence(Object element) {
        return super.removeLastOccurrence(Objects.requireNonNull(element));
    }
}
