package barebean.internal.collections;

import java.util.AbstractList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Set;

/** What List.of, Set.of and Map.of make. Sets and maps keep the order of their arguments. */
@SuppressWarnings("unchecked")
public final class Immutable {
    private Immutable() {}

    public static boolean is(Object collection) {
        return collection instanceof Guard guard && guard.mode == Guard.IMMUTABLE;
    }

    /** Takes over the array. */
    public static <E> List<E> list(Object... elements) {
        for (Object element : elements) {
            Objects.requireNonNull(element);
        }
        return new GuardedList.Indexed<>(new Elements<>((E[]) elements), Guard.IMMUTABLE);
    }

    public static <E> Set<E> set(Object... elements) {
        Set<E> set = new LinkedHashSet<>(elements.length);
        for (Object element : elements) {
            if (!set.add((E) Objects.requireNonNull(element))) {
                throw new IllegalArgumentException("duplicate element: " + element);
            }
        }
        return new GuardedSet<>(set, Guard.IMMUTABLE);
    }

    /** From keys and values in turn. */
    public static <K, V> Map<K, V> map(Object... pairs) {
        Map<Object, Object> map = new LinkedHashMap<>(pairs.length / 2);
        for (int i = 0; i < pairs.length; i += 2) {
            if (map.put(Objects.requireNonNull(pairs[i]), Objects.requireNonNull(pairs[i + 1])) != null) {
                throw new IllegalArgumentException("duplicate key: " + pairs[i]);
            }
        }
        return new GuardedMap<>((Map<K, V>) map, Guard.IMMUTABLE);
    }

    private static final class Elements<E> extends AbstractList<E> implements RandomAccess {
        private final E[] elements;

        Elements(E[] elements) {
            this.elements = elements;
        }

        public int size() {
            return elements.length;
        }

        public E get(int index) {
            int size = elements.length;
            // OpenJDK's lists of one and two have an exception of their own. The others fail as an array
            // does.
            if ((index < 0 || index >= size) && (size == 1 || size == 2)) {
                throw new IndexOutOfBoundsException("Index: " + index + " Size: " + size);
            }
            return elements[index];
        }
    }
}
