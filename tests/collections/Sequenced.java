import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.SequencedCollection;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.function.Supplier;

/** The sequenced collections of Java 21. Sequenced.txt is what OpenJDK 25 prints. */
public class Sequenced {
    static void show(Supplier<Object> check) {
        try {
            System.out.println(check.get());
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getName());
        }
    }

    static void use(SequencedCollection<Integer> items) {
        SequencedCollection<Integer> reversed = items.reversed();
        show(()
                        -> items.getFirst() + " " + items.getLast() + reversed + reversed.getFirst()
                        + reversed.reversed());
        show(() -> {
            items.addFirst(7);
            items.addLast(8);
            reversed.addFirst(9);
            reversed.addLast(2);
            return items;
        });
        show(() -> reversed.add(5) + " " + items);
        show(()
                        -> items.removeFirst() + " " + items.removeLast() + reversed.removeFirst() + items
                        + reversed);
        show(() -> {
            reversed.clear();
            return items.removeLast();
        });
    }

    static void use(SequencedMap<String, Integer> map) {
        SequencedMap<String, Integer> reversed = map.reversed();
        show(()
                        -> "" + map.firstEntry() + map.lastEntry() + reversed + reversed.get("b")
                        + map.sequencedKeySet().reversed() + map.sequencedValues().getLast()
                        + reversed.sequencedEntrySet().getFirst());
        show(()
                        -> map.putFirst("c", 7) + " " + map.putLast("a", 8) + reversed.putLast("z", 9)
                        + reversed.put("y", 0) + map);
        show(() -> map.firstEntry().setValue(0));
        show(()
                        -> "" + map.pollFirstEntry() + reversed.pollFirstEntry()
                        + map.sequencedValues().removeLast() + map);
    }

    static void inBulk(SequencedCollection<Integer> items) {
        SequencedCollection<Integer> reversed = items.reversed();
        show(() -> reversed.addAll(List.of(7, 8)) + " " + reversed.removeIf(number -> number == 3) + items);
        show(() -> reversed.removeAll(List.of(2)) + " " + reversed.retainAll(List.of(1, 4, 5, 8)) + items);
        if (reversed instanceof List<Integer> list) {
            show(() -> list.addAll(1, List.of(0, 9)) + " " + list.subList(1, 4) + items);
            list.subList(0, 2).clear();
            show(() -> items);
        }
    }

    public static void main(String[] args) {
        inBulk(new ArrayList<>(List.of(1, 2, 3, 4, 5, 6)));
        inBulk(new ArrayDeque<>(List.of(1, 2, 3, 4, 5, 6)));
        List<Integer> start = List.of(1, 2, 3, 4);
        for (SequencedCollection<Integer> items : List.<SequencedCollection<Integer>>of(
                     new ArrayList<>(start), new LinkedList<>(start), new ArrayDeque<>(start),
                     new Vector<>(start), new LinkedHashSet<>(start), new TreeSet<>(start),
                     new CopyOnWriteArrayList<>(start), new LinkedBlockingDeque<>(start), start,
                     Collections.unmodifiableSequencedSet(new LinkedHashSet<>(start)),
                     Collections.unmodifiableSequencedCollection(new ArrayDeque<>(start)))) {
            use(items);
        }
        TreeMap<String, Integer> letters = new TreeMap<>(Map.of("a", 1, "b", 2, "c", 3, "d", 4));
        use(new LinkedHashMap<>(letters));
        use(Collections.unmodifiableSequencedMap(letters));
        use(letters);
        LinkedList<Integer> linked = new LinkedList<>(start);
        linked.reversed().add(1, 9);
        linked.reversed().subList(0, 3).remove(2);
        show(() -> linked + " " + linked.reversed().indexOf(1));
        List<Integer> list = new ArrayList<>(start);
        list.reversed().sort(null);
        show(() -> list);
        Map<Integer, Integer> sized = HashMap.newHashMap(3);
        for (int key : new int[] {7, 4, 9}) {
            sized.put(key, 0);
        }
        show(() -> sized);
    }
}
