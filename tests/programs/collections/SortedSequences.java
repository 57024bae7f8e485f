import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;

// test: skip stress
/** Seeded navigation and changes through nested range and descending views. */
public class SortedSequences extends SeededSteps {
    static Object step(NavigableMap<Integer, Integer> map) {
        int key = next(60);
        boolean flag = next(2) == 0;
        switch (next(22)) {
            case 0:
                return "" + map.lowerEntry(key) + map.floorEntry(key) + map.ceilingEntry(key)
                        + map.higherEntry(key);
            case 1:
                return "" + map.lowerKey(key) + map.floorKey(key) + map.ceilingKey(key) + map.higherKey(key);
            case 2:
                return "" + map.firstEntry() + map.lastEntry() + map.firstKey() + map.lastKey();
            case 3:
                return flag ? map.pollFirstEntry() : map.pollLastEntry();
            case 4:
                return map.remove(key) + " " + map.get(key + 1) + map.containsKey(key + 2);
            case 5:
                return map + " " + map.size() + map.isEmpty() + map.descendingKeySet() + map.values();
            case 6:
            case 7:
                return step(map.descendingMap());
            case 8:
            case 9:
                return step(map.subMap(key, flag, next(60), next(2) == 0));
            case 10:
            case 11:
                return step(map.headMap(key, flag));
            case 12:
            case 13:
                return step(map.tailMap(key, flag));
            case 14:
                return map.keySet().removeIf(k -> k % 17 == key);
            case 15:
                return step(map.navigableKeySet());
            default:
                return map.put(key, next(9));
        }
    }

    static Object step(NavigableSet<Integer> set) {
        int key = next(60);
        boolean flag = next(2) == 0;
        switch (next(16)) {
            case 0:
                return "" + set.lower(key) + set.floor(key) + set.ceiling(key) + set.higher(key)
                        + set.contains(key);
            case 1:
                return set + " " + set.size() + set.first() + set.last() + set.descendingIterator().next();
            case 2:
                return flag ? set.pollFirst() : set.pollLast();
            case 3:
                return set.remove(key);
            case 4:
                return step(set.descendingSet());
            case 5:
                return step(set.subSet(key, flag, next(60), next(2) == 0));
            case 6:
                return step(set.headSet(key, flag));
            case 7:
                return step(set.tailSet(key, flag));
            case 8:
                return "" + set.headSet(key) + set.tailSet(key) + set.subSet(key, key);
            case 9:
                if (next(8) == 0) {
                    set.tailSet(key, true).clear();
                }
                return set.comparator() == null;
            default:
                return set.add(key);
        }
    }

    static void run(String name, Object collection, Supplier<Object> step) {
        for (int i = 1; i <= 1500; i++) {
            try {
                note(step.get());
            } catch (IllegalArgumentException | NoSuchElementException | UnsupportedOperationException e) {
                note(e.getClass().getName());
            }
            if (i % 500 == 0) {
                System.out.println(name + " " + digest + " " + collection);
            }
        }
    }

    public static void main(String[] args) {
        for (NavigableMap<Integer, Integer> map : List.<NavigableMap<Integer, Integer>>of(new TreeMap<>(),
                     new TreeMap<>(Comparator.reverseOrder()),
                     Collections.synchronizedNavigableMap(new TreeMap<>()))) {
            run("map", map, () -> step(map));
        }
        for (NavigableSet<Integer> set : List.<NavigableSet<Integer>>of(
                     new TreeSet<>(), Collections.checkedNavigableSet(new TreeSet<>(), Integer.class))) {
            run("set", set, () -> step(set));
        }
    }
}
