package java.util;

import barebean.internal.collections.Checks;

public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
    protected AbstractQueue() {}

    public boolean add(E element) {
        if (!offer(element)) {
            throw new IllegalStateException("Queue full");
        }
        return true;
    }

    public E remove() {
        return Checks.found(poll());
    }

    public E element() {
        return Checks.found(peek());
    }

    public void clear() {
        while (poll() != null) {
            continue;
        }
    }

    public boolean addAll(Collection<? extends E> other) {
        Checks.argument(other != this);
        return super.addAll(other);
    }
}
