package java.util;

import java.io.Serializable;

@SuppressWarnings("serial")
public class LinkedHashSet<E> extends HashSet<E> implements SequencedSet<E>, Cloneable, Serializable {
    public LinkedHashSet() {
        super(new LinkedHashMap<>(), "");
    }

    public LinkedHashSet(int capacity) {
        super(new LinkedHashMap<>(capacity), "");
    }

    public LinkedHashSet(int capacity, float loadFactor) {
        super(new LinkedHashMap<>(capacity, loadFactor), "");
    }

    public LinkedHashSet(Collection<? extends E> source) {
        this(HashMap.capacityFor(source.size()));
        addAll(source);
    }

    LinkedHashSet(SequencedMap<E, Object> map, Object mark) {
        super(map, mark);
    }

    public static <T> LinkedHashSet<T> newLinkedHashSet(int elements) {
        return new LinkedHashSet<>(HashMap.capacityFor(elements));
    }

    public void addFirst(E element) {
        ((SequencedMap<E, Object>) map).putFirst(element, mark);
    }

    public void addLast(E element) {
        ((SequencedMap<E, Object>) map).putLast(element, mark);
    }

    public SequencedSet<E> reversed() {
        return new LinkedHashSet<>(((SequencedMap<E, Object>) map).reversed(), mark);
    }
}
