import java.util.AbstractMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.RandomAccess;
import java.util.Set;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Refusals, messages, fail-fast iterators, copies and the small corners of each class. */
public class Contracts extends NumberedChecks {
    enum Day {
        MON,
        TUE,
        WED {
        },
        THU,
        FRI
    }

    static List<Integer> numbers() {
        return new ArrayList<>(List.of(3, 1, 4, 1, 5));
    }

    static <M extends Map<String, Integer>> M filled(M map) {
        map.put("one", 1);
        map.put("two", 2);
        map.put("three", 3);
        return map;
    }

    static void lists() {
        for (List<Integer> list : List.of(numbers(), new LinkedList<>(numbers()), new Vector<>(numbers()),
                     numbers().subList(1, 3))) {
            show(() -> list.get(7));
            show(() -> list.set(7, 0));
            show(() -> list.remove(7));
            act(() -> list.add(7, 0));
            show(() -> list.subList(-1, 1));
            show(() -> list.subList(0, 9));
            show(() -> list.subList(2, 1));
            act(() -> list.iterator().remove());
        }
        show(() -> new ArrayList<>(-1));
        show(() -> new ArrayList<>().iterator().next());
        show(() -> new LinkedList<>().getFirst());
        show(() -> new Stack<>().pop());
        act(() -> new ArrayDeque<>().add(null));
        act(() -> new PriorityQueue<>().add(null));
        kind(() -> new PriorityQueue<>().add(new Object()));
        List<Object> self = new ArrayList<>();
        self.add(self);
        show(() -> self);
        List<Integer> parent = numbers();
        List<Integer> window = parent.subList(0, 2);
        parent.add(9);
        show(window::size);
        kind(() -> numbers().toArray(new String[0]));
        show(() -> Arrays.toString(numbers().toArray(Integer[] ::new)));
        Stack<String> stack = new Stack<>();
        stack.push("a");
        stack.push("b");
        stack.push("c");
        show(() -> stack.search("a") + stack.pop() + stack.peek() + stack.empty() + stack.search("z"));
        Vector<String> vector = new Vector<>(2, 3);
        vector.addElement("x");
        vector.insertElementAt("y", 0);
        vector.addElement("x");
        vector.setSize(4);
        show(()
                        -> vector + " " + vector.capacity() + vector.firstElement() + vector.lastIndexOf("x")
                        + vector.indexOf("x", 2) + Collections.list(vector.elements()) + vector.clone());
        show(() -> vector.elementAt(4));
        show(()
                        -> "" + new ArrayList<>(numbers()).clone() + new LinkedList<>(numbers()).clone()
                        + new ArrayDeque<>(numbers()).clone() + new TreeSet<>(numbers()).clone()
                        + new LinkedHashSet<>(numbers()).clone());
    }

    static void failFast() {
        for (Collection<Integer> items :
                List.of(numbers(), new LinkedList<>(numbers()), new Vector<>(numbers()),
                        new HashSet<>(numbers()), new LinkedHashSet<>(numbers()), new TreeSet<>(numbers()),
                        new PriorityQueue<>(numbers()), new CopyOnWriteArrayList<>(numbers()),
                        new CopyOnWriteArraySet<>(numbers()), new ConcurrentSkipListSet<>(numbers()))) {
            act(() -> {
                for (int x : items) {
                    items.add(0);
                }
            });
            show(items::size);
        }
        for (Map<String, Integer> map : List.<Map<String, Integer>>of(new HashMap<>(), new LinkedHashMap<>(),
                     new TreeMap<>(), new Hashtable<>(), new IdentityHashMap<>(), new WeakHashMap<>(),
                     new ConcurrentHashMap<>())) {
            filled(map);
            act(() -> {
                for (String key : map.keySet()) {
                    map.remove(key);
                }
            });
            show(map::size);
        }
        List<Integer> list = numbers();
        act(() -> list.forEach(x -> list.add(0)));
        act(() -> list.stream().forEach(x -> list.add(0)));
        Map<String, Integer> map = new HashMap<>();
        show(() -> map.computeIfAbsent("a", k -> map.computeIfAbsent("b", j -> 1)));
        List<Integer> pair = new ArrayList<>(List.of(1, 2));
        act(() -> {
            for (Integer x : pair) {
                pair.remove(x);
            }
        });
        show(() -> pair);
    }

