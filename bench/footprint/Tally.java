import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Uses ArrayList, HashMap and String.format. */
public class Tally {
    public static void main(String[] args) {
        List<String> words = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            words.add(i * 37 % 23 < 10 ? "low" : "high");
        }
        Map<String, Integer> counts = new HashMap<>();
        for (String word : words) {
            counts.put(word, counts.getOrDefault(word, 0) + 1);
        }
        for (Map.Entry<String, Integer> entry : counts.entrySet()) {
            System.out.println(String.format("%-5s %3d", entry.getKey(), entry.getValue()));
        }
    }
}
