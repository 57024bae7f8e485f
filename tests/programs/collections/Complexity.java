import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

// test: skip stress
/** Ten times the elements must cost about ten times the calls of equals, hashCode and compareTo. */
public class Complexity {
    static int calls;

    record Key(int value, int hash) implements Comparable<Key> {
        public int compareTo(Key other) {
            calls++;
            return Integer.compare(value, other.value);
        }

        public boolean equals(Object other) {
            calls++;
            return other instanceof Key key && key.value == value;
        }

        public int hashCode() {
            calls++;
            return hash;
        }
    }

    static void check(String name, IntFunction<Key> keys, Consumer<List<Key>> work) {
        int[] cost = new int[2];
        for (int i = 0; i < 2; i++) {
            List<Key> input =
                    IntStream.range(0, i == 0 ? 100 : 1000).mapToObj(keys).collect(Collectors.toList());
            calls = 0;
            work.accept(input);
            cost[i] = calls;
        }
        System.out.println(name + ": "
                + (cost[0] > 0 && cost[1] < 20 * cost[0] ? "in proportion" : Arrays.toString(cost)));
    }

    static Consumer<List<Key>> use(Supplier<Map<Key, Key>> maps) {
        return keys -> {
            Map<Key, Key> map = maps.get();
            keys.forEach(key -> map.put(key, key));
            keys.forEach(key -> map.get(new Key(key.value, key.hash)));
            keys.forEach(map::remove);
            if (!map.isEmpty()) {
                throw new AssertionError();
            }
        };
    }

    public static void main(String[] args) {
        IntFunction<Key> rising = i -> new Key(i, i);
        IntFunction<Key> scattered = i -> new Key(i * 7919 % 1009, i * 31);
        check("HashMap", scattered, use(HashMap::new));
        check("HashMap, one hash", i -> new Key(i, 0), use(HashMap::new));
        check("Hashtable", scattered, use(Hashtable::new));
        check("ConcurrentHashMap", scattered, use(ConcurrentHashMap::new));
        check("TreeMap, rising", rising, use(TreeMap::new));
        check("TreeMap, scattered", scattered, use(TreeMap::new));
        check("PriorityQueue", scattered, keys -> {
            Queue<Key> queue = new PriorityQueue<>(keys);
            while (queue.poll() != null) {
                continue;
            }
        });
        check("sort", scattered, keys -> Collections.sort(new LinkedList<>(keys)));
        check("binarySearch", rising, keys -> keys.forEach(key -> Collections.binarySearch(keys, key)));
        check("removeAll", rising, keys -> keys.removeAll(new HashSet<>(keys)));
        check("distinct, sorted", scattered, keys -> keys.stream().distinct().sorted().toList());
        check("Set.copyOf", scattered, keys -> Set.copyOf(keys).containsAll(keys));
    }
}
