package barebean.internal.collections;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.ListIterator;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.UnaryOperator;

@SuppressWarnings("serial")
public class GuardedList<E> extends GuardedCollection<E> implements List<E> {
    GuardedList(List<? extends E> items, int mode) {
        super(items, mode);
    }

    public static <E> GuardedList<E> of(List<? extends E> items, int mode) {
        return items instanceof RandomAccess ? new Indexed<>(items, mode) : new GuardedList<>(items, mode);
    }

    private List<E> list() {
        return (List<E>) items;
    }

    public E get(int index) {
        if (mode != LOCKED) {
            return ((List<E>) items).get(index);
        }
        synchronized (lock) {
            return list().get(index);
        }
    }

    public int indexOf(Object element) {
        synchronized (lock) {
            return list().indexOf(sought(element));
        }
    }

    public int lastIndexOf(Object element) {
        synchronized (lock) {
            return list().lastIndexOf(sought(element));
        }
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        return new GuardedIterator.OfList<>(this, list().listIterator(index));
    }

    public List<E> subList(int from, int to) {
        synchronized (lock) {
            return share(of(list().subList(from, to), mode));
        }
    }

    public List<E> reversed() {
        return share(of(list().reversed(), mode));
    }

    public E set(int index, E element) {
        synchronized (writing()) {
            return list().set(index, admit(element));
        }
    }

    public void add(int index, E element) {
        synchronized (writing()) {
            list().add(index, admit(element));
        }
    }

    public E remove(int index) {
        synchronized (writing()) {
            return list().remove(index);
        }
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        synchronized (writing()) {
            return list().addAll(index, admitAll(other));
        }
    }

    public void replaceAll(UnaryOperator<E> operator) {
        synchronized (writing()) {
            if (type == null) {
                list().replaceAll(operator);
            } else {
                Objects.requireNonNull(operator);
                list().replaceAll(element -> admit(operator.apply(element)));
            }
        }
    }

    public void sort(Comparator<? super E> order) {
        synchronized (writing()) {
            list().sort(order);
        }
    }

    public static final class Indexed<E> extends GuardedList<E> implements RandomAccess {
        public Indexed(List<? extends E> items, int mode) {
            super(items, mode);
        }
    }
}
