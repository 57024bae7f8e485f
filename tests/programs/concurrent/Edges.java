// test: skip stress
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Spliterator;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** The concurrent collections, given nulls, themselves, and changes in the middle of an operation. */
public class Edges extends NumberedChecks {
    static class Listeners extends CopyOnWriteArrayList<String> {
        private static final long serialVersionUID = 1;
    }

    public static void main(String[] args) {
        List<Supplier<Collection<Integer>>> collections = List.of(() -> new ArrayBlockingQueue<>(20),
                LinkedBlockingQueue::new, LinkedBlockingDeque::new, PriorityBlockingQueue::new,
                ConcurrentLinkedQueue::new, ConcurrentLinkedDeque::new, CopyOnWriteArrayList::new,
                CopyOnWriteArraySet::new, ConcurrentSkipListSet::new, ConcurrentHashMap::newKeySet);
        for (Supplier<Collection<Integer>> maker : collections) {
            System.out.println(maker.get().getClass().getName());
            collection(() -> {
                Collection<Integer> filled = maker.get();
                filled.addAll(List.of(1, 2, 3, 4, 5, 6));
                return filled;
            }, maker.get());
        }
        map(ConcurrentHashMap::new);
        map(ConcurrentSkipListMap::new);
        recursion();
        kind(() -> new Listeners().clone().getClass());
        kind(() -> new ConcurrentSkipListSet<Integer>(Comparator.nullsFirst(Integer::compare)).add(null));
    }

    static void collection(Supplier<Collection<Integer>> filled, Collection<Integer> empty) {
        kind(() -> filled.get().add(null));
        kind(() -> filled.get().contains(null));
        kind(() -> filled.get().remove(null));
        kind(() -> empty.removeIf(null));
        kind(() -> empty.removeAll(null));
        kind(() -> filled.get().retainAll(null));
        kind(() -> {
            empty.forEach(null);
            return "done";
        });
        kind(() -> {
            Collection<Integer> items = filled.get();
            return items.removeIf(n -> n % 2 == 0) + " " + items.retainAll(List.of(1, 5)) + " " + items
                    + items.removeAll(items) + items;
        });
        kind(() -> {
            Collection<Integer> items = filled.get();
            for (Iterator<Integer> each = items.iterator(); each.hasNext();) {
                int n = each.next();
                if (n == 4) {
                    items.remove(1);
                }
                if (n != 1 && n != 5) {
                    each.remove();
                }
            }
            return items;
        });
        kind(() -> Arrays.toString(filled.get().toArray(new Integer[8])));
        kind(() -> filled.get().spliterator().characteristics()
                & (Spliterator.CONCURRENT | Spliterator.IMMUTABLE | Spliterator.NONNULL | Spliterator.ORDERED));
        kind(() -> {
            Collection<Integer> items = filled.get();
            return items.stream().peek(n -> items.remove(n == 6 ? 1 : 0)).toArray().length;
        });
        if (empty instanceof Queue) {
            kind(() -> empty.addAll(empty));
        }
        if (filled.get() instanceof BlockingQueue<Integer> queue) {
            kind(() -> queue.drainTo(queue));
            kind(() -> queue.drainTo(new ArrayList<>(), -1));
            kind(() -> queue.poll(Long.MIN_VALUE, TimeUnit.DAYS));
            interrupted(() -> queue.put(7));
            interrupted(() -> queue.put(null));
            interrupted(() -> queue.take());
            queue.clear();
            interrupted(() -> queue.take());
        }
    }

    static void interrupted(Action action) {
        Thread.currentThread().interrupt();
        kind(() -> {
            action.run();
            return "done";
        });
        show(Thread::interrupted);
    }

    static void map(Supplier<ConcurrentMap<Integer, String>> maker) {
        ConcurrentMap<Integer, String> map = maker.get();
        Map<Integer, String> withNull = new HashMap<>();
        withNull.put(1, null);
        kind(() -> map.computeIfPresent(1, null));
        kind(() -> map.computeIfAbsent(1, null));
        kind(() -> map.compute(1, null));
        kind(() -> map.merge(1, "a", null));
        kind(() -> map.containsValue(null));
        kind(() -> map.replace(1, null));
        kind(() -> map.replace(1, null, "a"));
        kind(() -> map.remove(1, null));
        kind(() -> map.remove(null, "a"));
        kind(() -> map.getOrDefault(null, "a"));
        kind(() -> map.values().removeIf(null));
        for (Action action : List.<Action>of(() -> map.putAll(withNull), () -> map.forEach(null),
                     () -> map.replaceAll(null), () -> map.put(1, "a"), () -> map.replaceAll((k, v) -> null))) {
            kind(() -> {
                action.run();
                return map;
            });
        }
        kind(() -> map.entrySet().add(Map.entry(2, "b")));
        kind(() -> map.values().removeIf(value -> map.put(1, value + "!") != null && value.equals("a")) + " " + map);
        kind(() -> map.values().spliterator().hasCharacteristics(Spliterator.CONCURRENT));
    }

    static String endless(ConcurrentMap<Integer, String> map, int key) {
        return map.computeIfAbsent(key, same -> endless(map, 1 - same));
    }

    static void recursion() {
        ConcurrentMap<Integer, String> map = new ConcurrentHashMap<>();
        ConcurrentMap<Integer, String> sorted = new ConcurrentSkipListMap<>();
        show(() -> sorted.computeIfAbsent(3, key -> sorted.put(4, "d") + "c") + sorted);
        show(() -> endless(map, 0));
        show(() -> map.compute(5, (key, old) -> map.put(key, "inner")));
        show(() -> map.computeIfAbsent(0, key -> "usable") + map);
    }
}
