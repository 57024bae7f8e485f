import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Properties;
import java.util.Queue;
import java.util.RandomAccess;
import java.util.Set;
import java.util.Spliterator;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.function.Supplier;
import java.util.stream.Stream;

// test: skip stress
/** Every collection and view, given null, a stranger, a bad index, itself, and changes behind its back. */
@SuppressWarnings({"rawtypes", "unchecked"})
public class CollectionEdges extends EdgeTable<Collection<Object>> {
    /** A collection that cannot change may refuse or ignore a call that would not change it. */
    static final String[] REFUSED = {"removeIf", "changing", "replaceAll", "iterator early",
            "characteristics", "kind", "equals copy", "hashCode"};

    CollectionEdges(String[] args) {
        super(args);
    }

    static List<Object> four() {
        return Arrays.asList(1, 2, 3, 4);
    }

    static <M extends Map<Object, Object>> M filled(M map) {
        four().forEach(key -> map.put(key, key));
        return map;
    }

    void elements() {
        for (Object element : Arrays.asList(null, "x", 2, 9)) {
            ask("contains " + element, items -> items.contains(element));
            ask("add " + element, items -> items.add(element));
            ask("remove " + element, items -> items.remove(element));
            ask(List.class, "indexOf " + element,
                    list -> list.indexOf(element) + " " + list.lastIndexOf(element));
            ask(List.class, "set " + element, list -> list.set(0, element));
            ask(Queue.class, "offer " + element, queue -> queue.offer(element));
            ask(Deque.class, "offerFirst " + element, deque -> deque.offerFirst(element));
            ask(Deque.class, "removeLast " + element, deque -> deque.removeLastOccurrence(element));
            ask(NavigableSet.class, "floor " + element, set -> set.floor(element));
            ask(NavigableSet.class, "higher " + element, set -> set.higher(element));
            ask(NavigableSet.class, "headSet " + element, set -> set.headSet(element, true));
            ask(NavigableSet.class, "subSet " + element, set -> set.subSet(3, true, element, false));
        }
    }

    void groups() {
        for (List<Object> other : Arrays.<List<Object>>asList(null, Arrays.asList(), Arrays.asList(2, null),
                     Arrays.asList(3, "x"), Arrays.asList(2, 3, 7, 8, 9))) {
            ask("containsAll " + other, items -> items.containsAll(other));
            ask("addAll " + other, items -> items.addAll(other));
            ask("removeAll " + other, items -> items.removeAll(other));
            ask("retainAll " + other, items -> items.retainAll(other));
            ask("equals " + other,
                    items -> items.equals(other) || other != null && items.equals(new HashSet<>(other)));
        }
        ask("containsAll itself", items -> items.containsAll(items));
        ask("removeAll itself", items -> items.removeAll(items));
        ask("retainAll itself", items -> items.retainAll(items));
        ask(List.class, "addAll itself", list -> list.addAll(list));
        ask("equals copy",
                items -> items.equals(new ArrayList<>(items)) + " " + items.equals(new HashSet<>(items)));
        ask("hashCode", items -> items instanceof List || items instanceof Set ? items.hashCode() : 0);
        ask("kind",
                items -> (items instanceof RandomAccess) + " "
                        + (items.iterator() instanceof ListIterator && !(items instanceof List)));
        ask("toArray",
                items -> items.toArray().getClass()
                        + Arrays.toString(items.toArray(new Object[] {0, 0, 0, 0, 0, 0})));
        ask("toArray null", items -> items.toArray((Object[]) null));
        ask("toArray strings", items -> items.toArray(new String[0]));
        act("clear", Collection::clear);
    }

