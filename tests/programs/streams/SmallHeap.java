import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

// test: heap 12k
// test: boards microbit:sealed
// test: skip stress
/** Everyday collections, a pipeline and String.format on the smallest heap. Pipelines hold no elements. */
public class SmallHeap {
    public static void main(String[] args) {
        List<String> words = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            words.add("w" + i * i % 17);
        }
        Map<String, Integer> counts = new HashMap<>();
        for (String word : words) {
            counts.merge(word, 1, Integer::sum);
        }
        counts.entrySet()
                .stream()
                .filter(entry -> entry.getValue() > 4)
                .sorted(Map.Entry.comparingByKey())
                .map(entry -> String.format("%-4s%3d", entry.getKey(), entry.getValue()))
                .collect(Collectors.toList())
                .forEach(System.out::println);
        System.out.println(IntStream.range(0, 20_000).filter(i -> i % 3 == 0).sum());
    }
}
