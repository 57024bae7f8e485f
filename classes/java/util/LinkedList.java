package java.util;

import barebean.internal.collections.Checks;
import java.io.Serializable;

/** A ring of nodes through a sentinel. The reversed view is a twin that walks the same ring the other way. */
@SuppressWarnings({"serial", "unchecked"})
public class LinkedList<E>
        extends AbstractSequentialList<E> implements List<E>, Deque<E>, Cloneable, Serializable {
    private Node<E> ends = new Node<>();
    private LinkedList<E> twin;
    private int size;
    private boolean backward;

    private static final class Node<E> {
        E element;
        Node<E> next = this;
        Node<E> previous = this;
    }

    public LinkedList() {}

    public LinkedList(Collection<? extends E> source) {
        addAll(source);
    }

    private Node<E> after(Node<E> node) {
        return backward ? node.previous : node.next;
    }

    private Node<E> before(Node<E> node) {
        return backward ? node.next : node.previous;
    }

    private void insertBefore(Node<E> place, E element) {
        Node<E> node = new Node<>();
        Node<E> next = backward ? place.next : place;
        node.element = element;
        node.next = next;
        node.previous = next.previous;
        next.previous.next = node;
        next.previous = node;
        resized(size + 1);
    }

    private E unlink(Node<E> node) {
        Checks.present(node != ends);
        node.previous.next = node.next;
        node.next.previous = node.previous;
        resized(size - 1);
        return node.element;
    }

    private void resized(int count) {
        size = count;
        modCount++;
        if (twin != null) {
            twin.size = count;
            twin.modCount++;
        }
    }

    public int size() {
        return size;
    }

    public boolean add(E element) {
        insertBefore(ends, element);
        return true;
    }

    public boolean addAll(Collection<? extends E> other) {
        return addAll(size, other);
    }

    public void addFirst(E element) {
        insertBefore(after(ends), element);
    }

    public void addLast(E element) {
        insertBefore(ends, element);
    }

    public boolean offer(E element) {
        return add(element);
    }

    public E getFirst() {
        Checks.present(size > 0);
        return after(ends).element;
    }

    public E getLast() {
        Checks.present(size > 0);
        return before(ends).element;
    }

    public E removeFirst() {
        return unlink(after(ends));
    }

    public E removeLast() {
        return unlink(before(ends));
    }

    public E peekFirst() {
        return after(ends).element;
    }

    public E peekLast() {
        return before(ends).element;
    }

    public E pollFirst() {
        return size == 0 ? null : unlink(after(ends));
    }

    public E pollLast() {
        return size == 0 ? null : unlink(before(ends));
    }

    public void clear() {
        ends.next = ends;
        ends.previous = ends;
        resized(0);
    }

    public Iterator<E> descendingIterator() {
        return new ReversedList<>(this).iterator();
    }

    public LinkedList<E> reversed() {
        if (twin == null) {
            twin = new LinkedList<>();
            twin.ends = ends;
            twin.size = size;
            twin.backward = true;
            twin.twin = this;
        }
        return twin;
    }

    public Object clone() {
        try {
            LinkedList<E> copy = (LinkedList<E>) super.clone();
            copy.ends = new Node<>();
            copy.twin = null;
            copy.backward = false;
            copy.size = 0;
            for (E element : this) {
                copy.add(element);
            }
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    public ListIterator<E> listIterator(int index) {
        Checks.position(index, size);
        Node<E> node = ends;
        if (index < size >> 1) {
            for (int i = -1; i < index; i++) {
                node = after(node);
            }
        } else {
            for (int i = size; i > index; i--) {
                node = before(node);
            }
        }
        return new Links(node, index);
    }

    private final class Links implements ListIterator<E> {
        private Node<E> next;
        private Node<E> last;
        private int index;
        private int expected = modCount;

        Links(Node<E> next, int index) {
            this.next = next;
            this.index = index;
        }

        public boolean hasNext() {
            return index < size;
        }

        public boolean hasPrevious() {
            return index > 0;
        }

        public int nextIndex() {
            return index;
        }

        public int previousIndex() {
            return index - 1;
        }

        public E next() {
            Checks.unchanged(expected, modCount);
            Checks.present(index < size);
            last = next;
            next = after(next);
            index++;
            return last.element;
        }

        public E previous() {
            Checks.unchanged(expected, modCount);
            Checks.present(index > 0);
            next = before(next);
            last = next;
            index--;
            return last.element;
        }

        public void remove() {
            Checks.unchanged(expected, modCount);
            Checks.state(last != null);
            if (last == next) {
                next = after(next);
            } else {
                index--;
            }
            unlink(last);
            last = null;
            expected = modCount;
        }

        public void set(E element) {
            Checks.state(last != null);
            Checks.unchanged(expected, modCount);
            last.element = element;
        }

        public void add(E element) {
            Checks.unchanged(expected, modCount);
            insertBefore(next, element);
            index++;
            last = null;
            expected = modCount;
        }
    }
}
