package java.util;

import barebean.internal.collections.Checks;
import barebean.internal.collections.Immutable;
import java.util.function.UnaryOperator;

@SuppressWarnings("unchecked")
public interface List<E> extends SequencedCollection<E> {
    boolean addAll(int index, Collection<? extends E> other);

    E get(int index);

    E set(int index, E element);

    void add(int index, E element);

    E remove(int index);

    int indexOf(Object element);

    int lastIndexOf(Object element);

    ListIterator<E> listIterator();

    ListIterator<E> listIterator(int index);

    List<E> subList(int from, int to);

    default void replaceAll(UnaryOperator<E> operator) {
        Objects.requireNonNull(operator);
        for (ListIterator<E> each = listIterator(); each.hasNext();) {
            each.set(operator.apply(each.next()));
        }
    }

    default void sort(Comparator<? super E> order) {
        E[] sorted = (E[]) toArray();
        Arrays.sort(sorted, order);
        ListIterator<E> each = listIterator();
        for (E element : sorted) {
            each.next();
            each.set(element);
        }
    }

    default void addFirst(E element) {
        add(0, element);
    }

    default void addLast(E element) {
        add(element);
    }

    default E getFirst() {
        Checks.present(!isEmpty());
        return get(0);
    }

    default E getLast() {
        Checks.present(!isEmpty());
        return get(size() - 1);
    }

    default E removeFirst() {
        Checks.present(!isEmpty());
        return remove(0);
    }

    default E removeLast() {
        Checks.present(!isEmpty());
        return remove(size() - 1);
    }

    default List<E> reversed() {
        return new ReversedList<>(this);
    }

    static <E> List<E> of() {
        return Immutable.list();
    }

    static <E> List<E> of(E e1) {
        return Immutable.list(e1);
    }

    static <E> List<E> of(E e1, E e2) {
        return Immutable.list(e1, e2);
    }

    static <E> List<E> of(E e1, E e2, E e3) {
        return Immutable.list(e1, e2, e3);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4) {
        return Immutable.list(e1, e2, e3, e4);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5) {
        return Immutable.list(e1, e2, e3, e4, e5);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6) {
        return Immutable.list(e1, e2, e3, e4, e5, e6);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7) {
        return Immutable.list(e1, e2, e3, e4, e5, e6, e7);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8) {
        return Immutable.list(e1, e2, e3, e4, e5, e6, e7, e8);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9) {
        return Immutable.list(e1, e2, e3, e4, e5, e6, e7, e8, e9);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10) {
        return Immutable.list(e1, e2, e3, e4, e5, e6, e7, e8, e9, e10);
    }

    @SafeVarargs
    static <E> List<E> of(E... elements) {
        return Immutable.list(Arrays.copyOf(elements, elements.length, Object[].class));
    }

    static <E> List<E> copyOf(Collection<? extends E> source) {
        return source instanceof List && Immutable.is(source) ? (List<E>) source : of((E[]) source.toArray());
    }
}
