package java.util.concurrent;

import java.util.AbstractSet;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;

/** The entry set of a concurrent map. */
abstract class EntryView<K, V> extends AbstractSet<Map.Entry<K, V>> {
    static final int FLAGS = Spliterator.CONCURRENT | Spliterator.DISTINCT | Spliterator.NONNULL;

    private final Map<K, V> map;

    EntryView(Map<K, V> map) {
        this.map = map;
    }

    public int size() {
        return map.size();
    }

    public void clear() {
        map.clear();
    }

    public Spliterator<Map.Entry<K, V>> spliterator() {
        return Spliterators.spliterator(this, FLAGS | (map instanceof SortedMap ? Spliterator.ORDERED : 0));
    }

    /** An entry whose value changes after the test stays. */
    public boolean removeIf(Predicate<? super Map.Entry<K, V>> filter) {
        Objects.requireNonNull(filter);
        boolean changed = false;
        for (Map.Entry<K, V> entry : this) {
            changed |= filter.test(entry) && map.remove(entry.getKey(), entry.getValue());
        }
        return changed;
    }

    public boolean contains(Object element) {
        return element instanceof Map.Entry<?, ?> entry && entry.getKey() != null && entry.getValue() != null
                && entry.getValue().equals(map.get(entry.getKey()));
    }

    public boolean remove(Object element) {
        return element instanceof Map.Entry<?, ?> entry && entry.getKey() != null
                && map.remove(entry.getKey(), entry.getValue());
    }
}