    static void maps() {
        show(() -> new HashMap<>(-1));
        show(() -> new HashMap<>(1, 0));
        show(() -> new Hashtable<>(-1));
        kind(() -> new TreeMap<>().put(new Object(), 1));
        show(() -> new TreeMap<>().firstKey());
        show(() -> filled(new TreeMap<>()).subMap("z", "a"));
        show(() -> filled(new TreeMap<>()).headMap("p").put("z", 0));
        show(() -> filled(new TreeMap<>()).firstEntry().setValue(0));
        for (Map<String, Integer> map : List.<Map<String, Integer>>of(new HashMap<>(), new LinkedHashMap<>(),
                     new TreeMap<>(), new Hashtable<>(), new IdentityHashMap<>(), new WeakHashMap<>(),
                     new ConcurrentHashMap<>(), new ConcurrentSkipListMap<>())) {
            kind(() -> map.put(null, 1));
            kind(() -> map.put("a", null));
            kind(() -> map.get(null));
            show(() -> map.containsKey("a") + " " + map.keySet().remove("a") + map.size());
            kind(() -> map.keySet().add("b"));
            map.clear();
            filled(map);
            kind(() -> map.entrySet().iterator().next().setValue(7) > 0);
            show(() -> map.containsValue(7) + " " + map.equals(new HashMap<>(map)));
        }
        @SuppressWarnings("serial")
        Map<Integer, Integer> cache = new LinkedHashMap<>(16, 0.75f, true) {
            protected boolean removeEldestEntry(Map.Entry<Integer, Integer> eldest) {
                return size() > 3;
            }
        };
        for (int key : new int[] {1, 2, 3, 1, 4, 5, 1, 6}) {
            cache.computeIfAbsent(key, k -> k * k);
            show(() -> cache);
        }
        Map<String, Integer> identity = new IdentityHashMap<>();
        identity.put(new String("k"), 1);
        identity.put(new String("k"), 2);
        show(() -> identity.size() + " " + identity.get("k"));
        Hashtable<String, Integer> table = filled(new Hashtable<>());
        show(()
                        -> "" + Collections.list(table.keys()) + Collections.list(table.elements())
                        + table.contains(2) + table.hashCode());
        Map<Object, Object> self = new HashMap<>();
        self.put(1, self);
        show(() -> self);
        Map<String, Integer> custom = new AbstractMap<>() {
            public Set<Entry<String, Integer>> entrySet() {
                return table.entrySet();
            }
        };
        show(()
                        -> "" + custom + custom.get("two") + custom.remove("one") + custom.keySet()
                        + custom.values() + custom.equals(table));
        show(() -> custom.put("a", 1));
        show(()
                        -> new AbstractMap.SimpleEntry<>("a", null).equals(
                                   new AbstractMap.SimpleImmutableEntry<>("a", null))
                        + " " + Map.entry("a", 1).hashCode() + Map.entry("a", 1));
    }

    static void enums() {
        show(()
                        -> "" + EnumSet.allOf(Day.class) + EnumSet.range(Day.TUE, Day.THU)
                        + EnumSet.complementOf(EnumSet.of(Day.WED, Day.MON))
                        + EnumSet.copyOf(List.of(Day.FRI, Day.WED)) + EnumSet.noneOf(Day.class));
        show(() -> EnumSet.range(Day.FRI, Day.MON));
        show(() -> EnumSet.copyOf(new ArrayList<Day>()));
        show(() -> new EnumMap<>(new HashMap<Day, Day>()));
        EnumSet<Day> days = EnumSet.allOf(Day.class);
        EnumSet<Day> copy = days.clone();
        show(()
                        -> days.removeIf(day -> day.ordinal() % 2 == 0) + " " + days + copy
                        + days.contains(TimeUnit.MICROSECONDS) + days.remove(null)
                        + days.equals(Set.of(Day.TUE, Day.THU)));
        kind(() -> days.add(null));
        EnumMap<Day, String> plan = new EnumMap<>(Map.of(Day.WED, "swim"));
        plan.put(Day.MON, null);
        EnumMap<Day, String> old = plan.clone();
        plan.put(Day.WED, "run");
        show(() -> "" + plan + old + plan.containsKey(Day.MON) + plan.get("WED"));
    }

