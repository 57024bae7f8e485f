package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;

@SuppressWarnings("serial")
public class CopyOnWriteArraySet<E> extends AbstractSet<E> implements Serializable {
    private final CopyOnWriteArrayList<E> list = new CopyOnWriteArrayList<>();

    public CopyOnWriteArraySet() {}

    public CopyOnWriteArraySet(Collection<? extends E> source) {
        list.addAllAbsent(source);
    }

    public int size() {
        return list.size();
    }

    public Object[] toArray() {
        return list.toArray();
    }

    public <T> T[] toArray(T[] array) {
        return list.toArray(array);
    }

    public Iterator<E> iterator() {
        return list.iterator();
    }

    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(list.toArray(), Spliterator.IMMUTABLE | Spliterator.DISTINCT);
    }

    public boolean add(E element) {
        return list.addIfAbsent(element);
    }

    public boolean addAll(Collection<? extends E> other) {
        return list.addAllAbsent(other) > 0;
    }

    public boolean remove(Object element) {
        return list.remove(element);
    }

    public boolean removeAll(Collection<?> other) {
        return list.removeAll(other);
    }

    public boolean retainAll(Collection<?> other) {
        return list.retainAll(other);
    }

    public boolean removeIf(Predicate<? super E> filter) {
        return list.removeIf(filter);
    }

    public void clear() {
        list.clear();
    }
}
