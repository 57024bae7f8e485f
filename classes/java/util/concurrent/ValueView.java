package java.util.concurrent;

import java.util.AbstractCollection;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;

/** The values of a concurrent map. */
final class ValueView<K, V> extends AbstractCollection<V> {
    private final Map<K, V> map;

    ValueView(Map<K, V> map) {
        this.map = map;
    }

    public int size() {
        return map.size();
    }

    public void clear() {
        map.clear();
    }

    public boolean contains(Object value) {
        return map.containsValue(value);
    }

    public boolean removeIf(Predicate<? super V> filter) {
        Objects.requireNonNull(filter);
        return map.entrySet().removeIf(entry -> filter.test(entry.getValue()));
    }

    public Iterator<V> iterator() {
        Iterator<Map.Entry<K, V>> entries = map.entrySet().iterator();
        return new Iterator<>() {
            public boolean hasNext() {
                return entries.hasNext();
            }

            public V next() {
                return entries.next().getValue();
            }

            public void remove() {
                entries.remove();
            }
        };
    }

    public Spliterator<V> spliterator() {
        return Spliterators.spliterator(this,
                Spliterator.CONCURRENT | Spliterator.NONNULL | (map instanceof SortedMap ? Spliterator.ORDERED : 0));
    }
}