    static void immutable() {
        for (List<Integer> list : List.of(List.<Integer>of(), List.of(1), List.of(1, 2, 3),
                     List.of(1, 2, 3).subList(0, 2), Collections.unmodifiableList(numbers()),
                     Collections.<Integer>emptyList(), Collections.singletonList(1),
                     Collections.nCopies(2, 1), Stream.of(1, null).toList())) {
            kind(() -> list.add(1));
            kind(() -> list.remove((Object) 1));
            kind(() -> list.contains(null));
            act(list::clear);
            kind(() -> list.set(0, 1));
            show(()
                            -> list + " " + list.hashCode() + list.equals(new LinkedList<>(list))
                            + (list instanceof RandomAccess));
        }
        List<Integer> fixed = List.of(1, 2);
        show(() -> List.copyOf(fixed) == fixed);
        kind(() -> List.of(1, null));
        show(() -> Set.of(1, 2, 1));
        show(() -> Map.of(1, 2, 1, 3));
        kind(() -> Map.of(1, 2).get(null));
        kind(() -> Set.of(1).contains(null));
        act(() -> Map.of().clear());
        show(() -> Map.of(1, 2).computeIfAbsent(1, k -> 3));
        show(() -> List.of(1, 2, 3).get(3));
        show(() -> Collections.emptyList().get(0));
        show(()
                        -> "" + new TreeSet<>(Set.copyOf(numbers()))
                        + new TreeMap<>(Map.ofEntries(Map.entry(2, 3), Map.entry(1, 4)))
                        + Map.copyOf(filled(new HashMap<>())).equals(filled(new TreeMap<>()))
                        + List.of(new String[] {"a", "b"}) + Collections.singletonMap(1, 2)
                        + Collections.singleton(3) + Collections.emptyMap().get(1)
                        + Collections.emptySortedSet());
        Map<String, Integer> backing = filled(new TreeMap<>());
        Map<String, Integer> view = Collections.unmodifiableMap(backing);
        backing.put("four", 4);
        show(() -> view);
        show(() -> view.entrySet().iterator().next().setValue(0));
        show(() -> view.entrySet().stream().findFirst().get().setValue(0));
        show(() -> ((Map.Entry<?, ?>) view.entrySet().toArray()[0]).setValue(null));
        show(() -> view.values().remove(4));
        show(() -> Collections.unmodifiableSortedMap(filled(new TreeMap<>())).tailMap("p").remove("two"));
        show(() -> Collections.unmodifiableCollection(numbers()).equals(numbers()));
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    static void checked() {
        List list = Collections.checkedList(numbers(), Integer.class);
        show(() -> list.add("x"));
        show(() -> list.addAll(List.of(1, "x")));
        show(() -> list.subList(0, 1).set(0, "x"));
        show(() -> list);
        Map map = Collections.checkedMap(filled(new HashMap<>()), String.class, Integer.class);
        show(() -> map.put(1, 1));
        show(() -> map.put("a", "b"));
        kind(() -> ((Map.Entry) map.entrySet().iterator().next()).setValue("x"));
        kind(() -> map.merge("one", 1, (a, b) -> "x"));
    }

    static void algorithms() {
        List<Integer> list = numbers();
        Collections.sort(list);
        show(()
                        -> list + " " + Collections.binarySearch(list, 4) + Collections.binarySearch(list, 2)
                        + Collections.max(list) + Collections.min(list, Collections.reverseOrder()));
        Collections.shuffle(list, new Random(7));
        show(() -> list);
        List<Integer> linked = new LinkedList<>(List.of(1, 2, 3, 4, 5, 6, 7));
        Collections.shuffle(linked, new Random(7));
        Collections.swap(linked, 0, 6);
        Collections.copy(linked, List.of(8, 8));
        Collections.replaceAll(linked, 8, 9);
        show(()
                        -> linked + " " + Collections.lastIndexOfSubList(linked, List.of(9))
                        + Collections.disjoint(linked, Set.of(0)));
        act(() -> Collections.copy(list, linked));
        show(() -> Collections.max(new ArrayList<Integer>()));
        Collections.fill(list, 0);
        Collections.addAll(list, 1, 2);
        show(() -> list);
        Set<String> set = Collections.newSetFromMap(new TreeMap<>());
        show(() -> set.add("b") + " " + set.add("a") + set.add("b") + set);
        for (Comparator<String> order :
                List.<Comparator<String>>of(Comparator.nullsFirst(Comparator.naturalOrder()),
                        Comparator.nullsLast(Comparator.<String>naturalOrder()).reversed(),
                        Comparator.nullsLast(null),
                        Comparator.nullsFirst(Comparator.comparingInt(String::length)
                                                      .thenComparing(Comparator.reverseOrder())),
                        Comparator.nullsLast(Comparator.<String>comparingDouble(s -> - s.charAt(0))
                                                     .thenComparingLong(String::length)
                                                     .reversed()),
                        Comparator.nullsLast(
                                Comparator.comparing(s -> s.substring(1), String.CASE_INSENSITIVE_ORDER)))) {
            List<String> words = Arrays.asList("pear", null, "fig", "Plum", "peach", "kiwi");
            words.sort(order);
            show(() -> words);
        }
        show(()
                        -> filled(new HashMap<>())
                                   .entrySet()
                                   .stream()
                                   .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                                   .toList());
        show(()
                        -> Collections.reverseOrder(Collections.reverseOrder(String.CASE_INSENSITIVE_ORDER))
                        == String.CASE_INSENSITIVE_ORDER);
    }

    static void optionals() {
        for (Optional<String> item : List.of(Optional.of("x"), Optional.<String>empty())) {
            show(item::get);
            show(()
                            -> "" + item + item.map(String::length) + item.filter(String::isEmpty)
                            + item.flatMap(s -> Optional.of(s + s)) + item.or(() -> Optional.of("y"))
                            + item.orElse("z") + item.orElseGet(() -> "w") + item.stream().count()
                            + item.hashCode() + item.equals(Optional.ofNullable(null)));
            show(() -> item.orElseThrow(IllegalStateException::new));
            item.ifPresentOrElse(System.out::println, () -> System.out.println("none"));
        }
        show(()
                        -> "" + OptionalInt.of(1) + OptionalLong.empty() + OptionalDouble.of(0.5)
                        + OptionalDouble.of(Double.NaN).equals(OptionalDouble.of(Double.NaN))
                        + OptionalLong.of(-1).hashCode() + OptionalInt.empty().orElse(4));
        show(OptionalInt.empty()::getAsInt);
    }

    public static void main(String[] args) {
        lists();
        failFast();
        maps();
        enums();
        immutable();
        checked();
        algorithms();
        optionals();
    }
}
