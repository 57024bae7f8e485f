package java.util.concurrent;

import barebean.internal.concurrent.LockedDeque;
import barebean.internal.concurrent.Waits;
import java.util.Collection;

@SuppressWarnings({"exports", "serial"})
public class LinkedBlockingDeque<E> extends LockedDeque<E> implements BlockingDeque<E> {
    public LinkedBlockingDeque() {
        this(Integer.MAX_VALUE);
    }

    public LinkedBlockingDeque(int capacity) {
        super(capacity);
    }

    public LinkedBlockingDeque(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public void putFirst(E element) throws InterruptedException {
        insert(element, true, Waits.FOREVER);
    }

    public void putLast(E element) throws InterruptedException {
        insert(element, false, Waits.FOREVER);
    }

    public boolean offerFirst(E element, long timeout, TimeUnit unit) throws InterruptedException {
        return insert(element, true, unit.toNanos(timeout));
    }

    public boolean offerLast(E element, long timeout, TimeUnit unit) throws InterruptedException {
        return insert(element, false, unit.toNanos(timeout));
    }

    public E takeFirst() throws InterruptedException {
        return extract(false, Waits.FOREVER);
    }

    public E takeLast() throws InterruptedException {
        return extract(true, Waits.FOREVER);
    }

    public E pollFirst(long timeout, TimeUnit unit) throws InterruptedException {
        return extract(false, unit.toNanos(timeout));
    }

    public E pollLast(long timeout, TimeUnit unit) throws InterruptedException {
        return extract(true, unit.toNanos(timeout));
    }
}
