package java.util;

import barebean.internal.stream.ObjectCursor;

public interface SortedSet<E> extends SequencedSet<E> {
    Comparator<? super E> comparator();

    SortedSet<E> subSet(E from, E to);

    SortedSet<E> headSet(E to);

    SortedSet<E> tailSet(E from);

    E first();

    E last();

    default Spliterator<E> spliterator() {
        return ObjectCursor.sorted(this, comparator());
    }

    default E getFirst() {
        return first();
    }

    default E getLast() {
        return last();
    }

    default E removeLast() {
        E last = last();
        remove(last);
        return last;
    }

    /** An unmodifiable copy rather than a view, unless the set is navigable. */
    default SortedSet<E> reversed() {
        TreeSet<E> copy = new TreeSet<>(this);
        return Collections.unmodifiableSortedSet(copy.descendingSet());
    }
}
