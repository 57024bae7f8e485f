package java.util;

import barebean.internal.collections.Checks;
import barebean.internal.collections.Guard;
import barebean.internal.collections.GuardedCollection;
import barebean.internal.collections.GuardedList;
import barebean.internal.collections.GuardedMap;
import barebean.internal.collections.GuardedSet;
import barebean.internal.collections.GuardedSortedMap;
import barebean.internal.collections.GuardedSortedSet;
import barebean.internal.collections.Immutable;
import barebean.internal.collections.MapSet;
import barebean.internal.collections.Ordering;

@SuppressWarnings({"rawtypes", "unchecked"})
public class Collections {
    public static final List EMPTY_LIST = new Repetition<>(0, null);
    public static final Set EMPTY_SET = new Repetition.OfSet<Object>(EMPTY_LIST);
    public static final Map EMPTY_MAP = new Repetition.OfMap<Object, Object>(EMPTY_SET);
    private static Random shuffler;

    private Collections() {}

    public static <T extends Comparable<? super T>> void sort(List<T> list) {
        list.sort(null);
    }

    public static <T> void sort(List<T> list, Comparator<? super T> order) {
        list.sort(order);
    }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return binarySearch((List<T>) list, key, null);
    }

    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        int low = 0;
        int high = list.size() - 1;
        ListIterator<? extends T> each = list instanceof RandomAccess ? null : list.listIterator();
        while (low <= high) {
            int middle = low + high >>> 1;
            int side = Ordering.compare(order, each == null ? list.get(middle) : walkTo(each, middle), key);
            if (side == 0) {
                return middle;
            }
            if (side < 0) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -low - 1;
    }

    /** Each walk of a binary search is half as long as the one before, if it starts where that one ended. */
    private static <T> T walkTo(ListIterator<T> each, int index) {
        while (each.nextIndex() < index) {
            each.next();
        }
        while (each.nextIndex() > index) {
            each.previous();
        }
        return each.next();
    }

    /** Overwrites the list with the array, which starts at the given index and wraps round. */
    private static void overwrite(List<?> list, Object[] elements, int start, int step) {
        ListIterator<Object> each =
                list instanceof RandomAccess ? null : (ListIterator<Object>) list.listIterator();
        for (int i = 0; i < elements.length; i++) {
            Object element = elements[(start + i * step) % elements.length];
            if (each == null) {
                ((List<Object>) list).set(i, element);
            } else {
                each.next();
                each.set(element);
            }
        }
    }

    public static void reverse(List<?> list) {
        if (list.size() > 1) {
            overwrite(list, list.toArray(), list.size() - 1, -1);
        }
    }

    public static void shuffle(List<?> list) {
        if (shuffler == null) {
            shuffler = new Random();
        }
        shuffle(list, shuffler);
    }

    public static void shuffle(List<?> list, Random random) {
        shuffle(list, (java.util.random.RandomGenerator) random);
    }

    public static void shuffle(List<?> list, java.util.random.RandomGenerator random) {
        List<?> indexed = list instanceof RandomAccess ? list : new ArrayList<>(list);
        for (int i = list.size(); i > 1; i--) {
            swap(indexed, i - 1, random.nextInt(i));
        }
        if (indexed != list) {
            overwrite(list, indexed.toArray(), 0, 1);
        }
    }

    public static void swap(List<?> list, int first, int second) {
        List<Object> elements = (List<Object>) list;
        elements.set(first, elements.set(second, elements.get(first)));
    }

    public static <T> void fill(List<? super T> list, T element) {
        copy(list, nCopies(list.size(), element));
    }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        if (source.size() > target.size()) {
            throw new IndexOutOfBoundsException("Source does not fit in dest");
        }
        overwrite(target, source.toArray(), 0, 1);
    }

    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> items) {
        return extreme(items, null, -1);
    }

    public static <T> T min(Collection<? extends T> items, Comparator<? super T> order) {
        return extreme(items, order, -1);
    }

    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> items) {
        return extreme(items, null, 1);
    }

    public static <T> T max(Collection<? extends T> items, Comparator<? super T> order) {
        return extreme(items, order, 1);
    }

    private static <T> T extreme(Collection<? extends T> items, Comparator<?> order, int sign) {
        Iterator<? extends T> each = items.iterator();
        T best = each.next();
        while (each.hasNext()) {
            T next = each.next();
            if (Integer.signum(Ordering.compare(order, next, best)) == sign) {
                best = next;
            }
        }
        return best;
    }

    public static void rotate(List<?> list, int distance) {
        int size = list.size();
        if (size > 0 && distance % size != 0) {
            overwrite(list, list.toArray(), size - distance % size, 1);
        }
    }

    public static <T> boolean replaceAll(List<T> list, T old, T replacement) {
        boolean changed = false;
        for (ListIterator<T> each = list.listIterator(); AbstractCollection.seek(each, old); changed = true) {
            if (list instanceof RandomAccess) {
                list.set(each.previousIndex(), replacement);
            } else {
                each.set(replacement);
            }
        }
        return changed;
    }

    public static int indexOfSubList(List<?> source, List<?> target) {
        return findSubList(source, target, 0, 1);
    }

    public static int lastIndexOfSubList(List<?> source, List<?> target) {
        return findSubList(source, target, source.size() - target.size(), -1);
    }

    private static int findSubList(List<?> source, List<?> target, int start, int step) {
        if (!(source instanceof RandomAccess)) {
            source = new ArrayList<>(source);
        }
        for (int length = target.size(); start >= 0 && start + length <= source.size(); start += step) {
            if (source.subList(start, start + length).equals(target)) {
                return start;
            }
        }
        return -1;
    }

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> items) {
        return items.getClass() == GuardedCollection.class && Guard.isReadOnly(items)
                ? (Collection<T>) items
                : new GuardedCollection<>(items, Guard.READ_ONLY);
    }

    public static <T> SequencedCollection<T> unmodifiableSequencedCollection(
            SequencedCollection<? extends T> items) {
        return new GuardedCollection.Sequenced<>(items, Guard.READ_ONLY);
    }

    public static <T> Set<T> unmodifiableSet(Set<? extends T> set) {
        return Guard.isReadOnly(set) && !Immutable.is(set) ? (Set<T>) set
                                                           : new GuardedSet<>(set, Guard.READ_ONLY);
    }

    public static <T> SequencedSet<T> unmodifiableSequencedSet(SequencedSet<? extends T> set) {
        return new GuardedSet.Sequenced<>(set, Guard.READ_ONLY);
    }

    public static <T> SortedSet<T> unmodifiableSortedSet(SortedSet<T> set) {
        return Guard.isReadOnly(set) ? set : new GuardedSortedSet<>(set, Guard.READ_ONLY);
    }

    public static <T> NavigableSet<T> unmodifiableNavigableSet(NavigableSet<T> set) {
        return Guard.isReadOnly(set) ? set : new GuardedSortedSet<>(set, Guard.READ_ONLY);
    }

    public static <T> List<T> unmodifiableList(List<? extends T> list) {
        return Guard.isReadOnly(list) && !Immutable.is(list) ? (List<T>) list
                                                             : GuardedList.of(list, Guard.READ_ONLY);
    }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) {
        return Guard.isReadOnly(map) && !Immutable.is(map) ? (Map<K, V>) map
                                                           : new GuardedMap<>(map, Guard.READ_ONLY);
    }

    public static <K, V> SequencedMap<K, V> unmodifiableSequencedMap(
            SequencedMap<? extends K, ? extends V> map) {
        return new GuardedMap.Sequenced<>(map, Guard.READ_ONLY);
    }

    public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, ? extends V> map) {
        return Guard.isReadOnly(map) ? (SortedMap<K, V>) map : new GuardedSortedMap<>(map, Guard.READ_ONLY);
    }

    public static <K, V> NavigableMap<K, V> unmodifiableNavigableMap(NavigableMap<K, ? extends V> map) {
        return (NavigableMap<K, V>) unmodifiableSortedMap(map);
    }

    public static <T> Collection<T> synchronizedCollection(Collection<T> items) {
        return new GuardedCollection<>(items, Guard.LOCKED);
    }

    public static <T> Set<T> synchronizedSet(Set<T> set) {
        return new GuardedSet<>(set, Guard.LOCKED);
    }

    public static <T> SortedSet<T> synchronizedSortedSet(SortedSet<T> set) {
        return new GuardedSortedSet<>(set, Guard.LOCKED);
    }

    public static <T> NavigableSet<T> synchronizedNavigableSet(NavigableSet<T> set) {
        return new GuardedSortedSet<>(set, Guard.LOCKED);
    }

    public static <T> List<T> synchronizedList(List<T> list) {
        return GuardedList.of(list, Guard.LOCKED);
    }

    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) {
        return new GuardedMap<>(map, Guard.LOCKED);
    }

    public static <K, V> SortedMap<K, V> synchronizedSortedMap(SortedMap<K, V> map) {
        return new GuardedSortedMap<>(map, Guard.LOCKED);
    }

    public static <K, V> NavigableMap<K, V> synchronizedNavigableMap(NavigableMap<K, V> map) {
        return new GuardedSortedMap<>(map, Guard.LOCKED);
    }

    public static <E> Collection<E> checkedCollection(Collection<E> items, Class<E> type) {
        return Guard.checked(new GuardedCollection<>(items, Guard.OPEN), type);
    }

    public static <E> Queue<E> checkedQueue(Queue<E> queue, Class<E> type) {
        return Guard.checked(new GuardedCollection.OfQueue<>(queue, false), type);
    }

    public static <E> Set<E> checkedSet(Set<E> set, Class<E> type) {
        return Guard.checked(new GuardedSet<>(set, Guard.OPEN), type);
    }

    public static <E> SortedSet<E> checkedSortedSet(SortedSet<E> set, Class<E> type) {
        return Guard.checked(new GuardedSortedSet<>(set, Guard.OPEN), type);
    }

    public static <E> NavigableSet<E> checkedNavigableSet(NavigableSet<E> set, Class<E> type) {
        return (NavigableSet<E>) checkedSortedSet(set, type);
    }

    public static <E> List<E> checkedList(List<E> list, Class<E> type) {
        return Guard.checked(GuardedList.of(list, Guard.OPEN), type);
    }

    public static <K, V> Map<K, V> checkedMap(Map<K, V> map, Class<K> keyType, Class<V> valueType) {
        return GuardedMap.checked(new GuardedMap<>(map, Guard.OPEN), keyType, valueType);
    }

    public static <K, V> SortedMap<K, V> checkedSortedMap(
            SortedMap<K, V> map, Class<K> keyType, Class<V> valueType) {
        return GuardedMap.checked(new GuardedSortedMap<>(map, Guard.OPEN), keyType, valueType);
    }

    public static <K, V> NavigableMap<K, V> checkedNavigableMap(
            NavigableMap<K, V> map, Class<K> keyType, Class<V> valueType) {
        return (NavigableMap<K, V>) checkedSortedMap(map, keyType, valueType);
    }

    public static <T> Iterator<T> emptyIterator() {
        return EMPTY_LIST.iterator();
    }

    public static <T> ListIterator<T> emptyListIterator() {
        return EMPTY_LIST.listIterator();
    }

    public static <T> Enumeration<T> emptyEnumeration() {
        return enumeration(EMPTY_LIST);
    }

    public static final <T> List<T> emptyList() {
        return EMPTY_LIST;
    }

    public static final <T> Set<T> emptySet() {
        return EMPTY_SET;
    }

    public static final <K, V> Map<K, V> emptyMap() {
        return EMPTY_MAP;
    }

    public static <E> SortedSet<E> emptySortedSet() {
        return emptyNavigableSet();
    }

    public static <E> NavigableSet<E> emptyNavigableSet() {
        return unmodifiableNavigableSet(new TreeSet<>());
    }

    public static final <K, V> SortedMap<K, V> emptySortedMap() {
        return emptyNavigableMap();
    }

    public static final <K, V> NavigableMap<K, V> emptyNavigableMap() {
        return unmodifiableNavigableMap(new TreeMap<>());
    }

    public static <T> List<T> singletonList(T element) {
        return new Repetition<>(1, element);
    }

    public static <T> Set<T> singleton(T element) {
        return new Repetition.OfSet<>(singletonList(element));
    }

    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        return new Repetition.OfMap<>(singleton(new AbstractMap.SimpleImmutableEntry<>(key, value)));
    }

    public static <T> List<T> nCopies(int count, T element) {
        return new Repetition<>(Checks.notNegative(count, "List length = "), element);
    }

    public static <T> Comparator<T> reverseOrder() {
        return Ordering.reverse(null);
    }

    public static <T> Comparator<T> reverseOrder(Comparator<T> order) {
        return Ordering.reverse(order);
    }

    public static <T> Enumeration<T> enumeration(Collection<T> items) {
        Iterator<T> each = items.iterator();
        return new Enumeration<>() {
            public boolean hasMoreElements() {
                return each.hasNext();
            }

            public T nextElement() {
                return each.next();
            }
        };
    }

    public static <T> ArrayList<T> list(Enumeration<T> elements) {
        ArrayList<T> list = new ArrayList<>();
        while (elements.hasMoreElements()) {
            list.add(elements.nextElement());
        }
        return list;
    }

    public static int frequency(Collection<?> items, Object element) {
        int count = 0;
        for (Iterator<?> each = items.iterator(); AbstractCollection.seek(each, element);) {
            count++;
        }
        return count;
    }

    public static boolean disjoint(Collection<?> first, Collection<?> second) {
        if (first.isEmpty() | second.isEmpty()) {
            return true;
        }
        boolean inFirst = first instanceof Set || !(second instanceof Set) && first.size() > second.size();
        Collection<?> searched = inFirst ? first : second;
        for (Object element : inFirst ? second : first) {
            if (searched.contains(element)) {
                return false;
            }
        }
        return true;
    }

    @SafeVarargs
    public static <T> boolean addAll(Collection<? super T> target, T... elements) {
        boolean changed = false;
        for (T element : elements) {
            changed |= target.add(element);
        }
        return changed;
    }

    public static <E> Set<E> newSetFromMap(Map<E, Boolean> map) {
        Checks.argument(map.isEmpty(), "Map is non-empty");
        return new MapSet.OfAny<>(map);
    }

    public static <E> SequencedSet<E> newSequencedSetFromMap(SequencedMap<E, Boolean> map) {
        Checks.argument(map.isEmpty(), "Map is non-empty");
        return new LinkedHashSet<>((SequencedMap<E, Object>) (Object) map, true);
    }

    public static <T> Queue<T> asLifoQueue(Deque<T> deque) {
        return new GuardedCollection.OfQueue<>(deque, true);
    }
}
