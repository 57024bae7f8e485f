package java.util;

import barebean.internal.collections.MapSet;
import java.io.Serializable;

@SuppressWarnings({"exports", "serial", "unchecked"})
public class HashSet<E> extends MapSet<E> implements Set<E>, Cloneable, Serializable {
    public HashSet() {
        super(new HashMap<>(), "");
    }

    public HashSet(int capacity) {
        super(new HashMap<>(capacity), "");
    }

    public HashSet(int capacity, float loadFactor) {
        super(new HashMap<>(capacity, loadFactor), "");
    }

    public HashSet(Collection<? extends E> source) {
        this(Math.max(source.size() * 4 / 3 + 1, 16));
        addAll(source);
    }

    HashSet(Map<E, Object> map, Object mark) {
        super(map, mark);
    }

    public static <T> HashSet<T> newHashSet(int elements) {
        return new HashSet<>(HashMap.capacityFor(elements));
    }

    public Object clone() {
        return cloneOver(map instanceof HashMap<E, Object> hashed ? (Map<E, Object>) hashed.clone()
                                                                  : new LinkedHashMap<>(map));
    }
}
