package java.util;

import barebean.internal.collections.Checks;
import barebean.internal.collections.Ordering;
import barebean.internal.stream.ObjectCursor;
import java.io.Serializable;

/** A map and its range and descending views are all TreeMaps, which share one tree. */
@SuppressWarnings({"serial", "unchecked"})
public class TreeMap<K, V> extends FailFastMap<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
    private final Comparator<? super K> order;
    private RedBlackTree<K, V> tree;
    /** A view's limits in the tree's own order, null where there is none. */
    private Limit low;
    private Limit high;
    private boolean descending;
    /** A range's size, and the tree's count of changes when it was counted. */
    private int counted = -1;
    private int countedAt;

    private static final class Limit {
        final Object key;
        final boolean inclusive;

        Limit(Object key, boolean inclusive) {
            this.key = key;
            this.inclusive = inclusive;
        }
    }

    public TreeMap() {
        this((Comparator<K>) null);
    }

    public TreeMap(Comparator<? super K> order) {
        this.order = order;
        tree = new RedBlackTree<>();
    }

    public TreeMap(Map<? extends K, ? extends V> source) {
        this();
        putAll(source);
    }

    public TreeMap(SortedMap<K, ? extends V> source) {
        this(source.comparator());
        fill(source);
    }

    private TreeMap(TreeMap<K, V> base, Limit low, Limit high, boolean descending) {
        order = base.order;
        tree = base.tree;
        this.low = low;
        this.high = high;
        this.descending = descending;
    }

    /** Whether keys in that order can be appended without being compared. */
    final boolean isEmptyInOrder(Comparator<?> other) {
        return tree.size == 0 && low == high && !descending && Objects.equals(order, other);
    }

    /** Adds a key above all others. {@code last} is what the call before returned, or null at first. */
    final RedBlackTree.Branch<K, V> append(RedBlackTree.Branch<K, V> last, K key, V value) {
        RedBlackTree.Branch<K, V> branch = new RedBlackTree.Branch<>(key, value);
        tree.attach(last, true, branch);
        return branch;
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        if (other instanceof SortedMap<?, ?> sorted && isEmptyInOrder(sorted.comparator())) {
            fill(other);
        } else {
            super.putAll(other);
        }
    }

    private void fill(Map<? extends K, ? extends V> sorted) {
        RedBlackTree.Branch<K, V> last = null;
        for (Entry<? extends K, ? extends V> entry : sorted.entrySet()) {
            last = append(last, entry.getKey(), entry.getValue());
        }
    }

    final int changes() {
        return tree.changes;
    }

    static <K> K keyOf(Entry<K, ?> entry) {
        return entry == null ? null : entry.getKey();
    }

    private int compare(Object first, Object second) {
        return order == null ? ((Comparable<Object>) first).compareTo(second)
                             : order.compare((K) first, (K) second);
    }

    /**
     * Whether a key lies past the upper or the lower limit. With touching set, the limit itself is inside.
     */
    private boolean beyond(Object key, boolean upper, boolean touching) {
        Limit limit = upper ? high : low;
        if (limit == null) {
            return false;
        }
        int side = compare(key, limit.key);
        return side == 0 ? !limit.inclusive && !touching : side > 0 == upper;
    }

    private boolean outside(Object key, boolean touching) {
        return beyond(key, false, touching) || beyond(key, true, touching);
    }

    final RedBlackTree.Branch<K, V> entryFor(Object key) {
        if (order == null) {
            Objects.requireNonNull((Comparable<?>) key);
        }
        if (low != high && outside(key, false)) {
            return null;
        }
        RedBlackTree.Branch<K, V> branch = tree.root;
        for (int side; branch != null && (side = compare(key, branch.key)) != 0;) {
            branch = side < 0 ? branch.left : branch.right;
        }
        return branch;
    }

    /** The closest branch to a key in one direction of the tree, ignoring limits. */
    private RedBlackTree.Branch<K, V> closest(Object key, boolean upward, boolean inclusive) {
        RedBlackTree.Branch<K, V> best = null;
        for (RedBlackTree.Branch<K, V> branch = tree.root; branch != null;) {
            int side = compare(key, branch.key);
            if (side == 0 && inclusive) {
                return branch;
            }
            boolean candidate = upward ? side < 0 : side > 0;
            if (candidate) {
                best = branch;
            }
            branch = branch.child(upward != candidate);
        }
        return best;
    }

    private RedBlackTree.Branch<K, V> within(RedBlackTree.Branch<K, V> branch, boolean upward) {
        return branch == null || beyond(branch.key, upward, false) ? null : branch;
    }

    /** The first or the last branch in this view's order. */
    private RedBlackTree.Branch<K, V> end(boolean first) {
        boolean upward = first != descending;
        Limit start = upward ? low : high;
        return tree.root == null ? null
                                 : within(start == null ? tree.root.outermost(!upward)
                                                        : closest(start.key, upward, start.inclusive),
                                         upward);
    }

    private Entry<K, V> near(K key, boolean forward, boolean inclusive) {
        boolean upward = forward != descending;
        return snapshot(
                beyond(key, !upward, false) ? end(forward) : within(closest(key, upward, inclusive), upward));
    }

    private static <K, V> Entry<K, V> snapshot(Entry<K, V> entry) {
        return entry == null ? null : new SimpleImmutableEntry<>(entry);
    }

    private Entry<K, V> take(RedBlackTree.Branch<K, V> branch) {
        if (branch != null) {
            tree.delete(branch);
        }
        return snapshot(branch);
    }

    public int size() {
        if (low == high) {
            return tree.size;
        }
        if (counted < 0 || countedAt != tree.changes) {
            int count = 0;
            for (Iterator<K> each = iterate(KEYS); each.hasNext(); each.next()) {
                count++;
            }
            counted = count;
            countedAt = tree.changes;
        }
        return counted;
    }

    public boolean isEmpty() {
        return low == high ? tree.size == 0 : end(true) == null;
    }

    public V put(K key, V value) {
        return store(key, value);
    }

    final V store(K key, V value) {
        Checks.argument(low == high || !outside(key, false), "key out of range");
        RedBlackTree.Branch<K, V> parent = null;
        int side = 0;
        if (tree.root == null) {
            compare(key, key);
        }
        for (RedBlackTree.Branch<K, V> branch = tree.root; branch != null;
                branch = side < 0 ? branch.left : branch.right) {
            side = compare(key, branch.key);
            if (side == 0) {
                return branch.setValue(value);
            }
            parent = branch;
        }
        tree.attach(parent, side > 0, new RedBlackTree.Branch<>(key, value));
        return null;
    }

    public V remove(Object key) {
        RedBlackTree.Branch<K, V> branch = entryFor(key);
        if (branch == null) {
            return null;
        }
        tree.delete(branch);
        return branch.value;
    }

    final boolean discard(Object key) {
        return take(entryFor(key)) != null;
    }

    public void clear() {
        if (low == high) {
            tree.root = null;
            tree.size = 0;
            tree.changes++;
        } else {
            for (Iterator<K> each = iterate(KEYS); each.hasNext(); each.remove()) {
                each.next();
            }
        }
    }

    public Object clone() {
        TreeMap<K, V> copy = shallowCopy();
        copy.tree = new RedBlackTree<>();
        copy.counted = -1;
        copy.fill(descending ? descendingMap() : this);
        return copy;
    }

    public Comparator<? super K> comparator() {
        return descending ? Ordering.reverse(order) : order;
    }

    public K firstKey() {
        return Checks.found(end(true)).key;
    }

    public K lastKey() {
        return Checks.found(end(false)).key;
    }

    public Entry<K, V> firstEntry() {
        return snapshot(end(true));
    }

    public Entry<K, V> lastEntry() {
        return snapshot(end(false));
    }

    public Entry<K, V> pollFirstEntry() {
        return take(end(true));
    }

    public Entry<K, V> pollLastEntry() {
        return take(end(false));
    }

    public Entry<K, V> lowerEntry(K key) {
        return near(key, false, false);
    }

    public Entry<K, V> floorEntry(K key) {
        return near(key, false, true);
    }

    public Entry<K, V> ceilingEntry(K key) {
        return near(key, true, true);
    }

    public Entry<K, V> higherEntry(K key) {
        return near(key, true, false);
    }

    public Set<K> keySet() {
        return navigableKeySet();
    }

    public NavigableSet<K> navigableKeySet() {
        return new TreeSet<>(this, null);
    }

    public Set<Entry<K, V>> entrySet() {
        return new MapView<>(this, ENTRIES) {
            public Spliterator<Entry<K, V>> spliterator() {
                Comparator<? super K> keys = comparator();
                return ObjectCursor.sorted(this, (a, b) -> Ordering.compare(keys, a.getKey(), b.getKey()));
            }
        };
    }

    public NavigableMap<K, V> descendingMap() {
        return new TreeMap<>(this, low, high, !descending);
    }

    public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        Limit start = limit(from, fromInclusive, "fromKey out of range");
        Limit stop = limit(to, toInclusive, "toKey out of range");
        Checks.argument((descending ? compare(to, from) : compare(from, to)) <= 0, "fromKey > toKey");
        return range(start, stop);
    }

    public NavigableMap<K, V> headMap(K to, boolean inclusive) {
        return range(descending ? high : low, limit(to, inclusive, "toKey out of range"));
    }

    public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return range(limit(from, inclusive, "fromKey out of range"), descending ? low : high);
    }

    private Limit limit(K key, boolean inclusive, String complaint) {
        compare(key, key);
        Checks.argument(!outside(key, !inclusive), complaint);
        return new Limit(key, inclusive);
    }

    private NavigableMap<K, V> range(Limit start, Limit stop) {
        return new TreeMap<>(this, descending ? stop : start, descending ? start : stop, descending);
    }

    final <T> Iterator<T> iterate(int part) {
        return new Iterator<>() {
            private RedBlackTree.Branch<K, V> next = end(true);
            private RedBlackTree.Branch<K, V> last;
            private final RedBlackTree.Branch<K, V> stop = low == high ? null : end(false);
            private int expected = tree.changes;

            public boolean hasNext() {
                return next != null;
            }

            public T next() {
                Checks.present(next != null);
                Checks.unchanged(expected, tree.changes);
                last = next;
                next = last == stop ? null : last.neighbour(!descending);
                return select(last, part);
            }

            public void remove() {
                Checks.state(last != null);
                Checks.unchanged(expected, tree.changes);
                tree.delete(last);
                last = null;
                expected = tree.changes;
            }
        };
    }
}
