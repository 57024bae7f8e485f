package barebean.internal.collections;

import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Spliterator;

/** A set that is the keys of a map. */
@SuppressWarnings({"serial", "unchecked"})
public class MapSet<E> extends AbstractSet<E> implements Serializable {
    protected Map<E, Object> map;
    /** The value that added keys get, or null if none may be added. */
    protected final Object mark;

    public MapSet(Map<E, ?> map, Object mark) {
        this.map = (Map<E, Object>) map;
        this.mark = mark;
    }

    public int size() {
        return map.size();
    }

    public boolean isEmpty() {
        return map.isEmpty();
    }

    public boolean contains(Object element) {
        return map.containsKey(element);
    }

    public boolean add(E element) {
        if (mark == null) {
            throw Checks.unsupported();
        }
        return map.put(element, mark) == null;
    }

    public boolean remove(Object element) {
        return map.remove(element) != null;
    }

    public void clear() {
        map.clear();
    }

    public Iterator<E> iterator() {
        return map.keySet().iterator();
    }

    /** A clone of a Cloneable set, over another map. */
    protected final <S> S cloneOver(Map<E, Object> contents) {
        try {
            MapSet<E> copy = (MapSet<E>) super.clone();
            copy.map = contents;
            return (S) copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    /** Over any map, whose key set may have its own idea of equality and order. */
    public static final class OfAny<E> extends MapSet<E> {
        public OfAny(Map<E, Boolean> map) {
            super(map, true);
        }

        public boolean removeAll(Collection<?> other) {
            return map.keySet().removeAll(other);
        }

        public Spliterator<E> spliterator() {
            return map.keySet().spliterator();
        }

        public boolean equals(Object other) {
            return other == this || map.keySet().equals(other);
        }

        public int hashCode() {
            return map.keySet().hashCode();
        }
    }
}
