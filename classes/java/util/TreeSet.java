package java.util;

import barebean.internal.collections.MapSet;
import java.io.Serializable;

/** Also serves as the key set of a TreeMap. */
@SuppressWarnings({"exports", "serial"})
public class TreeSet<E> extends MapSet<E> implements NavigableSet<E>, Cloneable, Serializable {
    public TreeSet() {
        super(new TreeMap<>(), "");
    }

    public TreeSet(Comparator<? super E> order) {
        super(new TreeMap<>(order), "");
    }

    public TreeSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public TreeSet(SortedSet<E> source) {
        this(source.comparator());
        addAll(source);
    }

    TreeSet(NavigableMap<E, ?> map, Object mark) {
        super(map, mark);
    }

    private TreeMap<E, Object> tree() {
        return (TreeMap<E, Object>) map;
    }

    public boolean addAll(Collection<? extends E> other) {
        if (mark == null
                || !(other instanceof SortedSet<?> sorted && tree().isEmptyInOrder(sorted.comparator()))) {
            return super.addAll(other);
        }
        RedBlackTree.Branch<E, Object> last = null;
        for (E element : other) {
            last = tree().append(last, element, mark);
        }
        return last != null;
    }

    public boolean remove(Object element) {
        return tree().discard(element);
    }

    public Iterator<E> iterator() {
        return tree().iterate(AbstractMap.KEYS);
    }

    public Comparator<? super E> comparator() {
        return tree().comparator();
    }

    public E first() {
        return tree().firstKey();
    }

    public E last() {
        return tree().lastKey();
    }

    public E lower(E element) {
        return tree().lowerKey(element);
    }

    public E floor(E element) {
        return tree().floorKey(element);
    }

    public E ceiling(E element) {
        return tree().ceilingKey(element);
    }

    public E higher(E element) {
        return tree().higherKey(element);
    }

    public E pollFirst() {
        return TreeMap.keyOf(tree().pollFirstEntry());
    }

    public E pollLast() {
        return TreeMap.keyOf(tree().pollLastEntry());
    }

    public NavigableSet<E> descendingSet() {
        return new TreeSet<>(tree().descendingMap(), mark);
    }

    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
        return new TreeSet<>(tree().subMap(from, fromInclusive, to, toInclusive), mark);
    }

    public NavigableSet<E> headSet(E to, boolean inclusive) {
        return new TreeSet<>(tree().headMap(to, inclusive), mark);
    }

    public NavigableSet<E> tailSet(E from, boolean inclusive) {
        return new TreeSet<>(tree().tailMap(from, inclusive), mark);
    }

    public Object clone() {
        return cloneOver(new TreeMap<>(tree()));
    }
}