    void functions() {
        ask("removeIf null", items -> items.removeIf(null));
        ask("removeIf none", items -> items.removeIf(each -> false));
        ask("removeIf some", items -> items.removeIf(each -> each.hashCode() % 2 == 0));
        ask("removeIf throws", items -> items.removeIf(each -> 6 / (3 - each.hashCode()) > 0));
        ask("removeIf reads", items -> items.removeIf(each -> items.contains(each.hashCode() - 1)));
        ask("changing removeIf", items -> items.removeIf(each -> Objects.equals(each, 2) && items.remove(4)));
        act("forEach null", items -> items.forEach(null));
        act("changing forEach", items -> items.forEach(each -> {
            if (Objects.equals(each, 2)) {
                items.remove(4);
            }
        }));
        ask(List.class, "changing stream",
                list -> list.stream().filter(each -> Objects.equals(each, 3) && list.remove(each)).count());
        ask(List.class, "sort null", list -> {
            list.sort(null);
            return 0;
        });
        ask(List.class, "replaceAll null", list -> {
            list.replaceAll(null);
            return 0;
        });
        ask(List.class, "replaceAll stranger", list -> {
            list.replaceAll(each -> "x");
            return 0;
        });
        ask("characteristics",
                items -> Integer.toHexString(items.spliterator().characteristics() & ~Spliterator.SUBSIZED
                        & ~Spliterator.IMMUTABLE));
        ask("getComparator", items -> items.spliterator().getComparator() == null);
        ask("tryAdvance null", items -> items.spliterator().tryAdvance(null));
    }

    void iterators() {
        act("iterator early remove", items -> items.iterator().remove());
        act("iterator second remove", items -> {
            Iterator<Object> each = items.iterator();
            each.next();
            each.remove();
            each.remove();
        });
        ask("iterator past the end", items -> {
            Iterator<Object> each = items.iterator();
            each.forEachRemaining(element -> {});
            return each.next();
        });
        ask("changing iterator", items -> {
            Iterator<Object> each = items.iterator();
            items.remove(each.next());
            return each.next();
        });
    }

    void indexes() {
        for (int index : new int[] {Integer.MIN_VALUE, -1, 1, 2, 4, 5, Integer.MAX_VALUE}) {
            ask(List.class, "get " + index, list -> list.get(index));
            ask(List.class, "set at " + index, list -> list.set(index, 7));
            ask(List.class, "remove at " + index, list -> list.remove(index));
            ask(List.class, "add at " + index, list -> {
                list.add(index, 7);
                return 0;
            });
            ask(List.class, "addAll at " + index, list -> list.addAll(index, List.of(7, 8)));
            ask(List.class, "previous " + index, list -> list.listIterator(index).previous());
            ask(List.class, "subList to " + index, list -> list.subList(1, index));
            ask(List.class, "subList from " + index, list -> list.subList(index, 2));
        }
        ask(List.class, "listIterator early set", list -> {
            list.listIterator().set(7);
            return 0;
        });
        ask(List.class, "listIterator add", list -> {
            list.listIterator().add("x");
            return 0;
        });
        ask(List.class, "stale subList", list -> {
            List<Object> part = list.subList(0, 1);
            list.add(7);
            return part.size();
        });
        ask(List.class, "nested subList", list -> {
            List<Object> part = list.subList(0, 2);
            part.subList(1, 2).clear();
            return part;
        });
    }

    void check(String title, Supplier<Collection<Object>> subjects, String... open) {
        run(title, subjects, items -> items.size() + " " + items.isEmpty() + items, open);
    }

    void checkViews(String title, Supplier<Map<Object, Object>> maps, String... open) {
        check(title + " keys", () -> maps.get().keySet(), open);
        check(title + " values", () -> maps.get().values(), open);
    }

