package barebean.internal.collections;

import java.util.Comparator;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.SortedMap;

/** Wraps any sorted map. The methods of NavigableMap need the wrapped map to have them. */
@SuppressWarnings("serial")
public class GuardedSortedMap<K, V> extends GuardedMap<K, V> implements NavigableMap<K, V> {
    public GuardedSortedMap(SortedMap<K, ? extends V> map, int mode) {
        super(map, mode);
    }

    private SortedMap<K, V> sorted() {
        return (SortedMap<K, V>) map;
    }

    private NavigableMap<K, V> navigable() {
        return (NavigableMap<K, V>) map;
    }

    protected NavigableMap<K, V> view(SortedMap<K, V> part) {
        GuardedSortedMap<K, V> view = new GuardedSortedMap<>(part, mode);
        view.valueType = valueType;
        return share(view);
    }

    public Comparator<? super K> comparator() {
        return sorted().comparator();
    }

    public K firstKey() {
        synchronized (lock) {
            return sorted().firstKey();
        }
    }

    public K lastKey() {
        synchronized (lock) {
            return sorted().lastKey();
        }
    }

    public Entry<K, V> firstEntry() {
        synchronized (lock) {
            return sorted().firstEntry();
        }
    }

    public Entry<K, V> lastEntry() {
        synchronized (lock) {
            return sorted().lastEntry();
        }
    }

    public Entry<K, V> pollFirstEntry() {
        synchronized (writing()) {
            return sorted().pollFirstEntry();
        }
    }

    public Entry<K, V> pollLastEntry() {
        synchronized (writing()) {
            return sorted().pollLastEntry();
        }
    }

    public Entry<K, V> lowerEntry(K key) {
        synchronized (lock) {
            return navigable().lowerEntry(key);
        }
    }

    public Entry<K, V> floorEntry(K key) {
        synchronized (lock) {
            return navigable().floorEntry(key);
        }
    }

    public Entry<K, V> ceilingEntry(K key) {
        synchronized (lock) {
            return navigable().ceilingEntry(key);
        }
    }

    public Entry<K, V> higherEntry(K key) {
        synchronized (lock) {
            return navigable().higherEntry(key);
        }
    }

    public NavigableSet<K> navigableKeySet() {
        return share(new GuardedSortedSet<>(navigable().navigableKeySet(), mode));
    }

    public NavigableMap<K, V> descendingMap() {
        return view(sorted().reversed());
    }

    public SortedMap<K, V> subMap(K from, K to) {
        return view(sorted().subMap(from, to));
    }

    public SortedMap<K, V> headMap(K to) {
        return view(sorted().headMap(to));
    }

    public SortedMap<K, V> tailMap(K from) {
        return view(sorted().tailMap(from));
    }

    public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        return view(navigable().subMap(from, fromInclusive, to, toInclusive));
    }

    public NavigableMap<K, V> headMap(K to, boolean inclusive) {
        return view(navigable().headMap(to, inclusive));
    }

    public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return view(navigable().tailMap(from, inclusive));
    }
}
