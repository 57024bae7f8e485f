package barebean.internal.collections;

import java.util.Comparator;
import java.util.NavigableSet;
import java.util.SortedSet;
import java.util.Spliterator;

/** Wraps any sorted set. The methods of NavigableSet need the wrapped set to have them. */
@SuppressWarnings("serial")
public class GuardedSortedSet<E> extends GuardedSet<E> implements NavigableSet<E> {
    public GuardedSortedSet(SortedSet<E> items, int mode) {
        super(items, mode);
    }

    private SortedSet<E> sorted() {
        return (SortedSet<E>) items;
    }

    private NavigableSet<E> navigable() {
        return (NavigableSet<E>) items;
    }

    protected NavigableSet<E> view(SortedSet<E> part) {
        return share(new GuardedSortedSet<>(part, mode));
    }

    public Comparator<? super E> comparator() {
        return sorted().comparator();
    }

    public Spliterator<E> spliterator() {
        return NavigableSet.super.spliterator();
    }

    public E first() {
        synchronized (lock) {
            return sorted().first();
        }
    }

    public E last() {
        synchronized (lock) {
            return sorted().last();
        }
    }

    public E lower(E element) {
        synchronized (lock) {
            return navigable().lower(element);
        }
    }

    public E floor(E element) {
        synchronized (lock) {
            return navigable().floor(element);
        }
    }

    public E ceiling(E element) {
        synchronized (lock) {
            return navigable().ceiling(element);
        }
    }

    public E higher(E element) {
        synchronized (lock) {
            return navigable().higher(element);
        }
    }

    public E pollFirst() {
        synchronized (writing()) {
            return navigable().pollFirst();
        }
    }

    public E pollLast() {
        synchronized (writing()) {
            return navigable().pollLast();
        }
    }

    public NavigableSet<E> descendingSet() {
        return view(sorted().reversed());
    }

    public SortedSet<E> subSet(E from, E to) {
        return view(sorted().subSet(from, to));
    }

    public SortedSet<E> headSet(E to) {
        return view(sorted().headSet(to));
    }

    public SortedSet<E> tailSet(E from) {
        return view(sorted().tailSet(from));
    }

    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
        return view(navigable().subSet(from, fromInclusive, to, toInclusive));
    }

    public NavigableSet<E> headSet(E to, boolean inclusive) {
        return view(navigable().headSet(to, inclusive));
    }

    public NavigableSet<E> tailSet(E from, boolean inclusive) {
        return view(navigable().tailSet(from, inclusive));
    }
}
