package java.util.concurrent;

import barebean.internal.collections.Guard;
import barebean.internal.collections.GuardedList;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Holds an ArrayList that is never changed: a writer edits a copy and then publishes it. */
@SuppressWarnings("serial")
public class CopyOnWriteArrayList<E>
        extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private Object lock = new Object();
    private volatile ArrayList<E> items;

    public CopyOnWriteArrayList() {
        items = new ArrayList<>();
    }

    public CopyOnWriteArrayList(Collection<? extends E> source) {
        items = new ArrayList<>(source);
    }

    public CopyOnWriteArrayList(E[] source) {
        this(Arrays.asList(source));
    }

    private ArrayList<E> copy() {
        return new ArrayList<>(items);
    }

    private <R> R publish(ArrayList<E> edited, R result) {
        edited.trimToSize();
        items = edited;
        return result;
    }

    private boolean publishIf(ArrayList<E> edited, boolean changed) {
        if (changed) {
            publish(edited, null);
        }
        return changed;
    }

    public int size() {
        return items.size();
    }

    public E get(int index) {
        ArrayList<E> current = items;
        if (index < 0 || index >= current.size()) {
            throw new ArrayIndexOutOfBoundsException(
                    "Index " + index + " out of bounds for length " + current.size());
        }
        return current.get(index);
    }

    public Object[] toArray() {
        return items.toArray();
    }

    public <T> T[] toArray(T[] array) {
        return items.toArray(array);
    }

    public List<E> subList(int from, int to) {
        return new Window(null, from, to);
    }

    public Object clone() {
        try {
            CopyOnWriteArrayList<?> copy = (CopyOnWriteArrayList<?>) super.clone();
            copy.lock = new Object();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(toArray(), Spliterator.IMMUTABLE | Spliterator.ORDERED);
    }

    public Iterator<E> iterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        return new GuardedList.Indexed<>(items, Guard.READ_ONLY).listIterator(index);
    }

    public int lastIndexOf(Object element) {
        return items.lastIndexOf(element);
    }

    public int indexOf(E element, int from) {
        ArrayList<E> snapshot = items;
        int found = from >= snapshot.size() ? -1 : snapshot.subList(from, snapshot.size()).indexOf(element);
        return found < 0 ? -1 : from + found;
    }

    public int lastIndexOf(E element, int from) {
        return from < 0 ? -1 : items.subList(0, from + 1).lastIndexOf(element);
    }

    public E set(int index, E element) {
        synchronized (lock) {
            E old = get(index);
            ArrayList<E> edited = copy();
            edited.set(index, element);
            items = edited;
            return old;
        }
    }

    public boolean add(E element) {
        synchronized (lock) {
            ArrayList<E> edited = copy();
            return publishIf(edited, edited.add(element));
        }
    }

    public void add(int index, E element) {
        synchronized (lock) {
            ArrayList<E> edited = copy();
            edited.add(index, element);
            publish(edited, null);
        }
    }

    public boolean addIfAbsent(E element) {
        synchronized (lock) {
            return !contains(element) && add(element);
        }
    }

    public int addAllAbsent(Collection<? extends E> other) {
        synchronized (lock) {
            ArrayList<E> edited = copy();
            for (E element : other) {
                if (!edited.contains(element)) {
                    edited.add(element);
                }
            }
            int added = edited.size() - size();
            publishIf(edited, added > 0);
            return added;
        }
    }

    public boolean addAll(Collection<? extends E> other) {
        synchronized (lock) {
            return addAll(size(), other);
        }
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        synchronized (lock) {
            ArrayList<E> edited = copy();
            return publishIf(edited, edited.addAll(index, other));
        }
    }

    public E remove(int index) {
        synchronized (lock) {
            get(index);
            ArrayList<E> edited = copy();
            return publish(edited, edited.remove(index));
        }
    }

    public boolean remove(Object element) {
        synchronized (lock) {
            ArrayList<E> edited = copy();
            return publishIf(edited, edited.remove(element));
        }
    }

    public boolean removeAll(Collection<?> other) {
        synchronized (lock) {
            ArrayList<E> edited = copy();
            return publishIf(edited, edited.removeAll(other));
        }
    }

    public boolean retainAll(Collection<?> other) {
        synchronized (lock) {
            ArrayList<E> edited = copy();
            return publishIf(edited, edited.retainAll(other));
        }
    }

    public boolean removeIf(Predicate<? super E> filter) {
        synchronized (lock) {
            ArrayList<E> edited = copy();
            return publishIf(edited, edited.removeIf(filter));
        }
    }

    public void clear() {
        synchronized (lock) {
            publish(new ArrayList<>(), null);
        }
    }

    public void replaceAll(UnaryOperator<E> operator) {
        synchronized (lock) {
            ArrayList<E> edited = copy();
            edited.replaceAll(operator);
            publish(edited, null);
        }
    }

    public void sort(Comparator<? super E> order) {
        synchronized (lock) {
            ArrayList<E> edited = copy();
            edited.sort(order);
            publish(edited, null);
        }
    }

    /** A sublist, each of whose changes is also one copy. It is stale after any change that was made round it. */
    private final class Window extends AbstractList<E> implements RandomAccess {
        private final int offset;
        private int size;
        private ArrayList<E> expected;

        Window(Window outer, int from, int to) {
            synchronized (lock) {
                Objects.checkFromToIndex(from, to, outer == null ? items.size() : outer.size());
                offset = outer == null ? from : outer.offset + from;
                size = to - from;
                expected = items;
            }
        }

        private List<E> snapshot() {
            synchronized (lock) {
                if (items != expected) {
                    throw new ConcurrentModificationException();
                }
                return items.subList(offset, offset + size);
            }
        }

        private <R> R edit(Function<List<E>, R> change, boolean onlyIfResized) {
            synchronized (lock) {
                snapshot();
                ArrayList<E> edited = copy();
                List<E> part = edited.subList(offset, offset + size);
                R result = change.apply(part);
                if (part.size() != size || !onlyIfResized) {
                    size = part.size();
                    expected = publish(edited, edited);
                }
                return result;
            }
        }

        private void rewrite(Consumer<List<E>> change) {
            edit(part -> {
                change.accept(part);
                return null;
            }, false);
        }

        public int size() {
            return snapshot().size();
        }

        public E get(int index) {
            return snapshot().get(index);
        }

        public Iterator<E> iterator() {
            return listIterator(0);
        }

        public ListIterator<E> listIterator(int index) {
            return new GuardedList.Indexed<>(snapshot(), Guard.READ_ONLY).listIterator(index);
        }

        public List<E> subList(int from, int to) {
            return new Window(this, from, to);
        }

        public E set(int index, E element) {
            return edit(part -> part.set(index, element), false);
        }

        public boolean add(E element) {
            return edit(part -> part.add(element), true);
        }

        public void add(int index, E element) {
            rewrite(part -> part.add(index, element));
        }

        public boolean addAll(Collection<? extends E> other) {
            return edit(part -> part.addAll(other), true);
        }

        public boolean addAll(int index, Collection<? extends E> other) {
            return edit(part -> part.addAll(index, other), true);
        }

        public E remove(int index) {
            return edit(part -> part.remove(index), true);
        }

        public boolean remove(Object element) {
            return edit(part -> part.remove(element), true);
        }

        public boolean removeAll(Collection<?> other) {
            return edit(part -> part.removeAll(other), true);
        }

        public boolean retainAll(Collection<?> other) {
            return edit(part -> part.retainAll(other), true);
        }

        public boolean removeIf(Predicate<? super E> filter) {
            return edit(part -> part.removeIf(filter), true);
        }

        public void clear() {
            rewrite(List::clear);
        }

        public void replaceAll(UnaryOperator<E> operator) {
            rewrite(part -> part.replaceAll(operator));
        }

        public void sort(Comparator<? super E> order) {
            rewrite(part -> part.sort(order));
        }
    }
}