    void lists() {
        check("ArrayList", () -> new ArrayList<>(four()));
        check("ArrayList, empty", ArrayList::new);
        check("ArrayList part", () -> new ArrayList<Object>(List.of(0, 1, 2, 3, 4, 5)).subList(1, 5));
        check("LinkedList", () -> new LinkedList<>(four()));
        check("LinkedList part", () -> new LinkedList<Object>(List.of(0, 1, 2, 3, 4, 5)).subList(1, 5));
        check("Vector", () -> new Vector<>(four()));
        check("Vector part", () -> new Vector<>(four()).subList(0, 4), "removeIf throws", "removeIf reads");
        check("asList", CollectionEdges::four, "iterator early");
        check("AbstractList", () -> new AbstractList<>() {
            public Object get(int index) {
                return four().get(index);
            }

            public int size() {
                return 4;
            }
        });
        check("List.of none", List::of);
        check("List.of one", () -> List.of(2));
        check("List.of two", () -> List.of(1, 2));
        check("List.of four", () -> List.of(1, 2, 3, 4));
        check("List.of part", () -> List.<Object>of(1, 2, 3, 4).subList(0, 3));
        check("List.copyOf", () -> List.copyOf(four().subList(0, 2)));
        check("Stream.toList", () -> Stream.<Object>of(1, 2).toList(), "get -", "get 2", "get 4", "get 5");
        check("emptyList", Collections::emptyList, "characteristics");
        check("singletonList", () -> Collections.singletonList(2), REFUSED);
        check("nCopies", () -> Collections.nCopies(4, 2), "sort");
        check("unmodifiableList", () -> Collections.unmodifiableList(new LinkedList<>(four())));
        check("synchronizedList", () -> Collections.synchronizedList(new ArrayList<>(four())));
        check("checkedList", () -> Collections.checkedList((List) new ArrayList<>(four()), Integer.class));
    }

    void setsAndQueues() {
        check("HashSet", () -> new HashSet<>(four()));
        check("LinkedHashSet", () -> new LinkedHashSet<>(four()));
        check("TreeSet", () -> new TreeSet<>(four()));
        check("TreeSet, empty", TreeSet::new);
        check("TreeSet part", () -> new TreeSet<>(four()).subSet(2, true, 5, false), "characteristics");
        check("TreeSet descending",
                () -> new TreeSet<>(four()).descendingSet(), "characteristics", "getComparator");
        check("Set.of", () -> Set.of(2));
        check("emptySet", Collections::emptySet, "characteristics", "kind");
        check("singleton", () -> Collections.singleton(2), REFUSED);
        check("unmodifiableSet", () -> Collections.unmodifiableSet(new LinkedHashSet<>(four())));
        check("unmodifiableNavigableSet", () -> Collections.unmodifiableNavigableSet(new TreeSet<>(four())));
        check("unmodifiableCollection", () -> Collections.unmodifiableCollection(four()));
        check("checkedSet", () -> Collections.checkedSet((Set) new HashSet<>(four()), Integer.class));
        check("newSetFromMap", () -> {
            Set<Object> set = Collections.newSetFromMap(new LinkedHashMap<>());
            set.addAll(four());
            return set;
        });
        check("ArrayDeque", () -> new ArrayDeque<>(four()), "changing");
        check("PriorityQueue", () -> new PriorityQueue<>(four()));
        check("asLifoQueue", () -> Collections.asLifoQueue(new ArrayDeque<>(four())), "changing");
        check("checkedQueue",
                () -> Collections.checkedQueue((Queue) new LinkedList<>(four()), Integer.class),
                "equals", "kind");
    }

    void views() {
        checkViews("HashMap", () -> filled(new HashMap<>()));
        checkViews("LinkedHashMap", () -> filled(new LinkedHashMap<>()));
        checkViews("TreeMap", () -> filled(new TreeMap<>()));
        checkViews("TreeMap part", () -> filled(new TreeMap<>()).tailMap(2), "characteristics");
        checkViews("Hashtable", () -> filled(new Hashtable<>()));
        checkViews("Properties", () -> filled(new Properties()), "addAll", "containsAll", "characteristics");
        checkViews("Map.of", () -> Map.of(2, 2), "add", "remove", "retain", "changing", "iterator early");
        checkViews("singletonMap", () -> Collections.singletonMap(2, 2), REFUSED);
        checkViews("unmodifiableMap", () -> Collections.unmodifiableMap(filled(new HashMap<>())));
        checkViews("checkedMap",
                () -> Collections.checkedMap((Map) filled(new HashMap<>()), Integer.class, Integer.class));
    }

    public static void main(String[] args) {
        CollectionEdges table = new CollectionEdges(args);
        table.elements();
        table.groups();
        table.functions();
        table.iterators();
        table.indexes();
        table.lists();
        table.setsAndQueues();
        table.views();
    }
}
