import java.util.ArrayDeque;
import java.util.List;

/** Says its name by way of library classes that small firmware lacks, and throws if it has a second argument. */
public class Queued {
    static final ArrayDeque<String> PARTS = new ArrayDeque<>(List.of("<", ">"));

    public static void main(String[] args) {
        System.out.print(PARTS.removeFirst());
        System.out.print(args[0]);
        System.out.println(PARTS.removeLast());
        if (args.length > 1) {
            throw new IllegalStateException("broken");
        }
    }
}
