package java.util.concurrent;

import barebean.internal.collections.Checks;
import java.util.Iterator;

/** Iterates over a sorted collection by searching for each successor. */
abstract class Stepper<E> implements Iterator<E> {
    private E next;
    private E last;

    Stepper(E first) {
        next = first;
    }

    abstract E after(E element);

    abstract void delete(E element);

    public boolean hasNext() {
        return next != null;
    }

    public E next() {
        last = Checks.found(next);
        next = after(last);
        return last;
    }

    public void remove() {
        Checks.state(last != null);
        delete(last);
        last = null;
    }
}
