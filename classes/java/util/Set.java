package java.util;

import barebean.internal.collections.Immutable;

@SuppressWarnings({"unchecked", "varargs"})
public interface Set<E> extends Collection<E> {
    default Spliterator<E> spliterator() {
        return Spliterators.spliterator(
                this, Spliterator.DISTINCT | (this instanceof SequencedSet ? Spliterator.ORDERED : 0));
    }

    static <E> Set<E> of() {
        return Immutable.set();
    }

    static <E> Set<E> of(E e1) {
        return Immutable.set(e1);
    }

    static <E> Set<E> of(E e1, E e2) {
        return Immutable.set(e1, e2);
    }

    static <E> Set<E> of(E e1, E e2, E e3) {
        return Immutable.set(e1, e2, e3);
    }

    static <E> Set<E> of(E e1, E e2, E e3, E e4) {
        return Immutable.set(e1, e2, e3, e4);
    }

    static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5) {
        return Immutable.set(e1, e2, e3, e4, e5);
    }

    static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6) {
        return Immutable.set(e1, e2, e3, e4, e5, e6);
    }

    static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7) {
        return Immutable.set(e1, e2, e3, e4, e5, e6, e7);
    }

    static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8) {
        return Immutable.set(e1, e2, e3, e4, e5, e6, e7, e8);
    }

    static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9) {
        return Immutable.set(e1, e2, e3, e4, e5, e6, e7, e8, e9);
    }

    static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10) {
        return Immutable.set(e1, e2, e3, e4, e5, e6, e7, e8, e9, e10);
    }

    @SafeVarargs
    static <E> Set<E> of(E... elements) {
        return Immutable.set((Object[]) elements);
    }

    static <E> Set<E> copyOf(Collection<? extends E> source) {
        return source instanceof Set && Immutable.is(source) ? (Set<E>) source
                                                             : Immutable.set(new HashSet<>(source).toArray());
    }
}
