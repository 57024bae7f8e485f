import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;

// test: skip stress
/** Seeded operations on every kind of map. The digest covers the order of iteration where that is fixed. */
public class MapSequences extends SeededSteps {
    enum Letter {
        A,
        B,
        C,
        D,
        E,
        F {
        },
        G,
        H,
        I,
        J,
        K,
        L
    }

    static <K> Object step(Map<K, Integer> map, K key, K other, boolean ordered) {
        int value = next(6);
        switch (next(28)) {
            case 0:
                return map.get(key) + " " + map.containsKey(key) + map.containsValue(value)
                        + map.getOrDefault(other, -1);
            case 1:
            case 2:
                return map.remove(key);
            case 3:
                return map.remove(key, value);
            case 4:
                return map.putIfAbsent(key, value);
            case 5:
                return map.replace(key, value) + " " + map.replace(other, value, 1);
            case 6:
            case 7:
                return map.computeIfAbsent(key, k -> value == 0 ? null : Integer.valueOf(value));
            case 8:
                return map.computeIfPresent(key, (k, v) -> value == 0 ? null : Integer.valueOf((v + 1) % 6));
            case 9:
            case 10:
                return map.compute(key, (k, v) -> value == 0 ? null : Integer.valueOf(v == null ? 0 : value));
            case 11:
            case 12:
                return map.merge(key, value, (a, b) -> a.equals(b) ? null : b);
            case 13:
                return map.keySet().remove(key) + " " + map.keySet().contains(other);
            case 14:
                return map.entrySet().remove(Map.entry(key, value)) + " "
                        + map.entrySet().contains(Map.entry(other, value));
            case 15:
                return next(6) == 0
                        && map.entrySet().removeIf(
                                e -> e.getValue() == value && e.getKey().toString().hashCode() % 3 == 0);
            case 16:
                return ordered && map.values().remove(value);
            case 17:
                Map<K, Integer> more = new LinkedHashMap<>();
                more.put(key, 1);
                more.put(other, 2);
                map.putAll(more);
                return null;
            case 18:
                if (next(10) == 0) {
                    map.replaceAll((k, v) -> (v + 1) % 6);
                }
                return null;
            default:
                return map.put(key, value);
        }
    }

    static <K> void run(String name, Map<K, Integer> map, IntFunction<K> keys, int range, boolean ordered) {
        for (int i = 1; i <= 500; i++) {
            note(step(map, keys.apply(next(range)), keys.apply(next(range)), ordered));
            note(map.size());
            if (i % 10 == 0 && ordered) {
                note(map);
            }
            if (i % 250 == 0) {
                System.out.println(name + " " + digest + " " + map.size() + " "
                        + (ordered ? map.keySet() : new TreeMap<>(map)));
            }
        }
    }

    static void hashed(String name, Supplier<Map<Object, Integer>> maps, boolean colliding) {
        run(name + " ints", maps.get(), i -> i * 7919, 150, true);
        run(name + " strings", maps.get(), i -> "key" + i, 150, true);
        if (colliding) {
            run(name + " few slots", maps.get(), i -> i * 64, 120, true);
            run(name + " doubles", maps.get(), i -> i * 0.5, 200, true);
            run(name + " one hash", maps.get(), i -> (long) i << 32 | i, 40, true);
        }
    }

    public static void main(String[] args) {
        hashed("hash", HashMap::new, true);
        hashed("small hash", () -> new HashMap<>(1, 2.5f), false);
        hashed("table", Hashtable::new, true);
        hashed("concurrent", ConcurrentHashMap::new, false);
        hashed("small concurrent", () -> new ConcurrentHashMap<>(2), false);
        run("linked", new LinkedHashMap<>(), i -> i * 64, 80, true);
        run("access order", new LinkedHashMap<>(4, 0.75f, true), i -> i, 40, true);
        run("tree", new TreeMap<>(), i -> i, 100, true);
        run("skip list", new ConcurrentSkipListMap<>(Comparator.<Integer>reverseOrder()), i -> i, 100, true);
        run("enum", new EnumMap<>(Letter.class), i -> Letter.values()[i], 12, true);
        run("identity", new IdentityHashMap<>(), Integer::valueOf, 60, false);
        run("weak", new WeakHashMap<>(), Integer::valueOf, 60, false);
        run("synchronized", Collections.synchronizedMap(new HashMap<>()), i -> i * 16, 40, true);
        run("checked", Collections.checkedMap(new TreeMap<>(), Integer.class, Integer.class),
                i -> i, 40, true);
        for (int size : new int[] {0, 5, 11, 12, 13, 24, 25, 47, 48, 49}) {
            Map<Integer, Integer> source = new LinkedHashMap<>();
            for (int i = 0; i < size; i++) {
                source.put(next(1000), i);
            }
            HashMap<Integer, Integer> hash = new HashMap<>(source);
            Hashtable<Integer, Integer> table = new Hashtable<>(source);
            HashSet<Integer> set = new HashSet<>(source.keySet());
            for (Object copy : List.of(hash, hash.clone(), table, table.clone(), set, set.clone(),
                         new ConcurrentHashMap<>(source))) {
                System.out.print(copy.toString().hashCode() + " ");
            }
            System.out.println();
        }
    }
}
