package java.util;

public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {}

    public boolean equals(Object other) {
        try {
            return other == this || other instanceof Set<?> set && set.size() == size() && containsAll(set);
        } catch (ClassCastException | NullPointerException foreign) {
            return false;
        }
    }

    public int hashCode() {
        int hash = 0;
        for (E element : this) {
            hash += Objects.hashCode(element);
        }
        return hash;
    }

    public boolean removeAll(Collection<?> other) {
        if (size() <= other.size()) {
            return removeWhere(other, true);
        }
        boolean changed = false;
        for (Object element : other) {
            changed |= remove(element);
        }
        return changed;
    }
}
