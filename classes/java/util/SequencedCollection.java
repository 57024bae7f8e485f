package java.util;

import barebean.internal.collections.Checks;

public interface SequencedCollection<E> extends Collection<E> {
    SequencedCollection<E> reversed();

    default void addFirst(E element) {
        throw Checks.unsupported();
    }

    default void addLast(E element) {
        throw Checks.unsupported();
    }

    default E getFirst() {
        return iterator().next();
    }

    default E getLast() {
        return reversed().iterator().next();
    }

    default E removeFirst() {
        Iterator<E> each = iterator();
        E first = each.next();
        each.remove();
        return first;
    }

    default E removeLast() {
        Iterator<E> each = reversed().iterator();
        E last = each.next();
        each.remove();
        return last;
    }
}
