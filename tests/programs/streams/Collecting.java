import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every collector, used directly and through its combiner. */
public class Collecting {
    static final List<String> WORDS =
            List.of("pear", "fig", "plum", "apple", "fig", "kiwi", "quince", "lime", "date", "olive");

    static <A, R> void show(Collector<? super String, A, R> collector) {
        try {
            A first = collector.supplier().get();
            A second = collector.supplier().get();
            System.out.print(
                    WORDS.stream().collect(collector) + " " + Stream.<String>empty().collect(collector));
            for (int i = 0; i < WORDS.size(); i++) {
                collector.accumulator().accept(i < 6 ? first : second, WORDS.get(i));
            }
            System.out.println(" " + collector.finisher().apply(collector.combiner().apply(first, second)));
        } catch (IllegalStateException | NullPointerException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        show(Collectors.toList());
        show(Collectors.toSet());
        show(Collectors.toCollection(TreeSet::new));
        show(Collectors.toUnmodifiableList());
        show(Collectors.collectingAndThen(Collectors.toUnmodifiableSet(), Set::size));
        show(Collectors.joining());
        show(Collectors.joining(", ", "[", "]"));
        show(Collectors.counting());
        show(Collectors.minBy(Comparator.naturalOrder()));
        show(Collectors.maxBy(Comparator.comparing(String::length)));
        show(Collectors.summingInt(String::hashCode));
        show(Collectors.averagingInt(String::length));
        show(Collectors.summarizingInt(String::length));
        show(Collectors.summingLong(String::hashCode));
        show(Collectors.averagingLong(String::length));
        show(Collectors.summarizingLong(String::length));
        show(Collectors.summingDouble(String::hashCode));
        show(Collectors.averagingDouble(String::length));
        show(Collectors.summarizingDouble(String::length));
        show(Collectors.reducing(String::concat));
        show(Collectors.reducing("", String::concat));
        show(Collectors.reducing(0, String::length, Integer::sum));
        show(Collectors.mapping(String::length, Collectors.toSet()));
        show(Collectors.filtering(w -> w.contains("i"), Collectors.toList()));
        show(Collectors.flatMapping(w -> w.chars().boxed().limit(1), Collectors.toList()));
        show(Collectors.groupingBy(String::length));
        show(Collectors.groupingBy(w -> w.substring(0, 2), Collectors.counting()));
        show(Collectors.groupingBy(w
                -> w.charAt(0),
                TreeMap::new, Collectors.groupingBy(String::length, Collectors.joining("+"))));
        show(Collectors.groupingByConcurrent(w -> w.charAt(1)));
        show(Collectors.groupingBy(w -> null));
        show(Collectors.partitioningBy(w -> w.length() > 4));
        show(Collectors.partitioningBy(String::isEmpty, Collectors.counting()));
        show(Collectors.toMap(w -> w, String::length));
        show(Collectors.toMap(w -> w, String::length, Integer::sum));
        show(Collectors.toMap(String::length, w -> w, (a, b) -> b, LinkedHashMap::new));
        show(Collectors.toConcurrentMap(w -> w, w -> 1, Integer::sum));
        show(Collectors.collectingAndThen(
                Collectors.toUnmodifiableMap(String::length, w -> 1, Integer::sum), TreeMap::new));
        show(Collectors.teeing(Collectors.counting(), Collectors.joining(), (count, text) -> count + text));
        show(Collector.of(StringBuilder::new,
                (StringBuilder text, String w) -> text.append(w.charAt(0)), StringBuilder::append));
        show(Collector.of(()
                                  -> new int[1],
                (int[] sum, String w) -> sum[0]++, (a, b) -> new int[] {a[0] + b[0]}, sum -> sum[0]));
    }
}
