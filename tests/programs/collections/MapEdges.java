import java.util.AbstractMap;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NoSuchElementException;
import java.util.Properties;
import java.util.Spliterator;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.function.Supplier;

// test: skip stress
/** Every map and its entries, given null, a stranger, itself, and functions that change it. */
@SuppressWarnings({"rawtypes", "unchecked"})
public class MapEdges extends EdgeTable<Map<Object, Object>> {
    /** Held here, so that a weak map keeps them. */
    static final List<Object> KEYS = List.of(1, 2, 3);

    MapEdges(String[] args) {
        super(args);
    }

    static <M extends Map<Object, Object>> M filled(M map) {
        KEYS.forEach(key -> map.put(key, key));
        return map;
    }

    static Map.Entry<Object, Object> entryOfTwo(Map<Object, Object> map) {
        for (Map.Entry<Object, Object> entry : map.entrySet()) {
            if (entry.getKey().equals(2)) {
                return entry;
            }
        }
        throw new NoSuchElementException();
    }

    void keysAndValues() {
        for (Object key : Arrays.asList(null, "x", 2, 9)) {
            ask("get " + key, map -> map.get(key));
            ask("getOrDefault " + key, map -> map.getOrDefault(key, 0));
            ask("containsKey " + key, map -> map.containsKey(key));
            ask("containsValue " + key, map -> map.containsValue(key));
            ask("remove " + key, map -> map.remove(key));
            ask("setValue " + key, map -> entryOfTwo(map).setValue(key));
            act("replaceAll " + key, map -> map.replaceAll((k, v) -> key));
            ask(NavigableMap.class, "ceiling " + key, map -> map.ceilingEntry(key));
            ask(NavigableMap.class, "tailMap " + key, map -> map.tailMap(key, false));
            for (Object value : Arrays.asList(null, "x", 2)) {
                String pair = key + " " + value;
                Map.Entry<Object, Object> entry = new AbstractMap.SimpleEntry<>(key, value);
                ask("put " + pair, map -> map.put(key, value));
                ask("putIfAbsent " + pair, map -> map.putIfAbsent(key, value));
                ask("remove " + pair, map -> map.remove(key, value));
                ask("replace " + pair, map -> map.replace(key, value));
                ask("replace from " + pair, map -> map.replace(key, value, 7));
                ask("replace by " + pair, map -> map.replace(key, 1, value));
                ask("compute " + pair, map -> map.compute(key, (k, v) -> value));
                ask("computeIfAbsent " + pair, map -> map.computeIfAbsent(key, k -> value));
                ask("computeIfPresent " + pair, map -> map.computeIfPresent(key, (k, v) -> value));
                ask("merge " + pair, map -> map.merge(key, 7, (a, b) -> value));
                ask("entries contain " + pair, map -> map.entrySet().contains(entry));
                ask("entries remove " + pair, map -> map.entrySet().remove(entry));
                act("putAll " + pair, map -> {
                    Map<Object, Object> other = new LinkedHashMap<>(Map.of(4, 4));
                    other.put(key, value);
                    map.putAll(other);
                });
            }
        }
    }

    void functions() {
        ask("null compute", map -> map.compute(2, null));
        ask("null computeIfAbsent", map -> map.computeIfAbsent(2, null));
        ask("null computeIfPresent", map -> map.computeIfPresent(9, null));
        ask("null merge", map -> map.merge(9, 9, null));
        ask("null merged", map -> map.merge(2, null, (a, b) -> a));
        act("null forEach", map -> map.forEach(null));
        act("null replaceAll", map -> map.replaceAll(null));
        act("null putAll", map -> map.putAll(null));
        ask("changing compute", map -> map.compute(2, (k, v) -> map.remove(3)));
        ask("changing computeIfAbsent", map -> map.computeIfAbsent(4, k -> map.remove(3)));
        ask("changing computeIfPresent", map -> map.computeIfPresent(2, (k, v) -> map.remove(3)));
        ask("changing merge", map -> map.merge(2, 2, (a, b) -> map.remove(3)));
        act("changing forEach", map -> {
            int[] left = {map.size()};
            map.forEach((k, v) -> map.remove(--left[0] == 0 ? 2 : 0));
        });
        act("changing replaceAll", map -> {
            int[] left = {map.size()};
            map.replaceAll((k, v) -> map.remove(--left[0] == 0 ? 2 : 0) == null ? v : v);
        });
    }

