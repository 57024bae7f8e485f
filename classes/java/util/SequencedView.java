package java.util;

import barebean.internal.collections.GuardedCollection;

/** Adds the map's order to one of its views. */
@SuppressWarnings({"serial", "unchecked"})
class SequencedView<E> extends GuardedCollection<E> implements SequencedCollection<E> {
    private final SequencedMap<?, ?> map;
    private final int part;

    SequencedView(SequencedMap<?, ?> map, Collection<E> view, int part) {
        super(view, OPEN);
        this.map = map;
        this.part = part;
    }

    public SequencedCollection<E> reversed() {
        SequencedMap<?, ?> reversed = map.reversed();
        return (SequencedCollection<E>) (part == AbstractMap.KEYS ? reversed.sequencedKeySet()
                        : part == AbstractMap.VALUES              ? reversed.sequencedValues()
                                                                  : reversed.sequencedEntrySet());
    }

    static final class OfSet<E> extends SequencedView<E> implements SequencedSet<E> {
        OfSet(SequencedMap<?, ?> map, Set<E> view, int part) {
            super(map, view, part);
        }

        public SequencedSet<E> reversed() {
            return (SequencedSet<E>) super.reversed();
        }
    }
}
