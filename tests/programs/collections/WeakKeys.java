import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/** Entries go when their keys do, also in the middle of an iteration. */
public class WeakKeys {
    record Key(int number) {}

    static void awaitSize(Map<?, ?> map, int size) throws InterruptedException {
        for (int i = 0; i < 200 && map.size() != size; i++) {
            System.gc();
            Thread.sleep(5);
        }
        System.out.println(map.size());
    }

    static void fill(Map<Key, String> map, List<Key> kept) {
        for (int i = 0; i < 20; i++) {
            kept.add(new Key(i));
            map.put(kept.get(i), "v" + i);
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Map<Key, String> map = new WeakHashMap<>();
        List<Key> kept = new ArrayList<>();
        fill(map, kept);
        map.put(null, "null");
        awaitSize(map, 21);
        kept.subList(10, 20).clear();
        awaitSize(map, 11);
        System.out.println(map.get(new Key(3)) + map.get(new Key(13)) + map.get(null));
        Iterator<Key> each = map.keySet().iterator();
        kept.subList(5, 10).clear();
        System.gc();
        int survivors = 0;
        while (each.hasNext()) {
            Key key = each.next();
            if (map.size() >= 6 && (key == null || kept.contains(key))) {
                survivors++;
            }
        }
        System.out.println(survivors + " " + kept.size());
    }
}
