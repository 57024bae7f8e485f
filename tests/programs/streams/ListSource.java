import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** When a stream over an ArrayList looks at the list, and which changes it notices. */
public class ListSource {
    static void attempt(String name, Consumer<ArrayList<Integer>> use) {
        ArrayList<Integer> list = new ArrayList<>(List.of(1, 2, 3, 4));
        try {
            use.accept(list);
            System.out.println(name + " ends");
        } catch (ConcurrentModificationException noticed) {
            System.out.println(name + " notices");
        }
    }

    public static void main(String[] args) {
        attempt("a change before the start", list -> {
            Stream<Integer> odd = list.stream().filter(n -> n % 2 == 1);
            list.add(5);
            System.out.println(odd.toList());
        });
        attempt("set", list -> System.out.println(list.stream().filter(n -> list.set(3, 9) > 0).toList()));
        attempt("add in a filter", list -> list.stream().filter(n -> n == 2 && !list.add(0)).count());
        attempt("add at the last", list -> list.stream().map(n -> n == 4 && list.add(0)).toList());
        attempt("sort at the last", list -> list.stream().filter(n -> n == 4).forEach(n -> list.sort(null)));
        attempt("a change after the end", list -> {
            Spliterator<Integer> each = list.spliterator();
            System.out.println(each.characteristics() + " " + each.estimateSize());
            each.tryAdvance(System.out::println);
            System.out.println(each.estimateSize());
            each.forEachRemaining(System.out::println);
            list.clear();
            System.out.println(each.tryAdvance(System.out::println) + " " + each.estimateSize());
        });
        attempt("no elements", list -> {
            list.clear();
            System.out.println(list.stream().anyMatch(n -> true) + " " + list.stream().count());
        });
        List<String> subclass = new ArrayList<>(List.of("a", "b")) {
            @Override
            public Iterator<String> iterator() {
                throw new UnsupportedOperationException();
            }
        };
        System.out.println(subclass.stream().map(String::toUpperCase).toList());
    }
}
