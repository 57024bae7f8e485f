import java.util.ArrayDeque;

/**
 * The source of linked.bba, which is signed, and of files.bba. Both were built for the micro:bit with
 * --keep java.util.Stack, -Dnote=€, the resource note.txt, and the arguments 😀 and java.util.Stack.
 */
public class Kept {
    public static void main(String[] args) throws Exception {
        ArrayDeque<String> words = new ArrayDeque<>();
        words.add(args[0]);
        words.add(System.getProperty("note"));
        while (!words.isEmpty()) {
            System.out.println(words.removeLast());
        }
        System.out.println(Kept.class.getResourceAsStream("/note.txt").read());
        System.out.println(Class.forName(args[1]).getName());
    }
}