    void wholes() {
        act("putAll itself", map -> map.putAll(map));
        ask("equals",
                map -> map.equals(null) + " " + map.equals(new HashMap<>(map))
                        + map.equals(Map.of("x", 1, "y", 2, "z", 3)));
        ask("hashCode", map -> map.hashCode() == map.entrySet().hashCode());
        ask("same values", map -> map.values().equals(map.values()));
        ask("entries add", map -> map.entrySet().add(Map.entry(4, 4)));
        ask("entries contain null", map -> map.entrySet().contains(null));
        ask("entries remove a stranger", map -> map.entrySet().remove("x"));
        ask("entries characteristics",
                map -> Integer.toHexString(map.entrySet().spliterator().characteristics() & ~Spliterator.SUBSIZED
                        & ~Spliterator.IMMUTABLE));
        ask("entry follows", map -> {
            Map.Entry<Object, Object> entry = entryOfTwo(map);
            map.put(2, 7);
            return entry;
        });
        ask("entries set in turn", map -> {
            for (Map.Entry<Object, Object> entry : map.entrySet()) {
                entry.setValue(7);
            }
            return 0;
        });
        ask("entry set after its removal", map -> {
            Map.Entry<Object, Object> entry = entryOfTwo(map);
            map.remove(2);
            return entry.setValue(7);
        });
        act("entries remove twice", map -> {
            Iterator<?> each = map.entrySet().iterator();
            each.forEachRemaining(entry -> {});
            each.remove();
            each.remove();
        });
        ask("holds itself", map -> {
            map.clear();
            map.put(2, map);
            String text = map.toString();
            map.clear();
            return text;
        });
    }

    void check(String title, Supplier<Map<Object, Object>> subjects, String... open) {
        run(title, subjects,
                map -> map.size() + " " + map.entrySet().stream().map(Object::toString).sorted().toList(),
                open);
    }

    public static void main(String[] args) {
        MapEdges table = new MapEdges(args);
        table.keysAndValues();
        table.functions();
        table.wholes();
        table.check("HashMap", () -> filled(new HashMap<>()));
        table.check("LinkedHashMap", () -> filled(new LinkedHashMap<>(4, 0.75f, true)));
        table.check("TreeMap", () -> filled(new TreeMap<>()), "entry set after");
        table.check("TreeMap, empty", TreeMap::new, "compute null", "computeIfAbsent null");
        table.check("TreeMap part",
                () -> filled(new TreeMap<>()).subMap(2, 5),
                "entry set after", "null", "entries characteristics", "changing forEach",
                "changing replaceAll");
        table.check("TreeMap descending",
                () -> filled(new TreeMap<>()).descendingMap(),
                "entry set after", "changing forEach", "changing replaceAll", "entries characteristics");
        table.check("Hashtable", () -> filled(new Hashtable<>()), "null merged", "entry set after");
        table.check("Properties", () -> filled(new Properties()), "holds itself", "same values",
                "entries characteristics");
        table.check("IdentityHashMap",
                () -> filled(new IdentityHashMap<>()), "changing", "entry set after", "entries remove twice");
        table.check("WeakHashMap",
                () -> filled(new WeakHashMap<>()),
                "changing", "entries characteristics", "entries remove twice");
        table.check("Map.of", () -> Map.of(2, 2), "entries contain null");
        table.check("unmodifiableMap", () -> Collections.unmodifiableMap(filled(new HashMap<>())));
        table.check("synchronizedMap",
                () -> Collections.synchronizedMap(filled(new HashMap<>())), "holds itself");
        table.check("checkedMap",
                () -> Collections.checkedMap((Map) filled(new LinkedHashMap<>(4, 0.75f, true)),
                                Integer.class, Integer.class),
                "merge x", "entries characteristics");
    }
}
