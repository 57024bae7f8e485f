package java.util;

public interface NavigableSet<E> extends SortedSet<E> {
    E lower(E element);

    E floor(E element);

    E ceiling(E element);

    E higher(E element);

    E pollFirst();

    E pollLast();

    NavigableSet<E> descendingSet();

    NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive);

    NavigableSet<E> headSet(E to, boolean inclusive);

    NavigableSet<E> tailSet(E from, boolean inclusive);

    default Iterator<E> descendingIterator() {
        return descendingSet().iterator();
    }

    default SortedSet<E> subSet(E from, E to) {
        return subSet(from, true, to, false);
    }

    default SortedSet<E> headSet(E to) {
        return headSet(to, false);
    }

    default SortedSet<E> tailSet(E from) {
        return tailSet(from, true);
    }

    default NavigableSet<E> reversed() {
        return descendingSet();
    }
}
