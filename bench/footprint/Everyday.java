import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Uses ArrayList, HashMap, a stream pipeline and String.format. */
public class Everyday {
    public static void main(String[] args) {
        List<Integer> readings = new ArrayList<>();
        Map<String, Integer> counts = new HashMap<>();
        for (int i = 0; i < 20; i++) {
            int reading = i * 37 % 23;
            readings.add(reading);
            counts.merge(reading < 10 ? "low" : "high", 1, Integer::sum);
        }
        List<Integer> squares =
                readings.stream().filter(each -> each > 17).map(each -> each * each).collect(Collectors.toList());
        System.out.println(String.format("%s %s %5.2f", squares, counts, counts.get("low") / 20.0));
    }
}
