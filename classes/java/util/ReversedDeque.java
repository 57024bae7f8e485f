package java.util;

import java.util.function.Predicate;

final class ReversedDeque<E> extends AbstractCollection<E> implements Deque<E> {
    private final Deque<E> deque;

    ReversedDeque(Deque<E> deque) {
        this.deque = deque;
    }

    public int size() {
        return deque.size();
    }

    public Iterator<E> iterator() {
        return deque.descendingIterator();
    }

    public Iterator<E> descendingIterator() {
        return deque.iterator();
    }

    public boolean add(E element) {
        addLast(element);
        return true;
    }

    public void addFirst(E element) {
        deque.addLast(element);
    }

    public void addLast(E element) {
        deque.addFirst(element);
    }

    public boolean offerFirst(E element) {
        return deque.offerLast(element);
    }

    public boolean offerLast(E element) {
        return deque.offerFirst(element);
    }

    public E pollFirst() {
        return deque.pollLast();
    }

    public E pollLast() {
        return deque.pollFirst();
    }

    public E peekFirst() {
        return deque.peekLast();
    }

    public E peekLast() {
        return deque.peekFirst();
    }

    boolean removeWhere(Collection<?> other, boolean contained) {
        return contained ? deque.removeAll(other) : deque.retainAll(other);
    }

    public boolean removeIf(Predicate<? super E> filter) {
        return deque.removeIf(filter);
    }

    public Deque<E> reversed() {
        return deque;
    }
}
