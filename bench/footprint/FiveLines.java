import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Ordinary collections, none of which the microbit's firmware has. */
public class FiveLines {
    public static void main(String[] arguments) {
        Deque<String> jobs = new ArrayDeque<>(List.of("measure", "send", "sleep"));
        jobs.addFirst("wake");
        while (!jobs.isEmpty()) {
            System.out.println(jobs.poll());
        }
    }
}
