import java.io.StringWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Observable;
import java.util.Properties;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;

// test: skip stress
/**
 * Collections that hold themselves, compare by identity, are nested deeply, or have their methods
 * overridden.
 */
@SuppressWarnings({"deprecation", "serial"})
public class Oddities extends NumberedChecks {
    static void selfReference() {
        Hashtable<Object, Object> table = new Hashtable<>(Map.of("a", 1));
        table.put("me", table);
        show(() -> table.hashCode() + " " + table.hashCode() + table);
        table.put("me", List.of(table));
        show(table::hashCode);
    }

    static void identity() {
        String key = new String("key");
        String value = new String("fern");
        Map<String, String> map = new IdentityHashMap<>(Map.of(key, value));
        show(() -> map.values().remove(new String(value)) + " " + map.keySet().remove(new String(key)) + map);
        show(() -> map.keySet().hashCode() == System.identityHashCode(key));
        show(() -> map.values().remove(value) + " " + map);

        Set<String> set = Collections.newSetFromMap(new IdentityHashMap<>());
        set.add(key);
        show(() -> set.hashCode() == System.identityHashCode(key));
        set.add(value);
        show(() -> set.removeAll(List.of("key")) + " " + set);
    }

    static void overrides() {
        int[] calls = {0};
        Map<Integer, Integer> table = new Hashtable<>(2) {
            @Override
            protected void rehash() {
                calls[0]++;
                super.rehash();
            }
        };
        for (int i = 0; i < 40; i++) {
            table.merge(i, i, Integer::sum);
        }
        show(() -> calls[0] + " " + table.keySet());

        Map<Object, Object> lengths = new TreeMap<>() {
            @Override
            public Object get(Object key) {
                return computeIfAbsent(key, text -> text.toString().length());
            }

            @Override
            public Object put(Object key, Object value) {
                return putIfAbsent(key, value);
            }
        };
        show(() -> lengths.get("four") + " " + lengths.put("a", 1) + lengths.put("a", 2) + lengths);

        Properties sorted = new Properties() {
            @Override
            public Set<Map.Entry<Object, Object>> entrySet() {
                Set<Map.Entry<Object, Object>> entries =
                        new TreeSet<>(Comparator.comparing(Object::toString));
                entries.addAll(super.entrySet());
                return entries;
            }

            @Override
            public Object get(Object key) {
                return getProperty((String) key);
            }
        };
        List.of("pear", "apple", "quince", "fig").forEach(name -> sorted.setProperty(name, "1"));
        show(() -> {
            StringWriter out = new StringWriter();
            sorted.store(out, null);
            return sorted.get("fig") + " " + out.toString().lines().skip(1).toList();
        });

        new Observable() {
            @Override
            protected void clearChanged() {
                System.out.println("cleared");
            }

            { setChanged(); }
        }.notifyObservers();
    }

    static void nesting() {
        List<Integer> numbers = new ArrayList<>(Collections.nCopies(3000, 7));
        List<Integer> tail = numbers;
        while (tail.size() > 2) {
            tail = tail.subList(1, tail.size());
        }
        tail.set(1, 8);
        tail.removeIf(number -> number == 7);
        System.out.println(tail + " " + numbers.size());

        Set<Integer> sorted = new TreeSet<>(numbers);
        var readOnly = Collections.unmodifiableCollection(sorted);
        var readOnlyMap = Collections.unmodifiableSortedMap(new TreeMap<>());
        show(() -> readOnly == Collections.unmodifiableCollection(readOnly));
        show(() -> readOnlyMap == Collections.unmodifiableSortedMap(readOnlyMap));
    }

    static void extremes() {
        Set<Integer> sparse = new HashSet<>(1, 0.01f);
        for (int i = 0; i < 40; i++) {
            sparse.add(i * 101);
        }
        show(() -> sparse);
        List<String> many = Collections.nCopies(Integer.MAX_VALUE, "a");
        show(() -> many.contains("b") + " " + many.indexOf("b") + " " + many.lastIndexOf("a"));
        Vector<Integer> vector = new Vector<>(List.of(1, 2));
        kind(() -> {
            vector.setSize(-1);
            return 0;
        });
        show(() -> vector);
        show(() -> List.of(1).get(1));
        show(() -> List.of(1, 2, 3).get(3));
        kind(() -> Collections.disjoint(List.of(), null));
    }

    static void wrappers() {
        List<Integer> copying = Collections.synchronizedList(new CopyOnWriteArrayList<>(List.of(1, 2)));
        act(() -> copying.replaceAll(number -> - number));
        show(() -> copying);
        Map<Thread.State, Integer> states = new EnumMap<>(Map.of(Thread.State.NEW, 1));
        Map.Entry<?, ?> entry = Collections.unmodifiableMap(states).entrySet().iterator().next();
        states.put(Thread.State.NEW, 2);
        show(() -> entry);
    }

    /** The fast ways through bulk operations, at sizes and places where they wrap round or rebalance. */
    static void bulk() {
        for (int turn = 0; turn < 40; turn += 7) {
            Deque<Integer> deque = new ArrayDeque<>(40);
            for (int i = 0; i < 37 + turn; i++) {
                deque.add(i);
                if (i < turn) {
                    deque.poll();
                }
            }
            show(() -> deque.removeIf(number -> number % 3 != 1) + " " + deque.offer(0) + deque);
        }
        TreeMap<Integer, Integer> source = new TreeMap<>(Comparator.reverseOrder());
        for (int i = 0; i < 50; i++) {
            source.put(i, i);
        }
        TreeMap<Integer, Integer> copy = new TreeMap<>(source);
        SortedMap<Integer, Integer> part = copy.subMap(40, 10);
        show(() -> part.size() + " " + copy.keySet().removeIf(key -> key % 4 != 0) + part.size() + copy);
        show(() -> new TreeSet<>(source.descendingKeySet()).floor(60) + " "
                        + new TreeMap<>((Map<Integer, ?>) part));
        List<Integer> linked = new LinkedList<>(copy.descendingKeySet());
        show(() -> source.keySet().stream().map(key -> Collections.binarySearch(linked, key)).toList());
        show(() -> Collections.lastIndexOfSubList(linked, List.of(8, 12)));

        Map<Long, Integer> colliding = new HashMap<>(64);
        for (long i = 0; i < 60; i++) {
            colliding.put((i * 37 % 61) * 0x100000001L, 0);
        }
        for (Iterator<Long> each = colliding.keySet().iterator(); each.hasNext();) {
            if (each.next() % 3 == 0) {
                each.remove();
            }
        }
        for (long i = 0; i < 70; i += 4) {
            colliding.merge(i * 0x100000001L, 1, (a, b) -> null);
        }
        show(() -> colliding.keySet()
                                   .stream()
                                   .map(key -> "" + key.intValue())
                                   .collect(Collectors.joining(" ")));
    }

    public static void main(String[] args) {
        selfReference();
        identity();
        overrides();
        nesting();
        extremes();
        wrappers();
        bulk();
    }
}
