package java.util;

import barebean.internal.collections.Checks;

public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();

    public abstract int size();

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean contains(Object element) {
        return seek(iterator(), element);
    }

    public Object[] toArray() {
        Object[] array = new Object[size()];
        int count = 0;
        for (E element : this) {
            if (count == array.length) {
                array = Arrays.copyOf(array, count * 2 + 1);
            }
            array[count++] = element;
        }
        return count == array.length ? array : Arrays.copyOf(array, count);
    }

    public <T> T[] toArray(T[] array) {
        Object[] elements = plainArray();
        int count = elements.length;
        if (array.length < count) {
            array = Arrays.copyOf(array, count);
        } else if (array.length > count) {
            array[count] = null;
        }
        System.arraycopy(elements, 0, array, 0, count);
        return array;
    }

    /** Goes by the iterator, because a subclass's toArray() may call toArray(T[]). */
    private Object[] plainArray() {
        ArrayList<E> elements = new ArrayList<>(size());
        for (E element : this) {
            elements.add(element);
        }
        elements.trimToSize();
        return elements.elements;
    }

    public boolean add(E element) {
        throw Checks.unsupported();
    }

    public boolean remove(Object element) {
        return removeNext(iterator(), element);
    }

    public boolean containsAll(Collection<?> other) {
        for (Object element : other) {
            if (!contains(element)) {
                return false;
            }
        }
        return true;
    }

    public boolean addAll(Collection<? extends E> other) {
        boolean changed = false;
        for (E element : other) {
            changed |= add(element);
        }
        return changed;
    }

    public boolean removeAll(Collection<?> other) {
        return removeWhere(Objects.requireNonNull(other), true);
    }

    public boolean retainAll(Collection<?> other) {
        return removeWhere(Objects.requireNonNull(other), false);
    }

    boolean removeWhere(Collection<?> other, boolean contained) {
        boolean changed = false;
        for (Iterator<E> each = iterator(); each.hasNext();) {
            if (other.contains(each.next()) == contained) {
                each.remove();
                changed = true;
            }
        }
        return changed;
    }

    public void clear() {
        for (Iterator<E> each = iterator(); each.hasNext();) {
            each.next();
            each.remove();
        }
    }

    public String toString() {
        StringBuilder text = new StringBuilder("[");
        String separator = "";
        for (E element : this) {
            text.append(separator).append(element == this ? "(this Collection)" : element);
            separator = ", ";
        }
        return text.append(']').toString();
    }

    /** Advances just past the next equal element, if there is one. */
    static boolean seek(Iterator<?> each, Object element) {
        while (each.hasNext()) {
            if (Objects.equals(element, each.next())) {
                return true;
            }
        }
        return false;
    }

    static boolean removeNext(Iterator<?> each, Object element) {
        boolean found = seek(each, element);
        if (found) {
            each.remove();
        }
        return found;
    }
}
