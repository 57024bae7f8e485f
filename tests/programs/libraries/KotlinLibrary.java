// test: jars kotlin-stdlib.jar
// test: skip stress
import java.util.List;
import kotlin.Lazy;
import kotlin.LazyKt;
import kotlin.TuplesKt;
import kotlin.collections.CollectionsKt;
import kotlin.ranges.IntRange;
import kotlin.sequences.SequencesKt;
import kotlin.text.StringsKt;

/** Calls from Java the stdlib entry points that kotlinc's output calls. */
public class KotlinLibrary {
    public static void main(String[] args) {
        List<Integer> squares = CollectionsKt.map(new IntRange(1, 10), i -> i * i);
        List<Integer> even = CollectionsKt.filter(squares, i -> i % 2 == 0);
        System.out.println(CollectionsKt.joinToString(even, ", ", "<", ">", -1, "...", null) + " "
                + CollectionsKt.sumOfInt(even));
        System.out.println(CollectionsKt.groupBy(squares, i -> i % 3));
        System.out.println(CollectionsKt.sortedDescending(CollectionsKt.listOf("b", "c", "a")));
        System.out.println(
                SequencesKt.toList(SequencesKt.take(SequencesKt.generateSequence(1, i -> i * 3), 6)));
        System.out.println(
                StringsKt.split("a,b,,c", new String[] {","}, false, 0) + StringsKt.padStart("7", 3, '0'));
        Lazy<String> lazy = LazyKt.lazy(() -> "computed");
        System.out.println(lazy.isInitialized() + " " + lazy.getValue() + " " + TuplesKt.to(1, "one"));
    }
}
