package barebean.internal.collections;

import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;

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
}
