package java.util;

import barebean.internal.collections.Checks;

/** The methods that follow from others are defaults here, so that the library's deques share them. */
public interface Deque<E> extends Queue<E>, SequencedCollection<E> {
    void addFirst(E element);

    void addLast(E element);

    E pollFirst();

    E pollLast();

    E peekFirst();

    E peekLast();

    Iterator<E> descendingIterator();

    default boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    default boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    default E removeFirst() {
        return Checks.found(pollFirst());
    }

    default E removeLast() {
        return Checks.found(pollLast());
    }

    default E getFirst() {
        return Checks.found(peekFirst());
    }

    default E getLast() {
        return Checks.found(peekLast());
    }

    default boolean removeFirstOccurrence(Object element) {
        return remove(element);
    }

    default boolean removeLastOccurrence(Object element) {
        return AbstractCollection.removeNext(descendingIterator(), element);
    }

    default boolean offer(E element) {
        return offerLast(element);
    }

    default E remove() {
        return removeFirst();
    }

    default E poll() {
        return pollFirst();
    }

    default E element() {
        return getFirst();
    }

    default E peek() {
        return peekFirst();
    }

    default void push(E element) {
        addFirst(element);
    }

    default E pop() {
        return removeFirst();
    }

    default Deque<E> reversed() {
        return new ReversedDeque<>(this);
    }
}
