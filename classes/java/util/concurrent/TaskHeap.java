package java.util.concurrent;

import java.util.AbstractQueue;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.function.Predicate;

/** The tasks of a scheduled pool, as a binary heap. One that knows its place is removed without a search. */
final class TaskHeap extends AbstractQueue<Delayed> {
    abstract static class Placed<V> extends FutureTask<V> {
        int place;

        Placed(Callable<V> task) {
            super(task);
        }
    }

    private final ArrayList<Delayed> heap = new ArrayList<>();

    private void put(int place, Delayed task) {
        heap.set(place, task);
        if (task instanceof Placed<?> placed) {
            placed.place = place;
        }
    }

    /** Fills a hole with the task, moving it up or down as far as it must go. */
    private void settle(int hole, Delayed task) {
        for (int parent; hole > 0 && task.compareTo(heap.get(parent = (hole - 1) / 2)) < 0; hole = parent) {
            put(hole, heap.get(parent));
        }
        for (int child; (child = 2 * hole + 1) < heap.size(); hole = child) {
            if (child + 1 < heap.size() && heap.get(child + 1).compareTo(heap.get(child)) < 0) {
                child++;
            }
            if (task.compareTo(heap.get(child)) <= 0) {
                break;
            }
            put(hole, heap.get(child));
        }
        put(hole, task);
    }

    private Delayed removeAt(int place) {
        Delayed task = heap.get(place);
        Delayed last = heap.remove(heap.size() - 1);
        if (place < heap.size()) {
            settle(place, last);
        }
        return task;
    }

    public boolean offer(Delayed task) {
        heap.add(task);
        settle(heap.size() - 1, task);
        return true;
    }

    public Delayed peek() {
        return heap.isEmpty() ? null : heap.get(0);
    }

    public Delayed poll() {
        return heap.isEmpty() ? null : removeAt(0);
    }

    public int size() {
        return heap.size();
    }

    public boolean remove(Object task) {
        int place = task instanceof Placed<?> placed ? placed.place : heap.indexOf(task);
        if (place < 0 || place >= heap.size() || !task.equals(heap.get(place))) {
            return false;
        }
        removeAt(place);
        return true;
    }

    public boolean removeIf(Predicate<? super Delayed> filter) {
        ArrayList<Delayed> kept = new ArrayList<>(heap);
        if (!kept.removeIf(filter)) {
            return false;
        }
        heap.clear();
        addAll(kept);
        return true;
    }

    /** The queue around this removes one task at most through an iterator. */
    public Iterator<Delayed> iterator() {
        return new Iterator<>() {
            private int next;

            public boolean hasNext() {
                return next < heap.size();
            }

            public Delayed next() {
                return heap.get(next++);
            }

            public void remove() {
                removeAt(--next);
            }
        };
    }
}
