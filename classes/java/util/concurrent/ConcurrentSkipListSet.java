package java.util.concurrent;

import barebean.internal.collections.GuardedSortedSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.SortedSet;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.TreeSet;
import java.util.function.Consumer;

/** A TreeSet under a lock, whose iterators never mind changes. */
@SuppressWarnings({"exports", "serial"})
public class ConcurrentSkipListSet<E> extends GuardedSortedSet<E> implements NavigableSet<E>, Cloneable {
    public ConcurrentSkipListSet() {
        this((Comparator<E>) null);
    }

    public ConcurrentSkipListSet(Comparator<? super E> order) {
        this(new TreeSet<>(order), new Object());
    }

    public ConcurrentSkipListSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public ConcurrentSkipListSet(SortedSet<E> source) {
        this(source.comparator());
        addAll(source);
    }

    ConcurrentSkipListSet(SortedSet<E> tree, Object lock) {
        super(tree, LOCKED);
        this.lock = lock;
    }

    protected final NavigableSet<E> view(SortedSet<E> part) {
        return new ConcurrentSkipListSet<>(part, lock);
    }

    @SuppressWarnings("unchecked")
    public ConcurrentSkipListSet<E> clone() {
        try {
            ConcurrentSkipListSet<E> copy = (ConcurrentSkipListSet<E>) super.clone();
            synchronized (lock) {
                copy.items = new TreeSet<>((SortedSet<E>) items);
            }
            copy.lock = new Object();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    public boolean add(E element) {
        return super.add(Objects.requireNonNull(element));
    }

    public boolean addAll(Collection<? extends E> other) {
        boolean changed = false;
        for (E element : other) {
            changed |= add(element);
        }
        return changed;
    }

    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(this, EntryView.FLAGS | Spliterator.ORDERED);
    }

    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        for (E element : this) {
            action.accept(element);
        }
    }

    public Iterator<E> iterator() {
        synchronized (lock) {
            return new Stepper<>(items.isEmpty() ? null : first()) {
                E after(E element) {
                    return higher(element);
                }

                void delete(E element) {
                    ConcurrentSkipListSet.this.remove(element);
                }
            };
        }
    }

    public NavigableSet<E> subSet(E from, E to) {
        return subSet(from, true, to, false);
    }

    public NavigableSet<E> headSet(E to) {
        return headSet(to, false);
    }

    public NavigableSet<E> tailSet(E from) {
        return tailSet(from, true);
    }
}
