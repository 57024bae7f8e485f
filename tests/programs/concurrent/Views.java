// test: skip stress
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;

/** Sublists, clones and minimal stages, a map whose keys collide, and iterators over changing queues. */
@SuppressWarnings("serial")
public class Views {
    record Key(int number) implements Comparable<Key> {
        public int hashCode() {
            return number % 3 * 64;
        }

        public boolean equals(Object other) {
            return other instanceof Key key && key.number == number;
        }

        public int compareTo(Key other) {
            return Integer.compare(number, other.number);
        }
    }

    static final class OwnMap extends ConcurrentSkipListMap<String, Integer> {
        OwnMap() {
            super(Comparator.reverseOrder());
        }
    }

    static final class OwnSet extends ConcurrentSkipListSet<String> {}

    static void show(String name, Callable<?> action) {
        try {
            System.out.println(name + ": " + action.call());
        } catch (Exception e) {
            System.out.println(name + ": " + e.getClass().getName());
        }
    }

    static void sublists() {
        List<Integer> list = new CopyOnWriteArrayList<>(List.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9));
        List<Integer> part = list.subList(1, 9);
        Iterator<Integer> early = part.iterator();
        show("removeIf", () -> part.removeIf(n -> n % 3 == 0) + " " + part + list);
        show("snapshot", () -> early.next() + early.next() + early.next());
        show("iterator removes", () -> {
            early.remove();
            return list;
        });
        show("failing filter", () -> part.removeIf(n -> 1 / (n - 5) == 0));
        show("retainAll", () -> part.retainAll(List.of(1, 2, 5, 7, 8)) + " " + part.removeAll(List.of(2)) + list);
        part.sort(Comparator.reverseOrder());
        part.replaceAll(n -> n * 10);
        Collections.swap(part, 0, 1);
        show("add", () -> part.add(3) + " " + part.addAll(1, List.of(4, 4)) + part.remove(0) + part + list);
        show("search", () -> part.indexOf(4) + " " + part.lastIndexOf(4) + " " + part.contains(9));
        show("outside", () -> part.get(part.size()));
        show("bounds", () -> list.subList(3, 2));
        part.subList(1, 3).clear();
        show("inner", () -> list);
        show("stale", part::size);
    }

    static void clones() {
        OwnMap map = new OwnMap();
        map.put("a", 1);
        Map<String, Integer> mapCopy = map.clone();
        mapCopy.put("b", 2);
        OwnSet set = new OwnSet();
        set.add("a");
        ConcurrentSkipListSet<String> setCopy = set.clone();
        setCopy.add("b");
        System.out.println(mapCopy.getClass() + " " + map + mapCopy + " " + setCopy.getClass() + " " + set + setCopy);
    }

    static void stages() {
        CompletableFuture<Integer> stage = (CompletableFuture<Integer>) CompletableFuture.completedStage(1);
        show("join", stage::join);
        show("get", stage::get);
        show("isDone", stage::isDone);
        show("complete", () -> stage.complete(2));
        show("completeAsync", () -> stage.completeAsync(() -> 2));
        show("orTimeout", () -> stage.orTimeout(1, TimeUnit.SECONDS));
        show("derived", () -> stage.thenApply(n -> n + 1).cancel(false));
        show("full", () -> stage.thenCombine(stage, Integer::sum).thenCompose(n -> stage).toCompletableFuture().join());
        show("failed",
                () -> CompletableFuture.failedStage(new Error("x")).handle((v, e) -> e).toCompletableFuture().get());
        CompletableFuture<Integer> source = new CompletableFuture<>();
        CompletableFuture<Throwable> seen = source.minimalCompletionStage().handle((v, e) -> e).toCompletableFuture();
        source.minimalCompletionStage().toCompletableFuture().complete(5);
        show("source", () -> source.completeExceptionally(new Error("y")) + " " + seen.join());
    }

    static void collisions() {
        Map<Key, Integer> map = new ConcurrentHashMap<>();
        Map<Key, Integer> model = new HashMap<>();
        Random random = new Random(7);
        int differences = 0;
        for (int step = 0; step < 1500; step++) {
            Key key = new Key(random.nextInt(200));
            boolean adds = random.nextInt(10) < (step / 500 == 1 ? 0 : 8);
            Integer got = adds ? map.put(key, step) : map.remove(key);
            Integer due = adds ? model.put(key, step) : model.remove(key);
            differences += (got == null ? due == null : got.equals(due)) ? 0 : 1;
            if (step % 100 == 0) {
                differences += new HashMap<>(map).equals(model) ? 0 : 1;
                differences += new ArrayList<>(map.keySet()).size() == model.size() ? 0 : 1;
            }
        }
        System.out.println("differences " + differences);
        map.keySet().removeIf(key -> key.number > 5);
        System.out.println(map.size());
        map.putAll(model);
        map.clear();
        System.out.println(map + " " + map.size() + " " + map.get(new Key(1)));
    }

    /** However a queue changes, an iterator gives each element that stays, once and in order, and removes its own. */
    static void iterators() {
        Random random = new Random(3);
        int faults = 0;
        for (int round = 0; round < 60; round++) {
            Deque<Integer> queue = new LinkedBlockingDeque<>();
            int high = 0;
            int low = 0;
            while (high < 40) {
                queue.add(++high);
            }
            List<Integer> seen = new ArrayList<>();
            for (Iterator<Integer> each = queue.iterator(); each.hasNext();) {
                Integer element = each.next();
                faults += seen.isEmpty() || seen.get(seen.size() - 1) < element ? 0 : 1;
                seen.add(element);
                switch (seen.size() <= round % 12 ? 0 : random.nextInt(round % 2 == 0 ? 5 : 30)) {
                    case 0 -> {
                        each.remove();
                        faults += queue.contains(element) ? 1 : 0;
                    }
                    case 1, 2 -> queue.poll();
                    case 3 -> queue.add(++high);
                    case 5 -> queue.addFirst(--low);
                    case 6 -> queue.pollLast();
                    case 7 -> queue.remove(random.nextInt(high));
                    default -> queue.iterator();
                }
            }
            faults += queue.stream().filter(n -> n > 0 && n <= 40 && !seen.contains(n)).count() > 0 ? 1 : 0;
        }
        System.out.println("iterator faults " + faults);
    }

    public static void main(String[] args) {
        sublists();
        clones();
        stages();
        collisions();
        iterators();
    }
}
