package java.util;

import barebean.internal.collections.Checks;
import barebean.internal.collections.Guard;
import barebean.internal.collections.GuardedList;
import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

@SuppressWarnings({"serial", "unchecked"})
public class Vector<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    protected Object[] elementData;
    protected int elementCount;
    protected int capacityIncrement;

    public Vector() {
        this(10, 0);
    }

    public Vector(int capacity) {
        this(capacity, 0);
    }

    public Vector(int capacity, int increment) {
        elementData = new Object[Checks.notNegative(capacity, "Illegal Capacity: ")];
        capacityIncrement = increment;
    }

    public Vector(Collection<? extends E> source) {
        elementData = new ArrayList<>(source).elements;
        elementCount = elementData.length;
    }

    public synchronized void copyInto(Object[] array) {
        System.arraycopy(elementData, 0, array, 0, elementCount);
    }

    public synchronized void trimToSize() {
        modCount++;
        elementData = Arrays.copyOf(elementData, elementCount);
    }

    public synchronized void ensureCapacity(int capacity) {
        int length = elementData.length;
        if (capacity > length) {
            elementData = Arrays.copyOf(elementData,
                    Math.max(capacity, length + (capacityIncrement > 0 ? capacityIncrement : length)));
        }
    }

    public synchronized void setSize(int size) {
        if (size < 0) {
            throw new ArrayIndexOutOfBoundsException(size);
        }
        ensureCapacity(size);
        while (elementCount > size) {
            elementData[--elementCount] = null;
        }
        elementCount = size;
        modCount++;
    }

    public int capacity() {
        return elementData.length;
    }

    public synchronized int size() {
        return elementCount;
    }

    public Enumeration<E> elements() {
        return new Enumeration<>() {
            private int next;

            public boolean hasMoreElements() {
                return next < elementCount;
            }

            public E nextElement() {
                synchronized (Vector.this) {
                    if (next >= elementCount) {
                        throw new NoSuchElementException("Vector Enumeration");
                    }
                    return (E) elementData[next++];
                }
            }
        };
    }

    public boolean contains(Object element) {
        return indexOf(element, 0) >= 0;
    }

    public int indexOf(Object element) {
        return indexOf(element, 0);
    }

    public synchronized int indexOf(Object element, int from) {
        for (int i = from; i < elementCount; i++) {
            if (Objects.equals(element, elementData[i])) {
                return i;
            }
        }
        return -1;
    }

    public synchronized int lastIndexOf(Object element) {
        return lastIndexOf(element, elementCount - 1);
    }

    public synchronized int lastIndexOf(Object element, int from) {
        if (from >= elementCount) {
            throw new IndexOutOfBoundsException(from + " >= " + elementCount);
        }
        while (from >= 0 && !Objects.equals(element, elementData[from])) {
            from--;
        }
        return Math.max(from, -1);
    }

    private int existing(int index) {
        if (index >= elementCount) {
            throw new ArrayIndexOutOfBoundsException(index + " >= " + elementCount);
        }
        return index;
    }

    public synchronized E elementAt(int index) {
        return (E) elementData[existing(index)];
    }

    public synchronized E firstElement() {
        Checks.present(elementCount > 0);
        return (E) elementData[0];
    }

    public synchronized E lastElement() {
        Checks.present(elementCount > 0);
        return (E) elementData[elementCount - 1];
    }

    public synchronized void setElementAt(E element, int index) {
        elementData[existing(index)] = element;
    }

    public synchronized void removeElementAt(int index) {
        removeRange(existing(index), index + 1);
    }

    public synchronized void insertElementAt(E element, int index) {
        open(index, 1);
        elementData[index] = element;
    }

    private void open(int index, int count) {
        if (index > elementCount) {
            throw new ArrayIndexOutOfBoundsException(index + " > " + elementCount);
        }
        ensureCapacity(elementCount + count);
        System.arraycopy(elementData, index, elementData, index + count, elementCount - index);
        elementCount += count;
        modCount++;
    }

    private synchronized boolean append(E element) {
        ensureCapacity(elementCount + 1);
        elementData[elementCount++] = element;
        modCount++;
        return true;
    }

    public void addElement(E element) {
        append(element);
    }

    public synchronized boolean removeElement(Object element) {
        int index = indexOf(element);
        if (index >= 0) {
            removeElementAt(index);
        }
        return index >= 0;
    }

    public void removeAllElements() {
        setSize(0);
    }

    public synchronized Object clone() {
        try {
            Vector<?> copy = (Vector<?>) super.clone();
            copy.trimToSize();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    public synchronized Object[] toArray() {
        return Arrays.copyOf(elementData, elementCount);
    }

    public synchronized<T> T[] toArray(T[] array) {
        return super.toArray(array);
    }

    private E at(int index) {
        if (index >= elementCount) {
            throw new ArrayIndexOutOfBoundsException(index);
        }
        return (E) elementData[index];
    }

    public synchronized E get(int index) {
        return at(index);
    }

    public synchronized E set(int index, E element) {
        E old = at(index);
        elementData[index] = element;
        return old;
    }

    public boolean add(E element) {
        return append(element);
    }

    public void add(int index, E element) {
        insertElementAt(element, index);
    }

    public boolean remove(Object element) {
        return removeElement(element);
    }

    public synchronized E remove(int index) {
        E old = at(index);
        removeRange(index, index + 1);
        return old;
    }

    public void clear() {
        removeAllElements();
    }

    protected synchronized void removeRange(int from, int to) {
        System.arraycopy(elementData, to, elementData, from, elementCount - to);
        for (; from < to; from++) {
            elementData[--elementCount] = null;
        }
        modCount++;
    }

    public synchronized boolean addAll(Collection<? extends E> other) {
        return addAll(elementCount, other);
    }

    public synchronized boolean addAll(int index, Collection<? extends E> other) {
        if (index < 0 || index > elementCount) {
            throw new ArrayIndexOutOfBoundsException(index);
        }
        Object[] added = other.toArray();
        open(index, added.length);
        System.arraycopy(added, 0, elementData, index, added.length);
        return added.length > 0;
    }

    public synchronized boolean containsAll(Collection<?> other) {
        return super.containsAll(other);
    }

    synchronized boolean removeWhere(Collection<?> other, boolean contained) {
        return removeMatches(Sieve.membership(other, contained), 0, elementCount);
    }

    public synchronized boolean removeIf(Predicate<? super E> filter) {
        return removeMatches(filter, 0, elementCount);
    }

    final synchronized boolean removeMatches(Predicate<? super E> filter, int from, int to) {
        int expected = modCount;
        int[] marks = Sieve.mark(elementData, from, to - from, filter);
        Checks.unchanged(expected, modCount);
        int end = from + Sieve.compact(elementData, from, to - from, marks);
        if (end < to) {
            removeRange(end, to);
        }
        return end < to;
    }

    public synchronized void forEach(Consumer<? super E> action) {
        super.forEach(action);
    }

    public synchronized void replaceAll(UnaryOperator<E> operator) {
        super.replaceAll(operator);
    }

    public synchronized void sort(Comparator<? super E> order) {
        Arrays.sort((E[]) elementData, 0, elementCount, order);
        modCount++;
    }

    public synchronized List<E> subList(int from, int to) {
        return Guard.locked(new GuardedList.Indexed<>(super.subList(from, to), Guard.LOCKED), this);
    }

    public synchronized boolean equals(Object other) {
        return super.equals(other);
    }

    public synchronized int hashCode() {
        return super.hashCode();
    }

    public synchronized String toString() {
        return super.toString();
    }
}
